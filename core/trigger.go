package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// happening is an event as triggers and replacements read it.
type happening struct {
	card ref
	reason
	amount   int32
	kind     effect.Event
	player   Player
	from, to Zone // of a change of zone
}

// reason is what brought something about, and the card that did it.
type reason struct {
	by    ref
	cause effect.Cause
}

// fire notes an event, and makes every trigger and delayed effect that answers it wait for its turn.
func (g *Game) fire(h *happening) {
	if g.watch.unheeded>>(h.kind&63)&1 == 0 {
		g.heed(h)
	}
}

func (g *Game) heed(h *happening) {
	if g.remembers() {
		g.remember(h)
	}
	if g.mayAnswer(h.kind) {
		g.alertWatchers(h)
	}
}

func (g *Game) alertWatchers(h *happening) {
	g.fresh()
	if g.isUnwatched(h) {
		return
	}
	position := g.positionOf(h)
	for _, p := range g.inTurnOrder() {
		for _, ix := range position.watchersOf(p, h) {
			if position.ignores(ix, h.kind) || position.liesHidden(&position.cards[ix]) {
				continue
			}
			for _, a := range position.abilitiesOf(ix, effect.Trigger) {
				if a.On.Has(h.kind) && !followsItsCard(a.Ability, h) {
					g.alert(position, position.frameOf(ix, a), h)
				}
			}
		}
	}
	if len(g.delayed) > 0 {
		g.alertDelayed(position, h)
	}
	if g.mayAnswerHidden(h.kind) {
		g.noteHiddenChances(h)
	}
}

// alert makes a trigger wait, if it answers the event in the position on which that is judged.
func (g *Game) alert(position *Game, f *frame, h *happening) {
	if position.answers(f, h) {
		g.charge(f, opSteps)
		f.id = g.tick()
		g.wait(&f.link)
	}
}

func (g *Game) wait(l *link) {
	l.generation, l.forNextChain = min(g.loop.generation, math.MaxUint8-1)+1, g.resolvingChain
	g.waiting = append(g.waiting, *l)
}

// answers gives an ability the event, and reports whether it answers that. Without `of`, an event
// with a card must happen to its own, or to one that a delayed effect was given.
func (g *Game) answers(f *frame, h *happening) bool {
	f.event = *h
	if h.card.some() {
		f.subject = h.card
	}
	switch a := f.ab; {
	case g.skipped(f.ability, f.source.ix) || g.checkUses(f) != 0 || !g.isOccasion(&a.Occasion, h):
		return false
	case !h.card.some():
	case a.Of != nil:
		if !g.test(f.asAt(h), a.Of, g.atEvent(h), h.card.ix, false) {
			return false
		}
	case !h.card.is(f.source) && (a.Kind != effect.Delayed || !g.wasGiven(&f.link, h)):
		return false
	}
	return f.ab.When == nil || g.isMet(f, f.ab.When)
}

// isOccasion tests an event against an ability's `from`, `to`, `phase` and `step`.
func (g *Game) isOccasion(o *effect.Occasion, h *happening) bool {
	return (o.Phases == 0 || o.Phases>>g.phase&1 != 0) && (o.Steps == 0 || o.Steps>>g.attack.step&1 != 0) &&
		(o.From|o.To == 0 || !effect.ZoneChanges.Has(h.kind) || g.isRoute(o, h.from, h.to, g.defs[h.card.face].Type))
}

func (g *Game) isRoute(o *effect.Occasion, from, to Zone, t effect.Type) bool {
	return (o.From == 0 || g.within(o.From, from, t)) && (o.To == 0 || g.within(o.To, to, t))
}

// rank orders waiting triggers: the rule scripts', the turn player's, then the other's.
func (g *Game) rank(l *link) int {
	rank := int(truth(l.controller != g.turnPlayer))
	if l.source.face != effect.RulesCard {
		rank += 2
	}
	return rank
}

func anyTrigger(*Game, *link) bool { return true }

func resolvesAtOnce(g *Game, l *link) bool {
	return !g.settings.TriggersChain || g.book.Abilities[l.ability].Chain == effect.No
}

func joinsThisChain(_ *Game, l *link) bool { return !l.forNextChain }

