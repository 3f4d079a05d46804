package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// A move is calm if nothing answers it, replaces a part of it or rests on what it changes, and nobody loses by
// it. It then changes a few numbers and no more, so a bot's board can be drawn without playing it.

// sketch reads the board as it would be after a calm move of the viewer, with nobody responding. For any other
// move it reports false.
func (v *View) sketch(m *Move, b *inside.Board) bool {
	g := v.g
	switch a := &g.attack; {
	case b.Whole || !g.isCalm():
		return false
	case !g.inWindow() && m.Kind == Attack:
		return g.goUnnoticed(attackEvents|1<<effect.Attacks|1<<effect.Rested, g.cardAt(m.Card)) && v.sketchBattle(m.Card, m.Target, b)
	case !g.inWindow() && (m.Kind == Summon || m.Kind == Set):
		return v.sketchPlay(m, b)
	case m.Kind != Pass && (m.Kind != Recover || !g.recoversCalmly(m.Player)):
		return false
	case !g.inWindow():
		v.read(b)
	case !a.active || a.step != effect.Respond || g.brokenOff() || len(g.chain)+len(g.waiting) > 0 ||
		!g.goUnnoticed(attackEvents, a.attacker.ix) || !v.sketchBattle(g.handle(a.attacker.ix), g.handle(a.target.ix), b):
		return false
	}
	if s := &b.Sides[m.Player&1]; m.Kind == Recover {
		s.Fighters[0].Rested, s.FaceUp, s.FaceDown = true, s.FaceUp+s.FaceDown, 0
	}
	return true
}

func (g *Game) isCalm() bool {
	return !g.asking && g.isOrdinary() && g.restsOnNoSecret() && !g.isDue(redoKOs|redoControl) && !g.watch.lethalAuras &&
		!g.mayHaveLost() && int(g.turnMoves)+1+g.settings.Passes < g.settings.MoveLimit
}

// goUnnoticed reports whether nothing could answer or replace some events, of a card or of its player.
func (g *Game) goUnnoticed(events effect.EventSet, ix cardIx) bool {
	for left := events & (g.watch.own | g.watch.any); left != 0; left &= left - 1 {
		h := happening{kind: effect.Event(bits.TrailingZeros64(uint64(left))), card: ref{ix: ix}}
		if !g.ignores(ix, h.kind) || !g.isUnwatched(&h) {
			return false
		}
	}
	return events&g.watch.replaced == 0 || !g.mayReplaceNow(events)
}

// movesCalmly reports whether no effect begins, ends or changes as a card goes to a zone of its owner.
func (g *Game) movesCalmly(ix cardIx, to Zone) bool {
	c := &g.cards[ix]
	return g.gists[c.face].movesPlainly && c.face == c.printed && !g.isPremise(c, edgeOf(c.controller, c.zone), edgeOf(c.owner, to)) &&
		!g.anyModifier(func(m *modifier) bool { return m.while == c.serial })
}

func (v *View) sketchPlay(m *Move, b *inside.Board) bool {
	g, ix := v.g, v.g.cardAt(m.Card)
	o, to, events := &g.gists[g.cards[ix].face], Support, effect.ZoneChanges
	if m.Kind == Summon {
		to, events = Field, events|1<<effect.Summoned
	}
	if m.Card.Zone != Hand || to == Field && (!o.normal || g.settings.WindowAfterSummon) || !g.movesCalmly(ix, to) || !g.goUnnoticed(events, ix) {
		return false
	}
	v.read(b)
	s := &b.Sides[m.Player&1]
	s.Hand, s.Held = s.Hand-1, slices.Delete(s.Held, int(m.Card.Index), int(m.Card.Index)+1)
	if to == Support {
		s.Support++
	} else {
		s.Fighters = append(s.Fighters, o.fighter)
		s.Fighters[len(s.Fighters)-1].Waits = true
	}
	return true
}

func (g *Game) recoversCalmly(p Player) bool {
	return !g.premises.chakra && g.settings.RecoveryAmount == 0 && g.goUnnoticed(1<<effect.Rested|1<<effect.ChakraRecovered, g.leader(p))
}

// sketchBattle reads the board as it will be at the end of a battle.
func (v *View) sketchBattle(from, to Ref, b *inside.Board) bool {
	const (
		ofTarget = 1<<effect.Attacked | 1<<effect.BattleDamage | 1<<effect.Damaged | 1<<effect.LifeLost
		ofFallen = effect.ZoneChanges | 1<<effect.KO | 1<<effect.LeavesField
	)
	g, target := v.g, v.g.cardAt(to)
	if len(g.book.Steps) > int(effect.BuiltinSteps) || g.book.DamageStep != nil || g.settings.DamageLasts == effect.DamageLastsBattle ||
		g.anyModifier(func(m *modifier) bool { return m.lasts == effect.ThisBattle }) || !g.goUnnoticed(ofTarget, target) {
		return false
	}
	v.read(b)
	theirs := &b.Sides[to.Owner&1]
	striker, i := &b.Sides[from.Owner&1].Fighters[fighterAt(from)], fighterAt(to)
	striker.Rested = true
	if i == 0 {
		theirs.Life -= int(striker.DMG)
		return theirs.Life > 0
	}
	if struck := &theirs.Fighters[i]; struck.HP > striker.POW {
		struck.HP, struck.Damage = struck.HP-striker.POW, struck.Damage+striker.POW
		return true
	}
	theirs.Fighters = slices.Delete(theirs.Fighters, i, i+1)
	return !g.cannot(target, effect.BeKO) && g.movesCalmly(target, Trash) && g.goUnnoticed(ofFallen, target)
}

func (g *Game) anyModifier(wanted func(*modifier) bool) bool {
	for i := range g.modifiers {
		if wanted(&g.modifiers[i]) {
			return true
		}
	}
	return false
}

func fighterAt(r Ref) int { return int(r.Zone-Leader) + int(r.Index) }
