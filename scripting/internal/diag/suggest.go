package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// maxWord is the longest word that is worth comparing, in bytes.
const maxWord = 100

// Suggest is the hint `did you mean "x"?` for the candidate nearest to word, or "" if none is near.
func Suggest(word string, candidates []string) string {
	if best, ok := Nearest(word, candidates); ok {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return ""
}

// Nearest finds the candidate that word most likely misspells: one a few slips away, or else one
// that word shortens or lengthens. It is never one that means something else, such as the opposite.
// The order of the candidates does not matter.
func Nearest(word string, candidates []string) (string, bool) {
	if word == "" || len(word) > maxWord {
		return "", false
	}
	typed := loose(word)
	n := utf8.RuneCountInString(typed)
	allowed := min(max((n+1)/3, 1), 3, n-1)
	best, bestScore := "", -1
	for _, c := range candidates {
		if c == word || len(c) > maxWord {
			continue
		}
		meant := loose(c)
		gap := max(len(meant)-len(typed), len(typed)-len(meant))
		score := allowed + 1
		if gap <= utf8.UTFMax*allowed {
			score = slips([]rune(typed), []rune(meant))
		}
		if score > allowed {
			if !isPart(typed, meant) && !isPart(meant, typed) {
				continue
			}
			score = allowed + 1 + gap
		}
		better := bestScore < 0 || score < bestScore || score == bestScore && c < best
		if better && !misleads(word, c) {
			best, bestScore = c, score
		}
	}
	return best, bestScore >= 0
}

// loose drops the differences that cost nothing: letter case and the kind of separator.
func loose(s string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' {
			return '_'
		}
		return r
	}, strings.ToLower(s))
}

// isPart reports whether whole starts with part, or ends with it as a word.
func isPart(part, whole string) bool {
	return len(part) >= 3 && (strings.HasPrefix(whole, part) ||
		strings.HasSuffix(whole, "_"+part) || strings.HasSuffix(whole, "."+part))
}

// slips counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func slips(a, b []rune) int {
	n := len(b) + 1
	rows := make([]int, 3*n)
	older, last, row := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range last {
		last[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			replace := last[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, last, row = last, row, older
	}
	return last[len(b)]
}
