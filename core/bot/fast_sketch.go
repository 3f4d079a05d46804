package bot

import (
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// appraiseOrigin is appraise, for the position that moves are tried from. It keeps its board for sketches.
func (b *greedy) appraiseOrigin(view core.View) score {
	q := &b.quick
	if q.off || b.valuer != nil || view.Ending() != core.NotOver {
		return b.appraise(view, b.me)
	}
	q.view = view
	core.Inside().Read(&q.view, &q.now)
	b.board.CopyFrom(&q.now)
	return b.scoreBoard(b.me, view.TurnPlayer())
}

// sketchFork finds the first fork of an activation without playing it, if the kernel can.
func (b *greedy) sketchFork(from *origin) bool {
	q := &b.quick
	if q.move.Kind != core.Activate {
		return false
	}
	from.view = q.sampleOf(from).View(b.me)
	q.view = from.view
	found := core.Inside().SketchFork(&q.view, &q.move, &q.line)
	q.makeRoomForEnds()
	return found
}

// sketchLine scores a line without playing it, if the kernel can tell its board.
func (b *greedy) sketchLine(from *origin, pick inside.Pick, end *lineEnd) bool {
	q := &b.quick
	q.view = from.view
	if !core.Inside().Sketch(&q.view, &q.move, pick, &q.now, &b.board) {
		return false
	}
	b.work++
	end.score, end.from, end.to, end.work, end.planning = b.scoreBoard(b.me, q.view.TurnPlayer()), 0, 0, 1, false
	return true
}
