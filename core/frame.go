package core

import "github.com/jutsu/jutsu/core/effect"

// frame is an ability as its functions see it through ctx.
type frame struct {
	link
	ab          *effect.Ability
	op          *effect.Op // the operation under way
	subject     ref        // ctx.card
	groups      int        // where its groups start in scratch.groups
	replacement int        // its place in scratch.replacing
	mayAct      bool       // it is an effect, and not a condition
	inline      bool       // it shares the groups of the function that is running
}

// group is cards that a running function holds: scratch.pool[from:to].
type group struct {
	from, to int32
	hidden   bool    // it was drawn from a hidden zone
	sifted   bool    // by what the cards are
	search   [2]bool // from the whole of these players' decks
}

// frameOf starts a use of an ability by a card. The ability may be nil for a move that has none.
// It is small enough to be inlined, as frameOfLink is, so the frame is on its caller's stack.
func (g *Game) frameOf(ix cardIx, a *effect.Ability) *frame {
	var f frame
	g.fillFrame(&f, ix, a)
	return &f
}

func (g *Game) fillFrame(f *frame, ix cardIx, a *effect.Ability) {
	source := g.refTo(ix)
	f.source, f.subject, f.controller, f.ab, f.ability = source, source, g.cards[ix].owner, a, -1
	if a != nil {
		f.ability = a.ID
		if a.Keyword >= 0 {
			f.n = g.keywordN(ix, uint8(a.Keyword))
		}
	}
}

func (g *Game) frameOfLink(l *link) *frame {
	var f frame
	f.link, f.ab, f.subject = *l, g.book.Abilities[l.ability], l.source
	if l.event.card.some() {
		f.subject = l.event.card
	}
	return &f
}

// holds asks a script's condition.
func (g *Game) holds(f *frame, condition effect.Func) bool { return g.call(f, condition, false) != 0 }

// call runs one of a script's functions. Only an effect may act.
func (g *Game) call(f *frame, fn effect.Func, mayAct bool) int32 {
	if g.skipped(f.ability, f.source.ix) {
		return 0
	}
	outer, groups, pooled := g.frame, len(g.groups), len(g.pool)
	g.frame = *f
	g.frame.mayAct, g.frame.groups, g.frame.op = mayAct, groups, nil
	if f.inline {
		g.frame.groups, g.frame.inline = outer.groups, false
	}
	result, fault := fn.Run((*host)(g))
	if fault != nil && fault.Exhausted {
		g.exhausted(&g.frame, fault)
	} else if fault != nil {
		g.raise(&g.frame, fault)
	}
	g.frame, g.groups, g.pool = outer, g.groups[:groups], g.pool[:pooled]
	return result
}

// hold makes a group of the cards added to the pool since from.
func (g *Game) hold(from int, origin group) int32 {
	origin.from, origin.to = int32(from), int32(len(g.pool))
	g.groups = append(g.groups, origin)
	g.steps -= len(g.pool) - from
	return int32(len(g.groups) - g.frame.groups)
}

func (g *Game) holdOne(r ref) int32 {
	from := len(g.pool)
	if r.some() {
		g.pool = append(g.pool, r)
	}
	return g.hold(from, group{})
}

func (g *Game) group(id effect.Group) group {
	if id == effect.Nothing {
		return group{}
	}
	i := g.frame.groups + int(id) - 1
	if i >= len(g.groups) {
		g.fail("these cards came out of a `where` function, and cannot be kept", "let `where` only return true or false")
	}
	return g.groups[i]
}

func (g *Game) cardsOf(id effect.Group) []ref {
	held := g.group(id)
	g.steps -= int(held.to - held.from)
	return g.pool[held.from:held.to:held.to]
}

// player turns a script's you and opponent into a seat.
func (g *Game) player(w effect.Who) Player {
	if w == effect.Nobody {
		return Nobody
	}
	return g.frame.controller ^ Player(w)
}

func (g *Game) who(p Player) int32 {
	if !p.plays() {
		return int32(effect.Nobody)
	}
	return int32(p ^ g.frame.controller)
}
