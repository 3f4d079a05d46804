package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// turnState is where the game stands in a turn.
type turnState struct {
	turn          int32
	turnMoves     int32
	forcedAttacks int32
	turnPlayer    Player
	regular       Player // who had the latest turn that was not an extra one
	phase         effect.Phase
	cursor        uint8 // the row of Rulebook.turnRows that ran last

	awaiting      bool // the row waits for a player's move
	phaseSkipped  bool
	wantsBattle   bool // the turn player has chosen to enter the Battle phase
	battleSkipped bool
}

// row is one line of the table of a turn, or of an attack. Rows run in order until one opens a window or
// waits for a move, and play goes on from the cursor afterwards. Each settles the state when its rule says.
type row struct {
	of, name string // its phase or step, and its name there, by which a reload finds it
	phase    effect.Phase
	step     effect.Step
	always   bool // it runs even if its phase is skipped
	run      func(*Game)
}

// turnTable lays out the set-up, and then a turn.
func turnTable(book *effect.Book) (rows []row) {
	phase := effect.SetupPhase
	add := func(name string, always bool, run func(*Game)) {
		rows = append(rows, row{of: book.Phases[phase].Name, name: name, phase: phase, always: always, run: run})
	}
	add("deal", true, (*Game).dealHands)
	add("game_start", true, firing(effect.GameStart))
	add("begin_turn", true, (*Game).beginTurn)
	for _, phase = range book.PhaseOrder() {
		add("enter", true, (*Game).enterPhase)
		switch phase {
		case effect.RefreshPhase:
			add("stand", false, (*Game).refresh)
			add("turn_start", true, firing(effect.TurnStart))
		case effect.DrawPhase:
			add("draw", false, (*Game).drawForTurn)
		case effect.MainPhase, effect.BattlePhase:
			add("moves", false, func(g *Game) { g.awaiting = true })
		case effect.EndPhase:
			add("turn_end", false, firing(effect.TurnEnd))
			add("cleanup", true, firing(effect.Cleanup))
			add("heal", true, (*Game).healForTurn)
			add("expire", true, (*Game).expireForTurn)
		default:
			add("open", false, (*Game).openPhase)
		}
	}
	add("end_turn", true, (*Game).endTurn)
	return rows
}

// findRow gives the place of a row in a table, or -1.
func findRow(rows []row, of, name string) int {
	return slices.IndexFunc(rows, func(r row) bool { return r.of == of && r.name == name })
}

// playOn runs rows until a player must decide something.
func (g *Game) playOn() {
	for !g.over() && !g.window.open {
		switch {
		case g.attack.waiting:
			g.mover = g.soleActor()
			return
		case g.attack.active:
			g.nextAttackRow()
		case g.awaiting && g.phase == effect.SetupPhase:
			return
		case g.awaiting:
			g.mover = g.turnPlayer
			return
		default:
			g.runTurnRows()
		}
	}
}

func (g *Game) runTurnRows() {
	g.changeTurnQuietly()
	for rows := g.rules.turnRows; !g.awaiting && !g.window.open && !g.over(); {
		g.cursor++
		if r := &rows[g.cursor]; r.always || !g.phaseSkipped {
			r.run(g)
		}
	}
}

// firing is a row that fires an event of the turn.
func firing(e effect.Event) func(*Game) {
	return func(g *Game) {
		g.fire(&happening{kind: e, player: g.turnPlayer})
		g.settle()
	}
}

func (g *Game) inTurnOrder() [2]Player { return [2]Player{g.turnPlayer, g.turnPlayer ^ 1} }

func (g *Game) beginTurn() {
	if n := len(g.extraTurns); n > 0 && g.turn > 0 {
		g.turnPlayer, g.extraTurns = g.extraTurns[n-1], g.extraTurns[:n-1]
	} else {
		g.regular ^= 1
		g.turnPlayer = g.regular
	}
	g.turn++
	g.loop.turns++
	g.forcedAttacks = 0
	g.mover, g.turnMoves, g.turnUses = g.turnPlayer, 0, g.turnUses[:0]
	g.wantsBattle, g.battleSkipped = false, g.spendSkip(effect.BattlePhase)
	g.forgetTurn()
	g.touchTurn()
	g.emit(TurnStarted, g.turnPlayer).amount = g.turn
	if len(g.modifiers) > 0 {
		g.dropControlWithoutRoom()
	}
}

// nextTurnOf is the number of a player's next turn, extra turns included.
func (g *Game) nextTurnOf(p Player) int32 {
	turn := g.turn + 1
	for _, extra := range slices.Backward(g.extraTurns) {
		if extra == p {
			return turn
		}
		turn++
	}
	return turn + truth(g.regular == p)
}

