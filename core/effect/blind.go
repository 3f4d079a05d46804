package effect

// Blind is a player who needs nothing but the number of legal moves. Roll gives the place of the move
// that its Choose would, which spares the kernel from finding that move in the list.
type Blind interface {
	Roll(moves Count) int
}

// Count is a type of its own, so that no other program's player is Blind by accident.
type Count int
