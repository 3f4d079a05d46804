package bot

import (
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

// lent is the memory, and the borrower that had it last.
type lent struct {
	greedy
	to *borrower
}

func (b *borrower) Choose(view core.View, moves []core.Move) core.Move {
	shelf := core.Inside().Shelf(view.Rulebook())
	l, found := shelf.Get().(*lent)
	if !found {
		l = &lent{}
	}
	if l.to != b {
		l.to, l.seed = b, b.seed
		l.quick.forgetLines()
	}
	l.looping = b.looping
	m := l.Choose(view, moves)
	b.looping = l.looping
	shelf.Put(l)
	return m
}
