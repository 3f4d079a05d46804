package cards

import "embed"

// FS is the pack, with rules, sets, decks and scenarios at its root.
//
//go:embed decks lib rules scenarios sets
var FS embed.FS
