package core

import (
	"math/bits"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// A move is calm if nothing answers it, replaces a part of it or rests on what it changes, and nobody loses by
// it. It then changes a few numbers and no more, so a bot's board can be drawn without playing it.

// sketch is a board, as one calm move changes it. Each method reports whether its part of the move is calm.
type sketch struct {
	*Game
	board  *inside.Board
	player Player
	fallen [2]uint64 // by side: a bit for each fighter, which stays on the board until the end
}

// sketch copies the board as it would be after a move of the viewer, with nobody responding, if that move is calm.
// An activation comes with a card of the fork that sketchFork gave, unless its question is moot.
func (v *View) sketch(m *Move, pick inside.Pick, now, b *inside.Board) bool {
	s := sketch{Game: v.g, board: b, player: m.Player}
	if now.Whole || !s.isCalm() {
		return false
	}
	var plot *plot
	switch m.Kind {
	case Activate:
		plot = s.plotOf(m)
		if plot == nil || plot.moot != (pick == inside.NoPick) || plot.moot && !s.asksCalmly(s.cardAt(m.Card), plot) {
			return false
		}
	case Summon, Set, Attack:
		if !s.startsCalmly(m) {
			return false
		}
	}
	b.CopyFrom(now)
	calm := false
	switch m.Kind {
	case Summon:
		calm = s.take(s.cardAt(m.Card), Field) && s.arrive(s.cardAt(m.Card))
	case Set:
		calm = s.take(s.cardAt(m.Card), Support)
		s.side().Support++
	case Attack:
		calm = s.battle(s.cardAt(m.Card), s.cardAt(m.Target))
	case Activate:
		calm = s.activation(s.cardAt(m.Card), plot, cardIx(pick))
	case Recover:
		calm = s.recovery()
	case Pass:
		calm = true
	}
	if calm && s.attack.active {
		calm = s.battle(s.attack.attacker.ix, s.attack.target.ix)
	}
	s.removeFallen()
	return calm
}

// isCalm reports whether nothing is under way but, perhaps, an attack that has not been answered.
func (g *Game) isCalm() bool {
	a := &g.attack
	return !g.asking && len(g.chain)+len(g.waiting) == 0 && g.isOrdinary() && g.restsOnNoSecret() &&
		!g.isDue(redoKOs|redoControl) && !g.watch.lethalAuras && !g.mayHaveLost() &&
		(!g.inWindow() || a.active && a.step == effect.Respond && !g.brokenOff()) &&
		int(g.turnMoves)+1+g.settings.Passes < g.settings.MoveLimit && g.fitsScans()
}

// startsCalmly rules out the commonest moves that are not calm, before any board is read.
func (g *Game) startsCalmly(m *Move) bool {
	ix := g.cardAt(m.Card)
	switch m.Kind {
	case Summon:
		return g.gists[g.cards[ix].face].normal && !g.settings.WindowAfterSummon && g.ignores(ix, effect.Summoned)
	case Attack:
		return g.goUnnoticed(1<<effect.Attacks|1<<effect.Rested, ix) && g.goUnnoticed(1<<effect.Attacked, g.cardAt(m.Target))
	}
	return true
}

// goUnnoticed reports whether nothing could answer or replace some events, of a card or of its player.
func (g *Game) goUnnoticed(events effect.EventSet, ix cardIx) bool {
	return events&(g.watch.own|g.watch.any|g.watch.replaced) == 0 || g.findNoListener(events, ix)
}

func (g *Game) findNoListener(events effect.EventSet, ix cardIx) bool {
	for left := events & (g.watch.own | g.watch.any); left != 0; left &= left - 1 {
		h := happening{kind: effect.Event(bits.TrailingZeros64(uint64(left))), card: ref{ix: ix}}
		if !g.ignores(ix, h.kind) || !g.isUnwatched(&h) {
			return false
		}
	}
	return events&g.watch.replaced == 0 || !g.mayReplaceNow(events, ix)
}

// movesCalmly reports whether no effect begins, ends or changes as a card goes to a zone of its owner.
func (g *Game) movesCalmly(ix cardIx, to Zone) bool {
	c := &g.cards[ix]
	return g.gists[c.face].movesPlainly && c.face == c.printed && !g.isPremise(c, edgeOf(c.controller, c.zone), edgeOf(c.owner, to)) &&
		g.goUnnoticed(effect.ZoneChanges, ix) && !g.anyModifier(func(m *modifier) bool { return m.while == c.serial })
}

func (g *Game) anyModifier(wanted func(*modifier) bool) bool {
	for i := range g.modifiers {
		if wanted(&g.modifiers[i]) {
			return true
		}
	}
	return false
}

func (s *sketch) side() *inside.Side { return &s.board.Sides[s.player&1] }

// fighter finds a Leader or a card of the field on the board, and gives its bit in s.fallen.
func (s *sketch) fighter(ix cardIx) (f *inside.Fighter, fallen *uint64, bit uint64) {
	p := s.cards[ix].controller & 1
	i := slices.Index(s.fighters(p), ix)
	return &s.board.Sides[p].Fighters[i], &s.fallen[p], 1 << (i & 63)
}

func (s *sketch) removeFallen() {
	for p, fallen := range s.fallen {
		for side := &s.board.Sides[p]; fallen != 0; fallen &^= 1 << (bits.Len64(fallen) - 1) {
			side.Fighters = slices.Delete(side.Fighters, bits.Len64(fallen)-1, bits.Len64(fallen))
		}
	}
}

// take takes a card out of the player's hand or support zone, or one that they have drawn.
func (s *sketch) take(ix cardIx, to Zone) bool {
	side := s.side()
	if s.cards[ix].zone == Support {
		side.Support--
		return s.movesCalmly(ix, to)
	}
	// The deck follows the hand, so what has been drawn does too.
	i := slices.Index(s.zonesFrom(s.player, Hand, Deck), ix)
	side.Hand, side.Held = side.Hand-1, slices.Delete(side.Held, i, i+1)
	return s.movesCalmly(ix, to)
}

func (s *sketch) arrive(ix cardIx) bool {
	side := s.side()
	side.Fighters = append(side.Fighters, s.gists[s.cards[ix].face].fighter)
	side.Fighters[len(side.Fighters)-1].Waits = true
	return s.goUnnoticed(1<<effect.Summoned, ix)
}

func (s *sketch) recovery() bool {
	side := s.side()
	side.Fighters[0].Rested, side.FaceUp, side.FaceDown = true, side.FaceUp+side.FaceDown, 0
	return !s.premises.chakra && s.settings.RecoveryAmount == 0 && s.goUnnoticed(1<<effect.Rested|1<<effect.ChakraRecovered, s.leader(s.player))
}

func (s *sketch) battle(attacker, target cardIx) bool {
	if len(s.book.Steps) > int(effect.BuiltinSteps) || s.book.DamageStep != nil || s.settings.DamageLasts == effect.DamageLastsBattle ||
		s.anyModifier(func(m *modifier) bool { return m.lasts == effect.ThisBattle }) ||
		!s.goUnnoticed(attackEvents|1<<effect.BattleDamage|1<<effect.LifeLost, target) {
		return false
	}
	striker, ours, strikerBit := s.fighter(attacker)
	_, theirs, targetBit := s.fighter(target)
	striker.Rested = striker.Rested || !s.attack.active
	switch c := &s.cards[target]; {
	case *ours&strikerBit|*theirs&targetBit != 0:
		return true
	case c.zone == Leader:
		life := &s.board.Sides[c.controller&1].Life
		*life -= int(striker.DMG)
		return *life > 0 && s.goUnnoticed(1<<effect.Damaged, target)
	}
	return s.hit(target, striker.POW)
}

func (s *sketch) hit(ix cardIx, amount int32) bool {
	f, _, _ := s.fighter(ix)
	if !s.goUnnoticed(1<<effect.Damaged, ix) || amount >= f.HP && !s.current(ix).Prints(effect.HP) {
		return false
	}
	if amount >= f.HP {
		return s.fall(ix)
	}
	f.HP, f.Damage = f.HP-amount, f.Damage+amount
	return true
}

func (s *sketch) fall(ix cardIx) bool {
	_, fallen, bit := s.fighter(ix)
	*fallen |= bit
	return !s.cannot(ix, effect.BeKO) && s.movesCalmly(ix, Trash) && s.goUnnoticed(1<<effect.KO|1<<effect.LeavesField, ix)
}
