package decklist

import (
	"regexp"
	"strings"
)

var (
	commentOrAddress = regexp.MustCompile(`(?i)\b[a-z]{2,}://|#|//`)
	// wholeAddress matches an address that names a site or a file, and so can hardly go on after a comma.
	wholeAddress = regexp.MustCompile(`^[^/?#]*$|^[^?#]*\.\w{3,4}$`)
)

// uncomment parts a line from its comment, and takes out its web addresses, in which // and # start none.
func uncomment(line string) (text, comment string) {
	var kept strings.Builder
	for {
		at := commentOrAddress.FindStringIndex(line)
		if at == nil {
			return kept.String() + line, ""
		}
		before, mark, after := line[:at[0]], line[at[0]:at[1]], line[at[1]:]
		kept.WriteString(before)
		if mark == "#" || mark == "//" {
			return kept.String(), after
		}
		kept.WriteByte(' ')
		line = after[addressLength(before, after):]
	}
}

// addressLength measures an address from after its "://". A comma is part of one, as in ?cards=a,b, unless
// the address is a cell of a row, or is already whole.
func addressLength(before, rest string) int {
	n := strings.IndexAny(rest, " \t\n\u00a0\"“”<>)]|")
	if n < 0 {
		n = len(rest)
	}
	comma := strings.IndexAny(rest[:n], ",;")
	if comma >= 0 && (comma == n-1 || strings.HasSuffix(before, rest[comma:comma+1]) || wholeAddress.MatchString(rest[:comma])) {
		return comma
	}
	return n
}
