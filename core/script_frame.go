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
	standsFor   uint32     // for a copy, the link that is making it
	depth       int16      // how many functions are running, this one included
	asked       int16      // questions so far
	mayAct      bool       // it is an effect, and not a condition
	inline      bool       // it shares the groups of the function that is running
	isCopy      bool       // it is a copy of a link, or runs inside one
	guessing    bool       // its filters pass over `where`
	unpaid      bool       // its cost is still to be paid
}

// group is cards that a running function holds: scratch.pool[from:to].
type group struct {
	from, to int32
	origin
}

// origin is where a group's cards were taken from.
type origin struct {
	hidden  bool    // a hidden zone
	sifted  bool    // by what the cards are
	search  knowers // the whole of these players' decks
	follows bool    // verbs find its cards in the zones that they went to
}

// frameOf starts a use of an ability by a card. The ability may be missing, for a move that has none.
// It is small enough to be inlined, as its kin are, so the frame is on its caller's stack.
func (g *Game) frameOf(ix cardIx, a ability) *frame {
	var f frame
	g.fillFrame(&f, ix, a)
	return &f
}

func (g *Game) fillFrame(f *frame, ix cardIx, a ability) {
	source := g.refTo(ix)
	f.source, f.subject, f.controller, f.ab, f.via, f.ability = source, source, g.cards[ix].controller, a.Ability, a.via, -1
	if a.Ability != nil {
		f.ability = a.ID
		if a.Keyword >= 0 {
			f.n = g.keywordN(ix, uint8(a.Keyword))
		}
	}
}

// frameAt is frameOf for a card that may have left its zone.
func (g *Game) frameAt(source ref, controller Player, a ability) *frame {
	f := g.frameOf(source.ix, a)
	f.source, f.subject, f.controller = source, source, controller
	return f
}

func (g *Game) frameOfLink(l *link) *frame {
	var f frame
	f.link, f.ab, f.subject = *l, g.book.Abilities[l.ability], l.source
	if l.event.card.some() {
		f.subject = l.event.card
	}
	return &f
}

// frameOfModifier is the point of view of the ability that made a modifier, which a reload may have dropped.
func (g *Game) frameOfModifier(m *modifier) *frame {
	a := ability{}
	if m.ability >= 0 {
		a.Ability = g.book.Abilities[m.ability]
	}
	f := g.frameAt(m.source, m.by, a)
	f.guessing = a.Ability == nil
	return f
}

// isMet asks a script's condition.
func (g *Game) isMet(f *frame, condition effect.Func) bool { return g.call(f, condition, false) != 0 }

// call runs one of a script's functions. Only an effect may act.
func (g *Game) call(f *frame, fn effect.Func, mayAct bool) int32 {
	if g.skipped(f.ability, f.source.ix) {
		return 0
	}
	outer, groups, pooled := g.frame, len(g.groups), len(g.pool)
	g.frame = *f
	g.frame.mayAct, g.frame.groups, g.frame.op, g.frame.depth = mayAct, groups, nil, outer.depth+1
	if f.inline {
		g.frame.groups, g.frame.inline = outer.groups, false
	}
	result, fault := g.runFunc(fn)
	if fault != nil && fault.Exhausted {
		g.exhausted(&g.frame, fault)
	} else if fault != nil {
		g.raise(&g.frame, fault)
	}
	g.frame, g.groups, g.pool = outer, g.groups[:groups], g.pool[:pooled]
	return result
}

// groupSince makes a group of the cards added to the pool since from.
func (g *Game) groupSince(from int, source origin) int32 {
	g.groups = append(g.groups, group{int32(from), int32(len(g.pool)), source})
	g.steps -= len(g.pool) - from
	if source.hidden {
		g.noteSecrets()
	}
	return int32(len(g.groups) - g.frame.groups)
}

func (g *Game) groupOf(r ref) int32 {
	from := len(g.pool)
	if r.some() {
		g.pool = append(g.pool, r)
	}
	return g.groupSince(from, origin{})
}

var noGroup group

func (g *Game) group(id effect.Group) *group {
	if i := uint(g.frame.groups + int(id) - 1); id != effect.Nothing && i < uint(len(g.groups)) {
		return &g.groups[i]
	}
	return g.missingGroup(id)
}

func (g *Game) missingGroup(id effect.Group) *group {
	if id != effect.Nothing {
		g.fail("these cards came out of a `where` function, and cannot be kept", "let `where` only return true or false")
	}
	return &noGroup
}

func (g *Game) cardsOf(id effect.Group) []ref {
	cards := g.group(id)
	g.steps -= int(cards.to - cards.from)
	return g.pool[cards.from:cards.to:cards.to]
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
