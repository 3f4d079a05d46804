package docs_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/record"
	"github.com/jutsu/jutsu/scripting/scenario"
)

func errorOf[T any](_ T, err error) error { return err }

func is(target error) func(error) bool { return func(err error) bool { return errors.Is(err, target) } }

func as[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func TestEachDocumentedErrorMatches(t *testing.T) {
	shipped := must(scripting.Load(cards.FS))
	pack := must(shipped.With(scripting.Overlay(rarities)))
	game := position(t, pack, "given A field: R-1")
	asking := position(t, pack, "given A leader: N-001", "given A field: R-1", "A activate leader")
	session := must(playtest.Open(t.Context(), "test", []byte("given A field: R-1"), pack, playtest.Config{}))
	polite := must(playtest.Open(t.Context(), "test", []byte("A end"), pack, playtest.Config{Undo: playtest.UndoByConsent}))
	files := fstest.MapFS{
		"a.scenario": {Data: []byte("A battle")}, "a.golden": {Data: []byte("A end")},
		"b.scenario": {Data: []byte("A pass")}, "c.scenario": {Data: []byte("given A field: R-1\nA activate R-1")},
	}
	results := must(scenario.Run(t.Context(), pack, []string{"."}, scenario.Options{FS: files})).Results
	broken := scripting.Overlay(fstest.MapFS{"rules/broken.lua": {Data: []byte("if")}})
	small := core.DeckList{Cards: []core.DeckEntry{{ID: "N-002", Count: 1}}}

	cases := map[string]struct {
		matches func(error) bool
		errs    []error
	}{
		"scripting.Diagnostics": {as[scripting.Diagnostics], []error{
			errorOf(pack.With(broken)), errorOf(scripting.LoadDir("nowhere")), errorOf(pack.Deck("purple")), errorOf(pack.ReadDeck("x", []byte("N-002"))),
		}},
		"scripting.ErrBadSetting": {is(scripting.ErrBadSetting), []error{errorOf(pack.With(scripting.Set("x=1"))), errorOf(pack.With(scripting.Profile("x")))}},
		"*core.DeckError": {as[*core.DeckError], []error{
			errorOf(pack.NewGame(core.Setup{A: small})), errorOf(playtest.New(pack, playtest.Config{A: small})),
			errorOf(sim.Run(t.Context(), sim.Config{Games: 1, NewGame: func(uint64, core.Player) (*core.Game, error) { return pack.NewGame(core.Setup{A: small}) }})),
		}},
		"*core.Refusal":         {as[*core.Refusal], []error{game.Apply(core.Move{}), notation.Play(game, core.A, "pass"), errorOf(session.Do(core.A, "pass")), results[1].Err}},
		"core.ErrIllegal":       {is(core.ErrIllegal), []error{game.Apply(core.Move{}), session.Apply(core.Move{Kind: core.Pass}), results[1].Err}},
		"core.ErrNothingToSkip": {is(core.ErrNothingToSkip), []error{game.Skip(), notation.Play(game, core.Judge, "skip"), session.Skip(core.Judge)}},
		"*core.Fault":           {as[*core.Fault], []error{notation.Play(game, core.A, "activate R-1"), errorOf(session.Do(core.A, "activate R-1")), results[2].Err}},
		"core.ErrQuestionOpen":  {is(core.ErrQuestionOpen), []error{asking.Reload(pack.Rulebook()), notation.Play(asking, core.Judge, "given A life: 1")}},
		"*core.ReloadError":     {as[*core.ReloadError], []error{game.Reload(shipped.Rulebook()), session.Reload(shipped)}},
		"notation.ErrUnclear":   {is(notation.ErrUnclear), []error{notation.Play(game, core.A, "dance"), errorOf(session.Do(core.A, "dance"))}},
		"notation.ErrCheck":     {is(notation.ErrCheck), []error{notation.Play(game, core.A, "expect turn: 9"), errorOf(session.Do(core.Judge, "expect turn: 9"))}},
		"playtest.ErrStale":     {is(playtest.ErrStale), []error{session.ApplyAt(session.Version()-1, core.Move{Kind: core.Battle})}},
		"playtest.ErrJudgeOnly": {is(playtest.ErrJudgeOnly), []error{errorOf(session.Do(core.A, "given A life: 99"))}},
		"playtest.ErrScript":    {is(playtest.ErrScript), []error{errorOf(session.Do(core.A, "activate R-1"))}},
		"playtest.ErrUndoAsked": {is(playtest.ErrUndoAsked), []error{polite.Undo(core.B, 1)}},
		"record.ErrOtherPack":   {is(record.ErrOtherPack), []error{errorOf(record.Restore(t.Context(), shipped, must(session.Record())))}},
		"scenario.ErrGolden":    {is(scenario.ErrGolden), []error{results[0].Err}},
		"bot.ErrUnknown": {is(bot.ErrUnknown), []error{
			errorOf(bot.New("clever", 1)), errorOf(sim.Run(t.Context(), sim.Config{NewGame: factory(pack), Games: 1, A: sim.Bot{Name: "clever"}})),
		}},
	}
	for _, row := range tables(read(t, "embedding.md"))["Errors"] {
		for _, name := range spans(row[0]) {
			c, ok := cases[name]
			if !ok || c.matches(errors.New("another")) {
				t.Errorf("nothing tests %s", name)
			}
			for i, err := range c.errs {
				if !c.matches(fmt.Errorf("the host's own words: %w", err)) {
					t.Errorf("%s does not match case %d: %v", name, i, err)
				}
			}
			delete(cases, name)
		}
	}
	for name := range cases {
		t.Errorf("the page lacks %s", name)
	}
}

func factory(pack *scripting.Pack) sim.Factory {
	return func(seed uint64, first core.Player) (*core.Game, error) {
		return pack.NewGame(core.Setup{Seed: seed, First: first})
	}
}

// quitter ends a context as it makes its first choice.
type quitter struct{ cancel context.CancelFunc }

func (q quitter) Choose(_ core.View, moves []core.Move) core.Move {
	q.cancel()
	return moves[0]
}

func TestAMissingPackIsAnError(t *testing.T) {
	game := must(must(scripting.Load(cards.FS)).NewGame(core.Setup{}))
	for i, err := range []error{
		game.Reload(nil), errorOf(playtest.Transcript(nil, core.Setup{}, nil)), errorOf(playtest.New(nil, playtest.Config{})),
		errorOf(scenario.Run(t.Context(), nil, []string{"."}, scenario.Options{})),
	} {
		if err == nil || !strings.Contains(err.Error(), "need") {
			t.Errorf("call %d gives %v, and should say what it needs", i, err)
		}
	}
}

func TestLongCallsStopWithTheirContext(t *testing.T) {
	pack := must(scripting.Load(cards.FS))
	endless := func(q quitter) sim.Config {
		return sim.Config{NewGame: factory(pack), Games: 1 << 30, A: sim.Bot{New: func(uint64) core.Chooser { return q }}}
	}
	for name, call := range map[string]func(context.Context, quitter) error{
		"Play": func(ctx context.Context, q quitter) error {
			return errorOf(must(pack.NewGame(core.Setup{})).Play(ctx, q, q))
		},
		"Run": func(ctx context.Context, q quitter) error { return errorOf(sim.Run(ctx, endless(q))) },
		"Compare": func(ctx context.Context, q quitter) error {
			return errorOf(sim.Compare(ctx, endless(q), factory(pack)))
		},
		"Replay": func(ctx context.Context, q quitter) error { return errorOf(sim.Replay(ctx, endless(q), 1)) },
		"scenario.Run": func(ctx context.Context, q quitter) error {
			q.cancel()
			return errorOf(scenario.Run(ctx, pack, []string{"scenarios"}, scenario.Options{FS: cards.FS}))
		},
		"Open": func(ctx context.Context, q quitter) error {
			q.cancel()
			return errorOf(playtest.Open(ctx, "test", []byte("A end"), pack, playtest.Config{}))
		},
		"Resume": func(ctx context.Context, q quitter) error {
			q.cancel()
			return errorOf(playtest.Resume(ctx, "../scripting/internal/compat/testdata/format1/evening.scenario", nil, playtest.Config{}))
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		if err := call(ctx, quitter{cancel}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