// grantExtraTurn gives a player a turn after this one.
func (g *Game) grantExtraTurn(p Player) {
	if len(g.extraTurns) >= maxModifiers {
		g.fail("too many extra turns are waiting at once", "look for a loop that never ends")
	}
	g.extraTurns = append(g.extraTurns, p)
	g.reschedule()
	g.emit(ExtraTurn, p)
}

// skipPhase makes a player's next such phase that has not begun not happen.
func (g *Game) skipPhase(p Player, phase effect.Phase) {
	g.checkIdleTurns()
	battleAhead := g.turn > 0 && int(g.cursor) < findRow(g.rules.turnRows, effect.PhaseNames[effect.BattlePhase], "enter")
	if phase == effect.BattlePhase && p == g.turnPlayer && battleAhead {
		g.battleSkipped = true
	} else {
		g.seats[p].skips |= 1 << phase
	}
	g.emit(PhaseSkipped, p).detail = g.log.keep(&g.book.Phases[phase].Name)
}

// spendSkip reports whether the turn player skips a phase, which uses that skip up.
func (g *Game) spendSkip(phase effect.Phase) bool {
	skips := &g.seats[g.turnPlayer&1].skips
	skipped := *skips>>phase&1 != 0
	*skips &^= 1 << phase
	return skipped
}

// enterPhase begins a phase, unless it is skipped. A player who skips Main goes straight to Battle.
func (g *Game) enterPhase() {
	phase := g.rules.turnRows[g.cursor].phase
	if phase == effect.BattlePhase {
		g.phaseSkipped = !g.wantsBattle || g.battleSkipped
	} else {
		g.phaseSkipped = g.spendSkip(phase)
	}
	if g.phaseSkipped {
		g.wantsBattle = g.wantsBattle || phase == effect.MainPhase && g.settings.BattlePhase
		if phase == effect.RefreshPhase || phase == effect.EndPhase {
			g.phase = phase // the turn still starts and ends
			g.touch()
		}
		return
	}
	if phase == effect.BattlePhase {
		g.emit(BattleEntered, g.turnPlayer)
	} else if phase >= effect.BuiltinPhases {
		g.emit(PhaseStarted, g.turnPlayer).detail = g.log.keep(&g.book.Phases[phase].Name)
	}
	g.phase = phase
	g.touch()
	g.fire(&happening{kind: effect.PhaseStart, player: g.turnPlayer})
	if len(g.waiting)+len(g.hiddenChances) > 0 || g.redo&redoControl != 0 {
		g.settle()
	}
}

// openPhase lets the players act in a pack's phase.
func (g *Game) openPhase() {
	switch g.book.Phases[g.phase].Opens {
	case effect.OpensMoves:
		g.awaiting = true
	case effect.OpensWindow:
		g.openWindow(g.turnPlayer)
	}
	g.settle()
}

// inPhaseWithMoves reports whether the game stands in a pack's phase that `next` leaves.
func (g *Game) inPhaseWithMoves() bool { return g.awaiting && g.phase >= effect.BuiltinPhases }

func (g *Game) healForTurn() {
	if g.settings.DamageLasts != effect.DamageLastsGame {
		g.healAll()
	}
}

// expireForTurn runs again until nothing is left to expire, since the triggers that an expiry sets off
// may make effects that last "this turn" too.
func (g *Game) expireForTurn() {
	expired := g.expire(func(s *span) bool { return s.until <= g.turn })
	g.settle()
	if expired || g.window.open {
		g.cursor--
	}
}

func (g *Game) endTurn() {
	if int(g.turn) >= g.settings.TurnLimit {
		g.finish(Nobody, TurnLimit)
	}
	g.cursor = g.rules.turnStartRow - 1
}

func (g *Game) checkBattle(now effect.Window) check.Code {
	switch {
	case !g.settings.BattlePhase:
		return check.NoBattlePhase
	case now&effect.AnyWindow != 0:
		return check.WindowOpen
	case now&effect.YourMain == 0:
		return check.WrongPhase
	case g.battleSkipped:
		return check.Prohibited
	}
	return check.Legal
}

func (g *Game) checkEnd(p Player, now effect.Window) check.Code {
	switch {
	case g.inWindow():
		return check.WindowOpen
	case g.inPhaseWithMoves():
		return check.WrongPhase
	}
	if _, bound := g.dutyBound(p, now); bound {
		return check.MustAttack
	}
	return check.Legal
}

func (g *Game) checkNext() check.Code {
	switch {
	case !g.inPhaseWithMoves():
		return check.WrongPhase
	case g.inWindow():
		return check.WindowOpen
	}
	return check.Legal
}
