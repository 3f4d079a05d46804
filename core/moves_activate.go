package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

func (g *Game) listSupports(p Player, now effect.Window) {
	seat := &g.seats[p&1]
	where := inHandInOthersTurn
	if p == g.turnPlayer {
		where = inHandInOwnTurn
	}
	hand, set := g.zone(p, Hand), g.zone(p, Support)
	if g.aside || g.book.Amended&effect.SupportMove != 0 || seat.cannot&effect.Activate != 0 || !g.settings.UsableWhenSet || len(hand)+len(set) > 64 {
		for i, ix := range hand {
			g.listActivations(ix, effect.SupportAbility, Ref{p, Hand, uint16(i)}, now)
		}
		for i, ix := range set {
			g.listActivations(ix, effect.SupportAbility, Ref{p, Support, uint16(i)}, now)
		}
		return
	}
	if where == inHandInOwnTurn || g.rules.handAlways {
		for open := openSupports(g.cards, hand, where, now, seat.chakra); open != 0; open &= open - 1 {
			i := bits.TrailingZeros64(open)
			g.listSole(hand[i], &g.def(hand[i]).support, effect.SupportAbility, Ref{p, Hand, uint16(i)}, now)
		}
	}
	if len(set) == 0 {
		return
	}
	for open := openSupports(g.cards, set, whenSet, now, seat.chakra); open != 0; open &= open - 1 {
		i := bits.TrailingZeros64(open)
		g.listSole(set[i], &g.def(set[i]).support, effect.SupportAbility, Ref{p, Support, uint16(i)}, now)
	}
}

// openSupports has a bit for each card whose support is in its time, and not too dear. Its loop has no
// call and no branch for the processor to mispredict.
//
//go:noinline
func openSupports(cards []card, zone []cardIx, where int, now effect.Window, chakra int32) (open uint64) {
	for i := len(zone) - 1; i >= 0; i-- {
		c := &cards[zone[i]]
		open = open<<1 | uint64(truth(c.supportOpen[where]&now != 0)&truth(int32(c.supportChakra) <= chakra))
	}
	return open
}

// listSole lists the abilities of a card that has passed the glance.
func (g *Game) listSole(ix cardIx, s *sole, kind effect.Kind, card Ref, now effect.Window) {
	usable := effect.Yes
	switch a := s.ability; {
	case a == nil:
		usable = effect.Unsaid
	case a.OncePerTurn && slices.Contains(g.uses, g.useOf(a, card.Owner, g.cards[ix].serial)):
		return
	case s.target != nil:
		usable = g.enoughOnField(s.target, ix)
	}
	switch usable {
	case effect.Yes:
		g.offerActivation(card, s.ability)
	case effect.Unsaid:
		g.listActivations(ix, kind, card, now)
	}
}

func (g *Game) listActivations(ix cardIx, kind effect.Kind, card Ref, now effect.Window) {
	for _, a := range g.abilitiesOf(ix, kind) {
		if g.mayActivate(ix, a, now) {
			g.offerActivation(card, a)
		}
	}
}

func (g *Game) offerActivation(card Ref, a *effect.Ability) {
	m := g.offer(card.Owner, Activate)
	m.Card, m.Option = card, a.ID
}

func (g *Game) listAbilities(p Player, now effect.Window) {
	cards, seat := g.cards, &g.seats[p&1]
	plain := g.book.KeywordsWith[effect.Activated] == 0 && g.book.Amended&effect.AbilityMove == 0 && seat.cannot&effect.Activate == 0
	for i, ix := range g.inPlay(p) {
		switch c := &cards[ix]; {
		case plain && (c.abilityOpen&now == 0 || int32(c.abilityChakra) > seat.chakra):
		case plain && c.slot == 0:
			g.listSole(ix, &g.defs[c.def].activated, effect.Activated, inPlayHandle(p, i), now)
		default:
			g.listActivations(ix, effect.Activated, inPlayHandle(p, i), now)
		}
	}
}
