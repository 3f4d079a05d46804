package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Card is a card as it is now. Of a hidden card, only Ref, Owner, New and Counters are filled in.
type Card struct {
	Ref     Ref         `json:"ref"`
	Printed *Definition `json:"printed,omitempty"` // the face that is up; nil if it is hidden
	// Instance tells copies apart, here and in events. It stays the same through an undo or a resume, and
	// while the card goes from one public place to another. A shuffle renews it, and so does any other
	// move, or being shown in a hand to someone who did not know it.
	Instance int `json:"instance,omitempty"`
	// Owner is whose zones it goes to when it leaves play. Its controller is Ref.Owner.
	Owner Player `json:"owner"`

	// What it is called, and its traits and colours, with every effect applied. Its own name is first.
	Names  []string `json:"names,omitempty"`
	Traits []string `json:"traits,omitempty"`
	Colors []string `json:"colors,omitempty"`

	DMG    int            `json:"dmg,omitempty"`
	POW    int            `json:"pow,omitempty"`
	HP     int            `json:"hp,omitempty"`     // before damage
	Chakra int            `json:"chakra,omitempty"` // the cost of its support
	Fields map[string]int `json:"fields,omitempty"` // the pack's own number fields
	Damage int            `json:"damage,omitempty"`

	Rested   bool `json:"rested,omitempty"`
	New      bool `json:"new,omitempty"` // summoned or set in this turn
	InEXZone bool `json:"in_ex_zone,omitempty"`
	Negated  bool `json:"negated,omitempty"`
	FaceUp   bool `json:"face_up,omitempty"` // in the support zone
	Token    bool `json:"token,omitempty"`

	Keywords []string       `json:"keywords,omitempty"` // with their numbers: "Pierce 2"
	Counters map[string]int `json:"counters,omitempty"`

	Front   *Definition `json:"front,omitempty"` // what it was printed as, if it has transformed
	CopyOf  *Definition `json:"copy_of,omitempty"`
	Gained  []*Ability  `json:"gained,omitempty"`  // its granted, inherited and copied abilities
	Delayed []*Ability  `json:"delayed,omitempty"` // the delayed effects that wait with it as a target
	Under   []Card      `json:"under,omitempty"`   // its pile, top first
	Host    *Ref        `json:"host,omitempty"`    // what it lies under
}

// Card finds a card by its handle. A handle that names nothing gives a hidden card.
func (v View) Card(r Ref) (view Card) {
	g := v.g
	view.Ref, view.Owner = r, r.Owner
	ix, ok := g.at(r)
	if !ok || r.Zone == Rules {
		return view
	}
	c := &g.cards[ix]
	view.New = c.since == g.turn && (g.isCharacterZone(c.zone) || c.zone == Support)
	if c.zone != Deck || g.sees(v.viewer, ix) {
		view.Counters = g.countersOf(c.serial)
	}
	if g.sees(v.viewer, ix) {
		v.fillState(&view, c)
		v.fillCharacteristics(&view, ix)
		v.fillRelations(&view, ix)
	}
	return view
}

func (s *state) countersOf(serial uint32) (counters map[string]int) {
	for _, c := range s.counters {
		if c.card.serial == serial && c.n > 0 {
			if counters == nil {
				counters = map[string]int{}
			}
			counters[c.name] = int(c.n)
		}
	}
	return counters
}

func (v View) fillState(view *Card, c *card) {
	view.Printed, view.Instance, view.Owner = v.g.defs[c.face].info, int(c.instance), c.owner
	view.Damage, view.Rested, view.FaceUp, view.Token = int(c.damage), c.rested, c.faceUp, c.token
	if c.face != c.printed {
		view.Front = v.g.defs[c.printed].info
	}
}

