package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// listOrdinaryMoves is listMoves for an ordinary position. It makes each check once for all the cards
// that share it, and lets a card's outline answer where it can.
func (g *Game) listOrdinaryMoves(p Player, now effect.Window) {
	seat := &g.seats[p&1]
	if now&effect.YourMain != 0 {
		g.listOrdinaryPlays(p, now)
	}
	if seat.chakra > 0 || g.watch.freeSupports {
		g.listOrdinarySupports(p, now)
	}
	if g.watch.activates&now != 0 {
		g.listOrdinaryAbilities(p, now)
	}
	if now&effect.AnyWindow != 0 && g.settings.RecoveryWhen == effect.RecoverOwnMain {
		g.offer(p, Pass)
		return
	}
	if now&(effect.YourMain|effect.YourBattle) != 0 && g.checkAttackMoment(now) == 0 {
		g.listOrdinaryAttacks(p)
	}
	outOfTime := now&effect.YourMain == 0 && g.settings.RecoveryWhen == effect.RecoverOwnMain
	if !outOfTime && seat.spent > 0 && !g.cards[g.leader(p)].rested {
		g.offerIfLegal(p, Recover, g.checkRecovery(p, now))
	}
	g.offerIfLegal(p, Battle, g.checkBattle(now))
	g.offer(p, g.wayOn())
}

func (g *Game) outline(ix cardIx) *outline { return &g.defs[g.cards[ix].face].outline }

// listOrdinaryPlays writes down both moves of every card, and keeps those that are legal. The processor
// cannot guess which those are, so that is faster than asking first.
func (g *Game) listOrdinaryPlays(p Player, now effect.Window) {
	maySummon := uint8(truth(int(g.seats[p&1].summons) < g.settings.NormalSummons && g.fieldRoom(p, effect.CharacterType) > 0))
	maySet := uint8(truth(g.checkSetter(p, now) == 0))
	cards, defs, hand, missing := g.cards, g.defs, g.zone(p, Hand), ^g.fitsOnField(p)
	moves, n := g.roomFor(2*len(hand)), 0
	for i, ix := range hand {
		o := &defs[cards[ix].face].outline
		summon, set := o.normal&maySummon, o.settable&maySet
		if o.needs&missing == 0 {
			summon, set = g.checkSpecialPlays(ix, set, now)
		}
		if maySummon|summon != 0 {
			moves[n].write(Summon, Ref{p, Hand, uint16(i)})
			n += int(summon)
		}
		if maySet|set != 0 {
			moves[n].write(Set, Ref{p, Hand, uint16(i)})
			n += int(set)
		}
	}
	g.moves = moves[:n]
}

// roomFor is the list of moves with at least n more places.
func (g *Game) roomFor(n int) []Move {
	if cap(g.moves)-len(g.moves) < n {
		g.moves = slices.Grow(g.moves, n)
	}
	return g.moves[:cap(g.moves)]
}

func (m *Move) write(kind MoveKind, card Ref) {
	*m = Move{}
	m.Player, m.Kind, m.Card = card.Owner, kind, card
}

// checkSpecialPlays gives 1 for each of a summon and a set that is legal, of a card that is no normal Character.
func (g *Game) checkSpecialPlays(ix cardIx, maySet uint8, now effect.Window) (summon, set uint8) {
	if o := g.outline(ix); o.summon == trashesMaterials {
		return uint8(truth(g.hasMaterials(ix, o.materials, now))), maySet
	}
	return uint8(truth(g.checkSummon(ix, now) == check.Legal)), uint8(truth(g.checkSet(ix, now) == check.Legal))
}

// hasMaterials gives each filter the first card that is free. If that leaves one without, or there is no
// room, only the full check can tell.
func (g *Game) hasMaterials(ix cardIx, materials []sieve, now effect.Window) bool {
	p := g.cards[ix].controller
	field, taken := g.zone(p, Field), uint64(0)
	if len(materials) > len(field) {
		return false
	}
next:
	for m := range materials {
		matched := false
		for i, material := range field {
			if !g.passes(&materials[m], material, ix) {
				continue
			}
			if matched = true; i < 64 && taken&(1<<i) == 0 {
				taken |= 1 << i
				continue next
			}
		}
		return matched && g.checkSummon(ix, now) == check.Legal
	}
	return !g.settings.EXZone && len(field) <= g.settings.Characters || g.fieldRoom(p, effect.EXType) > 0 || g.checkSummon(ix, now) == check.Legal
}

