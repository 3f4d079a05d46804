package core

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// ReloadError says why a rulebook cannot take over a game: it drops what the position refers to.
type ReloadError struct {
	Missing []string // each in words, such as "the card N-009 Kakashi Hatake"
}

func (e *ReloadError) Error() string {
	return "the game still uses " + strings.Join(e.Missing, ", ") + ", which the new pack lacks; put that back, or take it out of the game first"
}

// Reload goes on with another rulebook, between any two moves. Numbers, scripts, keywords and
// settings apply at once, and K.O.s and losses are then checked. Damage, counters, once-per-turn uses
// and the numbers of resolved effects stay, and a smaller zone keeps its cards.
//
// It is all or nothing: after ErrQuestionOpen, a *ReloadError or a *Fault, the game is as it was.
func (g *Game) Reload(r *Rulebook) error {
	if r == nil {
		return errors.New("a reload needs a rulebook")
	}
	if g.asking {
		return ErrQuestionOpen
	}
	return g.atomically(func() error {
		t := translator{g: g, old: g.book, oldDefs: g.defs}
		g.useRulebook(r, slices.Clip(r.defs))
		if t.translate(); len(t.missing) > 0 {
			return &ReloadError{Missing: t.missing}
		}
		g.begin(&Move{Kind: recheck})
		if fault := g.guard((*Game).survey); fault != nil {
			return fault
		}
		g.begin(&Move{Kind: recheck})
		return g.run()
	})
}

// translator renumbers a position for another rulebook, by names.
type translator struct {
	g       *Game
	old     *effect.Book
	oldDefs []*def
	missing []string
}

func (t *translator) lacks(format string, args ...any) {
	if what := fmt.Sprintf(format, args...); !slices.Contains(t.missing, what) {
		t.missing = append(t.missing, what)
	}
}

func (t *translator) translate() {
	g := t.g
	g.applied, g.stats, g.sources = g.applied[:0], g.stats[:0], g.sources[:0]
	g.seats[A].can, g.seats[A].cannot, g.seats[B].can, g.seats[B].cannot = 0, 0, 0, 0
	for i := range g.cards {
		c := &g.cards[i]
		c.def, c.slot = t.def(c.def, c.zone != gone), 0
	}
	t.zones()
	for _, links := range [][]link{g.chain, g.waiting, g.delayed} {
		for i := range links {
			t.link(&links[i])
		}
	}
	for i := range g.held {
		t.ref(&g.held[i].card)
	}
	for i := range g.counters {
		t.ref(&g.counters[i].card)
	}
	t.ref(&g.attack.attacker)
	t.ref(&g.attack.target)
	for i := range g.modifiers {
		t.modifier(&g.modifiers[i])
	}
	for i := range g.ghosts {
		t.stats(&g.ghosts[i].stats)
	}
	for i := range g.uses {
		g.uses[i].ability = t.ability(g.uses[i].ability)
	}
	g.uses = slices.DeleteFunc(g.uses, func(u use) bool { return u.ability < 0 })
	g.index()
}

// def translates a card. One that the position only remembers becomes a Blank if it is dropped.
func (t *translator) def(old defIx, needed bool) defIx {
	if old == effect.RulesCard {
		return old
	}
	d := t.oldDefs[old]
	printed := t.g.book.Card(d.Key.ID)
	switch {
	case printed == nil && needed:
		t.lacks("the card %s", label(d))
	case printed != nil && needed && (printed.Type == effect.LeaderType) != (d.Type == effect.LeaderType):
		t.lacks("%s as a %s card", label(d), d.info.Type)
	case printed != nil:
		return t.g.variant(printed, d.overrides)
	}
	return effect.BlankCard
}

func (t *translator) ref(r *ref) { r.def = t.def(r.def, false) }

// ability translates an ability, or gives -1 if it is dropped.
func (t *translator) ability(old int32) int32 {
	if old < 0 {
		return old
	}
	was := t.old.Abilities[old]
	return int32(slices.IndexFunc(t.g.book.Abilities, func(a *effect.Ability) bool {
		return a.Kind == was.Kind && strings.EqualFold(a.Owner, was.Owner) && strings.EqualFold(a.Name, was.Name)
	}))
}

func (t *translator) link(l *link) {
	was := t.old.Abilities[l.ability]
	t.ref(&l.source)
	t.ref(&l.event.card)
	t.ref(&l.event.by)
	if l.ability = t.ability(l.ability); l.ability < 0 {
		t.lacks("the ability %q of %s", was.Name, was.Owner)
		return
	}
	if was.Kind == effect.Delayed {
		return
	}
	name := was.Modes[l.mode].Name
	mode := slices.IndexFunc(t.g.book.Abilities[l.ability].Modes, func(m effect.Mode) bool { return strings.EqualFold(m.Name, name) })
	if l.mode = uint8(max(mode, 0)); mode < 0 && name != "" {
		t.lacks("the mode %q of %s", name, was.Owner)
	} else if mode < 0 {
		t.lacks("the ability %q of %s without modes", was.Name, was.Owner)
	}
}

func (t *translator) zones() {
	g := t.g
	for i := range g.cards {
		c := &g.cards[i]
		if c.zone < Zone(effect.BuiltinZones) {
			continue
		}
		was := t.old.Zones[c.zone]
		z := slices.IndexFunc(g.book.Zones, func(z effect.ZoneDef) bool { return z.Name == was.Name })
		if z < 0 {
			t.lacks("the zone %q", was.Name)
			continue
		}
		if c.zone = Zone(z); g.book.Zones[z].SeenBy != was.SeenBy {
			c.known = g.lookers(c.owner, c.zone)
		}
	}
	slices.SortStableFunc(g.order, func(a, b cardIx) int {
		return cmp.Compare(edgeOf(g.cards[a].owner, g.cards[a].zone), edgeOf(g.cards[b].owner, g.cards[b].zone))
	})
	g.markEdges()
}

func (t *translator) keyword(old int, needed bool) (uint8, bool) {
	name := t.old.Keywords[old].Name
	k := slices.IndexFunc(t.g.book.Keywords, func(k *effect.Keyword) bool { return strings.EqualFold(k.Name, name) })
	if k < 0 && needed {
		t.lacks("the keyword %q", name)
	}
	return uint8(max(k, 0)), k >= 0
}

func (t *translator) keywords(old effect.KeywordSet) (set effect.KeywordSet) {
	for i := range t.old.Keywords {
		if old&(1<<i) != 0 {
			if k, ok := t.keyword(i, false); ok {
				set |= 1 << k
			}
		}
	}
	return set
}

func (t *translator) modifier(m *modifier) {
	t.ref(&m.card)
	m.ability, m.source, m.loses = t.ability(m.ability), t.def(m.source, false), t.keywords(m.loses)
	switch m.part {
	case numberPart:
		name := t.old.Fields[m.key].Name
		f, ok := t.g.book.FieldNamed(name)
		if m.key = uint8(f); !ok {
			t.lacks("the field %q", name)
		}
	case keywordPart:
		m.key, _ = t.keyword(int(m.key), true)
	}
}

func (t *translator) stats(s *effect.Stats) {
	var numbers effect.Numbers
	for f, field := range t.g.book.Fields {
		numbers[f] = field.Default
		if old, ok := t.old.FieldNamed(field.Name); ok {
			numbers[f] = s.Numbers[old]
		}
	}
	s.Numbers, s.Keywords = numbers, t.keywords(s.Keywords)
}
