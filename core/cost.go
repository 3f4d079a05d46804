package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// bill is the whole price of one move: its own cost, and what rule scripts add.
type bill struct {
	payer        Player
	card         ref // what is being played, which cannot pay for itself unless it says so
	chakra, life int32
	restSelf     bool
	trashSelf    bool
	rest, trash  demand
	counters     []counter
	amends       []*effect.Ability
	blame        *effect.Ability // whose condition failed
}

func (b *bill) reset(payer Player, card ref) {
	b.payer, b.card, b.chakra, b.life, b.restSelf, b.trashSelf = payer, card, 0, 0, false, false
	b.rest.reset()
	b.trash.reset()
	b.counters, b.amends = b.counters[:0], b.amends[:0]
}

// conclude ends the checks of a move that has no cost of its own.
func (g *Game) conclude(move effect.MoveSet, ix cardIx, failed codes) code {
	if g.book.Amended&move == 0 {
		return failed.first()
	}
	return g.concludeAmended(move, ix, failed)
}

func (g *Game) concludeAmended(move effect.MoveSet, ix cardIx, failed codes) code {
	f := g.frameOf(ix, nil)
	return g.price(f, move, failed, 0)
}

// price ends the checks of a move: waivers for those that failed, then the condition, then the
// costs, which it leaves in g.bill. Paying must free at least room places on the field.
func (g *Game) price(f *frame, move effect.MoveSet, failed codes, room int) code {
	amended := g.book.Amended&move != 0
	if failed != 0 && !amended {
		return failed.first()
	}
	b := &g.bill
	b.reset(f.controller, f.source)
	if amended {
		if failed = g.amend(f, move, failed, &room); failed != 0 {
			return failed.first()
		}
	}
	if a := f.ab; a != nil {
		if a.When != nil && !g.holds(f, a.When) {
			b.blame = a
			return conditionUnmet
		}
		if a.Kind == effect.SupportAbility {
			b.chakra += g.statsOf(f.source.ix).Numbers[effect.Chakra]
		}
		if a.Cost != nil {
			g.addCost(f, a.Cost)
		}
	}
	if room > 0 {
		g.needRoom(move, room)
	}
	return g.affordable()
}

// amend adds the prices of the player's rule scripts, and returns the failed checks that none waives.
// A waiver is paid for only when it is needed.
func (g *Game) amend(played *frame, move effect.MoveSet, failed codes, room *int) codes {
	for _, a := range g.book.Amends {
		waived := codeNamed(a.Waives)
		if a.Amends&move == 0 || a.Waives != "" && !failed.has(waived) {
			continue
		}
		f := g.frameOf(g.rulesCard(played.controller), a)
		f.subject = played.source
		if g.skipped(a.ID, f.source.ix) || a.Of != nil && !g.matches(f, a.Of, played.source) || a.When != nil && !g.holds(f, a.When) {
			continue
		}
		failed = failed.without(waived)
		g.bill.amends = append(g.bill.amends, a)
		if a.Cost == nil {
			continue
		}
		g.addCost(f, a.Cost)
		full := effect.Zone(zoneFilledBy(move))
		if waived == zoneFull && slices.ContainsFunc(a.Cost.Trash, func(s effect.Selection) bool { return s.Filter.Zones.Has(full) }) {
			*room = 1
		}
	}
	return failed
}

func zoneFilledBy(move effect.MoveSet) Zone {
	if move == effect.SetMove {
		return Support
	}
	return Field
}

// needRoom marks the cards whose trashing frees a place for the card that is being played.
func (g *Game) needRoom(move effect.MoveSet, room int) {
	trash := &g.bill.trash
	trash.room = room
	for i := range trash.cards {
		c := &g.cards[trash.cards[i].card.ix]
		trash.cards[i].frees = c.zone == zoneFilledBy(move) &&
			(c.zone != Field || g.inEXZone(g.defs[c.def]) == g.inEXZone(g.def(g.bill.card.ix)))
	}
}

