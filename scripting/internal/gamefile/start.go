package gamefile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/statement"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

const defaultTurn = 3

// Start is what the first lines of a scenario say.
type Start struct {
	Options
	Seed   uint64
	First  core.Player
	Turn   int
	Inline bool
	Lines  []Line

	decks [2]Line // with the deck's name or list as Rest
}

// Options are the `rules` and `set` lines.
type Options struct {
	Profile string
	Sets    []string
}

// OptionsOf is all that a pack was loaded with, beside its files.
func OptionsOf(p *scripting.Pack) Options { return Options{p.Profile(), p.Overrides()} }

// Lines writes the options.
func (o Options) Lines() []string {
	var lines []string
	if o.Profile != "" {
		lines = append(lines, "rules "+o.Profile)
	}
	for _, set := range o.Sets {
		lines = append(lines, "set "+strings.NewReplacer("\r", " ", "\n", " ").Replace(set))
	}
	return lines
}

// Line is the first line of a kind, or the zero Line.
func (s *Start) Line(k statement.Kind) Line {
	if i := slices.IndexFunc(s.Lines, func(l Line) bool { return l.Kind == k }); i >= 0 {
		return s.Lines[i]
	}
	return Line{}
}

func (s *Start) add(l Line) (err error) {
	word, before := textfile.Fold(l.Rest), s.Line(l.Kind)
	var ok bool
	switch l.Kind {
	case statement.Rules:
		s.Profile = l.Rest
	case statement.Setting:
		s.Sets, before = append(s.Sets, l.Rest), Line{}
	case statement.Seed:
		if s.Seed, err = strconv.ParseUint(word, 10, 64); err != nil {
			return statement.Unclear("a seed is a whole number from 0 to %d", uint64(math.MaxUint64))
		}
	case statement.First:
		if s.First, ok = statement.PlayerNamed(word); !ok {
			return statement.Unclear("the first player is A or B")
		}
	case statement.Turn:
		if s.Turn, err = strconv.Atoi(word); err != nil || s.Turn < 1 {
			return statement.Unclear("a turn is a whole number from 1")
		}
	case statement.Pack:
		if s.Inline = word == "inline"; !s.Inline {
			return statement.Unclear("the only such line is `pack inline`")
		}
	case statement.Deck:
		who, list, _ := strings.Cut(l.Rest, ":")
		p, ok := statement.PlayerNamed(textfile.Fold(who))
		if l.Rest = strings.TrimSpace(list); !ok || l.Rest == "" {
			return statement.Unclear("this line reads like `deck A: red` or `deck B: 1x N-001, 3x N-002, ...`")
		}
		before, s.decks[p] = s.decks[p], l
	}
	if before.N > 0 {
		return statement.Unclear("line %d has said this already; keep one of the two", before.N)
	}
	s.Lines = append(s.Lines, l)
	return nil
}

// Setup is how the game starts. What the lines leave out comes from a host's, if there is one.
func (s *Script) Setup(pack *scripting.Pack, host *core.Setup) (core.Setup, error) {
	start := &s.Start
	setup := core.Setup{Seed: start.Seed, First: start.First, Turn: start.Turn}
	if host != nil {
		if start.Line(statement.Seed).N == 0 {
			setup.Seed = host.Seed
		}
		if start.Line(statement.First).N == 0 {
			setup.First = host.First
		}
		if setup.Turn == 0 {
			setup.A, setup.B = host.A, host.B
		}
	}
	decks := [2]*core.DeckList{&setup.A, &setup.B}
	for p, l := range start.decks {
		var err error
		switch {
		case l.N == 0:
		case strings.Contains(l.Rest, ",") || strings.Contains(l.Rest, " ") && strings.ContainsAny(l.Rest, "0123456789") && !hasDeck(pack, l.Rest):
			*decks[p], err = pack.ReadDeck("deck "+core.Player(p).String(), []byte(l.Rest))
		default:
			*decks[p], err = pack.Deck(l.Rest)
		}
		if err != nil {
			return setup, s.At(l, fmt.Errorf("this deck cannot be played:\n%w", err))
		}
	}
	switch a, b := len(setup.A.Cards) > 0, len(setup.B.Cards) > 0; {
	case a != b:
		return setup, s.At(start.Line(statement.Deck), statement.Unclear("a game from the shuffle needs both `deck A: ...` and `deck B: ...`"))
	case !a:
		setup.Turn = cmp.Or(setup.Turn, defaultTurn)
	}
	return setup, nil
}

// WithDecks fills in the decks that a game from the shuffle leaves out.
func WithDecks(pack *scripting.Pack, setup core.Setup) (_ core.Setup, err error) {
	for p, deck := range []*core.DeckList{&setup.A, &setup.B} {
		if deck.Cards = slices.Clone(deck.Cards); setup.Turn == 0 && len(deck.Cards) == 0 && err == nil {
			*deck, err = pack.Deck(pack.DefaultDecks()[p])
		}
	}
	return setup, err
}

func hasDeck(pack *scripting.Pack, name string) bool {
	return slices.ContainsFunc(pack.Decks(), func(d string) bool { return textfile.Fold(d) == textfile.Fold(name) })
}

// NewGame starts the scenario's game.
func (s *Script) NewGame(pack *scripting.Pack, setup core.Setup) (*core.Game, error) {
	game, err := pack.NewGame(setup)
	if err != nil {
		return nil, s.At(s.Start.Line(statement.Turn), Explain(pack, err))
	}
	return game, nil
}

// explained is a script's fault with its source line.
type explained struct {
	fault *core.Fault
	text  string
}

func (e explained) Error() string { return e.text }
func (e explained) Unwrap() error { return e.fault }

// Explain gives a script's fault its source line, and leaves any other error as it is.
func Explain(pack *scripting.Pack, err error) error {
	if fault, ok := errors.AsType[*core.Fault](err); ok {
		return explained{fault, "a script failed:\n" + pack.Explain(fault).String()}
	}
	return err
}

// StartLines writes a start that needs nothing from a host. Decks are written out, so that the start
// does not depend on a deck's file.
func StartLines(o Options, setup core.Setup) []string {
	lines := append([]string{fmt.Sprint("format ", Format)}, o.Lines()...)
	lines = append(lines, fmt.Sprint("seed ", setup.Seed), fmt.Sprint("first ", setup.First))
	if setup.Turn > 0 {
		return append(lines, fmt.Sprint("turn ", setup.Turn))
	}
	for p, deck := range []core.DeckList{setup.A, setup.B} {
		entries := make([]string, len(deck.Cards))
		for i, e := range deck.Cards {
			entries[i] = fmt.Sprintf("%dx %s", e.Count, e.ID)
		}
		lines = append(lines, fmt.Sprintf("deck %s: %s", core.Player(p), strings.Join(entries, ", ")))
	}
	return lines
}
