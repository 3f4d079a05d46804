package core

import "github.com/jutsu/jutsu/core/effect"

func (g *Game) listAttacks(p Player) {
	// Attackers that ignore the same checks have the same targets, so the latest list is copied.
	var from, to int
	var listedFor codes
	seat := &g.seats[p&1]
	for i, ix := range g.inPlay(p)[1:] {
		c := &g.cards[ix]
		if c.rested {
			continue
		}
		var failed, ignored codes
		if c.slot != 0 || c.marks&oddFighter != 0 || seat.can|seat.cannot != 0 {
			failed, ignored = g.checkAttacker(ix)
		} else if c.since == g.turn && c.zone == Field {
			continue
		}
		if failed != 0 {
			continue
		}
		card := inPlayHandle(p, i+1)
		if from == to || ignored != listedFor {
			from, listedFor = len(g.moves), ignored
			g.listTargets(card, ignored)
			to = len(g.moves)
			continue
		}
		for j := from; j < to; j++ {
			g.moves = append(g.moves, g.moves[j])
			g.moves[len(g.moves)-1].Card = card
		}
	}
}

func (g *Game) listTargets(card Ref, ignored codes) {
	p := card.Owner ^ 1
	seat := &g.seats[p&1]
	anyTarget := g.settings.AttackAny || ignored.has(targetStanding)
	for j, ix := range g.inPlay(p)[1:] {
		c := &g.cards[ix]
		open := c.zone == Leader || (c.rested || anyTarget) && c.kind != effect.LeaderType
		if c.slot != 0 || c.marks&oddFighter != 0 || seat.can|seat.cannot != 0 {
			open = g.checkTarget(ix)&^ignored == 0
		}
		if open {
			m := g.offer(card.Owner, Attack)
			m.Card, m.Target = card, inPlayHandle(p, j+1)
		}
	}
}

func (g *Game) listAmendedAttacks(p Player, moment codes) {
	for i, attacker := range g.inPlay(p)[1:] {
		failed, ignored := g.checkAttacker(attacker)
		for j, target := range g.inPlay(p ^ 1)[1:] {
			if g.conclude(effect.AttackMove, attacker, moment|failed|g.checkTarget(target)&^ignored) == legal {
				m := g.offer(p, Attack)
				m.Card, m.Target = inPlayHandle(p, i+1), inPlayHandle(p^1, j+1)
			}
		}
	}
}
