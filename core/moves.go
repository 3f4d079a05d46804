package core

import "github.com/jutsu/jutsu/core/effect"

// listMoves works out the legal moves. It asks the same checks that explain a refusal, and skips a
// check only where no rule script could waive what it would fail.
func (g *Game) listMoves() {
	g.moves = g.moves[:0]
	p := g.mover
	switch {
	case g.over():
		return
	case g.phase == SetupPhase:
		g.moves = append(g.moves, Move{Player: p, Kind: Keep}, Move{Player: p, Kind: Mulligan})
		return
	}
	now := g.moments(p)
	if now&effect.YourMain != 0 || g.book.Amended&(effect.NormalSummonMove|effect.EXSummonMove|effect.SetMove) != 0 {
		g.listPlays(p, now)
	}
	g.listSupports(p, Hand, now)
	g.listSupports(p, Support, now)
	g.listAbilities(p, now)
	if now&g.attackWindow() != 0 || g.book.Amended&effect.AttackMove != 0 {
		g.listAttacks(p, now)
	}
	if g.checkRecovery(p, now) == legal {
		g.moves = append(g.moves, Move{Player: p, Kind: Recover})
	}
	if g.checkBattle(now) == legal {
		g.moves = append(g.moves, Move{Player: p, Kind: Battle})
	}
	g.moves = append(g.moves, g.giveWay())
}

// giveWay is the move that is always legal: a pass in a window, and otherwise the end of the turn.
func (g *Game) giveWay() Move {
	if g.window.open {
		return Move{Player: g.mover, Kind: Pass}
	}
	return Move{Player: g.mover, Kind: End}
}

func (g *Game) checkBattle(now effect.Window) code {
	switch {
	case !g.settings.BattlePhase:
		return noBattlePhase
	case now&effect.AnyWindow != 0:
		return windowOpen
	case now&effect.YourMain == 0:
		return wrongPhase
	}
	return legal
}

func (g *Game) listPlays(p Player, now effect.Window) {
	for i, ix := range g.zone(p, Hand) {
		card := Ref{p, Hand, uint16(i)}
		if g.checkSummon(ix, now) == legal {
			g.moves = append(g.moves, Move{Player: p, Kind: Summon, Card: card})
		}
		if g.checkSet(ix, now) == legal {
			g.moves = append(g.moves, Move{Player: p, Kind: Set, Card: card})
		}
	}
}

func (g *Game) listSupports(p Player, z Zone, now effect.Window) {
	open := now
	if g.book.Amended&effect.SupportMove != 0 {
		open = ^effect.Window(0)
	}
	for i, ix := range g.zone(p, z) {
		if g.def(ix).SupportWindows&open != 0 {
			g.listActivations(ix, Ref{p, z, uint16(i)}, effect.SupportAbility, now)
		}
	}
}

func (g *Game) listAbilities(p Player, now effect.Window) {
	for i, ix := range g.inPlay(p) {
		if len(g.def(ix).Of[effect.Activated]) > 0 || g.book.KeywordsWith[effect.Activated] != 0 {
			g.listActivations(ix, inPlayHandle(p, i), effect.Activated, now)
		}
	}
}

func (g *Game) listActivations(ix cardIx, card Ref, kind effect.Kind, now effect.Window) {
	for _, a := range g.abilitiesOf(ix, kind) {
		if (a.Windows&now != 0 || g.book.Amended != 0) && g.checkActivate(ix, a, now) == legal {
			g.moves = append(g.moves, Move{Player: card.Owner, Kind: Activate, Card: card, Option: a.ID})
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	amended := g.book.Amended&effect.AttackMove != 0
	attackers, targets := g.inPlay(p), g.inPlay(p^1)
	for i := 1; i < len(attackers); i++ {
		failed := g.checkAttacker(attackers[i], now)
		if failed != 0 && !amended {
			continue
		}
		for j := 1; j < len(targets); j++ {
			if g.conclude(effect.AttackMove, attackers[i], failed|g.checkTarget(attackers[i], targets[j])) == legal {
				g.moves = append(g.moves, Move{Player: p, Kind: Attack, Card: inPlayHandle(p, i), Target: inPlayHandle(p^1, j)})
			}
		}
	}
}

// inPlayHandle is the handle of the i-th card of inPlay.
func inPlayHandle(p Player, i int) Ref {
	if i < int(Field) {
		return Ref{p, Zone(i), 0}
	}
	return Ref{p, Field, uint16(i - int(Field))}
}
