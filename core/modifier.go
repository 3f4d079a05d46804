package core

import (
	"math"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// maxModifiers bounds the lasting and delayed effects, and the kinds of counter, in force at once.
const maxModifiers = 2000

// modifier is one part of a lasting or continuous effect, on a card or else on a player.
type modifier struct {
	card   ref
	player Player
	part   modifierPart

	key uint8 // the field or the keyword
	how effect.Arithmetic
	n   int32

	loses       effect.KeywordSet
	can, cannot effect.Permission
	shield      effect.Shield
	negated     bool

	ability     int32
	source      defIx
	stamp       uint32
	continuous  bool
	provisional bool
	lasts       effect.Duration
	from, until int32  // the turns that it covers
	while       uint32 // the serial of a card that must stay, if any
}

// needs reports whether the effect ends when this card leaves its zone.
func (m *modifier) needs(serial uint32) bool { return m.card.serial == serial || m.while == serial }

type modifierPart uint8

const (
	numberPart modifierPart = iota
	keywordPart
	statusPart
)

// modify gives a card or a player the lasting effect of `gets`.
func (g *Game) modify(f *frame, card ref, p Player, change *effect.Change) {
	if len(g.modifiers) >= maxModifiers {
		g.fail("too many lasting effects are in force at once", "add the numbers up, and call gets once")
	}
	m := modifier{card: card, player: p, ability: f.ability, source: f.source.def, stamp: g.tick(), lasts: change.Lasts, until: g.turn}
	yours, theirs := g.turn+2, g.turn+1
	if f.controller != g.turnPlayer {
		yours, theirs = theirs, yours
	}
	switch change.Lasts {
	case effect.UntilYourNextTurn:
		m.until = yours - 1
	case effect.UntilEndOfYourNextTurn:
		m.until = yours
	case effect.UntilEndOfOpponentsNextTurn:
		m.until = theirs
	case effect.DuringOpponentsNextTurn:
		m.from, m.until = theirs, theirs
	case effect.WhileOnField:
		m.until = math.MaxInt32
		if !card.some() {
			if m.while = f.source.serial; !g.live(f.source) || !g.cards[f.source.ix].zone.inPlay() {
				return
			}
		}
	}
	g.modifiers = g.appendParts(g.modifiers, m, f, change)
	g.touchEffects()
	var e *record
	if card.some() {
		e = g.emitAbout(Modified, card)
	} else {
		e = g.emit(Modified, p)
	}
	e.ability, e.detail, e.total = f.ability+1, g.log.keep(change), int32(f.controller)
}

// appendParts splits a change into modifiers like m, with its numbers worked out.
func (g *Game) appendParts(list []modifier, m modifier, f *frame, change *effect.Change) []modifier {
	for _, n := range change.Numbers {
		part := m
		part.part, part.key, part.how, part.n = numberPart, uint8(n.Field), n.How, g.amount(f, n.Amount)
		list = append(list, part)
	}
	for _, k := range change.Gains {
		part := m
		part.part, part.key, part.n = keywordPart, k.Keyword, k.N
		list = append(list, part)
	}
	m.part, m.loses, m.can, m.cannot = statusPart, change.Loses, change.Can, change.Cannot
	m.shield, m.negated = shieldFor(f.controller, change.Shield), change.Negated && !m.continuous
	if m.loses != 0 || m.can|m.cannot != 0 || m.shield != 0 || m.negated {
		list = append(list, m)
	}
	return list
}

// shieldFor turns a shield's sides, yours and the opponent's, into A's and B's.
func shieldFor(controller Player, s effect.Shield) effect.Shield {
	if controller == B {
		return s<<8 | s>>8
	}
	return s
}

// unaffected reports whether the ability in f skips a card.
func (g *Game) unaffected(f *frame, ix cardIx) bool {
	return g.statsOf(ix).Shield&(1<<(8*uint(f.controller)+uint(f.ab.Kind))) != 0
}

func (g *Game) countersOn(r ref, name string) int32 {
	for _, c := range g.counters {
		if c.card.is(r) && c.name == name {
			return c.n
		}
	}
	return 0
}

// addCounters adds counters, or with a negative n removes as many as there are.
func (g *Game) addCounters(r ref, name string, n int32) {
	i := slices.IndexFunc(g.counters, func(c counter) bool { return c.card.is(r) && c.name == name })
	if i < 0 {
		if i = len(g.counters); i >= maxModifiers {
			g.fail("too many kinds of counter are in the game at once", "use a few names, and keep the amount in the number")
		}
		g.counters = append(g.counters, counter{card: r, name: name})
	}
	c := &g.counters[i]
	total := max(saturate(int64(c.n)+int64(n)), 0)
	if total != c.n {
		e := g.emitAbout(CountersChanged, r)
		e.amount, e.total, e.detail = total-c.n, total, g.log.keep(new(name))
		c.n = total
		g.touch()
	}
}

// saturate keeps arithmetic on a game's numbers from wrapping round.
func saturate(n int64) int32 { return int32(min(max(n, -1e9), 1e9)) }
