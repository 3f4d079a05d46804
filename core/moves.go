package core

import "github.com/jutsu/jutsu/core/effect"

// listMoves works out the legal moves. It is built from the checks that explain a refusal, but makes
// each once for all the cards that share it, and stops early where no rule script could waive a failure.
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
	if g.seats[p&1].spent > 0 && g.checkRecovery(p, now) == legal {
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
	const plays = effect.NormalSummonMove | effect.EXSummonMove | effect.SetMove
	amended := g.book.Amended&plays != 0
	cannotSummon, _ := g.checkSummoner(p, false, now)
	cannotSet := g.checkSetter(p, now)
	for i, ix := range g.zone(p, Hand) {
		d := g.def(ix)
		cannot := g.statsOf(ix).Cannot
		summon := cannotSummon == 0 && cannot&effect.BeSummoned == 0
		set := d.HasSupport && cannotSet == 0 && cannot&effect.BeSet == 0
		if amended || d.Requirements != nil || d.Type == effect.EXType {
			summon = (d.Requirements == nil || !g.lacksMaterials(ix, d.Requirements.Cost)) && g.checkSummon(ix, now) == legal
		}
		if amended {
			set = g.checkSet(ix, now) == legal
		}
		if summon {
			g.list(Summon, p, Hand, i)
		}
		if set {
			g.list(Set, p, Hand, i)
		}
	}
}

// list adds a move with one of the player's cards.
func (g *Game) list(kind MoveKind, p Player, z Zone, i int) *Move {
	g.moves = append(g.moves, Move{})
	m := &g.moves[len(g.moves)-1]
	m.Player, m.Kind, m.Card.Owner, m.Card.Zone, m.Card.Index = p, kind, p, z, uint16(i)
	return m
}

func (g *Game) listSupports(p Player, z Zone, now effect.Window) {
	open := now
	if g.book.Amended&effect.SupportMove != 0 {
		open = ^effect.Window(0)
	}
	for i, ix := range g.zone(p, z) {
		c := &g.cards[ix]
		if d := g.defs[c.def]; d.SupportWindows&open != 0 && (c.slot == 0 || !g.statsOf(ix).Negated) {
			for _, a := range d.Of[effect.SupportAbility] {
				if g.mayActivate(ix, a, now) {
					g.list(Activate, p, z, i).Option = a.ID
				}
			}
		}
	}
}

func (g *Game) listAbilities(p Player, now effect.Window) {
	if g.watch.Activates&now == 0 && g.book.Amended&effect.AbilityMove == 0 {
		return
	}
	keywords := g.book.KeywordsWith[effect.Activated] != 0
	for i, ix := range g.inPlay(p) {
		if !keywords && len(g.def(ix).Of[effect.Activated]) == 0 {
			continue
		}
		for _, a := range g.abilitiesOf(ix, effect.Activated) {
			if card := inPlayHandle(p, i); g.mayActivate(ix, a, now) {
				g.list(Activate, p, card.Zone, int(card.Index)).Option = a.ID
			}
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	amended := g.book.Amended&effect.AttackMove != 0
	attackers, targets := g.inPlay(p), g.inPlay(p^1)
	var few [12]codes
	protected := few[:0]
	for i := 1; i < len(attackers); i++ {
		if g.cards[attackers[i]].rested && !amended {
			continue
		}
		failed := g.checkAttacker(attackers[i], now)
		if failed != 0 && !amended {
			continue
		}
		for j := len(protected) + 1; j < len(targets); j++ {
			protected = append(protected, g.checkTarget(targets[j]))
		}
		card, ignored := inPlayHandle(p, i), g.ignoredBy(attackers[i])
		for j, target := range protected {
			if g.conclude(effect.AttackMove, attackers[i], failed|target&^ignored) == legal {
				g.list(Attack, p, card.Zone, int(card.Index)).Target = inPlayHandle(p^1, j+1)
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
