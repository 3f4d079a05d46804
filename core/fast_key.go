package core

// A move's key is all of its fields in two words, in the order of its memory, so that the compiler reads
// each word of a listed move in few loads.

// keyOf takes its move in registers. Copying one that was just written field by field stalls the processor.
//
//go:noinline
func keyOf(m Move) (head, tail uint64) {
	return uint64(m.Player) + uint64(m.Kind)<<8 + uint64(m.Card.Owner)<<16 + uint64(m.Card.Zone)<<24 + uint64(m.Card.Index)<<32 +
		uint64(m.Target.Owner)<<48 + uint64(m.Target.Zone)<<56, uint64(m.Target.Index) + uint64(uint32(m.Option))<<32
}

func moveOfKey(head, tail uint64) Move {
	return Move{
		Player: Player(head), Kind: MoveKind(head >> 8), Card: Ref{Player(head >> 16), Zone(head >> 24), uint16(head >> 32)},
		Target: Ref{Player(head >> 48), Zone(head >> 56), uint16(tail)}, Option: int32(tail >> 32),
	}
}

// listed finds a move among the legal ones, or gives nil. It looks at all of them, since the processor
// could not guess where to stop.
func (g *Game) listed(head, tail uint64) *Move {
	moves, found := g.moves, -1
	for i := range moves {
		m := &moves[i]
		h := uint64(m.Player) | uint64(m.Kind)<<8 | uint64(m.Card.Owner)<<16 | uint64(m.Card.Zone)<<24 | uint64(m.Card.Index)<<32 |
			uint64(m.Target.Owner)<<48 | uint64(m.Target.Zone)<<56
		if (h^head)|((uint64(m.Target.Index)|uint64(uint32(m.Option))<<32)^tail) == 0 {
			found = i
		}
	}
	if found < 0 {
		return nil
	}
	return &moves[found]
}