func (g *Game) addCost(f *frame, cost *effect.Cost) {
	b := &g.bill
	b.chakra = saturate(int64(b.chakra) + int64(g.amount(f, cost.Chakra)))
	b.life = saturate(int64(b.life) + int64(g.amount(f, cost.Life)))
	b.restSelf = b.restSelf || cost.RestSelf
	b.trashSelf = b.trashSelf || cost.TrashSelf
	for _, c := range cost.Counters {
		b.counters = append(b.counters, counter{card: f.source, name: c.Name, n: c.N})
	}
	for i := range cost.Rest {
		g.gather(&b.rest, f, &cost.Rest[i], toRest)
	}
	for i := range cost.Trash {
		g.gather(&b.trash, f, &cost.Trash[i], toTrash)
	}
}

func (g *Game) amount(f *frame, a effect.Amount) int32 {
	if a.Fn == nil {
		return a.N
	}
	return g.call(f, a.Fn, false)
}

func (g *Game) affordable() code {
	b := &g.bill
	s := &g.seats[b.payer]
	if b.chakra > s.chakra {
		return noChakra
	}
	if b.life > 0 && b.life > s.life {
		return cannotPay
	}
	if c := &g.cards[b.card.ix]; b.restSelf || b.trashSelf {
		mine := g.live(b.card) && c.owner == b.payer && c.zone != Rules
		if !mine || b.restSelf && (c.rested || !c.zone.inPlay()) || b.trashSelf && c.zone == Leader {
			return cannotPay
		}
	}
	for _, c := range b.counters {
		if !g.live(c.card) || g.countersOn(c.card, c.name) < c.n {
			return cannotPay
		}
	}
	if !b.rest.feasible() || !b.trash.feasible() {
		return cannotPay
	}
	return legal
}

// canPay prices a cost that stands alone, and leaves it in g.bill.
func (g *Game) canPay(f *frame, payer Player, cost *effect.Cost) bool {
	g.fresh()
	g.bill.reset(payer, f.source)
	if cost == nil {
		return true
	}
	g.addCost(f, cost)
	return g.affordable() == legal
}

// payAmended pays for a move whose only costs are those of rule scripts.
func (g *Game) payAmended(card ref) {
	if amends := g.bill.amends; len(amends) > 0 {
		f := g.frameOf(card.ix, amends[0])
		g.pay(f)
	}
}

// pay pays g.bill. Nothing can replace a payment, so it is all or nothing.
func (g *Game) pay(f *frame) {
	b := &g.bill
	for _, a := range b.amends {
		g.emitLink(Resolved, &link{ability: a.ID, source: g.refTo(g.rulesCard(b.payer)), controller: b.payer})
	}
	g.spendChakra(b.payer, b.chakra)
	if b.life > 0 {
		g.loseLife(happening{player: b.payer, amount: b.life, by: f.source, cause: effect.ByCost})
	}
	for _, c := range b.counters {
		g.addCounters(c.card, c.name, -c.n)
	}
	if b.restSelf {
		g.rest(happening{card: f.source, by: f.source, cause: effect.ByCost})
	}
	pooled, base := len(g.pool), len(g.departures)
	if len(b.rest.parts) > 0 {
		for _, r := range g.askCards(f, b.payer, CostQuestion, "Rest to pay the cost", &b.rest) {
			g.rest(happening{card: r, by: f.source, cause: effect.ByCost})
		}
	}
	if len(b.trash.parts) > 0 {
		for _, r := range g.askCards(f, b.payer, CostQuestion, "Trash to pay the cost", &b.trash) {
			g.departures = append(g.departures, departure{card: r, by: f.source, to: Trash, cause: effect.ByCost})
		}
	}
	if b.trashSelf {
		g.departures = append(g.departures, departure{card: f.source, by: f.source, to: Trash, cause: effect.ByCost})
	}
	if len(g.departures) > base {
		g.depart(base)
	}
	g.pool = g.pool[:pooled]
}
