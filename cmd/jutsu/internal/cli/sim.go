package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

func newSimCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play many games between bots, and report the results",
		Long: `Play many games between bots, and report the win rates, the length of the games,
how they end and how each card fares.

The first turn alternates. The results depend on --seed (default 1) and never on
--workers. A game that meets a script's fault is counted and saved as a scenario,
the run goes on, and the exit code is 1. Ctrl-C reports what has finished.`,
		Example: `  jutsu sim
  jutsu sim --deck-a my.deck --games 10000 --html report.html
  jutsu sim --a search --b greedy --deck-b red --games 200
  jutsu sim --decks red,blue,my.deck --html matchups.html`,
		Args: cobra.NoArgs,
	}
	s := app.addSimFlags(cmd, 1000, "play `N` games")
	var decks []string
	cmd.Flags().StringSliceVar(&decks, "decks", nil, "play every match-up of these `DECKS`: names or files, with commas between")
	_ = cmd.RegisterFlagCompletionFunc("decks", app.completeFromPack((*scripting.Pack).Decks, cobra.ShellCompDirectiveDefault))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if s.given("decks") {
			return s.simAll(cmd.Context(), decks)
		}
		return s.simOne(cmd.Context())
	}
	return cmd
}

func (s *simFlags) simOne(ctx context.Context) error {
	base, err := s.load()
	if err != nil {
		return err
	}
	var result *sim.Result
	return s.run(ctx, job{
		arms: []*matchup{base}, steps: s.games,
		play: func(cfg sim.Config) (err error) {
			result, err = sim.Run(ctx, cfg)
			return err
		},
		runs:     func() []faulty { return []faulty{{base, result}} },
		describe: func(setting report.Setting) report.Report { return report.Sim{Result: result, Setting: setting} },
	})
}

// simAll plays every match-up of some decks. With one bot in both seats, a pair of decks needs one run,
// and a deck against itself none.
func (s *simFlags) simAll(ctx context.Context, named []string) error {
	pack, decks, err := s.readDecks(named)
	if err != nil {
		return err
	}
	var names []string
	var arms []*matchup
	for i, a := range decks {
		names = append(names, a.Name)
		for j, b := range decks {
			if i < j || s.who[core.A] != s.who[core.B] {
				arms = append(arms, &matchup{pack: pack, decks: [2]core.DeckList{a, b}, change: a.Name + " against " + b.Name})
			}
		}
	}
	var runs []faulty
	var played []report.Matchup
	return s.run(ctx, job{
		arms: arms, steps: len(arms) * s.games,
		play: func(cfg sim.Config) error {
			progress := cfg.Progress
			for i, m := range arms {
				cfg.NewGame, cfg.Progress = m.factory(), func(done int) { progress(i*s.games + done) }
				result, err := sim.Run(ctx, cfg)
				runs = append(runs, faulty{m, result})
				played = append(played, report.Matchup{DeckA: m.decks[core.A].Name, DeckB: m.decks[core.B].Name, Result: result})
				if err != nil {
					return err
				}
			}
			return nil
		},
		runs: func() []faulty { return runs },
		describe: func(setting report.Setting) report.Report {
			setting.DeckA, setting.DeckB, setting.Asked = "", "", len(arms)*s.games
			return report.NewMatrix(setting, names, played)
		},
	})
}

// maxDecks keeps a heat map readable, and its run within hours.
const maxDecks = 32

// readDecks reads --decks, and gives each deck a name that no other has.
func (s *simFlags) readDecks(named []string) (*scripting.Pack, []core.DeckList, error) {
	for i := range named {
		named[i] = strings.TrimSpace(named[i])
	}
	named = slices.DeleteFunc(named, func(name string) bool { return name == "" })
	switch {
	case s.given("deck-a", "deck-b"):
		return nil, nil, usagef("--decks takes the place of --deck-a and --deck-b")
	case len(named) < 2 || len(named) > maxDecks:
		return nil, nil, usagef("--decks takes from 2 to %d decks, as in --decks red,blue", maxDecks)
	}
	pack, err := s.loadPack()
	if err != nil {
		return nil, nil, err
	}
	var decks []core.DeckList
	for i, name := range named {
		if slices.Contains(named[:i], name) {
			return nil, nil, usagef("--decks names %s twice", name)
		}
		deck, err := readDeck(pack, name, s.warnOnce)
		if err != nil {
			return nil, nil, err
		}
		if slices.ContainsFunc(decks, func(d core.DeckList) bool { return d.Name == deck.Name }) {
			deck.Name = fmt.Sprintf("%s (%d)", deck.Name, i+1)
		}
		decks = append(decks, deck)
	}
	return pack, decks, nil
}
