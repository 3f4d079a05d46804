package core

import (
	"github.com/jutsu/jutsu/core/effect"
)

// redo is the work that a change has made due.
type redo uint8

const (
	redoEffects    redo = 1 << iota // derive everything: the modifiers or the continuous abilities have changed
	redoNumbers                     // derive with the same continuous abilities: a modifier that cannot alter them began or ended
	redoConditions                  // derive again: something that a continuous ability reads may have changed
	redoKOs                         // a Character may have reached its HP
	redoControl                     // a card may have to change sides

	// These two are rules, and not short cuts.
	redoChecks    // something has changed since K.O.s and losses were checked
	redoKnowledge // a search has found a card that still lies in the deck

	redoDerive = redoEffects | redoNumbers | redoConditions
)

// shortCuts is all that the short cuts keep in a position. The plain engine has the values that spare nothing.
type shortCuts struct {
	redo        redo
	always      redo // due whatever has changed
	afterChange redo // what any change makes due
	// unusualEffects says that some effect in force is not one that the short cuts know.
	unusualEffects bool
	statuses       bool // some effect changes more of a card than its numbers
	discounts      bool // some effect changes a card out of play
	protects       bool // some effect keeps a card from being a target
	unhurt         bool // no card has damage
	premises       premises
	listeners      listeners // of the Leaders, the fields and the rules, and perhaps of cards that have left
	watch          watch
}

// resetShortCuts works them out afresh, for a position that no move led to.
func (g *Game) resetShortCuts() {
	g.afterChange, g.unhurt = redoChecks|redoConditions, false
	g.resumeDeriving()
	g.resetWatch()
	g.touchEffects()
	g.redo |= redoControl
}

func (g *Game) resumeDeriving() {
	g.always = 0
	if g.rules.plain {
		g.always = redoDerive | redoKOs | redoControl
	}
}

func (s *state) isDue(work redo) bool { return (s.redo|s.always)&work != 0 }

// touch notes that the position changed.
func (s *state) touch() { s.redo |= s.afterChange }

// touchConditions notes a change that conditions can read, and that calls for no checks.
func (s *state) touchConditions() { s.redo |= s.afterChange & redoConditions }

// touchHP notes that a Character took damage.
func (s *state) touchHP() { s.redo, s.unhurt = s.redo|s.afterChange|redoKOs, false }

// touchEffects notes that the effects in force changed.
func (s *state) touchEffects() { s.redo |= redoDerive | redoChecks | redoKOs }

// touchModifier notes that a resolved effect began or ended.
func (g *Game) touchModifier(m *modifier) {
	switch {
	case m.from > g.turn && m.part <= statusPart:
		g.redo |= redoChecks
	case m.part == numberPart && effect.NumberField(m.key) != effect.HP:
		g.redo |= redoNumbers | redoChecks
	case m.part <= statusPart && !m.negated && m.shield&shieldsFromAuras == 0 && g.rules.keywordsArePassive():
		g.redo |= redoNumbers | redoChecks | redoKOs
	case m.part == controlPart:
		g.redo |= redoControl
		g.touchEffects()
	default:
		g.touchEffects()
	}
}

const shieldsFromAuras = 1<<effect.Continuous | 1<<(effect.ShieldHalf+effect.Continuous)

// keywordsArePassive reports whether no keyword carries an ability that works by itself.
func (r *Rulebook) keywordsArePassive() bool {
	return r.book.KeywordsWith[effect.Continuous]|r.listeningKeywords() == 0
}

// touchTurn notes that a turn began.
func (g *Game) touchTurn() {
	if len(g.auras) > 0 {
		g.redo |= redoConditions
	}
	for i := range g.modifiers {
		if m := &g.modifiers[i]; m.from == g.turn {
			g.touchModifier(m)
		}
	}
}

// beforeMove notes what a card's change of zone will make due.
func (g *Game) beforeMove(ix cardIx, to Zone) {
	c := &g.cards[ix]
	printed := &g.gists[c.printed]
	if to == Field {
		g.listeners.add(&printed.listeners)
	}
	if c.changes != 0 || c.face != c.printed || !printed.movesPlainly {
		g.beforeRareMove(c, to)
	}
}

func (g *Game) beforeRareMove(c *card, to Zone) {
	printed := &g.defs[c.printed].outline
	switch {
	case c.face != c.printed, printed.derivesIn&(c.zone.set()|to.set()) != 0, c.changes != 0 && (g.unusualEffects || !g.rules.keywordsArePassive()):
		g.touchEffects()
	case c.changes != 0:
		g.redo |= redoNumbers
	}
	if printed.fallsAtOnce {
		g.redo |= redoKOs
	}
}

// mayHaveFallen reports whether a Character could have reached its HP.
func (g *Game) mayHaveFallen() bool { return g.isDue(redoKOs) || g.watch.lethalAuras }

// runFunc runs a function along the paths that it has been seen to take.
func (g *Game) runFunc(fn effect.Func) (int32, *effect.Fault) {
	if g.rules.plain {
		return fn.Interpret(script{g})
	}
	if g.meter != nil {
		return g.runMetered(fn)
	}
	return fn.Run(script{g})
}
