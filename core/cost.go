package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
	"github.com/jutsu/jutsu/core/internal/matching"
)

// bill is the whole price of one move: its own cost, and what rule scripts add.
type bill struct {
	payer        Player
	card         ref // what is being played, which cannot pay for itself unless it says so
	chakra, life int32
	counters     []counter

	self uint16                      // a bit for each way in which the card itself pays
	ways [effect.Ways]matching.Parts // the parts that pay in each way
	// A card may be rested, revealed and used up for one cost, but used up only once.
	rest, reveal, usedUp request

	open    []openAmount
	choices []costChoice // still to be made

	// Paying must free so many places in a zone, for a card of this type.
	room     int
	roomIn   Zone
	roomFor  effect.Type
	summoned bool // the card is on its way into play

	amends []*effect.Ability
	blame  *effect.Ability // whose condition failed
}

// openAmount is an any_amount, of which the bill already holds the least.
type openAmount struct {
	what        string // "Chakra", "Life" or the name of a counter
	counter     int    // 1 + its place in bill.counters, or 0
	least, most int32
}

// costChoice is a one_of, with its amounts worked out.
type costChoice struct {
	frame   frame
	options []effect.Cost
}

func (b *bill) reset(payer Player, card ref) {
	b.payer, b.card, b.chakra, b.life, b.self, b.room, b.summoned = payer, card, 0, 0, 0, 0, false
	if len(b.rest.Quotas)+len(b.reveal.Quotas)+len(b.usedUp.Quotas)+b.usedUp.Room > 0 {
		b.ways = [effect.Ways]matching.Parts{}
		b.rest.reset()
		b.reveal.reset()
		b.usedUp.reset()
	}
	b.counters, b.open, b.choices, b.amends = b.counters[:0], b.open[:0], b.choices[:0], b.amends[:0]
}

func (b *bill) clone() bill {
	c := *b
	c.counters, c.open, c.choices = slices.Clone(b.counters), slices.Clone(b.open), slices.Clone(b.choices)
	c.rest, c.reveal, c.usedUp = request{}, request{}, request{}
	c.rest.copyFrom(&b.rest)
	c.reveal.copyFrom(&b.reveal)
	c.usedUp.copyFrom(&b.usedUp)
	return c
}

func (b *bill) requestFor(way effect.Way) *request {
	switch way {
	case effect.PayRest:
		return &b.rest
	case effect.PayReveal:
		return &b.reveal
	}
	return &b.usedUp
}

func (b *bill) takesSelf(way effect.Way) bool { return b.self>>way&1 != 0 }

// isFree reports whether the bill can be paid with nothing.
func (b *bill) isFree() bool {
	needsCards := func(r *request) bool {
		least, _ := r.Quota(matching.AllParts)
		return least > 0
	}
	return b.chakra == 0 && b.life == 0 && b.self == 0 && len(b.choices) == 0 && !needsCards(&b.rest) && !needsCards(&b.reveal) &&
		!needsCards(&b.usedUp) && !slices.ContainsFunc(b.counters, func(c counter) bool { return c.n > 0 })
}

// conclude ends the checks of a move that has no cost of its own.
func (g *Game) conclude(move effect.MoveSet, ix cardIx, failed check.Failed) check.Code {
	if g.book.Amended&move == 0 {
		return failed.First()
	}
	return g.concludeAmended(move, ix, failed)
}

func (g *Game) concludeAmended(move effect.MoveSet, ix cardIx, failed check.Failed) check.Code {
	return g.price(g.frameOf(ix, ability{}), move, failed, 0)
}

// price ends the checks of a move: waivers for those that failed, then the conditions, then the
// costs, which it leaves in g.bill. Paying must free at least room places for the card.
func (g *Game) price(f *frame, move effect.MoveSet, failed check.Failed, room int) check.Code {
	amended := g.book.Amended&move != 0
	if failed != 0 && !amended {
		return failed.First()
	}
	b, is := &g.bill, g.current(f.source.ix)
	b.reset(f.controller, f.source)
	b.room, b.roomIn, b.roomFor, b.summoned = room, g.zoneFor(is.Type), is.Type, move&effect.SummonMoves != 0
	if move == effect.SetMove {
		b.roomIn = Support
	}
	if amended {
		if code := g.amend(f, move, failed); code != check.Legal {
			return code
		}
	}
	if a := f.ab; a != nil {
		if a.When != nil && !g.isMet(f, a.When) {
			b.blame = a
			return check.ConditionUnmet
		}
		if a.Kind == effect.SupportAbility {
			b.chakra += is.Numbers[effect.Chakra]
		}
		g.addCost(f, a.Cost)
	}
	return g.affordable()
}

// addCost puts a cost on the bill.
func (g *Game) addCost(f *frame, cost *effect.Cost) {
	b := &g.bill
	if cost == nil {
		return
	}
	if cost.OneOf != nil {
		b.choices = append(b.choices, costChoice{*f, g.workOut(f, cost.OneOf)})
		return
	}
	b.chakra = saturate(int64(b.chakra) + int64(g.leastOf(f, cost.Chakra, "Chakra", 0)))
	b.life = saturate(int64(b.life) + int64(g.leastOf(f, cost.Life, "Life", 0)))
	for _, c := range cost.Counters {
		n := g.leastOf(f, c.Amount, c.Name, len(b.counters)+1)
		b.counters = append(b.counters, counter{card: f.source, name: c.Name, n: n})
	}
	for _, cards := range cost.Cards {
		b.self |= uint16(truth(cards.Self)) << cards.Way
	}
	for _, cards := range cost.Cards {
		for i := range cards.Parts {
			b.ways[cards.Way] |= g.gather(b.requestFor(cards.Way), f, &cards.Parts[i], cards.Way)
		}
	}
}