func (v View) fillCharacteristics(view *Card, ix cardIx) {
	g := v.g
	c, is := &g.cards[ix], g.current(ix)
	view.DMG, view.POW = int(is.Numbers[effect.DMG]), int(is.Numbers[effect.POW])
	view.HP, view.Chakra = int(is.Numbers[effect.HP]), int(is.Numbers[effect.Chakra])
	view.Names, view.Traits, view.Colors, view.Negated = is.names, is.Traits, is.Colors, is.Negated
	view.InEXZone = c.zone == Field && g.inEXZone(is.Type)
	if own := g.book.Fields[effect.BuiltinFields:]; len(own) > 0 {
		view.Fields = make(map[string]int, len(own))
		for i, f := range own {
			view.Fields[f.Name] = int(is.Numbers[int(effect.BuiltinFields)+i])
		}
	}
	if c.changes == 0 {
		view.Keywords = is.info.Keywords
		return
	}
	for k := 0; is.Keywords>>k != 0; k++ {
		if is.Keywords&(1<<k) != 0 {
			view.Keywords = append(view.Keywords, g.rules.keywordName(uint8(k), g.keywordN(ix, uint8(k))))
		}
	}
	if is.reworded {
		view.Names = append([]string{is.Name}, is.AlsoNamed...)
	}
	if is.copyOf != nil {
		view.CopyOf = is.copyOf.info
	}
	for kind := 0; kind < len(is.abilities) && !is.Negated; kind++ {
		for _, a := range is.abilities[kind] {
			if a.via != 0 {
				view.Gained = append(view.Gained, g.rules.abilities[a.ID])
			}
		}
	}
}

func (v View) fillRelations(view *Card, ix cardIx) {
	g := v.g
	for _, under := range g.pile(ix) {
		view.Under = append(view.Under, v.Card(g.handle(under)))
	}
	if c := &g.cards[ix]; c.zone == Under {
		view.Host = new(g.handle(c.host))
	}
	for i := range g.delayed {
		if d := &g.delayed[i]; g.isTargetOf(d.id, g.refTo(ix)) {
			view.Delayed = append(view.Delayed, g.rules.abilities[d.ability])
		}
	}
}

// Alike reports whether the viewer can tell nothing apart between two cards but their order: they
// are copies in one zone, in the same state, and neither is singled out by an attack, a link or an effect.
func (v View) Alike(a, b Ref) bool {
	g := v.g
	x, okX := g.at(a)
	y, okY := g.at(b)
	if !okX || !okY || a.Owner != b.Owner || a.Zone != b.Zone || g.sees(v.viewer, x) != g.sees(v.viewer, y) {
		return false
	}
	return x == y || !g.hasWaitingTrigger(x) && v.lying(x) == v.lying(y) && slices.Equal(v.marks(x), v.marks(y))
}

// hasWaitingTrigger singles a card out sooner than its marks do.
func (g *Game) hasWaitingTrigger(ix cardIx) bool {
	for i := range g.waiting {
		if g.waiting[i].source.serial == g.cards[ix].serial {
			return true
		}
	}
	return false
}

// lying is what the viewer can tell of a card's own state.
func (v View) lying(ix cardIx) card {
	g, c := v.g, &v.g.cards[ix]
	timed := g.isCharacterZone(c.zone) || c.zone == Support && !g.settings.UsableWhenSet
	own := card{damage: c.damage, since: truth(timed && c.since == g.turn), host: c.host, owner: c.owner, home: c.home, rested: c.rested, faceUp: c.faceUp}
	if g.sees(v.viewer, ix) {
		own.printed, own.face, own.token = c.printed, c.face, c.token
	}
	return own
}

// marks lists all that refers to a card, in a form that two cards can be compared by.
func (v View) marks(ix cardIx) (marks []any) {
	g, self := v.g, v.g.refTo(ix)
	for _, under := range g.pile(ix) {
		marks = append(marks, card{printed: g.cards[under].printed, owner: g.cards[under].owner})
	}
	note(&marks, self.is(g.attack.attacker), "attacker")
	note(&marks, self.is(g.attack.target), "target")
	for i := range g.modifiers {
		if self.is(g.modifiers[i].card) {
			m := g.modifiers[i]
			words := g.modifierWords(&m)
			m.card, m.stamp, m.source, m.change, m.by = ref{}, 0, ref{face: m.source.face}, nil, 0
			marks = append(marks, m, words)
		}
	}
	for _, t := range g.targets {
		note(&marks, self.is(t.card), target{link: t.link, name: t.name})
	}
	for _, links := range [...][]link{g.chain, g.waiting} {
		for i := range links {
			note(&marks, self.is(links[i].source), links[i].id)
		}
	}
	for i := range g.delayed {
		note(&marks, self.is(g.delayed[i].source), g.delayed[i].id)
	}
	for _, counted := range g.counters {
		note(&marks, counted.n > 0 && self.is(counted.card), counter{name: counted.name, n: counted.n})
	}
	for _, u := range g.turnUses {
		note(&marks, u.serial == self.serial, u.ability)
	}
	return marks
}

func note[T any](marks *[]any, applies bool, mark T) {
	if applies {
		*marks = append(*marks, mark)
	}
}
