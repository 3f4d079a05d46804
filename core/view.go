package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// View is the game as one viewer may know it. It costs nothing to make, and each method reads the
// game as it is then. What it returns is shared: read, but do not write.
type View struct {
	g      *Game
	viewer Player
}

// Viewer is whose view this is.
func (v View) Viewer() Player { return v.viewer }

// Rulebook is what the game is played by.
func (v View) Rulebook() *Rulebook { return v.g.rules }

// Turn counts from 1, the first player's first turn. It is 0 during set-up.
func (v View) Turn() int { return int(v.g.turn) }

// TurnPlayer is whose turn it is, and during set-up who goes first.
func (v View) TurnPlayer() Player { return v.g.turnPlayer }

// Phase is the part of the turn.
func (v View) Phase() Phase { return v.g.phase }

// Waiting is who decides next, or Nobody when the game is over.
func (v View) Waiting() Player { return v.g.Waiting() }

// Winner is A or B, or Nobody after a draw and while the game goes on.
func (v View) Winner() Player { return v.g.winner }

// Ending is how the game ended, or NotOver.
func (v View) Ending() Ending { return v.g.ending }

// InWindow reports whether a window is open, so that the waiting player may respond or pass.
func (v View) InWindow() bool { return v.g.window.open }

// Life is what A or B has left.
func (v View) Life(p Player) int { return int(v.g.seats[p&1].life) }

// Chakra is how many Chakra cards A or B has face up, and face down.
func (v View) Chakra(p Player) (faceUp, faceDown int) {
	s := &v.g.seats[p&1]
	return int(s.chakra), int(s.spent)
}

// SummonRested reports whether A or B has no normal summon left.
func (v View) SummonRested(p Player) bool {
	return int(v.g.seats[p&1].summons) >= max(v.g.settings.NormalSummons, 1)
}

func (v View) decides() bool { return v.viewer == Judge || v.viewer == v.g.Waiting() }

// Moves lists the legal moves if the viewer is the waiting player or the Judge, and else none.
func (v View) Moves() []Move {
	if !v.decides() {
		return nil
	}
	return v.g.Moves()
}

// Count is how many cards a player has in a zone.
func (v View) Count(p Player, z Zone) int {
	if !p.plays() || int(z) >= len(v.g.book.Zones) || z == gone || z == Rules {
		return 0
	}
	return v.g.count(p, z)
}

// Cards lists a player's cards in a zone, hidden ones too, in order of arrival; a deck is top first.
func (v View) Cards(p Player, z Zone) []Card {
	cards := make([]Card, v.Count(p, z))
	for i := range cards {
		cards[i] = v.Card(Ref{p, z, uint16(i)})
	}
	return cards
}

// Card is a card as it is now. Of a hidden card, only Ref, New and Counters are filled in.
type Card struct {
	Ref     Ref         `json:"ref"`
	Printed *Definition `json:"printed,omitempty"` // nil if it is hidden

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

	Keywords []string       `json:"keywords,omitempty"` // with their numbers: "Pierce 2"
	Counters map[string]int `json:"counters,omitempty"`
}

// Card finds a card by its handle. A handle that names nothing gives a hidden card.
func (v View) Card(r Ref) Card {
	g := v.g
	view := Card{Ref: r}
	ix, ok := g.at(r)
	if !ok || r.Zone == Rules {
		return view
	}
	c := &g.cards[ix]
	view.New = c.since == g.turn && (c.zone == Field || c.zone == Support)
	for _, counter := range g.counters {
		if counter.card.serial == c.serial && counter.n > 0 && (c.zone != Deck || g.sees(v.viewer, ix)) {
			if view.Counters == nil {
				view.Counters = map[string]int{}
			}
			view.Counters[counter.name] = int(counter.n)
		}
	}
	if !g.sees(v.viewer, ix) {
		return view
	}
	d, s := g.defs[c.def], g.statsOf(ix)
	view.Printed, view.Damage, view.Rested, view.Negated = d.info, int(c.damage), c.rested, s.Negated
	view.DMG, view.POW = int(s.Numbers[effect.DMG]), int(s.Numbers[effect.POW])
	view.HP, view.Chakra = int(s.Numbers[effect.HP]), int(s.Numbers[effect.Chakra])
	view.InEXZone = c.zone == Field && g.inEXZone(d)
	if own := g.book.Fields[effect.BuiltinFields:]; len(own) > 0 {
		view.Fields = make(map[string]int, len(own))
		for i, f := range own {
			view.Fields[f.Name] = int(s.Numbers[int(effect.BuiltinFields)+i])
		}
	}
	if c.slot == 0 {
		view.Keywords = d.info.Keywords
		return view
	}
	for k := 0; s.Keywords>>k != 0; k++ {
		if s.Keywords&(1<<k) != 0 {
			view.Keywords = append(view.Keywords, g.rules.keywordName(uint8(k), g.keywordN(ix, uint8(k))))
		}
	}
	return view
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
	if x == y {
		return true
	}
	cx, cy := &g.cards[x], &g.cards[y]
	if g.sees(v.viewer, x) && cx.def != cy.def || cx.rested != cy.rested || cx.damage != cy.damage {
		return false
	}
	if timed := a.Zone == Field || a.Zone == Support && !g.settings.UsableWhenSet; timed && (cx.since == g.turn) != (cy.since == g.turn) {
		return false
	}
	return slices.Equal(g.marks(cx.serial), g.marks(cy.serial))
}

// marks lists all that refers to a card, in a form that two cards can be compared by.
func (g *Game) marks(serial uint32) []any {
	var marks []any
	note := func(r ref, mark any) {
		if r.serial == serial {
			marks = append(marks, mark)
		}
	}
	note(g.attack.attacker, "attacker")
	note(g.attack.target, "target")
	for _, m := range g.modifiers {
		card := m.card
		m.card, m.stamp = ref{}, 0
		note(card, m)
	}
	for _, h := range g.held {
		note(h.card, held{link: h.link, name: h.name})
	}
	for _, l := range slices.Concat(g.chain, g.waiting, g.delayed) {
		note(l.source, l.id)
	}
	for _, c := range g.counters {
		if c.n > 0 {
			note(c.card, counter{name: c.name, n: c.n})
		}
	}
	for _, u := range g.uses {
		note(ref{serial: u.serial}, u.ability)
	}
	return marks
}
