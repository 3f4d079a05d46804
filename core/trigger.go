package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

func (g *Game) watched(e effect.Event) bool { return (g.watch.Own | g.watch.Any).Has(e) }

// fire makes every trigger and delayed effect that watches an event wait for its turn to resolve.
func (g *Game) fire(h *happening) {
	if g.watched(h.kind) {
		g.fireWatched(h)
	}
}

func (g *Game) fireWatched(h *happening) {
	if !g.watch.Any.Has(h.kind) {
		if ix := h.card.ix; g.live(h.card) && g.cards[ix].zone.inPlay() && (g.def(ix).Watch.Own | g.book.KeywordWatch.Own).Has(h.kind) {
			g.fresh()
			g.fireOn(ix, h)
		}
		return
	}
	g.fresh()
	for _, p := range [2]Player{g.turnPlayer, g.turnPlayer ^ 1} {
		for _, ix := range g.inPlay(p) {
			g.fireOn(ix, h)
		}
	}
	g.fireDelayed(h)
}

func (g *Game) fireOn(ix cardIx, h *happening) {
	for _, a := range g.abilitiesOf(ix, effect.Trigger) {
		if !a.On.Has(h.kind) {
			continue
		}
		if f := g.frameOf(ix, a); g.responds(f, h) {
			g.charge(f, opSteps)
			f.id = g.tick()
			g.waiting = append(g.waiting, f.link)
		}
	}
}

// fireDelayed fires each delayed effect once.
func (g *Game) fireDelayed(h *happening) {
	for i := 0; i < len(g.delayed); i++ {
		f := g.frameOfLink(&g.delayed[i])
		if f.ab.On.Has(h.kind) && g.responds(f, h) {
			g.waiting = append(g.waiting, f.link)
			g.delayed = slices.Delete(g.delayed, i, i+1)
			i--
		}
	}
}

// responds gives an ability the event, and reports whether the event concerns it. Without `of`, that
// is what happens to its own card, or to the cards that a delayed effect was given.
func (g *Game) responds(f *frame, h *happening) bool {
	f.event = *h
	if h.card.some() {
		f.subject = h.card
	}
	if g.skipped(f.ability, f.source.ix) || g.usedThisTurn(f) {
		return false
	}
	if effect.CardEvents.Has(h.kind) {
		if f.ab.Of != nil {
			if !g.matches(f, f.ab.Of, h.card) {
				return false
			}
		} else if !h.card.is(f.source) && (f.ab.Kind != effect.Delayed || !g.holdsCard(f.id, h.card)) {
			return false
		}
	}
	return f.ab.When == nil || g.holds(f, f.ab.When)
}

func (g *Game) holdsCard(id uint32, r ref) bool {
	return slices.ContainsFunc(g.held, func(h held) bool { return h.link == id && h.card.is(r) })
}

// rank orders waiting triggers: the rule scripts', the turn player's, then the other's.
func (g *Game) rank(l *link) int {
	rank := 0
	if l.controller != g.turnPlayer {
		rank = 1
	}
	if l.source.def != effect.RulesCard {
		rank += 2
	}
	return rank
}

func anyTrigger(*Game, *link) bool { return true }

// joinsChain reports whether a waiting trigger belongs to the attack, and goes on its chain.
func joinsChain(g *Game, l *link) bool {
	chain := g.book.Abilities[l.ability].Chain
	return (l.event.kind == effect.Attacks || l.event.kind == effect.Attacked) &&
		(chain == effect.Yes || chain == effect.Unsaid && !g.settings.AttackTriggersImmediate)
}

// nextTrigger takes the next of the waiting triggers that are wanted, of which there must be one. A
// player with several is asked for their order.
func (g *Game) nextTrigger(wanted func(*Game, *link) bool) link {
	var few [8]int
	mine, best, ordered := few[:0], 4, true
	for i := range g.waiting {
		l := &g.waiting[i]
		rank := g.rank(l)
		if rank > best || !wanted(g, l) {
			continue
		}
		if rank < best {
			mine, best, ordered = mine[:0], rank, true
		}
		mine, ordered = append(mine, i), ordered && l.ordered
	}
	if len(mine) > 1 && best >= 2 && !ordered {
		g.orderTriggers(mine)
	}
	l := g.waiting[mine[0]]
	g.waiting = slices.Delete(g.waiting, mine[0], mine[0]+1)
	return l
}

func (g *Game) orderTriggers(places []int) {
	links := make([]link, len(places))
	options := make([]Option, len(places))
	for i, place := range places {
		l := g.waiting[place]
		links[i] = l
		d, a := g.defs[l.source.def], g.rules.abilities[l.ability]
		options[i] = Option{Label: d.Name + ": " + a.Name, Legal: true, Card: d.info, Ability: a}
		if g.live(l.source) && g.cards[l.source.ix].zone.inPlay() {
			options[i].Ref = new(g.handle(l.source.ix))
		}
	}
	first := g.frameOfLink(&links[0])
	g.charge(first, questionSteps+len(links)*len(links))
	for i, pick := range g.askOptions(nil, links[0].controller, TriggerQuestion, "Order your triggers, first to last", options, len(options)) {
		links[pick].ordered = true
		g.waiting[places[i]] = links[pick]
	}
}

// accept decides whether a trigger or a replacement is used, and pays for it. An optional one
// always asks first. Without enough targets it does nothing, and costs nothing.
func (g *Game) accept(f *frame) bool {
	if g.usedThisTurn(f) {
		return false
	}
	a := f.ab
	possible := g.canPay(f, f.controller, a.Cost)
	if a.Optional {
		possible = g.askYesNo(f, f.controller, "Use this ability?", possible)
	}
	if !possible || !g.hasUsableMode(f) {
		return false
	}
	g.markUsed(f)
	g.emitLink(Triggered, &f.link)
	if a.Cost != nil {
		g.pay(f)
	}
	return true
}

func (g *Game) resolveTrigger(l link) {
	f := g.frameOfLink(&l)
	g.noteTrigger(f)
	if !g.accept(f) {
		g.release(f.id)
		return
	}
	g.pickMode(f)
	g.resolve(f)
}

func (g *Game) chainAttackTriggers() {
	for !g.over() && slices.ContainsFunc(g.waiting, func(l link) bool { return joinsChain(g, &l) }) {
		l := g.nextTrigger(joinsChain)
		f := g.frameOfLink(&l)
		g.noteTrigger(f)
		if g.accept(f) {
			g.join(f)
			g.aim(f)
		} else {
			g.release(f.id)
		}
	}
}
