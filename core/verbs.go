package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// act performs a verb. Once the game is over, the rest of an effect does nothing.
func (g *Game) act(op *effect.Op) int32 {
	if !g.frame.mayAct {
		g.fail("a condition only reads the game, and this would change it or ask a question", "move this call into `effect`")
	}
	if g.over() {
		return 0
	}
	g.fresh()
	switch {
	case op.Code >= effect.OpKO:
		return g.actOnCards(op)
	case op.Code >= effect.OpDraw:
		return g.actOnPlayer(op)
	}
	switch op.Code {
	case effect.OpNegate:
		if l := g.answeredBy(&g.frame); l != nil && !l.negated {
			l.negated = true
			g.emitLink(Negated, l)
		}
	case effect.OpInterrupt:
		if g.attack.active && !g.attack.interrupted {
			g.attack.interrupted = true
			g.emitBetween(AttackInterrupted, g.attack.attacker, g.attack.target)
		}
	case effect.OpRedirect:
		g.redirect(g.cardsOf(op.Cards))
	case effect.OpLater:
		g.later(op.Text, g.cardsOf(op.Cards))
	case effect.OpProceed:
		g.proceed(op.N)
	case effect.OpRandom:
		return op.N + int32(g.rng.below(int(op.Max-op.N)+1))
	case effect.OpRandomCards:
		from := len(g.pool)
		g.pool = append(g.pool, g.cardsOf(op.Cards)...)
		shuffle(&g.rng, g.pool[from:])
		g.pool = g.pool[:min(len(g.pool), from+int(op.N))]
		return g.hold(from, group{hidden: g.group(op.Cards).hidden})
	}
	return 0
}

func (g *Game) redirect(cards []ref) {
	if len(cards) > 1 {
		g.fail(fmt.Sprintf("an attack has one target, and these are %d cards", len(cards)), "choose one of them first")
	}
	if len(cards) == 0 || !g.attack.active {
		return
	}
	if r := cards[0]; g.live(r) && g.attackable(r.ix) && g.cards[r.ix].owner != g.cards[g.attack.attacker.ix].owner && !r.is(g.attack.target) {
		g.attack.target = r
		g.touch()
		g.emitBetween(AttackRedirected, g.attack.attacker, r)
	}
}

// later schedules a delayed ability of the same script, with some cards as its targets.
func (g *Game) later(name string, cards []ref) {
	f := &g.frame
	var names []string
	for _, a := range g.rules.delayedIn[f.ab.Script] {
		if names = append(names, a.Name); a.Name != name {
			continue
		}
		if len(g.delayed) >= maxModifiers {
			g.fail("too many delayed effects are waiting at once", "give one `later` all of the cards")
		}
		l := link{id: g.tick(), ability: a.ID, source: f.source, controller: f.controller, n: f.n, targeted: len(a.Modes[0].Targets) == 0}
		g.delayed = append(g.delayed, l)
		g.watch.Any |= a.On
		for _, r := range cards {
			if r, ok := g.present(r); ok {
				g.held = append(g.held, held{link: l.id, card: r})
			}
		}
		g.emitLink(Scheduled, &l)
		return
	}
	hint := fmt.Sprintf("it has %q", names)
	if len(names) == 0 {
		hint = fmt.Sprintf("add delayed { name = %q, on = \"turn_end\", effect = ... }", name)
	}
	g.fail(fmt.Sprintf("this script has no delayed effect named %q", name), hint)
}

// present finds a card that is still where the script got it. An ability that answers a card's
// leaving the field follows that card into the zone that it went to.
func (g *Game) present(r ref) (ref, bool) {
	if g.live(r) {
		return r, true
	}
	if e := &g.frame.event; r.is(e.card) && (e.kind == effect.KO || e.kind == effect.LeavesField) {
		c := &g.cards[r.ix]
		if last := g.ghostOf(r); last != nil && last.successor == c.serial && c.zone != gone {
			return g.refTo(r.ix), true
		}
	}
	return r, false
}

// actOnCards applies a verb to each card that is still there and not unaffected. It returns the
// cards, in their new zone if it moves them.
func (g *Game) actOnCards(op *effect.Op) int32 {
	f := &g.frame
	from := len(g.pool)
	for _, r := range g.cardsOf(op.Cards) {
		if r, ok := g.present(r); ok && op.Code != effect.OpReveal && g.unaffected(f, r.ix) {
			g.prevented(r, &isUnaffected)
		} else if ok {
			g.pool = append(g.pool, r)
		}
	}
	if op.Code <= effect.OpToDeck {
		g.moveCards(op, from)
		return g.hold(from, group{hidden: op.Code == effect.OpToDeck || op.Code == effect.OpMoveTo && g.rules.hiddenZones.Has(effect.Zone(op.N))})
	}
	for _, r := range g.pool[from:] {
		if g.live(r) {
			g.changeCard(op, r)
		}
	}
	g.pool = g.pool[:from]
	return int32(op.Cards)
}

