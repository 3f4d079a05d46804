package inside

import "github.com/jutsu/jutsu/core/effect"

// Board is a position as one viewer knows it, in the form that a score needs. It reuses its memory.
type Board struct {
	Whole bool // set by the reader: it wants each side's Faces, Cards and Marks too
	Sides [2]Side
}

// CopyFrom makes it a copy of a board that is not Whole.
func (b *Board) CopyFrom(o *Board) {
	for p := range b.Sides {
		to, from := &b.Sides[p], &o.Sides[p]
		to.Counts, to.Fighters, to.Held = from.Counts, append(to.Fighters[:0], from.Fighters...), append(to.Held[:0], from.Held...)
	}
}

// Side is what one player has.
type Side struct {
	Counts
	Fighters []Fighter // the Leader, then the field
	Held     []int     // the Worth of each card of the hand, if it is the viewer's own and the board is not Whole

	Faces []*effect.Card // of the Fighters
	// Cards are those that the viewer knows in the hand, the support zone, a pile or a pack's zone, and
	// any other off the field that has an ability where it lies.
	Cards []Placed
	Marks []Mark
}

// Counts are a player's Life and Chakra, and how many cards some of their zones have.
type Counts struct{ Life, FaceUp, FaceDown, Hand, Support, Deck int }

// Numbers are what a card fights with.
type Numbers struct{ DMG, POW, HP int32 }

// Worth is greedy's measure of a body, in hundredths of a point of Life. It lives here so that a printed card's is
// worked out once. It caps each number, since one that is far beyond any other card's is no better than a large one.
func (n Numbers) Worth() int {
	const body, dmg, pow, hp, most = 60, 110, 10, 14, 50
	return body + dmg*int(min(n.DMG, most)) + pow*int(min(n.POW, most)) + hp*int(min(n.HP, most))
}

// Fighter is a Leader or a Character.
type Fighter struct {
	Numbers         // as they are now, with what damage has left of its HP
	Printed Numbers // before damage
	Damage  int32
	Rested  bool
	// Waits says that it arrived in this turn. On a Whole board, it says instead that the turn player's card
	// stands, and yet cannot attack in this turn.
	Waits   bool
	Changed bool // some effect is on it
	Worth   int  // that of its printed numbers, for the reader to change
}

// Placed is a card, and the zone that it is in.
type Placed struct {
	Printed *effect.Card
	Zone    effect.Zone
	Name    string // the zone's
}

// Mark is so many of something that a side has, beside its cards.
type Mark struct {
	Kind    MarkKind
	Name    string          // of a counter or a zone
	Card    *effect.Card    // what a counter is on
	Ability *effect.Ability // what made an effect
	N       int
}

// MarkKind is what a Mark counts.
type MarkKind uint8

// The kinds of Mark.
const (
	Counters MarkKind = iota
	InZone            // the cards in a pack's zone or in piles, hidden ones too
	Waiting           // a delayed effect
	Lasting           // an effect that outlasts this turn
	ExtraTurn
	Skip // some phase that is to come
)

// Resize gives a slice of n items in the memory of an earlier one, without clearing them.
func Resize[T any](s *[]T, n int) []T {
	if cap(*s) < n {
		*s = make([]T, n, 2*n+8)
	}
	*s = (*s)[:n]
	return *s
}
