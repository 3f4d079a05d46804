package packfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Form is the one spelling of a path, whichever system wrote it: composed accents and forward slashes,
// with "_" for what a line of text cannot hold. A saved game gives such a path back unchanged.
func Form(name string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\\':
			return '/'
		case unicode.IsControl(r), r == '\ufeff', r == unicode.ReplacementChar:
			return '_'
		}
		return r
	}, name))
}

// formOf is the path of a file that the pack loads. Where a slash would make it another kind of file,
// or hide it, the backslash is part of its name and becomes "_".
func formOf(stored string, kind Kind) string {
	name := Form(stored)
	if !strings.Contains(stored, `\`) {
		return name
	}
	same, _, ok := classify(name)
	ok = ok && same == kind && strings.Count(name, "/") <= MaxFolders
	for part := range strings.SplitSeq(name, "/") {
		ok = ok && part != "" && !Skipped(part)
	}
	if ok {
		return name
	}
	return Form(strings.ReplaceAll(stored, `\`, "_"))
}

// WrittenForm is the path of a file inside a scenario. The first release saved names as they were on disk,
// so a backslash means what it would there, unless as a slash it names another kind of file.
func WrittenForm(name string) string {
	kind, _, loads := classify(name)
	if slashed, _, ok := classify(Form(name)); loads && (!ok || slashed == kind) {
		return formOf(name, kind)
	}
	return Form(name)
}

// Spellings lists the names under which a system may have stored a path that a text gives.
func Spellings(name string) []string {
	if decomposed := norm.NFD.String(name); decomposed != name {
		return []string{name, decomposed}
	}
	return []string{name}
}
