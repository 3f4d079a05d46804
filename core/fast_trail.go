package core

import (
	"fmt"
	"math"
	"sync/atomic"
)

// trail is a snapshot, and the moves made since. A game that has one is spared a snapshot before each move,
// and the memory of each turn if no script could ask for it. Whatever needs either plays the trail again.
type trail struct {
	start  *state // nil if the game has no trail
	moves  []Move // with the answers
	before int    // how many of them lead to the move that is running

	behind bool         // the game's base is not the position before that move
	wanted bool         // a move that asks is likely to need its base
	missed bool         // it has been played again for a base, so every move takes a snapshot
	habit  *atomic.Bool // whether moves like that one have asked
	wait   int          // moves until a trail starts
}

// movesBeforeTrail keeps a trail from a clone that is itself cloned a move or two later.
const movesBeforeTrail = 8

// habits are the sorts of move that have asked a question, in any game of a rulebook. They are only a guess
// at which moves need a snapshot, so sorts may share a place.
type habits [2048]atomic.Bool

func (g *Game) habitOf(m *Move) *atomic.Bool {
	sort := 0
	switch {
	case m.Card.Zone != Rules:
		sort = int(g.cards[g.cardAt(m.Card)].face)
	case len(g.chain) > 0 && int(g.window.passes)+1 >= g.settings.Passes:
		sort = int(g.chain[len(g.chain)-1].source.face)
	}
	return &g.rules.habits[uint(sort<<4+int(m.Kind))%uint(len(habits{}))]
}

// beginOnTrail is begin, for a player's move.
func (g *Game) beginOnTrail(m *Move) {
	t := &g.trail
	if t.start == nil && !g.startTrail() {
		g.begin(m)
		return
	}
	t.before, t.behind, t.habit = len(t.moves), !t.missed, nil
	t.moves = append(t.moves, *m)
	g.attempt.start(m)
	if t.wanted && t.behind {
		t.habit = g.habitOf(m)
		t.behind = !t.habit.Load()
	}
	if !t.behind {
		g.setBase(&g.state)
	}
}

func (g *Game) startTrail() bool {
	t := &g.trail
	if t.wait > 0 || g.rules.plain {
		t.wait--
		return false
	}
	t.start, t.moves = g.rules.blankBase(), t.moves[:0]
	t.start.copyFrom(&g.state)
	g.stopRemembering()
	return true
}

func (t *trail) noteAnswer(m *Move) {
	if t.start != nil {
		t.moves = append(t.moves, *m)
	}
}

// dropTrail is for a game that needs nothing of its past. Another trail starts after so many moves.
func (g *Game) dropTrail(wait int) {
	t := &g.trail
	if t.start != nil {
		g.rules.bases.Put(t.start)
	}
	*t = trail{moves: t.moves[:0], wait: wait}
}

// catchUp makes the game's base the position before the move that is running.
func (g *Game) catchUp() {
	t := &g.trail
	if !t.behind {
		return
	}
	replay, err := g.replayTrail(t.moves[:t.before], (*Game).stopRemembering)
	if err != nil {
		panic(fmt.Sprintf("core: a move that succeeded fails when it is played again: %v", err))
	}
	g.setBase(&replay.state)
	replay.Recycle()
	t.behind, t.missed = false, true
	if t.habit != nil {
		t.habit.Store(true)
	}
}

// leaveTrail gives a game all that its trail spared it. One that has needed that starts no other, except in Play.
func (g *Game) leaveTrail() {
	if g.asking {
		g.catchUp()
	}
	if t := &g.trail; t.start != nil && !g.remembers() {
		// Remembering takes a few steps. A move that had none to spare leaves the memory as it was before.
		replay, _ := g.replayTrail(t.moves, func(*Game) {})
		g.takeMemory(&replay.state)
		if g.asking && replay.asking {
			g.base.takeMemory(replay.base)
		}
		replay.Recycle()
	}
	g.dropTrail(math.MaxInt)
}

func (s *state) takeMemory(o *state) {
	overwrite(&s.memories, o.memories)
	overwrite(&s.remembered, o.remembered)
	s.watch.unheeded = 0
}

func (g *Game) replayTrail(moves []Move, prepare func(*Game)) (replay *Game, err error) {
	replay = g.rules.blankGame()
	if g.verdicts != nil && replay.verdicts == nil {
		replay.keepMemory()
	}
	replay.useRulebook(g.rules, &g.faces)
	replay.copyFrom(g.trail.start)
	replay.trail.wait, replay.log.unread = math.MaxInt, math.MaxUint64
	prepare(replay)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = replay.step(&moves[i])
	}
	return replay, err
}
