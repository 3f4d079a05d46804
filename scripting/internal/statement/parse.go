package statement

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// The limits of one line.
const (
	MaxLine  = 64 << 10 // bytes
	maxCards = 4_000    // in one list, copies included
)

// The kinds of error that are not the rules' own.
var (
	ErrUnclear = errors.New("the line is not understood")
	ErrCheck   = errors.New("a check failed")
)

type mistake struct {
	kind error
	text string
}

func (m *mistake) Error() string { return m.text }
func (m *mistake) Unwrap() error { return m.kind }

// Unclear is an error that matches ErrUnclear.
func Unclear(format string, args ...any) error {
	return &mistake{ErrUnclear, fmt.Sprintf(format, args...)}
}

func unmet(format string, args ...any) error { return &mistake{ErrCheck, fmt.Sprintf(format, args...)} }

// quote shows a person's own words in a message.
func quote(words string) string { return fmt.Sprintf("%q", diag.Shorten(words, 60)) }

// unknown reports a word that is not one of a few, with the nearest or else with all.
func unknown(what, word string, known []string) error {
	hint := diag.Suggest(word, known)
	if hint == "" && len(known) > 0 {
		hint = "use one of: " + strings.Join(atMost(40, known), ", ")
	}
	return Unclear("%s", strings.TrimSuffix(fmt.Sprintf("%s is not %s; %s", quote(word), what, hint), "; "))
}

// atMost cuts a long list short, and says how much is left out.
func atMost(most int, items []string) []string {
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
}

// Kind is what a line does.
type Kind uint8

// The kinds of line: nothing, the start, what is played and stored, and the prompt's own.
const (
	Comment Kind = iota
	Format
	Rules
	Setting
	Seed
	First
	Deck
	Turn
	Pack
	Given
	Resolve
	Skip
	Reload
	Expect
	Illegal
	Fails
	Undo
	Redo
	Cancel
	Explain
	Why
	Moves
	Board
	ReloadLive // `reload` without a name
	Save
	Capture
	Help
	Quit
	Move
	Choose
	Concede
)

// forms has, for each Kind up to Quit, its first word and an example if more must follow.
var forms = []struct{ word, example string }{
	{}, {"format", "format 1"}, {"rules", "rules demo"}, {"set", `set combat.targets = "any"`}, {"seed", "seed 7"},
	{"first", "first B"}, {"deck", "deck A: red"}, {"turn", "turn 4"}, {"pack", "pack inline"},
	{"given", "given A hand: N-004"}, {"resolve", ""}, {"skip", ""}, {"reload", "reload NAME"},
	{"expect", "expect A life: 13"}, {"illegal", "illegal A summon N-007"}, {"fails", "fails resolve"},
	{"undo", ""}, {"redo", ""}, {"cancel", ""}, {"explain", "explain CARD"}, {"why", "why A summon CARD"}, {"moves", ""}, {"board", ""},
	{"reload", ""}, {"save", "save FILE"}, {"capture", "capture NAME"}, {"help", ""}, {"quit", ""},
}

var verbs = []string{"keep", "mulligan", "summon", "set", "activate", "recover", "battle", "attack", "end", "pass", "next", "choose", "concede"}

// Starts reports whether the line says how the game starts.
func (k Kind) Starts() bool { return k >= Format && k <= Pack }

// Checks reports whether the line is a check.
func (k Kind) Checks() bool { return k >= Expect && k <= Fails }

// Prompts reports whether the line is only for the prompt.
func (k Kind) Prompts() bool { return k >= Undo && k <= Quit }

// Plays reports whether the line is one player's move.
func (k Kind) Plays() bool { return k >= Move }

// Statement is a line, read as far as it can be without a game.
type Statement struct {
	Kind   Kind
	Text   string        // the line, with single spaces
	Rest   string        // what follows the first word, or a move's verb, as typed
	Player core.Player   // of a move
	Verb   core.MoveKind // of a Move
	Inner  *Statement    // of Illegal, Fails and Why
	Code   string        // after `because`
	// Whole says that no further Choose follows, so named targets that this one leaves out get none.
	Whole bool
}