func (g *Game) listOrdinarySupports(p Player, now effect.Window) {
	chakra, where := g.seats[p&1].chakra, inHandInOthersTurn
	if p == g.turnPlayer {
		where = inHandInOwnTurn
	}
	cards, defs := g.cards, g.defs
	if g.rules.supportOpen[where]&now != 0 {
		for i, ix := range g.zone(p, Hand) {
			if o := &defs[cards[ix].face].outline; o.supportOpen[where]&now != 0 && o.supportChakra <= chakra {
				g.listSimple(ix, &o.support, effect.SupportAbility, Ref{p, Hand, uint16(i)}, now)
			}
		}
	}
	for i, ix := range g.zone(p, Support) {
		if o := &defs[cards[ix].face].outline; o.supportOpen[whenSet]&now != 0 && o.supportChakra <= chakra {
			g.listSimple(ix, &o.support, effect.SupportAbility, Ref{p, Support, uint16(i)}, now)
		}
	}
}

func (g *Game) listOrdinaryAbilities(p Player, now effect.Window) {
	cards, defs, chakra := g.cards, g.defs, g.seats[p&1].chakra
	for i, ix := range g.zonesFrom(p, Rules, Field) {
		if o := &defs[cards[ix].face].outline; o.abilityOpen&now != 0 && o.abilityChakra <= chakra {
			g.listSimple(ix, &o.activated, effect.Activated, inPlayHandle(p, i), now)
		}
	}
}

// inPlayHandle is the handle of the i-th card among a player's rules card, Leader and field.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}

// listSimple lists the abilities of a card that is in its time, and not too dear.
func (g *Game) listSimple(ix cardIx, s *simpleAbility, kind effect.Kind, card Ref, now effect.Window) {
	switch a := s.ability; {
	case a == nil || !g.cards[ix].isOrdinary():
		g.listActivations(ix, kind, now)
	case a.OncePerTurn && slices.Contains(g.turnUses, g.turnUseOf(a, card.Owner, g.cards[ix].serial, 0)):
	case s.targets == 0 || g.enoughOnField(ix, s):
		m := g.offer(card.Owner, Activate)
		m.Card, m.Option = card, a.ID
	}
}

// enoughOnField counts the candidates for a target, as far as its minimum.
func (g *Game) enoughOnField(ix cardIx, s *simpleAbility) bool {
	you, missing := g.cards[ix].controller, s.targets
	for p := A; p <= B; p++ {
		if !s.target.Side.Includes(p == you) {
			continue
		}
		for _, other := range g.zone(p, Field) {
			if !g.passes(&s.target, other, ix) || p != you && g.cannot(other, effect.BeTargeted) {
				continue
			}
			missing--
			if missing == 0 {
				return true
			}
		}
	}
	return false
}

// priceActivation leaves the price of a legal activation in g.bill, and gives the ability.
func (g *Game) priceActivation(ix cardIx, id int32) ability {
	c, o := &g.cards[ix], g.outline(ix)
	for _, s := range [2]*simpleAbility{&o.support, &o.activated} {
		if s.ability != nil && s.ability.ID == id && g.isOrdinary() && c.isOrdinary() {
			g.bill.reset(c.controller, g.refTo(ix))
			g.bill.chakra = s.chakra
			return ability{Ability: s.ability}
		}
	}
	a, _ := g.findActivation(ix, id, g.moments(c.controller))
	return a
}

// listOrdinaryAttacks copies the latest list of targets for an attacker that ignores the same checks.
func (g *Game) listOrdinaryAttacks(p Player) {
	var from, to int
	var listedFor check.Failed
	cards, defs := g.cards, g.defs
	for i, ix := range g.fighters(p) {
		var failed, ignored check.Failed
		switch c := &cards[ix]; {
		case c.rested:
			continue
		case !c.isOrdinary() || !defs[c.face].outline.fightsPlainly:
			failed, ignored = g.checkAttacker(ix)
		case c.since == g.turn && i > 0 && !defs[c.face].outline.rushes:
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
		moves, n := g.roomFor(to-from), len(g.moves)
		for j := from; j < to; j, n = j+1, n+1 {
			moves[n].write(Attack, card)
			moves[n].Target = moves[j].Target
		}
		g.moves = moves[:n]
	}
}

func (g *Game) listTargets(card Ref, ignored check.Failed) {
	p := card.Owner ^ 1
	cards, defs, targets := g.cards, g.defs, g.fighters(p)
	standingToo := truth(g.settings.AttackAny || ignored.Has(check.TargetStanding))
	moves, n := g.roomFor(len(targets)), len(g.moves)
	target := Ref{p, Leader, 0}
	for j, ix := range targets {
		c := &cards[ix]
		open := truth(c.rested) | truth(j == 0) | standingToo
		if !c.isOrdinary() || !defs[c.face].outline.fightsPlainly || !defs[c.face].outline.printsHP && j > 0 {
			open = truth(g.checkTarget(ix)&^ignored == 0)
		}
		moves[n].write(Attack, card)
		moves[n].Target = target
		n += int(open)
		target.Zone, target.Index = Field, uint16(j)
	}
	g.moves = moves[:n]
}
