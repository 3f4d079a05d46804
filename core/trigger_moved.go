package core

import "github.com/jutsu/jutsu/core/effect"

// noticeMove notes that a card has changed zone. Its triggers fire once all the cards that move with it
// have. The event's card is the new one, or the old if it left play, so that it has its last values.
func (g *Game) noticeMove(was, now ref, from Zone, why reason) {
	c := &g.cards[now.ix]
	set := c.zone == Support && !c.faceUp
	if set {
		g.rememberSet()
	}
	if !g.mayAnswer(effect.Moved) && !g.mayAnswer(effect.Set) {
		return
	}
	h := happening{kind: effect.Moved, card: now, reason: why, player: c.controller, from: from, to: c.zone}
	if g.isInPlay(from) {
		h.card = was
	}
	if !g.isInPlay(c.zone) {
		h.player = g.atEvent(&h).controller
	}
	g.justMoved = append(g.justMoved, h)
	if set {
		h.kind = effect.Set
		g.justMoved = append(g.justMoved, h)
	}
}

// atEvent is an event's card as `of` tests it: for a change of zone, as it was before.
func (g *Game) atEvent(h *happening) snapshot {
	if !effect.ZoneChanges.Has(h.kind) || g.isInPlay(h.from) {
		return g.snapshotOf(h.card)
	}
	before := g.printedSnapshot(h.card, g.cards[h.card.ix].owner, h.from)
	for i := range g.departed {
		if last := &g.departed[i]; last.successor.is(h.card) && last.card.zone == h.from {
			before.characteristics, before.controller, before.faceUp = &last.characteristics, last.card.controller, last.card.faceUp
		}
	}
	return before
}

// asAt is a watcher as `other` takes it. A card that has just moved is no other card to itself.
func (f *frame) asAt(h *happening) *frame {
	if !effect.ZoneChanges.Has(h.kind) || h.card.ix != f.source.ix || h.card.is(f.source) {
		return f
	}
	before := *f
	before.source = h.card
	return &before
}

// arrivedAs is where the card of a change of zone is now, if it has not moved again.
func (g *Game) arrivedAs(h *happening) (ref, bool) {
	if g.live(h.card) {
		return h.card, true
	}
	return g.follow(h.card)
}

// followsItsCard reports whether a trigger is about its own card's change of zone.
func followsItsCard(a *effect.Ability, h *happening) bool {
	return a.Of == nil && effect.ZoneChanges.Has(h.kind)
}

// ownMoveTriggers lists the triggers that a card had for its own change of zone. They work in any zone,
// unless they name some.
func (g *Game) ownMoveTriggers(h *happening) (own []ability) {
	for _, a := range g.everyAbility(g.atEvent(h).characteristics, effect.Trigger) {
		if followsMove(a.Ability, h) {
			own = append(own, a)
		}
	}
	return own
}

func followsMove(a *effect.Ability, h *happening) bool {
	return a.On.Has(h.kind) && followsItsCard(a, h) && (a.Zones == 0 || a.Zones&(h.from.set()|h.to.set()) != 0)
}

// endsHidden reports whether a change of zone left its card where not everyone sees it.
func (g *Game) endsHidden(h *happening) bool {
	now, found := g.arrivedAs(h)
	return found && g.liesHidden(&g.cards[now.ix])
}

func (g *Game) fireMoves() {
	if len(g.justMoved) > 0 {
		g.alertForMoves()
	}
}

func (g *Game) alertForMoves() {
	for i := range g.justMoved {
		h := &g.justMoved[i]
		g.alertWatchers(h)
		if !g.endsHidden(h) {
			for _, a := range g.ownMoveTriggers(h) {
				g.alert(g, g.frameAt(h.card, h.player, a), h)
			}
		}
		for j := range g.justMoved {
			g.alertDeparted(&g.justMoved[j], h)
		}
	}
	g.justMoved = g.justMoved[:0]
}

// alertDeparted lets a watcher that has just left play see the cards that moved with it.
func (g *Game) alertDeparted(left, h *happening) {
	if left.kind != effect.Moved || !g.isInPlay(left.from) || g.isInPlay(left.to) {
		return
	}
	was := g.snapshotOf(left.card)
	for _, a := range g.everyAbility(was.characteristics, effect.Trigger) {
		if a.On.Has(h.kind) && a.Of != nil && g.works(a, was) && a.Zones&left.to.set() == 0 {
			g.alert(g, g.frameAt(left.card, was.controller, a), h)
		}
	}
}
