package core

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// host is the game as scripts meet it. It is a type of its own so that Game does not export Do.
type host Game

func (h *host) Steps() *int { return &h.steps }

func (h *host) Do(op *effect.Op) int32 {
	g := (*Game)(h)
	g.frame.op, g.unsteady = op, g.unsteady || !steady(op)
	g.charge(&g.frame, opSteps)
	switch {
	case op.Code.IsVerb():
		return g.act(op)
	case op.Code >= effect.OpCount:
		return g.readCards(op)
	case op.Code >= effect.OpLife:
		return g.readPlayer(op)
	case op.Code >= effect.OpEventName && op.Code <= effect.OpEventAmount:
		return g.readEvent(op)
	}
	return g.readContext(op)
}

func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

func (g *Game) readContext(op *effect.Op) int32 {
	f := &g.frame
	from := len(g.pool)
	switch op.Code {
	case effect.OpSelf:
		return g.holdOne(f.source)
	case effect.OpSubject:
		return g.holdOne(f.subject)
	case effect.OpTargets, effect.OpTarget:
		g.checkTargetName(op)
		for _, h := range g.held {
			if h.link == f.id && (op.Code == effect.OpTargets || h.name == op.Text) {
				g.pool = append(g.pool, h.card)
			}
		}
		return g.hold(from, group{})
	case effect.OpYourTurn:
		return truth(f.controller == g.turnPlayer)
	case effect.OpTurn:
		return g.turn
	case effect.OpPhase:
		return int32(g.phase)
	case effect.OpKeywordN:
		return f.n
	case effect.OpAnswering:
		return truth(g.answeredBy(f) != nil)
	case effect.OpAnsweredCard:
		if l := g.answeredBy(f); l != nil {
			return g.holdOne(l.source)
		}
		return g.holdOne(ref{})
	case effect.OpAttacking:
		return truth(g.attack.active)
	case effect.OpAttacker:
		return g.holdOne(g.attack.attacker)
	case effect.OpAttackTarget:
		return g.holdOne(g.attack.target)
	}
	g.fresh()
	g.findAll(f, op.Filter)
	return g.hold(from, g.originOf(op.Filter))
}

func (g *Game) originOf(filter *effect.Filter) group {
	if filter.Zones&g.rules.hiddenZones == 0 {
		return group{}
	}
	return group{hidden: true, sifted: filter.ReadsFace(), search: [2]bool{searches(&g.frame, filter, A), searches(&g.frame, filter, B)}}
}

func (g *Game) checkTargetName(op *effect.Op) {
	if op.Code == effect.OpTargets {
		return
	}
	var names []string
	for _, mode := range g.frame.ab.Modes {
		for _, s := range mode.Targets {
			if s.Name == op.Text {
				return
			} else if s.Name != "" {
				names = append(names, s.Name)
			}
		}
	}
	hint := fmt.Sprintf("its targets are %q", names)
	if len(names) == 0 {
		hint = "a target without a name is ctx.targets"
	}
	g.fail(fmt.Sprintf("this ability has no target named %q", op.Text), hint)
}

func (g *Game) readEvent(op *effect.Op) int32 {
	if kind := g.frame.ab.Kind; kind != effect.Trigger && kind != effect.Replace && kind != effect.Delayed {
		g.fail("there is no ctx.event in a "+effect.KindNames[kind]+" ability", "only trigger, replace and delayed answer an event")
	}
	switch e := &g.frame.event; op.Code {
	case effect.OpEventName:
		return int32(e.kind)
	case effect.OpEventCard:
		return g.holdOne(e.card)
	case effect.OpEventBy:
		return g.holdOne(e.by)
	case effect.OpEventPlayer:
		return g.who(e.player)
	case effect.OpEventCause:
		return int32(e.cause)
	default:
		return e.amount
	}
}

