package core

import (
	"encoding/binary"
	"math/bits"

	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/internal/random"
)

// foresight follows a game from a bot's latest decision. Until chance or a card that the bot does not know has a
// part in a move, that move goes just as it did in the bot's sample. So the bot has tried its answers already.
type foresight struct {
	decision
	rng    random.Source
	missed knowers // the players who do not know some card that has been moved or read since
}

// decision tells one decision of a bot from any other, in this game or another.
type decision struct {
	line   *inside.Line // nil if the game has been changed by hand
	number int
	viewer Player
}

func (g *Game) startForesight(viewer Player, line *inside.Line) {
	line.Decisions++
	g.foresight = foresight{decision: decision{line, line.Decisions, viewer}, rng: g.rng}
}

func (g *Game) noteMoved(c *card) { g.foresight.missed |= ^c.known }

// noteSecrets notes that a hidden zone has been looked through.
func (g *Game) noteSecrets() { g.foresight.missed = everyone }

// foreseenPath is the path to the open question, or 0 if a line of the latest decision may have gone otherwise.
func (g *Game) foreseenPath(viewer Player, line *inside.Line) uint64 {
	f := &g.foresight
	if !g.asking || f.decision != (decision{line, line.Decisions, viewer}) || f.rng != g.rng || f.missed&only(viewer) != 0 || g.watch.unusual || len(g.attempt.skips) > 0 {
		return 0
	}
	return g.path()
}

// pathFrom sums up a move, and when it is made, in one number.
func pathFrom(m *Move, turn, turnMoves int32) uint64 {
	head := m.head()
	path := extendPath(0, binary.NativeEndian.Uint64(head[:]))
	path = extendPath(path, uint64(m.Target.Index)<<32|uint64(m.Option))
	return extendPath(path, uint64(turn)<<32|uint64(turnMoves))
}

func extendPath(path, n uint64) uint64 { return (bits.RotateLeft64(path, 23) ^ n) * 0x9e3779b97f4a7c15 }

// path sums up the running move and the answers so far.
func (g *Game) path() uint64 {
	a := &g.attempt
	path := pathFrom(&a.move, g.turn, g.turnMoves)
	for i := range a.answers {
		path = extendPath(path, uint64(a.answers[i].to)+1<<32)
	}
	for _, picks := range [...][]uint16{a.picks, g.question.picks} {
		for _, pick := range picks {
			path = extendPath(path, uint64(pick)+1)
		}
	}
	return path
}

// restsOnNoSecret reports whether what every visible card is would be the same with any other hidden cards.
func (g *Game) restsOnNoSecret() bool {
	return !g.watch.unusual && g.afterChange&redoConditions == 0 && !g.isDue(redoDerive)
}
