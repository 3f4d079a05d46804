package inside

// Ours is embedded in the bots of package bot, none of which reads a game's events.
type Ours struct{}

func (Ours) ours() {}

// ReadsNoEvents reports whether a Chooser is one of ours.
func ReadsNoEvents(chooser any) bool {
	_, ours := chooser.(interface{ ours() })
	return ours
}