func (g *Game) anyWaiting(wanted func(*Game, *link) bool) bool {
	for i := range g.waiting {
		if wanted(g, &g.waiting[i]) {
			return true
		}
	}
	return false
}

// nextTrigger takes the next of the waiting triggers that are wanted, of which there must be one. A
// player with several is asked for their order.
func (g *Game) nextTrigger(wanted func(*Game, *link) bool) link {
	first, count, best, ordered := 0, 0, 4, true
	for i := range g.waiting {
		l := &g.waiting[i]
		rank := g.rank(l)
		if rank > best || !wanted(g, l) {
			continue
		}
		if rank < best {
			first, count, best, ordered = i, 0, rank, true
		}
		count, ordered = count+1, ordered && l.ordered
	}
	if count > 1 && best >= 2 && !ordered {
		g.orderTriggers(best, wanted)
	}
	l := g.waiting[first]
	g.waiting = slices.Delete(g.waiting, first, first+1)
	return l
}

func (g *Game) orderTriggers(rank int, wanted func(*Game, *link) bool) {
	var places []int
	var links []link
	var options []option
	for i := range g.waiting {
		if l := &g.waiting[i]; g.rank(l) == rank && wanted(g, l) {
			label := g.defs[l.source.face].Name + ": " + g.book.Abilities[l.ability].Name
			places, links = append(places, i), append(links, *l)
			options = append(options, option{label: label, legal: true, card: l.source, ability: l.ability})
		}
	}
	first := g.frameOfLink(&links[0])
	g.charge(first, questionSteps+len(links)*len(links))
	g.countOrder(first, len(links))
	for i, pick := range g.askOptions(nil, links[0].controller, TriggerQuestion, "Order your triggers, first to last", options, len(options)) {
		links[pick].ordered = true
		g.waiting[places[i]] = links[pick]
	}
}

// accept decides whether a trigger or a replacement is used, and pays for it. An optional one
// always asks first. Without enough targets it does nothing, and costs nothing.
func (g *Game) accept(f *frame) bool {
	if g.checkUses(f) != 0 {
		return false
	}
	a := f.ab
	possible := g.canPay(f, f.controller, a.Cost)
	if a.Optional && !f.accepted {
		possible = g.askYesNo(f, f.controller, cmp.Or(a.Prompt, "Use this ability?"), possible)
	}
	if !possible || !g.mayFindTargets(f) {
		return false
	}
	g.markUsed(f)
	g.emitLink(Triggered, &f.link)
	if a.Cost != nil {
		g.pay(f)
	}
	return true
}

// takeTrigger starts on a trigger that has stopped waiting, and reports whether it is used.
func (g *Game) takeTrigger(f *frame) bool {
	g.noteTrigger(f)
	if g.accept(f) {
		return true
	}
	g.release(f.id)
	return false
}

func (g *Game) resolveTrigger(l link) {
	if f := g.frameOfLink(&l); g.takeTrigger(f) {
		g.pickMode(f)
		g.resolve(f)
	}
}

// chainTrigger puts a trigger on the chain, and reports whether it was used.
func (g *Game) chainTrigger(l link) bool {
	f := g.frameOfLink(&l)
	if !g.takeTrigger(f) {
		return false
	}
	g.join(f)
	g.aim(f)
	return true
}

// startTriggerChain puts a trigger on the chain, and gives the other player the first word.
func (g *Game) startTriggerChain(l link) {
	if !g.chainTrigger(l) {
		return
	}
	if !g.window.open {
		g.countTriggerChain(g.frameOfLink(&l))
	}
	g.openWindow(l.controller ^ 1)
}

// chainAttackTriggers puts on the chain the attack triggers that say so, and perhaps those that say nothing.
// Under chain.triggers = "chain" they need no help.
func (g *Game) chainAttackTriggers(byDefault bool) {
	if len(g.waiting)+len(g.hiddenChances) == 0 || g.settings.TriggersChain {
		return
	}
	joins := func(g *Game, l *link) bool {
		chain := g.book.Abilities[l.ability].Chain
		return (l.event.kind == effect.Attacks || l.event.kind == effect.Attacked) && (chain == effect.Yes || chain == effect.Unsaid && byDefault)
	}
	g.offerHiddenTriggers()
	for !g.over() && g.anyWaiting(joins) {
		g.chainTrigger(g.nextTrigger(joins))
	}
}
