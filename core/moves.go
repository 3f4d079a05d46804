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
	cards, defs := g.cards, g.defs
	for i, ix := range g.zone(p, Hand) {
		c := &cards[ix]
		d := defs[c.def]
		summon, set := cannotSummon == 0, d.HasSupport && cannotSet == 0
		if amended || c.slot != 0 || d.Base.Cannot != 0 {
			summon, set = g.checkSummon(ix, now) == legal, g.checkSet(ix, now) == legal
		} else if d.Requirements != nil || d.Type == effect.EXType {
			summon = g.maySummon(ix, now)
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
	seat := &g.seats[p&1]
	plain := g.book.Amended&effect.SupportMove == 0 && seat.cannot&effect.Activate == 0
	where := inHandInOthersTurn
	switch {
	case z == Support:
		where, plain = whenSet, plain && g.settings.UsableWhenSet
	case p == g.turnPlayer:
		where = inHandInOwnTurn
	case !g.rules.handAlways && plain:
		return
	}
	cards, defs := g.cards, g.defs
	for i, ix := range g.zone(p, z) {
		c := &cards[ix]
		d := defs[c.def]
		if s := &d.support; plain && s.ability != nil && c.slot == 0 {
			if s.open[where]&now == 0 || s.chakra > seat.chakra {
				continue
			}
			if s.target == nil || g.enoughOnField(s.target, ix) == effect.Yes {
				g.list(Activate, p, z, i).Option = s.ability.ID
				continue
			}
		}
		if d.HasSupport {
			g.listActivations(ix, effect.SupportAbility, Ref{p, z, uint16(i)}, now)
		}
	}
}

func (g *Game) listActivations(ix cardIx, kind effect.Kind, card Ref, now effect.Window) {
	for _, a := range g.abilitiesOf(ix, kind) {
		if g.mayActivate(ix, a, now) {
			g.list(Activate, card.Owner, card.Zone, int(card.Index)).Option = a.ID
		}
	}
}

func (g *Game) listAbilities(p Player, now effect.Window) {
	if g.watch.Activates&now == 0 && g.book.Amended&effect.AbilityMove == 0 {
		return
	}
	keywords := g.book.KeywordsWith[effect.Activated] != 0
	cards, defs := g.cards, g.defs
	for i, ix := range g.inPlay(p) {
		if keywords || len(defs[cards[ix].def].Of[effect.Activated]) > 0 {
			g.listActivations(ix, effect.Activated, inPlayHandle(p, i), now)
		}
	}
}

func (g *Game) listAttacks(p Player, now effect.Window) {
	amended := g.book.Amended&effect.AttackMove != 0
	moment := g.checkAttackMoment(now)
	if moment != 0 && !amended {
		return
	}
	type target struct {
		at     Ref
		failed codes
	}
	var few [12]target
	targets, listed := few[:0], false
	for i, ix := range g.inPlay(p)[1:] {
		if g.cards[ix].rested && !amended {
			continue
		}
		failed, ignored := g.checkAttacker(ix)
		if failed != 0 && !amended {
			continue
		}
		if !listed {
			for j, other := range g.inPlay(p ^ 1)[1:] {
				targets = append(targets, target{inPlayHandle(p^1, j+1), g.checkTarget(other)})
			}
			listed = true
		}
		card := inPlayHandle(p, i+1)
		for _, t := range targets {
			if failed := moment | failed | t.failed&^ignored; failed == 0 && !amended || amended && g.conclude(effect.AttackMove, ix, failed) == legal {
				g.list(Attack, p, card.Zone, int(card.Index)).Target = t.at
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
