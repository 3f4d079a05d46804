package core

import "github.com/jutsu/jutsu/core/effect"

// A game is quiet when nothing answers or remembers the passing of its phases and steps. Most rows of the
// tables then only move the cursor, so these short cuts do the work of several at once. Each stops, with the
// cursor on the row that it has reached, as soon as there may be something to settle.

const (
	turnEvents   = 1<<effect.PhaseStart | 1<<effect.TurnStart | 1<<effect.TurnEnd | 1<<effect.Cleanup
	attackEvents = 1<<effect.StepStart | 1<<effect.BattleEnd
)

// quietRows are the rows that the short cuts stop on.
type quietRows struct{ main, heal, stand, draw, battleEnd uint8 }

func findQuietRows(r *Rulebook) quietRows {
	turn := func(phase effect.Phase, name string) uint8 {
		return uint8(findRow(r.turnRows, effect.PhaseNames[phase], name))
	}
	return quietRows{
		main: turn(effect.MainPhase, "moves"), heal: turn(effect.EndPhase, "heal"), stand: turn(effect.RefreshPhase, "stand"),
		draw: turn(effect.DrawPhase, "draw"), battleEnd: uint8(findRow(r.attackRows, "", "battle_end")),
	}
}

func (g *Game) isQuiet(events effect.EventSet) bool {
	return g.watch.unheeded&events == events && !g.watch.unusual && g.passesChecks()
}

// changeTurnQuietly goes on from the Main phase towards that of the next turn.
func (g *Game) changeTurnQuietly() {
	rows := &g.rules.quietRows
	if g.cursor != rows.main || g.phaseSkipped || g.wantsBattle || g.seats[A].skips|g.seats[B].skips != 0 || !g.isQuiet(turnEvents) {
		return
	}
	g.cursor, g.phase = rows.heal, effect.EndPhase
	g.touch()
	g.healForTurn()
	g.expire(func(s *span) bool { return s.until <= g.turn })
	if int(g.turn) >= g.settings.TurnLimit || !g.passesChecks() {
		g.settle()
		return
	}
	g.cursor = g.rules.turnStartRow
	g.beginTurn()
	if g.redo&redoControl != 0 {
		return
	}
	g.cursor, g.phase = rows.stand, effect.RefreshPhase
	g.touch()
	g.refresh()
	if !g.passesChecks() {
		return
	}
	g.cursor, g.phase = rows.draw, effect.DrawPhase
	g.touch()
	g.drawForTurn()
}

// finishAttackQuietly goes on from the row before the damage step.
func (g *Game) finishAttackQuietly() bool {
	a, r := &g.attack, g.rules
	if a.cursor+2 != r.damageRow || r.damageRow+1 != r.quietRows.battleEnd || !g.isQuiet(attackEvents) || g.brokenOff() {
		return false
	}
	a.cursor, a.step = r.damageRow, effect.Damage
	g.touchConditions()
	g.dealBattleDamage()
	if !g.over() && !g.window.open && g.isQuiet(attackEvents) {
		g.endAttack()
	}
	return true
}
