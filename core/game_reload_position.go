package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// translator renumbers a position for another rulebook, by names.
type translator struct {
	g        *Game
	old      *effect.Book
	oldRules *Rulebook
	oldDefs  []*def
	missing  []string
}

func (t *translator) lacks(format string, args ...any) {
	if what := fmt.Sprintf(format, args...); !slices.Contains(t.missing, what) {
		t.missing = append(t.missing, what)
	}
}

func (t *translator) translate() {
	g := t.g
	g.applied, g.changed, g.auras = g.applied[:0], g.changed[:0], g.auras[:0]
	for i := range g.cards {
		c := &g.cards[i]
		c.printed, c.face, c.changes = t.def(c.printed, c.zone != gone), t.def(c.face, c.zone != gone), 0
	}
	t.zones()
	t.turn()
	t.links()
	for i := range g.counters {
		t.ref(&g.counters[i].card)
	}
	for i := range g.modifiers {
		t.modifier(&g.modifiers[i])
	}
	t.past()
	if len(t.missing) == 0 {
		g.resetShortCuts()
	}
}

func (t *translator) links() {
	g := t.g
	for _, links := range [][]link{g.chain, g.waiting} {
		for i := range links {
			t.link(&links[i])
		}
	}
	for i := range g.delayed {
		t.link(&g.delayed[i].link)
	}
	for _, targets := range [][]target{g.targets, g.paid} {
		for i := range targets {
			t.ref(&targets[i].card)
		}
	}
}

// turn finds the rows that the game stands in, so that a phase or a step which is added ahead of them happens.
func (t *translator) turn() {
	g := t.g
	find := func(cursor *uint8, old, now []row, what string) {
		if i := findRow(now, old[*cursor].of, old[*cursor].name); i >= 0 {
			*cursor = uint8(i)
		} else {
			t.lacks("the %s %q", what, old[*cursor].of)
		}
	}
	find(&g.cursor, t.oldRules.turnRows, g.rules.turnRows, "phase")
	g.phase = effect.Phase(max(t.phase(int(g.phase)), 0))
	for p := range g.seats {
		g.seats[p].skips = translateSet(g.seats[p].skips, t.phase)
	}
	if a := &g.attack; a.active {
		find(&a.cursor, t.oldRules.attackRows, g.rules.attackRows, "step")
		name := t.old.Steps[a.step].Name
		a.step = effect.Step(max(slices.IndexFunc(g.book.Steps, func(s effect.StepDef) bool { return s.Name == name }), int(effect.Declare)))
		t.ref(&a.attacker)
		t.ref(&a.target)
	}
}

// past translates what the game only remembers, and forgets what the new rulebook has no name for.
func (t *translator) past() {
	g := t.g
	for i := range g.departed {
		last := &g.departed[i]
		t.characteristics(&last.characteristics)
		last.card.printed, last.card.face = t.def(last.card.printed, false), t.def(last.card.face, false)
		last.card.zone, last.pile = t.pastZone(last.card.zone), slices.Clone(last.pile)
		t.ref(&last.successor)
		for j := range last.pile {
			t.ref(&last.pile[j])
		}
	}
	for i := range g.remembered {
		t.characteristics(&g.remembered[i])
	}
	g.memories = slices.DeleteFunc(g.memories, func(m memory) bool { return t.event(m.kind) < 0 })
	for i := range g.memories {
		m := &g.memories[i]
		m.kind, m.zone, m.to = effect.Event(t.event(m.kind)), t.pastZone(m.zone), t.pastZone(m.to)
		t.ref(&m.card)
	}
	for i := range g.turnUses {
		g.turnUses[i].ability = t.ability(g.turnUses[i].ability)
	}
	g.turnUses = slices.DeleteFunc(g.turnUses, func(u turnUse) bool { return u.ability < 0 })
	for i := range g.gameUses {
		u := &g.gameUses[i]
		u.ability, u.card = t.ability(u.ability), t.def(u.card, false)
	}
	g.gameUses = slices.DeleteFunc(g.gameUses, func(u gameUse) bool { return u.ability < 0 })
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
		t.lacks("the card %s", d.label())
	case printed != nil && needed && (printed.Type == effect.LeaderType) != (d.Type == effect.LeaderType):
		t.lacks("%s as a %s card", d.label(), d.info.Type)
	case printed != nil:
		return t.g.variant(printed, d.overrides)
	}
	return effect.BlankCard
}

func (t *translator) ref(r *ref) { r.face = t.def(r.face, false) }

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
	l.event.from, l.event.to = t.pastZone(l.event.from), t.pastZone(l.event.to)
	if e := t.event(l.event.kind); e >= 0 {
		l.event.kind = effect.Event(e)
	} else {
		t.lacks("the event %q", t.old.Events[l.event.kind])
	}
	l.ability = t.ability(l.ability)
	if l.ability < 0 {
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
		if c.zone < Zone(effect.BuiltinZones) || c.zone == Under {
			continue
		}
		was := t.old.Zones[c.zone]
		z := t.zone(int(c.zone))
		if z < 0 {
			t.lacks("the zone %q", was.Name)
			continue
		}
		if was.InPlay && !g.book.Zones[z].InPlay {
			t.lacks("the zone %q as one that is in play", was.Name)
		}
		c.zone = Zone(z)
		if g.book.Zones[z].SeenBy != was.SeenBy {
			c.known = g.lookers(c.controller, c.zone)
		}
	}
	slices.SortStableFunc(g.order, func(a, b cardIx) int {
		return cmp.Compare(edgeOf(g.cards[a].controller, g.cards[a].zone), edgeOf(g.cards[b].controller, g.cards[b].zone))
	})
	g.markEdges()
}

func (t *translator) modifier(m *modifier) {
	t.ref(&m.card)
	t.ref(&m.source)
	m.ability, m.loses = t.ability(m.ability), translateSet(m.loses, t.keyword)
	switch m.part {
	case numberPart:
		m.key = t.needed(t.field(int(m.key)), "field", t.old.Fields[m.key].Name)
	case keywordPart:
		m.key = t.needed(t.keyword(int(m.key)), "keyword", t.old.Keywords[m.key].Name)
	case attacksOnlyPart:
		m.change = &effect.Change{AttacksOnly: t.filter(m.change.AttacksOnly)}
	case copyPart, abilitiesOfPart:
		m.copied = t.def(m.copied, true)
	case abilityPart:
		was := t.old.Abilities[m.n]
		m.n = t.ability(m.n)
		if m.n < 0 {
			t.lacks("the granted ability %q of %s", was.Name, was.Owner)
		}
	case statusPart, wordsPart, controlPart:
	}
}
