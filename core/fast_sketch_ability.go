package core

import (
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// sketchFork adds the first fork of an activation to a line, as Try would, if it has a plot and is calm so far.
func (v *View) sketchFork(m *Move, line *inside.Line) bool {
	g, ix := v.g, v.g.cardAt(m.Card)
	p := g.plotOf(m)
	if p == nil || p.moot || m.Card.Zone == Field || !g.isCalm() || !g.asksCalmly(ix, p) {
		return false
	}
	f, r := g.frameOf(ix, ability{Ability: g.book.Abilities[m.Option]}), &g.candidates
	r.reset()
	if p.chooses == nil {
		g.gather(r, f, &f.ab.Modes[0].Targets[0], asTarget)
	} else {
		r.AddPart(1, 1)
		for _, held := range g.zonesFrom(m.Player, Hand, Deck)[:g.count(m.Player, Hand)+int(p.draws)] {
			if is := g.current(held); p.chooses.Fits(&is.Card, &is.Stats) {
				r.Offer(candidate{card: g.refTo(held)})
			}
		}
	}
	if n := len(r.Candidates); n < 2 || n > line.MostOptions {
		return false
	}
	fork := inside.Fork{Player: int(m.Player), From: len(line.Answers)}
	for i := 0; i < len(r.Candidates) && len(line.Answers)-fork.From < line.MostAnswers; i++ {
		if pick := r.Candidates[i].Item.card.ix; !v.picksAlike(line.Cards[fork.From:], pick) {
			line.Answers, line.Cards = append(line.Answers, i), append(line.Cards, inside.Pick(pick))
		}
	}
	fork.To = len(line.Answers)
	if p.chooses == nil {
		fork.Path = pathFrom(m, g.turn, g.turnMoves+1)
	}
	line.Forks = append(line.Forks, fork)
	return true
}

// picksAlike reports whether one of some picks is another copy of a card, and lies as it does.
func (v *View) picksAlike(picks []inside.Pick, ix cardIx) bool {
	g, c := v.g, &v.g.cards[ix]
	for _, pick := range picks {
		other := cardIx(pick)
		if g.cards[other].face == c.face && (c.zone != Field || v.mayBeAlike(other, ix) && v.Alike(g.handle(other), g.handle(ix))) {
			return true
		}
	}
	return false
}

// price is the Chakra that a card pays for a plot's ability.
func (p *plot) price(g *Game, ix cardIx) int32 {
	if g.cards[ix].zone > Field {
		return p.chakra + g.current(ix).Numbers[effect.Chakra]
	}
	return p.chakra
}

// asksCalmly reports whether an activation is calm up to its question.
func (g *Game) asksCalmly(ix cardIx, p *plot) bool {
	const events = 1<<effect.SupportActivated | 1<<effect.AbilityActivated | 1<<effect.ChakraPaid | 1<<effect.Rested | 1<<effect.Drew
	c, chakra := &g.cards[ix], p.price(g, ix)
	deck := g.zone(c.controller, Deck)
	if chakra < 0 || chakra > 0 && g.premises.chakra || !g.goUnnoticed(events, ix) || c.zone > Field && !g.movesCalmly(ix, Chain) ||
		p.draws > 0 && (int(p.draws) > len(deck) || g.seats[c.controller&1].cannot&effect.Draw != 0) {
		return false
	}
	for _, drawn := range deck[:p.draws] {
		if !g.movesCalmly(drawn, Hand) {
			return false
		}
	}
	return true
}

// activation sketches the use of an ability that asks calmly.
func (s *sketch) activation(ix cardIx, p *plot, pick cardIx) bool {
	c, o, side, chakra := &s.cards[ix], &s.gists[s.cards[ix].face], s.side(), int(p.price(s.Game, ix))
	side.FaceUp, side.FaceDown = side.FaceUp-chakra, side.FaceDown+chakra
	if p.rests && (c.zone == Leader || c.zone == Field) {
		f, _, _ := s.fighter(ix)
		f.Rested = true
	}
	for _, drawn := range s.zone(s.player, Deck)[:p.draws] {
		side.Hand, side.Deck, side.Held = side.Hand+1, side.Deck-1, append(side.Held, s.gists[s.cards[drawn].face].fighter.Worth)
	}
	switch {
	case p.summons && (!o.normal || o.listeners != listeners{} || s.fieldRoom(s.player, effect.CharacterType) < 1 || !s.take(ix, Field) || !s.arrive(ix)),
		!p.summons && c.zone > Field && !s.take(ix, Trash):
		return false
	case p.moot:
		return (s.watch.own|s.watch.any)&(effect.ZoneChanges|1<<effect.Targeted) == 0 && s.premises.places&(uint64(discards)<<zoneStride|uint64(discards)) == 0
	case s.current(pick).Shield != 0 || !s.goUnnoticed(1<<effect.Targeted, pick):
		return false
	case p.verb.Code == effect.OpGets:
		return s.changeNumbers(pick, p.verb.Change)
	case p.verb.Code == effect.OpDamage:
		return s.hit(pick, p.verb.N)
	case p.verb.Code == effect.OpKO:
		return s.fall(pick)
	}
	s.side().Deck += int(oneIf(Zone(p.verb.N) == Deck))
	return s.take(pick, Zone(p.verb.N))
}

func (s *sketch) changeNumbers(ix cardIx, change *effect.Change) bool {
	c, stats := &s.cards[ix], s.current(ix).Stats
	for _, n := range change.Numbers {
		m := modifier{card: s.refTo(ix), key: uint8(n.Field), how: n.How, n: n.N}
		if s.premises.numbers>>(ix&63)&1 != 0 || !c.isOrdinary() && !s.mayJustAdd(&m) {
			return false
		}
		m.compute(&stats)
	}
	f, _, _ := s.fighter(ix)
	f.DMG, f.POW, f.Changed = max(stats.Numbers[effect.DMG], 0), max(stats.Numbers[effect.POW], 0), true
	return true
}
