package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/matching"
)

// hiddenChance is an event that a player's hidden cards could answer, for all that the opponent knows.
// Which of them really do is worked out only when that player is asked, so nothing else depends on it.
type hiddenChance struct {
	event  happening
	player Player
	time   uint32
}

// hiddenCards lists the cards of a player that lie hidden.
func (g *Game) hiddenCards(p Player) []cardIx {
	return slices.DeleteFunc(g.withZones(nil, p, g.rules.hiddenZones), func(ix cardIx) bool { return g.cards[ix].faceUp })
}

func (g *Game) noteHiddenChances(h *happening) {
	for _, p := range g.inTurnOrder() {
		if g.couldAnswer(p, h) {
			g.hiddenChances = append(g.hiddenChances, hiddenChance{*h, p, g.clock})
		}
	}
}

// couldAnswer reports whether any of a player's hidden cards, wherever it really lies, has a trigger that
// would answer an event from a hidden zone that is not empty. It reads nothing secret, so it runs no script.
func (g *Game) couldAnswer(p Player, h *happening) bool {
	mine := h.card.some() && g.cards[h.card.ix].owner == p
	secret := h.card.some() && g.liesHidden(g.atEvent(h).card) && (!effect.ZoneChanges.Has(h.kind) || g.endsHidden(h))
	if mine && !secret && effect.ZoneChanges.Has(h.kind) && g.endsHidden(h) &&
		slices.ContainsFunc(g.ownMoveTriggers(h), func(a ability) bool { return g.isOccasion(&a.Occasion, h) }) {
		return true
	}
	for _, ix := range g.hiddenCards(p) {
		for _, a := range g.everyAbility(&g.defs[g.cards[ix].printed].asPrinted, effect.Trigger) {
			if a.On.Has(h.kind) && g.isOccasion(&a.Occasion, h) && g.couldConcern(g.frameOf(ix, a), h, mine && secret, secret) {
				return true
			}
		}
		for _, a := range g.abilitiesOf(ix, effect.Trigger) {
			if a.via != 0 && a.On.Has(h.kind) && g.isOccasion(&a.Occasion, h) {
				return true // everyone saw it granted
			}
		}
	}
	return false
}

func (g *Game) couldConcern(f *frame, h *happening, couldBeOwn, secret bool) bool {
	a := f.ab
	if followsItsCard(a, h) {
		return couldBeOwn && followsMove(a, h)
	}
	f.guessing = true
	switch {
	case len(g.withZones(nil, f.controller, a.Zones&g.rules.hiddenZones&^Support.set())) == 0:
		return false
	case !h.card.some():
		return true
	case a.Of == nil:
		return couldBeOwn
	}
	was := g.atEvent(h)
	if secret {
		return a.Of.Either != nil || a.Of.Side.Includes(was.controller == f.controller)
	}
	return g.test(f, a.Of, was, h.card.ix, false)
}

// offerHiddenTriggers asks each player who had a chance which hidden cards to reveal and use. Events
// that happened together get one question.
func (g *Game) offerHiddenTriggers() {
	if len(g.hiddenChances) == 0 {
		return
	}
	chances := slices.Clone(g.hiddenChances)
	g.hiddenChances = g.hiddenChances[:0]
	for _, p := range g.inTurnOrder() {
		if mine := slices.DeleteFunc(slices.Clone(chances), func(c hiddenChance) bool { return c.player != p }); len(mine) > 0 {
			g.askForHiddenTriggers(p, mine)
		}
	}
}

func (g *Game) askForHiddenTriggers(p Player, chances []hiddenChance) {
	g.fresh()
	hidden := g.hiddenCards(p)
	r, triggers := request{hidden: true}, map[cardIx][]link{}
	r.AddPart(0, int32(len(hidden)))
	for _, ix := range hidden {
		for i := range chances {
			triggers[ix] = append(triggers[ix], g.hiddenTriggersOf(ix, &chances[i])...)
		}
		if len(triggers[ix]) > 0 {
			r.Offer(candidate{g.refTo(ix), true})
		}
	}
	pooled := len(g.pool)
	g.question.open(nil, p, CardQuestion, "You may reveal cards that answer this, and use them")
	for _, card := range g.askParts(nil, &r, matching.AllParts) {
		g.reveal(card)
		for _, l := range triggers[card.ix] {
			l.id, l.accepted, l.ordered = g.tick(), true, true
			g.wait(&l)
		}
	}
	g.pool = g.pool[:pooled]
}

// hiddenTriggersOf lists the triggers of a hidden card that answer an event, and could be used.
func (g *Game) hiddenTriggersOf(ix cardIx, chance *hiddenChance) (links []link) {
	h := &chance.event
	try := func(f *frame) {
		if g.answers(f, h) && g.canPay(f, f.controller, f.ab.Cost) && g.mayFindTargets(f) {
			links = append(links, f.link)
		}
	}
	if g.cards[ix].serial > chance.time {
		return nil
	}
	for _, a := range g.abilitiesOf(ix, effect.Trigger) {
		if a.On.Has(h.kind) && !followsItsCard(a.Ability, h) {
			try(g.frameOf(ix, a))
		}
	}
	if now, found := g.arrivedAs(h); found && now.ix == ix && effect.ZoneChanges.Has(h.kind) {
		for _, a := range g.ownMoveTriggers(h) {
			try(g.frameAt(h.card, chance.player, a))
		}
	}
	return links
}