// moveCards moves g.pool[from:], and leaves there those that arrive.
func (g *Game) moveCards(op *effect.Op, from int) {
	base := len(g.departures)
	var stayed []ref
	for _, r := range g.pool[from:] {
		c := &g.cards[r.ix]
		d := departure{card: r, by: g.frame.source, to: Zone(op.N), cause: effect.ByEffect}
		switch op.Code {
		case effect.OpKO:
			d.to, d.ko = Trash, true
		case effect.OpSummon:
			d.to, d.options = Field, op.N
		case effect.OpToDeck:
			d.to, d.options = Deck, op.N
		}
		switch {
		case c.zone < Field, d.ko && c.zone != Field:
		case d.ko && g.cannot(r.ix, effect.BeKO):
			g.prevented(r, &cannotBeKOd)
		case d.to == c.zone && d.to != Deck:
			if d.to != Field {
				stayed = append(stayed, r)
			}
		case d.to == Support && (!g.defs[c.def].HasSupport || g.cannot(r.ix, effect.BeSet)):
		default:
			g.departures = append(g.departures, d)
		}
	}
	g.pool = g.pool[:from]
	if op.Code == effect.OpSummon {
		g.arrive(base)
	} else {
		g.depart(base)
	}
	g.pool = append(g.pool, stayed...)
}

func (g *Game) changeCard(op *effect.Op, r ref) {
	c := &g.cards[r.ix]
	h := happening{card: r, by: g.frame.source, cause: effect.ByEffect, amount: op.N}
	switch op.Code {
	case effect.OpRest:
		g.rest(h)
	case effect.OpStand:
		if c.rested && g.cannot(r.ix, effect.Stand) {
			g.prevented(r, &cannotStand)
		} else if c.rested {
			c.rested = false
			g.touch()
			g.emitAbout(Stood, r)
		}
	case effect.OpDamage:
		g.damage(h)
	case effect.OpHeal:
		if c.zone == Leader {
			g.gainLife(c.owner, op.N)
		} else if op.N < 0 {
			g.heal(r.ix, c.damage)
		} else {
			g.heal(r.ix, op.N)
		}
	case effect.OpReveal:
		g.learn(r.ix, everyone)
		e := g.emitAbout(Revealed, r)
		e.from = c.zone
	case effect.OpAddCounters:
		g.addCounters(r, op.Text, op.N)
	case effect.OpRemoveCounters:
		g.addCounters(r, op.Text, -op.N)
	case effect.OpGets:
		g.modify(&g.frame, r, Nobody, op.Change)
	}
}

func (g *Game) actOnPlayer(op *effect.Op) int32 {
	f := &g.frame
	p := g.player(op.Who)
	if p == Nobody {
		return -truth(op.Code == effect.OpPick)
	}
	h := happening{player: p, by: f.source, cause: effect.ByEffect, amount: op.N}
	from := len(g.pool)
	switch op.Code {
	case effect.OpDraw:
		g.draw(h)
		return g.hold(from, group{hidden: true})
	case effect.OpDiscard:
		g.discard(p, op.N)
		return g.hold(from, group{})
	case effect.OpGainLife:
		g.gainLife(p, op.N)
	case effect.OpLoseLife:
		g.loseLife(h)
	case effect.OpRecoverChakra:
		if op.N < 0 {
			h.amount = g.seats[p].spent
		}
		g.recoverChakra(h)
	case effect.OpLook:
		g.look(p, g.cardsOf(op.Cards))
		return int32(op.Cards)
	case effect.OpShuffle:
		g.shuffleByEffect(p)
	case effect.OpCreate:
		g.create(p, op)
		return g.hold(from, group{})
	case effect.OpPlayerGets:
		g.modify(f, ref{}, p, op.Change)
	default:
		return g.choose(p, op)
	}
	return 0
}

func (g *Game) look(p Player, cards []ref) {
	for _, r := range cards {
		if c := &g.cards[r.ix]; g.live(r) {
			g.learn(r.ix, only(p))
			e := g.emitAbout(Looked, r)
			e.player, e.from, e.seen = p, c.zone, only(p)
		}
	}
}

// create summons as many tokens as fit, and adds them to the pool.
func (g *Game) create(p Player, op *effect.Op) {
	token := g.book.Card(op.Text)
	if token == nil || !token.Token {
		g.fail(fmt.Sprintf("there is no token %q", op.Text), "create takes the id of a card whose TOML has token = true")
	}
	from := len(g.pool)
	for range op.N {
		ix := g.newCard(p, defIx(token.Index))
		if g.obstacle(ix) != nil {
			break
		}
		g.charge(&g.frame, triggerSteps)
		g.departures = append(g.departures, departure{card: g.refTo(ix), by: g.frame.source, to: Field, cause: effect.ByEffect})
		g.arrive(len(g.departures) - 1)
	}
	g.pool = append(g.pool[:from], slices.DeleteFunc(g.pool[from:], func(r ref) bool { return !g.live(r) })...)
}
