package diag

// The kinds of diagnostic that other code tells apart, so that none depends on the words of a message.
// Each says what [Diagnostic.About] holds.
const (
	NotLoaded    = "not_loaded"    // a file or folder that the pack passes over
	DuplicateID  = "duplicate_id"  // the id
	MissingKey   = "missing_key"   // the key that a card lacks
	UnknownName  = "unknown_name"  // the word, key or member that nothing declares
	NameTaken    = "name_taken"    // the file that declared the name first
	NoRoom       = "no_room"       // the name that is one too many
	InAssignment = "in_assignment" // the whole KEY=VALUE at fault
)
