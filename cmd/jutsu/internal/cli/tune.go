package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/tune"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

func newTuneCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune",
		Short: "Find the smallest change that levels a match-up",
		Long: `Find the smallest change to cards' numbers and values that levels a match-up.

Changes race each other over many games, and the best are confirmed on fresh seeds.
Each answer has at most three changes, written for --set. No file is changed.`,
		Example: `  jutsu tune --rules demo
  jutsu tune --only N-007,N-013 --html tune.html`,
		Args: cobra.NoArgs,
	}
	s := app.addSimFlags(cmd, 600, "scale the search by `N`: it plays about 50 times as many games")
	var only []string
	cmd.Flags().StringSliceVar(&only, "only", nil, "change only these `CARDS`: ids, with commas between")
	_ = cmd.RegisterFlagCompletionFunc("only", app.completeFromPack(cardIDs, cobra.ShellCompDirectiveNoFileComp))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return s.tune(cmd.Context(), only) }
	return cmd
}

func (s *simFlags) tune(ctx context.Context, only []string) error {
	base, err := s.load()
	if err != nil {
		return err
	}
	problem := tune.Problem{Pack: base.pack, Decks: base.decks}
	for _, typed := range only {
		if typed = strings.TrimSpace(typed); typed == "" {
			continue
		}
		card := base.pack.Rulebook().Card(typed)
		switch {
		case card == nil:
			return usagef("--only: there is no card with the id %s; `jutsu cards` lists them", typed)
		case !card.Token && !base.holds(card):
			return usagef("--only: %s %s is in neither deck", card.ID, card.Name)
		}
		problem.Only = append(problem.Only, card.ID)
	}
	if s.given("only") && problem.Only == nil {
		return usagef("--only needs the ids of some cards, as in --only N-007,N-013")
	}
	var outcome *tune.Outcome
	return s.run(ctx, job{
		arms: []*matchup{base}, steps: tune.Effort * s.games,
		play: func(cfg sim.Config) (err error) {
			problem.Config = cfg
			outcome, err = tune.Search(ctx, problem)
			return err
		},
		runs:     func() []faulty { return []faulty{{base, outcome.Base}} },
		describe: func(setting report.Setting) report.Report { return report.NewTune(setting, s.seedOr(1), outcome) },
	})
}

// holds reports whether a card is in either deck.
func (m *matchup) holds(card *core.Definition) bool {
	return slices.ContainsFunc(slices.Concat(m.decks[core.A].Cards, m.decks[core.B].Cards), func(e core.DeckEntry) bool {
		return m.pack.Rulebook().Card(e.ID) == card
	})
}
