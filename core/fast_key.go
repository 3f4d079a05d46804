package core

import "unsafe"

// head is the first eight bytes of a move, which tell most moves apart in one comparison.
func (m *Move) head() [8]byte { return *(*[8]byte)(unsafe.Pointer(m)) }

// The head has no padding.
const _ = uint(unsafe.Offsetof(Move{}.Target) + unsafe.Offsetof(Ref{}.Index) - 8)

// listed finds a move among the legal ones, or gives nil.
func (g *Game) listed(m *Move) *Move {
	moves, head := g.moves, m.head()
	for i := range moves {
		if o := &moves[i]; o.head() == head && o.Option == m.Option && o.Target.Index == m.Target.Index {
			return o
		}
	}
	return nil
}