// Parse reads a line. If seat is A or B, a move may leave its player out.
func Parse(line string, seat core.Player) (Statement, error) {
	if len(line) > MaxLine {
		return Statement{}, Unclear("this line is longer than the limit of %d KiB", MaxLine>>10)
	}
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if line == "" || line[0] == '#' {
		return Statement{}, nil
	}
	if strings.ContainsAny(line, "\r\n") {
		return Statement{}, Unclear("write one statement a line")
	}
	st := Statement{Text: strings.Join(strings.Fields(line), " ")}
	word, rest := cutWord(line)
	if p, ok := PlayerNamed(word); ok {
		return st, st.readMove(p, rest)
	}
	if slices.Contains(verbs, word) && (word != "set" || !strings.Contains(rest, "=")) {
		if seat <= core.B {
			return st, st.readMove(seat, line)
		} else if word != "set" {
			return st, Unclear("a move starts with its player, as in %s", quote("A "+st.Text))
		}
	}
	i := slices.IndexFunc(forms, func(f struct{ word, example string }) bool { return f.word == word })
	if i <= 0 {
		return st, noStatement(word)
	}
	st.Kind, st.Rest = Kind(i), rest
	switch example := forms[i].example; {
	case st.Kind == Reload && rest == "":
		st.Kind = ReloadLive
	case example != "" && rest == "", st.Kind == Setting && !strings.Contains(rest, "="):
		return st, Unclear("this line is not complete; it reads like `%s`", example)
	case example == "" && rest != "" && st.Kind != Undo && st.Kind != Help:
		return st, Unclear("nothing follows %q, so remove %s", word, quote(rest))
	case st.Kind == Illegal || st.Kind == Fails || st.Kind == Why:
		return st, st.readInner(word, seat)
	}
	return st, nil
}

func noStatement(word string) error {
	var words []string
	for _, f := range forms[1:] {
		words = append(words, f.word)
	}
	hint := diag.Suggest(word, append(words, verbs...))
	if hint == "" {
		hint = "a move starts with A or B, as in `A summon N-004`"
	}
	return Unclear("no line starts with %s; %s", quote(word), hint)
}

// cutWord splits off the first word, folded.
func cutWord(text string) (word, rest string) {
	for word = range strings.FieldsSeq(text) {
		_, rest, _ = strings.Cut(text, word)
		break
	}
	return textfile.Fold(word), strings.TrimSpace(rest)
}

// PlayerNamed reads a folded "a" or "b".
func PlayerNamed(word string) (core.Player, bool) {
	if word == "a" || word == "b" {
		return core.Player(word[0] - 'a'), true
	}
	return core.Nobody, false
}

func (st *Statement) readMove(p core.Player, text string) error {
	verb, rest := cutWord(text)
	st.Kind, st.Player, st.Rest = Move, p, rest
	i := slices.Index(verbs, verb)
	switch {
	case i < 0:
		return unknown("a move", verb, verbs)
	case verb == "choose":
		st.Kind = Choose
	case verb == "concede":
		st.Kind = Concede
	case verb == "next":
		st.Verb = core.Next
	default:
		st.Verb = core.Keep + core.MoveKind(i)
	}
	takes := map[string]string{"summon": "CARD", "set": "CARD", "activate": "CARD", "attack": "TARGET with CARD", "choose": "CARD, CARD"}[verb]
	switch {
	case takes == "" && rest != "":
		return Unclear("nothing follows %q, so remove %s", verb, quote(rest))
	case takes != "" && rest == "", verb == "attack" && !strings.Contains(textfile.Fold(rest), " with "):
		return Unclear("this move is not complete; it reads `%s %s %s`", p, verb, takes)
	}
	return nil
}

func (st *Statement) readInner(word string, seat core.Player) error {
	words := strings.Fields(st.Rest)
	if n := len(words); st.Kind == Illegal && n > 2 && textfile.Fold(words[n-2]) == "because" {
		words, st.Code = words[:n-2], textfile.Fold(words[n-1])
		if !slices.Contains(core.RefusalCodes(), st.Code) {
			return unknown("a refusal's code", st.Code, core.RefusalCodes())
		}
	}
	wrong := Unclear("%q is followed by a move, as in `%s`", word, forms[st.Kind].example)
	if first := textfile.Fold(words[0]); first == "illegal" || first == "fails" || first == "why" {
		return wrong
	}
	inner, err := Parse(strings.Join(words, " "), seat)
	if err != nil {
		return err
	}
	k := inner.Kind
	if !k.Plays() && k != Resolve && (st.Kind != Fails || k != Reload && k != Skip && k != Given) && (st.Kind != Illegal || k != Given) {
		return wrong
	}
	st.Inner = &inner
	return nil
}

// Action is the line that this one plays: its Inner if it has one, and else itself.
func (st *Statement) Action() *Statement {
	if st.Inner != nil {
		return st.Inner
	}
	return st
}
