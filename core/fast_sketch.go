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
	if b.Whole || !g.isCalm() {
		return false
	}
	switch m.Kind {
	case Summon, Set:
		return v.sketchPlay(m, b)
	case Recover:
		return v.sketchRecovery(m.Player, b)
	case Attack:
		return v.sketchAttack(m, b)
	}
	return false
}

func (g *Game) isCalm() bool {
	return !g.asking && !g.inWindow() && g.isOrdinary() && !g.isDue(redoDerive|redoKOs|redoControl) && !g.watch.lethalAuras &&
		g.afterChange&redoConditions == 0 && !g.mayHaveLost() && int(g.turnMoves)+1+g.settings.Passes < g.settings.MoveLimit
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
		!slices.ContainsFunc(g.modifiers, func(m modifier) bool { return m.while == c.serial })
}

func (v *View) sketchPlay(m *Move, b *inside.Board) bool {
	g, ix := v.g, v.g.cardAt(m.Card)
	o, to, events := &g.gists[g.cards[ix].face], Support, effect.ZoneChanges
	if m.Kind == Summon {
		to, events = Field, events|1<<effect.Summoned
	}
	if m.Card.Zone != Hand || to == Field && (o.normal == 0 || g.settings.WindowAfterSummon) || !g.movesCalmly(ix, to) || !g.goUnnoticed(events, ix) {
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

func (v *View) sketchRecovery(p Player, b *inside.Board) bool {
	g := v.g
	if g.premises.chakra || g.settings.RecoveryAmount != 0 || !g.goUnnoticed(1<<effect.Rested|1<<effect.ChakraRecovered, g.leader(p)) {
		return false
	}
	v.read(b)
	s := &b.Sides[p&1]
	s.Fighters[0].Rested, s.FaceUp, s.FaceDown = true, s.FaceUp+s.FaceDown, 0
	return true
}

func (v *View) sketchAttack(m *Move, b *inside.Board) bool {
	const (
		ofAttacker = attackEvents | 1<<effect.Attacks | 1<<effect.Rested
		ofTarget   = 1<<effect.Attacked | 1<<effect.BattleDamage | 1<<effect.Damaged | 1<<effect.LifeLost
		ofFallen   = effect.ZoneChanges | 1<<effect.KO | 1<<effect.LeavesField
	)
	g := v.g
	attacker, target := g.cardAt(m.Card), g.cardAt(m.Target)
	if len(g.book.Steps) > int(effect.BuiltinSteps) || g.book.DamageStep != nil || g.settings.DamageLasts == effect.DamageLastsBattle ||
		slices.ContainsFunc(g.modifiers, func(m modifier) bool { return m.lasts == effect.ThisBattle }) ||
		!g.goUnnoticed(ofAttacker, attacker) || !g.goUnnoticed(ofTarget, target) {
		return false
	}
	v.read(b)
	theirs := &b.Sides[m.Target.Owner&1]
	striker, i := &b.Sides[m.Player&1].Fighters[fighterAt(m.Card)], fighterAt(m.Target)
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

func fighterAt(r Ref) int { return int(r.Zone-Leader) + int(r.Index) }
