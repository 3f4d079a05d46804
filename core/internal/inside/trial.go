package inside

// Line is one way through a move's questions. A fork is a question with a choice that is more than an order.
type Line struct {
	// Picks answer the first forks, by their places in the list of moves. Any other question takes its first answer.
	Picks []int
	// Try adds the forks after those, with the answers that differ.
	Forks   []Fork
	Answers []int
	Cards   []Pick // of the Answers

	Decisions int // that Foresee has begun

	List bool // whether the end of the line needs its list of moves

	MostMoves, MostAnswers, MostOptions int
}

// Pick is the card of an answer that SketchFork has listed, in a form that only the kernel reads.
type Pick int32

// NoPick is of any other answer.
const NoPick Pick = -1

// Fork is a question whose answers are Line.Answers[From:To].
type Fork struct {
	Player, From, To int
	Path             uint64 // tells it from the others of its sample, or is 0 if it comes after a pass
}
