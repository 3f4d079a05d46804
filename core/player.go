package core

import "fmt"

// Player is a seat at the table, or a point of view.
type Player uint8

// A and B play. Nobody wins a draw, and as a point of view knows only what is public. The Judge
// knows everything.
const (
	A Player = iota
	B
	Nobody
	Judge
)

var playerNames = []string{"A", "B", "nobody", "judge"}

// Opponent is the other of A and B. For anyone else it is Nobody.
func (p Player) Opponent() Player {
	if !p.plays() {
		return Nobody
	}
	return p ^ 1
}

func (p Player) plays() bool { return p <= B }

// String is "A", "B", "nobody" or "judge".
func (p Player) String() string { return spell(playerNames, p) }

// MarshalText writes the player's String.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *Player) UnmarshalText(text []byte) error { return unspell(playerNames, "player", text, p) }

func spell[T ~uint8](names []string, v T) string {
	if int(v) < len(names) {
		return names[v]
	}
	return fmt.Sprintf("unknown(%d)", uint8(v))
}

func unspell[T ~uint8](names []string, what string, text []byte, v *T) error {
	for i, name := range names {
		if name == string(text) {
			*v = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a %s; use one of %q", text, what, names)
}