// workOut gives costs the amounts that their functions compute now.
func (g *Game) workOut(f *frame, costs []*effect.Cost) (fixed []effect.Cost) {
	for _, cost := range costs {
		c := *cost
		c.Chakra.N, c.Life.N = g.amount(f, c.Chakra), g.amount(f, c.Life)
		c.Chakra.Fn, c.Life.Fn = nil, nil
		fixed = append(fixed, c)
	}
	return fixed
}

func (g *Game) leastOf(f *frame, a effect.Amount, what string, counter int) int32 {
	if a.Open {
		g.bill.open = append(g.bill.open, openAmount{what, counter, a.N, a.Max})
	}
	return g.amount(f, a)
}

func (g *Game) amount(f *frame, a effect.Amount) int32 {
	if a.Fn == nil {
		return a.N
	}
	return g.call(f, a.Fn, false)
}

// suitsCost leaves out the cards that cannot pay in some way. A cost takes only the payer's own.
func (g *Game) suitsCost(r ref, way effect.Way) bool {
	b, c := &g.bill, &g.cards[r.ix]
	alreadyPays := b.takesSelf(way) || way >= effect.PayTrash && b.self>>effect.PayTrash != 0
	if c.controller != b.payer || r.is(b.card) && (b.summoned || alreadyPays || !g.isInPlay(c.zone) && c.zone != Trash) {
		return false
	}
	return g.canPayWith(r.ix, way) && (way != effect.PayTrash || c.zone != Trash)
}

// destinations is where each way of using a card up puts it.
var destinations = [effect.Ways]Zone{effect.PayTrash: Trash, effect.PayKO: Trash, effect.PayExclude: Excluded, effect.PayToHand: Hand, effect.PayToDeck: Deck}

func (g *Game) canPayWith(ix cardIx, way effect.Way) bool {
	switch c := &g.cards[ix]; {
	case c.zone == Rules:
		return false
	case way == effect.PayReveal:
		return true
	case way == effect.PayRest:
		return g.isInPlay(c.zone) && !c.rested
	case way == effect.PayKO:
		return g.isCharacterZone(c.zone) && !g.cannot(ix, effect.BeKO)
	case way == effect.PayOnto:
		return g.isCharacterZone(c.zone)
	default:
		return c.zone != Leader && (c.zone != destinations[way] || way == effect.PayTrash)
	}
}

// affordable reports whether g.bill can be paid, with some choice for each one_of.
func (g *Game) affordable() check.Code {
	b := &g.bill
	if len(b.choices) > 0 {
		return g.someOptionAffordable()
	}
	s := &g.seats[b.payer]
	if b.chakra > s.chakra {
		return check.NoChakra
	}
	if b.life > 0 && b.life > s.life {
		return check.CannotPay
	}
	for way := effect.Way(0); b.self>>way != 0; way++ {
		theirs := g.live(b.card) && g.cards[b.card.ix].controller == b.payer
		if b.takesSelf(way) && (!theirs || !g.canPayWith(b.card.ix, way)) {
			return check.CannotPay
		}
	}
	for _, c := range b.counters {
		if !g.live(c.card) || g.countersOn(c.card, c.name) < c.n {
			return check.CannotPay
		}
	}
	if b.room > 0 {
		g.markRoom()
	}
	if !b.rest.Feasible() || !b.reveal.Feasible() || !b.usedUp.Feasible() {
		return check.CannotPay
	}
	return check.Legal
}

// markRoom marks the cards that free a place for the card that is being played.
func (g *Game) markRoom() {
	b := &g.bill
	b.usedUp.Room = b.room
	for i := range b.usedUp.Candidates {
		c := &b.usedUp.Candidates[i]
		c.Frees = g.takesPlace(c.Item.card.ix, b.roomIn, b.roomFor)
	}
}

func (g *Game) someOptionAffordable() check.Code {
	worst := check.NoChakra
	for i := range g.bill.choices[0].options {
		code := g.optionAffordable(i)
		if code == check.Legal {
			return code
		}
		worst = max(worst, code)
	}
	return worst
}

// optionAffordable tries an option of the bill's first choice, and leaves the bill as it was.
func (g *Game) optionAffordable(i int) check.Code {
	before := g.bill.clone()
	g.charge(&before.choices[0].frame, triggerSteps)
	g.takeOption(i)
	code := g.affordable()
	g.bill = before
	return code
}

func (g *Game) takeOption(i int) {
	choice := g.bill.choices[0]
	g.bill.choices = g.bill.choices[1:]
	g.addCost(&choice.frame, &choice.options[i])
}

// canPay prices a cost that stands alone, and leaves it in g.bill.
func (g *Game) canPay(f *frame, payer Player, cost *effect.Cost) bool {
	g.fresh()
	g.bill.reset(payer, f.source)
	if cost == nil {
		return true
	}
	g.addCost(f, cost)
	return g.affordable() == check.Legal
}
