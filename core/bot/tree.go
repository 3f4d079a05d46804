package bot

import (
	"math"

	"github.com/jutsu/jutsu/core"
)

const (
	ripe        = 3   // the visits after which a node gets children
	curiosity   = 150 // how much a move's few visits count for it
	habitBonus  = 600 // the value that a node's habitual move starts ahead by
	longestWalk = 400 // decisions after which a rollout is scored as it stands
)

// node is the games that share some moves, whatever the hidden cards were.
type node struct {
	label       label
	visits, sum int // sum is of values for the searching bot
	offered     int // how often its move was legal
	children    []*node
}

func (n *node) mean() int { return n.sum / max(n.visits, 1) }

// label names a move across samples. A card that is not in play is known by its face, as its place varies.
type label struct {
	move    core.Move
	printed *core.Definition
}

func labelOf(view core.View, m core.Move) label {
	if zone := m.Card.Zone; zone == core.Rules || zone == core.Leader || zone == core.Field {
		return label{move: m}
	}
	l := label{m, view.Card(m.Card).Printed}
	l.move.Card.Index = 0
	return l
}

func (n *node) child(l label) *node {
	for _, c := range n.children {
		if c.label == l {
			return c
		}
	}
	c := &node{label: l}
	n.children = append(n.children, c)
	return c
}

// walk is one iteration: it chooses for both seats, down the tree and then by habit.
type walk struct {
	habit     *habit
	luck      rng
	me        core.Player
	first     core.Move
	at        *node // nil once it has left the tree
	path      []*node
	decisions int
	until     int // the turn at which it stops
}

func (w *walk) Choose(view core.View, moves []core.Move) core.Move {
	switch w.decisions++; {
	case w.decisions == 1:
		return w.first
	case w.decisions > longestWalk || view.Turn() >= w.until && !answers(moves[0]):
		return core.Move{} // no move, which stops Play
	}
	usual := w.habit.choose(w.luck, view, moves)
	if w.at == nil || w.at.visits < ripe {
		w.at = nil
		return moves[usual]
	}
	return moves[w.descend(view, moves, usual)]
}

// descend picks the child with the best mean for its player, plus a bonus that fades with its visits.
func (w *walk) descend(view core.View, moves []core.Move, usual int) int {
	parent := w.at
	best, top := 0, math.MinInt
	for i, m := range moves {
		c := parent.child(labelOf(view, m))
		c.offered++
		// The parent's mean stands in for one visit, so that one lucky sample does not settle a move.
		value := (c.sum + parent.mean()) / (c.visits + 1)
		if m.Player != w.me {
			value = -value
		}
		bonus := int(curiosity * math.Sqrt(float64(c.offered)))
		if answers(m) {
			bonus += habitBonus
		}
		if i == usual {
			value += habitBonus
		}
		if value += bonus / (c.visits + 1); value > top {
			best, top, w.at = i, value, c
		}
	}
	w.path = append(w.path, w.at)
	return best
}
