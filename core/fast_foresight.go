package core

import (
	"encoding/binary"

	"github.com/jutsu/jutsu/core/internal/inside"
	"github.com/jutsu/jutsu/core/internal/random"
)

// foresight follows a game from a bot's latest sample. Until chance or a card that the bot does not know has a
// part in a move, that move goes just as it did in the sample. So the bot has tried its answers already.
type foresight struct {
	line   *inside.Line // tells the bot from any other, and is nil if the game has been changed by hand
	rng    random.Source
	missed knowers // the players who do not know some card that has been moved or read since
}

func (g *Game) startForesight(line *inside.Line) { g.foresight = foresight{line: line, rng: g.rng} }

func (g *Game) noteMoved(c *card) { g.foresight.missed |= ^c.known }

// noteSecrets notes that a hidden zone has been looked through.
func (g *Game) noteSecrets() { g.foresight.missed = everyone }

// foreseenPath is the path to the open question, or 0 if a line of the latest sample may have gone otherwise.
func (g *Game) foreseenPath(viewer Player, line *inside.Line) uint64 {
	f := &g.foresight
	if !g.asking || f.line != line || f.rng != g.rng || f.missed&only(viewer) != 0 || g.watch.unusual || len(g.attempt.skips) > 0 {
		return 0
	}
	return g.path()
}

// path sums up the running move and the answers so far in one number.
func (g *Game) path() uint64 {
	sum, a := uint64(0), &g.attempt
	add := func(n uint64) { sum = (sum<<23 | sum>>41 ^ n) * 0x9e3779b97f4a7c15 }
	head := a.move.head()
	add(binary.NativeEndian.Uint64(head[:]))
	add(uint64(a.move.Target.Index)<<32 | uint64(a.move.Option))
	add(uint64(g.turn)<<32 | uint64(g.turnMoves))
	for i := range a.answers {
		add(uint64(a.answers[i].to) + 1<<32)
	}
	for _, picks := range [...][]uint16{a.picks, g.question.picks} {
		for _, pick := range picks {
			add(uint64(pick) + 1)
		}
	}
	return sum
}

// restsOnNoSecret reports whether what every visible card is would be the same with any other hidden cards.
func (g *Game) restsOnNoSecret() bool {
	return !g.watch.unusual && g.afterChange&redoConditions == 0 && !g.isDue(redoDerive)
}
