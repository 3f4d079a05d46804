package inside

// Use is an event that the statistics of cards count.
type Use struct {
	Kind    uint8 // a core.EventKind
	Player  uint8 // whose hand it was for a mulligan, and otherwise whose card
	Card    int32 // its Definition.Index, or negative if it is none of the pack's
	Ability int32 // its ID, if one was used
}
