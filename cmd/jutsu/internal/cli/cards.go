package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/catalog"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// fewCards is the most matches that are shown in full without --full.
const fewCards = 6

func newCardsCommand(app *app) *cobra.Command {
	var full, asJSON bool
	cmd := &cobra.Command{
		Use:   "cards [QUERY]",
		Short: "List the pack's cards, or show those that match",
		Long: `List the pack's cards, or those that match. A few matches are shown in full.

QUERY is ids, or words that a card must all have: in its name, type, colour, set,
traits, keywords, support or text. Letter case and accents do not matter.
It may also hold conditions on a number or a key: pow>=7, trait:Akatsuki,
color!=red. Put one with < or > in quotes, or the shell takes it for a file.`,
		Example: `  jutsu cards
  jutsu cards N-009 --set N-009.values.life=3
  jutsu cards red team 7
  jutsu cards 'pow>=7' trait:Akatsuki
  jutsu cards negate --full`,
		ValidArgsFunction: app.completeFromPack(cardIDs, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, words []string) error {
			return app.showCards(strings.Join(words, " "), full, asJSON)
		},
	}
	cmd.Flags().BoolVar(&full, "full", false, "show every match in full")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the matches as a JSON list")
	return cmd
}

func (a *app) showCards(query string, full, asJSON bool) error {
	pack, err := a.loadPack()
	if err != nil {
		return err
	}
	rules, searching := pack.Rulebook(), strings.TrimSpace(query) != ""
	found, err := catalog.Search(pack, query)
	if err != nil {
		return usageError{err}
	}
	switch {
	case asJSON:
		if err := a.printJSON(withMeta(pack, found)); err != nil {
			return err
		}
	case full || searching && len(found) <= fewCards:
		for i, d := range found {
			if i > 0 {
				fmt.Fprintln(a.stdout)
			}
			terminal.WriteCard(a.stdout, rules, d)
			if len(d.Abilities) > 0 && a.onDisk(d.Abilities[0].File) {
				fmt.Fprintln(a.stdout, "    script:", terminal.Printable(d.Abilities[0].File))
			}
		}
	default:
		catalog.List(a.stdout, rules.Fields(), found)
		fmt.Fprintf(a.stdout, "%s. For their text, give an id or add --full.\n", count(len(found), "card"))
	}
	if searching && len(found) == 0 {
		return fmt.Errorf("no card of %s matches %q; `jutsu cards` lists them all", a.packName(), query)
	}
	return nil
}

// cardWithMeta is a card as --json shows it.
type cardWithMeta struct {
	*core.Definition
	Meta map[string]any `json:"meta,omitempty"`
}

func withMeta(pack *scripting.Pack, cards []*core.Definition) []cardWithMeta {
	shown := make([]cardWithMeta, len(cards))
	for i, d := range cards {
		meta, _ := pack.CardData(d.ID)["meta"].(map[string]any) // a pack's own field of that name is a number
		shown[i] = cardWithMeta{d, meta}
	}
	return shown
}
