package textfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold is the spelling in which names are compared: lower case, without accents, with straight
// quotes and plain hyphens, and with one space between words and none around them.
func Fold(s string) string {
	plain := true
	for i := 0; i < len(s) && plain; i++ {
		c := s[i]
		plain = c > ' ' && c < utf8.RuneSelf || c == ' ' && i > 0 && i < len(s)-1 && s[i-1] != ' '
	}
	if plain {
		return strings.ToLower(s)
	}
	// The acute accent that some keyboards give for an apostrophe decomposes to a space.
	s = norm.NFKD.String(strings.ReplaceAll(s, "´", "'"))
	return norm.NFC.String(strings.Join(strings.Fields(strings.Map(foldRune, s)), " "))
}

func foldRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	// Only the marks of Latin, Greek and Cyrillic letters go: in kana a mark makes another syllable.
	case r >= 0x300 && r <= 0x36f, unicode.Is(unicode.Cf, r):
		return -1
	case strings.ContainsRune("‘’‚‛ʼ′", r):
		return '\''
	case strings.ContainsRune("“”„‟", r):
		return '"'
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	}
	return unicode.ToLower(unicode.ToUpper(r))
}
