package effect

// LeftOut is a card that the pack has, but not under these rules.
type LeftOut struct {
	ID, Name string // folded
	Why      string // a sentence that names the card
}
