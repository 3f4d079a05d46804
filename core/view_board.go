package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// read gives a bot what the view's own methods would, in one pass.
func (v *View) read(b *inside.Board) {
	g := v.g
	for p := A; p <= B; p++ {
		s, seat := &b.Sides[p], &g.seats[p]
		s.Life, s.FaceUp, s.FaceDown = int(seat.life), int(seat.chakra), int(seat.spent)
		s.Hand, s.Support, s.Deck = g.count(p, Hand), g.count(p, Support), g.count(p, Deck)
		g.readFighters(p, s)
		s.Held = s.Held[:0]
		if b.Whole {
			v.readZones(p, s)
		} else if p == v.viewer {
			g.readHand(p, s)
		}
	}
	if b.Whole {
		v.readMarks(b)
	}
}

func (g *Game) readFighters(p Player, s *inside.Side) {
	cards, gists, turn, fighters := g.cards, g.gists, g.turn, g.fighters(p)
	read := inside.Resize(&s.Fighters, len(fighters))[:len(fighters)]
	for i, ix := range fighters {
		c, f := &cards[ix], &read[i]
		*f = gists[c.face].fighter
		f.Rested, f.Waits = c.rested, c.since == turn
		if c.changes != 0 {
			f.Numbers, f.Changed = fightingNumbers(&g.changed[c.changes-1].Numbers), true
		}
		if c.damage != 0 {
			f.HP, f.Damage = f.HP-c.damage, c.damage
		}
	}
	read[0].Waits = false // the Leader
}

func (g *Game) readHand(p Player, s *inside.Side) {
	cards, gists, hand := g.cards, g.gists, g.zone(p, Hand)
	read := inside.Resize(&s.Held, len(hand))[:len(hand)]
	for i, ix := range hand {
		c := &cards[ix]
		read[i] = gists[c.face].fighter.Worth
		if c.changes != 0 {
			read[i] = fightingNumbers(&g.changed[c.changes-1].Numbers).Worth()
		}
	}
}

func (g *Game) mayAttackThisTurn(ix cardIx) bool {
	failed, _ := g.checkAttacker(ix)
	return failed == 0 && int(g.turn) >= g.settings.CombatFromTurn
}

func (v *View) readZones(p Player, s *inside.Side) {
	g := v.g
	s.Faces, s.Cards, s.Marks = s.Faces[:0], s.Cards[:0], s.Marks[:0]
	for i, ix := range g.fighters(p) {
		f := &s.Fighters[i]
		f.Waits = p == g.turnPlayer && !f.Rested && !g.mayAttackThisTurn(ix)
		s.Faces = append(s.Faces, &g.defs[g.cards[ix].face].Card)
	}
	const builtin = effect.ZoneSet(1)<<effect.BuiltinZones - 1
	always, abilities := Hand.set()|Support.set()|Under.set()|(1<<len(g.book.Zones)-1)&^builtin, effect.ZoneSet(0)
	for _, zones := range g.watch.elsewhere {
		abilities |= zones & (Trash.set() | Excluded.set())
	}
	for z := range zonesIn(always | abilities) {
		cards, name := g.zone(p, z), g.zoneDef(z).Name
		if z > gone && len(cards) > 0 {
			s.Marks = append(s.Marks, inside.Mark{Kind: inside.InZone, Name: name, N: len(cards)})
		}
		for _, ix := range cards {
			d := g.defs[g.cards[ix].face]
			if g.sees(v.viewer, ix) && (always&z.set() != 0 || worksIn(d, z)) {
				s.Cards = append(s.Cards, inside.Placed{Printed: &d.Card, Zone: effect.Zone(z), Name: name})
			}
		}
	}
}

// worksIn reports whether a card has an ability in a zone that is out of play, or can be summoned from it.
func worksIn(d *def, z Zone) bool {
	for _, zones := range d.outline.watch.elsewhere {
		if zones&z.set() != 0 {
			return true
		}
	}
	return false
}

func (v *View) readMarks(b *inside.Board) {
	g := v.g
	mark := func(p Player, m inside.Mark) { b.Sides[p&1].Marks = append(b.Sides[p&1].Marks, m) }
	known := func(r ref) bool { return g.live(r) && g.sees(v.viewer, r.ix) }
	for _, c := range g.counters {
		if on := &g.cards[c.card.ix]; c.n > 0 && known(c.card) {
			mark(on.controller, inside.Mark{Kind: inside.Counters, Name: c.name, Card: &g.defs[on.face].Card, N: int(c.n)})
		}
	}
	for i := range g.delayed {
		d := &g.delayed[i]
		mark(d.controller, inside.Mark{Kind: inside.Waiting, Ability: g.book.Abilities[d.ability], N: 1})
	}
	for i := range g.modifiers {
		// The parts of one effect share a stamp.
		switch m := &g.modifiers[i]; {
		case m.until <= g.turn || m.ability < 0 || i > 0 && g.modifiers[i-1].stamp == m.stamp:
		case !m.card.some():
			mark(m.player, inside.Mark{Kind: inside.Lasting, Ability: g.book.Abilities[m.ability], N: 1})
		case known(m.card):
			mark(g.cards[m.card.ix].controller, inside.Mark{Kind: inside.Lasting, Ability: g.book.Abilities[m.ability], N: 1})
		}
	}
	for _, p := range g.extraTurns {
		mark(p, inside.Mark{Kind: inside.ExtraTurn, N: 1})
	}
	for p := A; p <= B; p++ {
		if g.seats[p].skips != 0 {
			mark(p, inside.Mark{Kind: inside.Skip, N: 1})
		}
	}
}
