package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
)

func newRankCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rank",
		Short: "Measure what each card is worth",
		Long: `Measure what each card of the two decks is worth.

The same seeds are played with every card, and again with one card's copies made
dead cards, which can be drawn but do nothing. A card's worth is the win rate that
its player loses by that. The intervals allow for the many comparisons.`,
		Example: `  jutsu rank
  jutsu rank --deck-a my.deck --html rank.html
  jutsu rank --a expert --b expert`,
		Args: cobra.NoArgs,
	}
	s := app.addSimFlags(cmd, 400, "play `N` seeds, each with every card and without each")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return s.rank(cmd.Context()) }
	return cmd
}

func (s *simFlags) rank(ctx context.Context) error {
	base, err := s.load()
	if err != nil {
		return err
	}
	cards := base.cards()
	if len(cards) == 0 {
		return errors.New("the decks have no cards to rank")
	}
	arms, changes := []*matchup{base}, []sim.Change{}
	for i, card := range cards {
		arm := &matchup{pack: base.pack, decks: base.decks, dead: &cards[i]}
		arms, changes = append(arms, arm), append(changes, sim.Change{NewGame: arm.factory(), Cards: []string{card.ID}})
	}
	var without []sim.Comparison
	return s.run(ctx, job{
		arms: arms, steps: s.games,
		play: func(cfg sim.Config) (err error) {
			without, err = sim.CompareChanges(ctx, cfg, changes...)
			return err
		},
		runs:     func() []faulty { return []faulty{{base, without[0].Base}} },
		describe: func(setting report.Setting) report.Report { return report.NewRank(setting, cards, without) },
	})
}

// cards lists each player's cards, but not those that lie beside the deck.
func (m *matchup) cards() []report.Worth {
	var cards []report.Worth
	for p, deck := range m.decks {
		for _, entry := range deck.Cards {
			card := m.pack.Rulebook().Card(entry.ID)
			if slices.Contains([]string{"leader", "chakra", "summon"}, card.Type) {
				continue
			}
			i := slices.IndexFunc(cards, func(w report.Worth) bool { return w.ID == card.ID && w.Player == core.Player(p) })
			if i < 0 {
				i, cards = len(cards), append(cards, report.Worth{ID: card.ID, Name: card.Name, Player: core.Player(p)})
			}
			cards[i].Copies += entry.Count
		}
	}
	return cards
}
