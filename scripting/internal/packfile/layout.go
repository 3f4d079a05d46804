package packfile

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// folders are the parts of a pack that loading reads.
var folders = []string{"decks", "lib", "rules", "sets"}

// homes says where the files of each extension belong.
var homes = map[string]string{
	".toml": "a card goes in sets/SET/, and a profile in rules/",
	".lua":  "a card's script goes beside its .toml in sets/SET/, a rule script in rules/ or rules/optional/, and a helper in lib/",
	".deck": "a deck list goes in decks/",
}

var (
	backupEndings = []string{".bak", ".backup", ".orig", ".old", ".rej", ".swp", ".swo", ".tmp", ".temp", ".save", ".crswap"}
	cardID        = regexp.MustCompile(`(?m)^\s*id\s*=`)
	cardType      = regexp.MustCompile(`(?m)^\s*type\s*=`)
)

// Skipped reports whether a file or folder of this name is hidden, or is an editor's backup.
func Skipped(name string) bool {
	name = strings.ToLower(name)
	stem := strings.TrimSuffix(name, path.Ext(name))
	return strings.IndexAny(name, ".#~") == 0 || strings.HasSuffix(name, "~") || strings.HasSuffix(stem, "~") ||
		name == "__macosx" || strings.Contains(name, "___jb_") || strings.Contains(name, ".tmp.") ||
		slices.Contains(backupEndings, path.Ext(name)) || slices.Contains(backupEndings, path.Ext(stem))
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// classify says what the file at a path is for, if loading reads it.
func classify(file string) (kind Kind, name string, ok bool) {
	top, rest, _ := strings.Cut(file, "/")
	name = strings.TrimSuffix(rest, path.Ext(rest))
	nested := strings.Contains(name, "/")
	switch top + extension(rest) {
	case "rules.toml":
		return Profile, name, !nested
	case "rules.lua":
		if path.Dir(name) == "optional" {
			return OptionalScript, path.Base(name), true
		}
		return RuleScript, name, !nested
	case "lib.lua":
		return Helper, name, true
	case "sets.toml":
		return Card, name, nested
	case "sets.lua":
		return CardScript, name, nested
	case "decks.deck":
		return Deck, name, true
	}
	return 0, "", false
}

// strayHint says how to mend a file in one of the pack's folders that looks meant to be loaded but
// is not. It is "" for any other, such as a picture or a note.
func strayHint(file string) string {
	ext := extension(file)
	if hint, ok := homes[ext]; ok {
		return hint
	}
	stem := strings.TrimSuffix(file, path.Ext(file))
	if strings.EqualFold(path.Base(stem), "readme") {
		return ""
	}
	meant := []string{strings.TrimSpace(file), stem}
	switch ext {
	case ".tml", ".tom", ".tmol", ".yaml", ".yml":
		meant = append(meant, stem+".toml")
	case ".lau", ".luau", ".lu":
		meant = append(meant, stem+".lua")
	case ".txt", ".dek", ".dec", ".dck", "":
		meant = append(meant, stem+".deck")
	}
	for _, name := range meant {
		if _, _, ok := classify(name); ok {
			return fmt.Sprintf("rename it to %q", path.Base(name))
		}
	}
	return ""
}

func looksLikeCard(text string) bool { return cardID.MatchString(text) && cardType.MatchString(text) }