func (g *Game) readPlayer(op *effect.Op) int32 {
	p := g.player(op.Who)
	if p == Nobody {
		return 0
	}
	from := len(g.pool)
	switch op.Code {
	case effect.OpLife:
		return g.seats[p].life
	case effect.OpChakra:
		return g.seats[p].chakra
	case effect.OpChakraSpent:
		return g.seats[p].spent
	case effect.OpTop:
		deck := g.zone(p, Deck)
		for _, ix := range deck[:min(len(deck), int(op.N))] {
			g.pool = append(g.pool, g.refTo(ix))
		}
		return g.hold(from, group{hidden: true})
	}
	zones := effect.ZoneSet(op.N)
	z := Zone(bits.TrailingZeros32(uint32(zones)))
	for _, ix := range g.zone(p, z) {
		if g.within(zones, &face{def: g.def(ix), zone: z}) {
			g.pool = append(g.pool, g.refTo(ix))
		}
	}
	origin := group{hidden: zones&g.rules.hiddenZones != 0}
	origin.search[p] = z == Deck
	return g.hold(from, origin)
}

func (g *Game) readCards(op *effect.Op) int32 {
	cards, from := g.cardsOf(op.Cards), len(g.pool)
	switch op.Code {
	case effect.OpCount:
		return int32(len(cards))
	case effect.OpAny:
		return truth(len(cards) > 0)
	case effect.OpNth:
		if op.N >= 1 && int(op.N) <= len(cards) {
			g.pool = append(g.pool, cards[op.N-1])
		}
		return g.hold(from, group{hidden: g.group(op.Cards).hidden})
	case effect.OpOnly:
		g.fresh()
		for _, r := range cards {
			if g.matches(&g.frame, op.Filter, r) {
				g.pool = append(g.pool, r)
			}
		}
		origin := g.group(op.Cards)
		origin.sifted = origin.hidden && (origin.sifted || op.Filter.ReadsFace())
		return g.hold(from, origin)
	case effect.OpWithout:
		others := g.cardsOf(op.Other)
		for _, r := range cards {
			if !slices.ContainsFunc(others, func(o ref) bool { return o.ix == r.ix }) {
				g.pool = append(g.pool, r)
			}
		}
		return g.hold(from, g.group(op.Cards))
	case effect.OpSame:
		others := g.cardsOf(op.Other)
		return truth(len(cards) == len(others) && !slices.ContainsFunc(cards, func(r ref) bool { return !slices.ContainsFunc(others, r.is) }))
	case effect.OpPrinted, effect.OpZoneOf, effect.OpOwner:
		return g.readIdentity(op, cards)
	case effect.OpPrint:
		g.charge(&g.frame, triggerSteps+len(op.Text))
		e := g.emitLink(Printed, &g.frame.link)
		e.detail = g.log.keep(&op.Text)
		return 0
	}
	return g.readTotal(op, cards)
}

// readIdentity reads what only one card has, or what several agree on.
func (g *Game) readIdentity(op *effect.Op, cards []ref) int32 {
	result := int32(-1)
	if op.Code == effect.OpOwner {
		result = int32(effect.Nobody)
	}
	for i, r := range cards {
		c := g.faceOf(r)
		v := int32(c.def.Index)
		switch op.Code {
		case effect.OpZoneOf:
			v = int32(c.zone)
		case effect.OpOwner:
			v = g.who(c.owner)
		}
		if i > 0 && v != result {
			g.fail(fmt.Sprintf("these %d cards do not share one %s", len(cards), op.Text), "take them one at a time: for _, c in ipairs(cards) do ... end")
		}
		result = v
	}
	return result
}

// readTotal adds a number up over a group, so that it is 0 for no card.
func (g *Game) readTotal(op *effect.Op, cards []ref) int32 {
	g.fresh()
	var total int64
	for _, r := range cards {
		switch c := g.faceOf(r); {
		case op.Code == effect.OpNumber && effect.NumberField(op.N) == effect.Life && c.zone == Leader:
			total += int64(g.seats[c.owner].life)
		case op.Code == effect.OpNumber:
			total += int64(c.stats.Numbers[op.N])
		case op.Code == effect.OpBaseNumber:
			total += int64(c.def.Numbers[op.N])
		case op.Code == effect.OpDamageTaken:
			total += int64(c.damage)
		case op.Code == effect.OpCounters:
			total += int64(g.countersOn(r, op.Text))
		case c.rested:
			total++
		}
	}
	if op.Code == effect.OpRested {
		return truth(total > 0 && int(total) == len(cards))
	}
	return saturate(total)
}
