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

func (g *Game) listOrdinaryPlays(p Player, now effect.Window) {
	maySummon := int(g.seats[p&1].summons) < g.settings.NormalSummons && g.fieldRoom(p, effect.CharacterType) > 0
	maySet, fielded := g.checkSetter(p, now) == 0, g.count(p, Field)
	for i, ix := range g.zone(p, Hand) {
		o, summon := g.outline(ix), maySummon
		switch o.summon {
		case needsFullCheck:
			g.listPlays(ix, now)
			continue
		case trashesMaterials:
			summon = len(o.materials) <= fielded && g.hasMaterials(ix, o.materials, now)
		}
		if summon {
			g.offer(p, Summon).Card = Ref{p, Hand, uint16(i)}
		}
		if maySet && o.settable {
			g.offer(p, Set).Card = Ref{p, Hand, uint16(i)}
		}
	}
}

// hasMaterials gives each filter the first card that is free. If that leaves one without, or there is no
// room, only the full check can tell.
func (g *Game) hasMaterials(ix cardIx, materials []sieve, now effect.Window) bool {
	p := g.cards[ix].controller
	field, taken := g.zone(p, Field), uint64(0)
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
	if g.rules.supportOpen[where]&now != 0 {
		for i, ix := range g.zone(p, Hand) {
			if o := g.outline(ix); o.supportOpen[where]&now != 0 && o.supportChakra <= chakra {
				g.listSimple(ix, &o.support, effect.SupportAbility, Ref{p, Hand, uint16(i)}, now)
			}
		}
	}
	for i, ix := range g.zone(p, Support) {
		if o := g.outline(ix); o.supportOpen[whenSet]&now != 0 && o.supportChakra <= chakra {
			g.listSimple(ix, &o.support, effect.SupportAbility, Ref{p, Support, uint16(i)}, now)
		}
	}
}

func (g *Game) listOrdinaryAbilities(p Player, now effect.Window) {
	chakra := g.seats[p&1].chakra
	for i, ix := range g.zonesFrom(p, Rules, Field) {
		if o := g.outline(ix); o.abilityOpen&now != 0 && o.abilityChakra <= chakra {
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
	for i, ix := range g.fighters(p) {
		var failed, ignored check.Failed
		switch c := &g.cards[ix]; {
		case c.rested:
			continue
		case !c.isOrdinary() || !g.outline(ix).fightsPlainly:
			failed, ignored = g.checkAttacker(ix)
		case c.since == g.turn && c.zone == Field && !g.outline(ix).rushes:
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

func (g *Game) listTargets(card Ref, ignored check.Failed) {
	p, standingToo := card.Owner^1, g.settings.AttackAny || ignored.Has(check.TargetStanding)
	for j, ix := range g.fighters(p) {
		c, o := &g.cards[ix], g.outline(ix)
		open := c.zone == Leader || (c.rested || standingToo) && o.printsHP
		if !c.isOrdinary() || !o.fightsPlainly {
			open = g.checkTarget(ix)&^ignored == 0
		}
		if open {
			m := g.offer(card.Owner, Attack)
			m.Card, m.Target = card, inPlayHandle(p, j+1)
		}
	}
}
