package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// costPrompts asks for the cards that pay in each way.
var costPrompts = [effect.Ways]string{
	effect.PayRest: "Rest to pay the cost", effect.PayReveal: "Reveal to pay the cost", effect.PayTrash: "Trash to pay the cost",
	effect.PayKO: "K.O. to pay the cost", effect.PayExclude: "Exclude to pay the cost", effect.PayToHand: "Return to the hand to pay the cost",
	effect.PayToDeck: "Put on the bottom of the deck to pay the cost", effect.PayOnto: "Choose the Character to summon it onto",
}

// pay pays g.bill. Nothing can replace a payment, so it is all or nothing. It returns the card that
// an `onto` picked.
func (g *Game) pay(f *frame) (onto ref) {
	b, why := &g.bill, reason{f.source, effect.ByCost}
	for _, a := range b.amends {
		g.emitLink(Resolved, &link{ability: a.ID, source: g.refTo(g.rulesCard(b.payer)), controller: b.payer})
	}
	for len(b.choices) > 0 {
		g.chooseCost(f)
	}
	for _, open := range b.open {
		g.chooseAmount(f, open)
	}
	g.payChakra(b.payer, b.chakra, f.source)
	if b.life > 0 {
		g.loseLife(&happening{player: b.payer, amount: b.life, reason: why})
	}
	for _, c := range b.counters {
		g.addCounters(happening{card: c.card, amount: -c.n, reason: why}, c.name)
	}
	if b.self != 0 || len(b.rest.Quotas)+len(b.reveal.Quotas)+len(b.usedUp.Quotas) > 0 {
		return g.payCards(f, why)
	}
	return ref{}
}

func (g *Game) payCards(f *frame, why reason) (onto ref) {
	b, pooled, base := &g.bill, len(g.pool), len(g.departures)
	take := func(r ref, way effect.Way) {
		switch way {
		case effect.PayRest:
			g.rest(&happening{card: r, reason: why})
		case effect.PayReveal:
			g.reveal(r)
		case effect.PayOnto:
			onto = r
		case effect.PayToDeck:
			g.departures = append(g.departures, departure{card: r, reason: why, to: Deck, place: effect.AtBottom})
		default:
			g.departures = append(g.departures, departure{card: r, reason: why, to: destinations[way], ko: way == effect.PayKO})
		}
		if f.id != 0 {
			g.paid = append(g.paid, target{link: f.id, card: r})
		}
	}
	for way := range effect.Ways {
		if b.takesSelf(way) && way < effect.PayTrash {
			take(f.source, way)
		}
		if b.ways[way] != 0 {
			for _, r := range g.askCost(f, way) {
				take(r, way)
			}
		}
		if b.takesSelf(way) && way >= effect.PayTrash {
			take(f.source, way)
		}
	}
	if len(g.departures) > base {
		g.depart(base)
	}
	g.pool = g.pool[:pooled]
	return onto
}

// leavesAsCost reports whether a card is on its way to another zone, to pay a cost.
func (g *Game) leavesAsCost(serial uint32) bool {
	return slices.ContainsFunc(g.departures, func(d departure) bool { return d.cause == effect.ByCost && d.card.serial == serial })
}

// askCost asks for the cards that pay in one way, and adds them to the pool.
func (g *Game) askCost(f *frame, way effect.Way) []ref {
	b := &g.bill
	r := b.requestFor(way)
	r.Lower()
	g.question.open(f, b.payer, CostQuestion, costPrompts[way])
	picked := g.askParts(f, r, b.ways[way])
	g.shuffleSearched(b.payer, r, picked)
	return picked
}

// chooseCost asks for an option of the bill's first one_of, even if only one can be paid.
func (g *Game) chooseCost(f *frame) {
	costs := g.bill.choices[0].options
	options := make([]option, len(costs))
	for i := range costs {
		options[i] = option{label: costs[i].Words(), legal: g.optionAffordable(i) == check.Legal}
	}
	if !slices.ContainsFunc(options, func(o option) bool { return o.legal }) {
		g.bill.choices = g.bill.choices[1:] // the card's own move to the chain took the last one away
		return
	}
	g.takeOption(g.askOption(f, g.bill.payer, OptionQuestion, "Choose the cost", options))
	g.affordable() // marks the cards that make room
}

// chooseAmount asks for an any_amount, up to what the payer has beside the rest of the bill.
func (g *Game) chooseAmount(f *frame, open openAmount) {
	b := &g.bill
	due, has, prompt := &b.chakra, g.seats[b.payer].chakra, "Pay how much "+open.what+"?"
	switch {
	case open.counter > 0:
		c := &b.counters[open.counter-1]
		due, has, prompt = &c.n, g.countersOn(c.card, c.name), "Pay how many "+open.what+" counters?"
	case open.what == "Life":
		due, has = &b.life, g.seats[b.payer].life
	}
	most := min(open.most, open.least+max(has-*due, 0), open.least+effect.MaxOptions-1)
	f.x = g.askNumber(f, b.payer, prompt, open.least, most)
	*due += f.x - open.least
}
