package bot

import (
	"sync"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/internal/inside"
)

// borrower is the bot "greedy", without working memory of its own. A simulation makes two bots for every game,
// so each borrows that for one decision at a time.
type borrower struct {
	inside.Ours
	seed    rng
	looping bool
}

type lent struct {
	greedy
	to *borrower // last
}

var lenders = sync.Pool{New: func() any { return &lent{} }}

func (b *borrower) Choose(view core.View, moves []core.Move) core.Move {
	l := lenders.Get().(*lent)
	if l.to != b {
		l.to, l.seed = b, b.seed
		l.quick.forgetLines()
	}
	l.looping = b.looping
	m := l.Choose(view, moves)
	b.looping = l.looping
	lenders.Put(l)
	return m
}
