package main

import (
	"errors"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

// table is a game in which the visitor is A, and a bot is B.
type table struct {
	pack *scripting.Pack
	deck string
	game *core.Game
	bot  core.Chooser
	log  []string
}

// state is all that the page shows.
type state struct {
	Error string     `json:"error,omitempty"`
	View  *core.View `json:"view,omitempty"`
	Words []string   `json:"words,omitempty"` // for each of the view's moves
	Log   []string   `json:"log,omitempty"`
	Decks []string   `json:"decks,omitempty"`
	Deck  string     `json:"deck,omitempty"`
}

func (t *table) state(err error) (s state) {
	if err != nil {
		s.Error = err.Error()
	}
	if t.game != nil {
		s.View, s.Log, s.Decks, s.Deck = new(t.game.View(core.A)), t.log, t.pack.Decks(), t.deck
		for _, move := range s.View.Moves() {
			s.Words = append(s.Words, s.View.Describe(move))
		}
	}
	return s
}

// load starts a game with a whole pack, with an expansion of the shipped one, or for nil with that one itself.
func (t *table) load(files fstest.MapFS, seed uint64) (err error) {
	var pack *scripting.Pack
	switch {
	case files == nil:
		pack, err = scripting.Load(cards.FS)
	case len(files) == 0:
		err = errors.New("that folder is no pack: pick the one that holds sets, rules or decks")
	case files["rules/standard.toml"] == nil:
		pack, err = scripting.Load(cards.FS, scripting.Overlay(files))
	default:
		pack, err = scripting.Load(files)
	}
	if err != nil {
		return err
	}
	return t.start(pack, pack.DefaultDecks()[core.A], seed)
}

// start keeps the last game if the new one cannot begin.
func (t *table) start(pack *scripting.Pack, deck string, seed uint64) error {
	list, errDeck := pack.Deck(deck)
	opponent, errBot := bot.New("greedy", seed)
	if err := errors.Join(errDeck, errBot); err != nil {
		return err
	}
	game, err := pack.NewGame(core.Setup{A: list, Seed: seed, First: core.Player(seed % 2)})
	if err != nil {
		return err
	}
	*t = table{pack: pack, deck: deck, game: game, bot: opponent}
	return t.goOn(nil)
}

// play makes one of the view's moves.
func (t *table) play(index int) error {
	moves := t.game.View(core.A).Moves()
	if index < 0 || index >= len(moves) {
		return errors.New("there is no such move")
	}
	return t.goOn(t.game.Apply(moves[index]))
}

// goOn logs the outcome of a move, and plays until the visitor has a choice. An ability whose script
// fails is shown and skipped.
func (t *table) goOn(outcome error) error {
	var faults []error
	for {
		if fault, ok := errors.AsType[*core.Fault](outcome); ok && len(faults) < 10 {
			faults = append(faults, scripting.Diagnostics{t.pack.Explain(fault)})
			outcome = t.game.Skip()
			continue
		}
		if outcome != nil {
			return errors.Join(append(faults, outcome)...)
		}
		for event := range t.game.View(core.A).Events() {
			if event.Kind != core.Passed {
				t.log = append(t.log, event.String())
			}
		}
		switch moves := t.game.Moves(); {
		case len(moves) == 1 && (moves[0].Player == core.B || moves[0].Kind == core.Pass):
			outcome = t.game.Apply(moves[0])
		case t.game.Waiting() == core.B:
			outcome = t.game.Apply(t.bot.Choose(t.game.View(core.B), moves))
		default:
			return errors.Join(faults...)
		}
	}
}
