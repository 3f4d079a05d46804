package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/scaffold"
)

func newNewCommand(app *app) *cobra.Command {
	var card scaffold.Card
	cmd := &cobra.Command{
		Use:   "new ID",
		Short: "Start a card, with its script and a scenario",
		Long: `Start a card in the pack: its TOML, a script with one ability to change, and a
scenario that passes. No file is ever overwritten.`,
		Example: `  jutsu new X-001 --name "Neji Hyuga" --trait "Hyuga Clan"
  jutsu new X-002 --support --color blue
  jutsu new X-003 --type leader --set-dir my-set`,
		Args: oneArgument("the card's id", `X-001 --name "Neji Hyuga"`),
		RunE: func(cmd *cobra.Command, args []string) error {
			card.ID = args[0]
			return app.newCard(cmd.Context(), card)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&card.Name, "name", "", "the card's `NAME` (default \"New Card\")")
	flags.StringVar(&card.Type, "type", "character", "its `TYPE`: character, ex, leader, or another of the pack's")
	flags.StringSliceVar(&card.Colors, "color", nil, "its `COLOR`; repeat for several (default red)")
	flags.StringSliceVar(&card.Traits, "trait", nil, "a `TRAIT`; repeat for several")
	flags.StringVar(&card.Set, "set-dir", "custom", "put it in sets/`NAME`/, and its scenario in scenarios/NAME/")
	flags.BoolVar(&card.Support, "support", false, "start its script with a support")
	_ = cmd.RegisterFlagCompletionFunc("type", cobra.FixedCompletions([]string{"character", "ex", "leader"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) newCard(ctx context.Context, card scaffold.Card) error {
	if len(a.sets) > 0 {
		return usagef("new takes no --set, which overrides a setting; to pick the card's set, use --set-dir")
	}
	dir := a.packDir()
	if dir == "" {
		return errors.New("there is no pack here to add a card to: start one with `jutsu init DIR` and go into it, or give --pack DIR; a zip must be unpacked first")
	}
	pack, err := a.loadPack()
	if err != nil {
		return err
	}
	files, err := card.Files(ctx, pack, dir)
	if _, unfit := errors.AsType[scaffold.Unfit](err); unfit {
		return usageError{err}
	} else if err != nil {
		return err
	}
	if err := scaffold.Write(ctx, dir, files); err != nil {
		return err
	}
	for _, f := range files {
		fmt.Fprintln(a.stdout, "wrote", f.In(dir))
	}
	fmt.Fprintf(a.stdout, "Edit them, then run: jutsu test%s %s\n", a.packWords(), shellPath(files[len(files)-1].In(dir)))
	return nil
}
