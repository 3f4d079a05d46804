package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// settle follows each move, step and effect. If anything has changed, it checks control, K.O.s and
// losses. Then a waiting trigger resolves or joins the chain, and all of that comes again.
func (g *Game) settle() {
	if (g.redo&redoChecks != 0 || len(g.waiting)+len(g.hiddenChances) > 0) && !g.passesChecks() {
		g.settleWith(resolvesAtOnce)
	}
}

func (g *Game) settleWith(atOnce func(*Game, *link) bool) {
	for !g.over() {
		g.runChecks()
		if len(g.waiting)+len(g.hiddenChances) == 0 || g.over() {
			return
		}
		g.offerHiddenTriggers()
		switch {
		case g.anyWaiting(atOnce):
			g.resolveTrigger(g.nextTrigger(atOnce))
		case g.anyWaiting(joinsThisChain):
			g.startTriggerChain(g.nextTrigger(joinsThisChain))
		default:
			return
		}
	}
}

func (g *Game) runChecks() {
	g.fireMoves()
	if g.redo&redoChecks == 0 {
		return
	}
	if g.isDue(redoControl) {
		g.settleControl()
	}
	if g.mayHaveFallen() {
		g.checkKOs()
	}
	g.fireMoves()
	g.redo &^= redoChecks
	g.checkLosses()
}

// checkKOs K.O.s, all at once, the Characters whose damage has reached their HP. One that a
// replacement spares is left alone until the next check.
func (g *Game) checkKOs() {
	var spared []uint32
	survivors := false
	for g.mayHaveFallen() {
		g.fresh()
		g.redo &^= redoKOs
		base := len(g.departures)
		for _, p := range g.inTurnOrder() {
			for _, ix := range g.inPlay(p)[Field:] {
				if g.surelyStands(ix) {
					continue
				}
				c, is := &g.cards[ix], g.current(ix)
				if c.damage < is.Numbers[effect.HP] || !is.Prints(effect.HP) {
					continue
				}
				if g.cannot(ix, effect.BeKO) || slices.Contains(spared, c.serial) {
					survivors = true
				} else {
					g.departures = append(g.departures, g.fallen(g.refTo(ix)))
				}
			}
		}
		if len(g.departures) == base {
			break
		}
		if g.mayReplace(effect.KO) || g.mayReplace(effect.LeavesField) {
			for _, d := range g.departures[base:] {
				spared = append(spared, d.card.serial)
			}
			g.redo |= redoKOs
		}
		g.departUnheeded(base)
	}
	g.hits = g.hits[:0]
	if survivors {
		g.redo |= redoKOs
	}
}

// fallen credits a K.O. to the latest damage. Without any, an effect lowered the card's HP.
func (g *Game) fallen(r ref) departure {
	d := departure{card: r, to: Trash, ko: true, reason: reason{cause: effect.ByEffect}}
	for _, hit := range g.hits {
		if hit.card.is(r) {
			d.reason = hit.reason
		}
	}
	return d
}
