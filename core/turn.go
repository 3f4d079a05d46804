package core

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Phase is a part of a turn.
type Phase uint8

// The phases. SetupPhase is turn 0, when opening hands are kept or redrawn.
const (
	SetupPhase Phase = iota
	RefreshPhase
	DrawPhase
	MainPhase
	BattlePhase
	EndPhase
)

// String is "setup", "refresh", "draw", "main", "battle" or "end".
func (p Phase) String() string { return spell(effect.PhaseNames, p) }

// MarshalText writes the phase's String.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *Phase) UnmarshalText(text []byte) error {
	return unspell(effect.PhaseNames, "phase", text, p)
}

// Ending is how a game ended.
type Ending uint8

// The endings.
const (
	NotOver Ending = iota
	OutOfLife
	OutOfCards
	Conceded
	TurnLimit
	MoveLimit
)

var endingNames = []string{"not_over", "life", "deck_out", "concession", "turn_limit", "move_limit"}

// String is "not_over", "life", "deck_out", "concession", "turn_limit" or "move_limit".
func (e Ending) String() string { return spell(endingNames, e) }

// MarshalText writes the ending's String.
func (e Ending) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (e *Ending) UnmarshalText(text []byte) error {
	return unspell(endingNames, "way to end", text, e)
}

func (g *Game) finish(winner Player, how Ending) {
	if !g.over() {
		g.winner, g.ending = winner, how
		g.emit(GameEnded, winner).total = int32(how)
	}
}

// startTurn runs Refresh and Draw, and stops in the Main phase.
func (g *Game) startTurn(p Player) {
	g.turn++
	g.turnPlayer, g.mover, g.turnMoves, g.uses = p, p, 0, g.uses[:0]
	g.volatile = len(g.sources) > 0
	if slices.ContainsFunc(g.modifiers, func(m modifier) bool { return m.from == g.turn }) {
		g.touchEffects()
	}
	g.emit(TurnStarted, p).amount = g.turn
	g.enter(RefreshPhase)
	g.refresh(p)
	if !g.phaseStep(effect.TurnStart) {
		return
	}
	g.enter(DrawPhase)
	n := g.settings.DrawLaterTurns
	switch g.turn {
	case 1:
		n = g.settings.DrawFirstTurn
	case 2:
		n = g.settings.DrawSecondTurn
	}
	g.draw(happening{player: p, amount: int32(n)})
	g.pool = g.pool[:0]
	if g.settle(); !g.over() {
		g.enter(MainPhase)
	}
}

func (g *Game) enter(phase Phase) {
	g.phase = phase
	g.touch()
}

// refresh stands the Leader, the field and the Summon card. Chakra stays as it is.
func (g *Game) refresh(p Player) {
	g.seats[p].summons = 0
	for _, ix := range g.inPlay(p) {
		if c := &g.cards[ix]; c.rested {
			g.freshFor(effect.Aspect(effect.Stand))
			c.rested = g.cannot(ix, effect.Stand)
		}
	}
	g.touch()
}

// phaseStep fires an event of the turn, and reports whether the game goes on afterwards.
func (g *Game) phaseStep(e effect.Event) bool {
	if g.watched(e) {
		g.fire(&happening{kind: e, player: g.turnPlayer})
	}
	g.settle()
	return !g.over()
}

func (g *Game) enterBattle() {
	g.emit(BattleEntered, g.turnPlayer)
	g.enter(BattlePhase)
}

// endTurn runs the End phase, and on into the next player's turn.
func (g *Game) endTurn() {
	g.enter(EndPhase)
	if !g.phaseStep(effect.TurnEnd) || !g.phaseStep(effect.Cleanup) {
		return
	}
	if g.settings.DamageLasts != effect.DamageLastsGame {
		g.healAll()
	}
	// The triggers that an expiry sets off may make effects that last "this turn" too.
	for g.expire(func(m *modifier) bool { return m.until <= g.turn }) {
		g.settle()
	}
	if g.settle(); g.over() {
		return
	}
	if int(g.turn) >= g.settings.TurnLimit {
		g.finish(Nobody, TurnLimit)
		return
	}
	g.startTurn(g.turnPlayer ^ 1)
}

// expire ends the resolved effects whose time has come, and reports whether there were any.
func (g *Game) expire(ended func(*modifier) bool) bool {
	kept := 0
	for i := range g.modifiers {
		if m := &g.modifiers[i]; !ended(m) {
			if kept < i {
				g.modifiers[kept] = *m
			}
			kept++
		}
	}
	if kept == len(g.modifiers) {
		return false
	}
	g.modifiers = g.modifiers[:kept]
	g.touchEffects()
	return true
}

// draw draws h.amount cards for h.player, and adds them to the pool.
func (g *Game) draw(h happening) {
	h.kind = effect.Drew
	if h.amount == 0 || g.barred(h.player, effect.Draw) || g.replaced(&h, nil) {
		return
	}
	drawn := int32(0)
	for ; drawn < h.amount && g.count(h.player, Deck) > 0; drawn++ {
		g.pool = append(g.pool, g.drawOne(h.player))
	}
	if drawn < h.amount && g.settings.DeckOut != effect.DeckOutNever {
		g.finish(h.player^1, OutOfCards)
	} else if h.amount = drawn; drawn > 0 {
		g.fire(&h)
	}
}

func (g *Game) drawOne(p Player) ref {
	r := g.moveCard(g.zone(p, Deck)[0], Hand, false)
	g.emitAbout(Drew, r)
	return r
}

// usedThisTurn reports whether a once-per-turn ability is spent.
func (g *Game) usedThisTurn(f *frame) bool {
	return f.ab.OncePerTurn && slices.Contains(g.uses, g.useOf(f.ab, f.controller, f.source.serial))
}

func (g *Game) markUsed(f *frame) {
	if f.ab.OncePerTurn {
		g.uses = append(g.uses, g.useOf(f.ab, f.controller, f.source.serial))
	}
}

// useOf ties a use to the card. A support's card always changes zone, so its use is the player's.
func (g *Game) useOf(a *effect.Ability, p Player, serial uint32) use {
	if a.Kind == effect.SupportAbility {
		serial = g.cards[g.rulesCard(p)].serial
	}
	return use{serial, a.ID}
}
