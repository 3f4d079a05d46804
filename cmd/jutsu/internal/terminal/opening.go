package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/jutsu/jutsu/core"
)

// The first words of lines, as far as the table must tell them apart. The notation reads the rest.
var (
	startWords = []string{"format", "rules", "set", "seed", "first", "deck", "turn", "pack"}
	checkWords = []string{"expect", "illegal", "fails"}
	moveWords  = []string{"keep", "mulligan", "summon", "set", "activate", "recover", "battle", "attack", "end", "pass", "choose", "concede"}
)

// fold is text without letter case, accents or extra spaces.
func fold(text string) string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	return strings.Join(strings.Fields(bare), " ")
}

// statement is the outline of a line.
type statement struct {
	text   string
	player core.Player // Nobody unless the line starts with a player's letter
	word   string      // the first after that, folded; "" in a comment
	rest   string      // folded
}

func outline(text string) statement {
	s := statement{text: strings.TrimSpace(text), player: core.Nobody}
	if strings.HasPrefix(s.text, "#") {
		return s
	}
	s.word, s.rest, _ = strings.Cut(fold(s.text), " ")
	if (s.word == "a" || s.word == "b") && s.rest != "" {
		s.player = core.Player(s.word[0] - 'a')
		s.word, s.rest, _ = strings.Cut(s.rest, " ")
	}
	return s
}

func (s statement) is(words ...string) bool {
	return s.player == core.Nobody && slices.Contains(words, s.word)
}

func (s statement) starts() bool {
	return s.is(startWords...) && (s.word != "set" || strings.Contains(s.rest, "="))
}

func (s statement) moves() bool {
	return s.player != core.Nobody || s.is(moveWords...) && !s.starts() || s.is("resolve") || s.numbers() != nil
}

// Opening is what the first lines from a pipe say about the game that they are for.
type Opening struct {
	// Start is the input with only its start lines and its files, each on its own line number, or nil
	// if there are none. Rules is the same without the `deck` lines.
	Start, Rules []byte
	Seed         *uint64

	Inline    bool // it has the line `pack inline`
	BothDecks bool // it has two `deck` lines
	Decks     bool // it has one, or keeps or redraws an opening hand, or starts with a numbered move
	Position  bool // it has a `turn` line, or a `given` before the first move
	Checks    bool // it has an `expect`, `illegal` or `fails`
	MovesForA bool // it has a move with A's letter
	MovesForB bool // it has one with B's, or `resolve`
}

// plain reports whether the game is the one that the flags alone give.
func (o Opening) plain() bool { return o.Start == nil && !o.Position && !o.Checks && !o.MovesForB }

// readOpening takes the start lines and the files out of the input, and leaves blank lines in their place.
func readOpening(lines []string) (o Opening) {
	start, rules := make([]string, len(lines)), make([]string, len(lines))
	taken, begun, moved := false, false, false
	for i, text := range lines {
		if strings.HasPrefix(text, "-- ") && strings.HasSuffix(strings.TrimSpace(text), " --") {
			copy(start[i:], lines[i:])
			copy(rules[i:], lines[i:])
			clear(lines[i:])
			taken = true
			break
		}
		s := outline(text)
		if s.starts() && !begun {
			if start[i], lines[i], taken = text, "", true; !s.is("deck") {
				rules[i] = text
			}
			o.noteStart(s)
			continue
		}
		o.Decks = o.Decks || s.word == "keep" || s.word == "mulligan" || !moved && s.numbers() != nil
		o.Position = o.Position || !moved && s.is("given")
		o.Checks = o.Checks || s.is(checkWords...)
		o.MovesForA = o.MovesForA || s.player == core.A
		o.MovesForB = o.MovesForB || s.player == core.B || s.is("resolve")
		moved = moved || s.moves()
		begun = begun || moved || s.is("given", "reload", "skip") || s.is(checkWords...)
	}
	if taken {
		o.Start, o.Rules = []byte(strings.Join(start, "\n")+"\n"), []byte(strings.Join(rules, "\n")+"\n")
	}
	return o
}

func (o *Opening) noteStart(s statement) {
	switch s.word {
	case "deck":
		o.Decks, o.BothDecks = true, o.Decks
	case "turn":
		o.Position = true
	case "pack":
		o.Inline = true
	case "seed":
		if seed, err := strconv.ParseUint(s.rest, 10, 64); err == nil {
			o.Seed = &seed
		}
	}
}
