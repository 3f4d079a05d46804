package terminal

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable makes text safe for a terminal. Line breaks stay, a tab becomes spaces, and any other
// character that moves the cursor or reorders the line is spelt as its escape.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range strings.ReplaceAll(s, "\r\n", "\n") {
		switch {
		case r == '\n':
			b.WriteRune(r)
		case r == '\t':
			b.WriteString("    ")
		case r <= unicode.MaxASCII && unicode.IsControl(r):
			fmt.Fprintf(&b, `\x%02x`, r)
		case r > unicode.MaxASCII && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
