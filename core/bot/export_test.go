package bot

import "github.com/jutsu/jutsu/core"

// Twins are a bot that takes every short cut, and one that takes none.
type Twins struct{ quick, plain *greedy }

// NewTwins makes two greedy bots, or two experts.
func NewTwins(seed uint64, expert bool) *Twins {
	t := &Twins{&greedy{seed: newRNG(seed)}, &greedy{seed: newRNG(seed)}}
	if expert {
		t.quick, t.plain = (*Lesson)(nil).expert(seed), (*Lesson)(nil).expert(seed)
	}
	t.plain.quick.off = true
	return t
}

// Rank gives each twin's moves with their gains.
func (t *Twins) Rank(view core.View, moves []core.Move) (best core.Move, quick, plain []option) {
	quick, plain = t.quick.weigh(view, moves), t.plain.weigh(view, moves)
	return favourite(quick), quick, plain
}

// Plain is the twin that takes no short cut.
func (t *Twins) Plain() core.Chooser { return t.plain }
