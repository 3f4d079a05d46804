package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/changelist"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
	"github.com/jutsu/jutsu/scripting"
)

func newDiffCommand(app *app) *cobra.Command {
	var asMarkdown, asJSON bool
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List what differs between two versions of a pack",
		Long: `List the cards, rules and decks that NEW adds, removes or changes, without playing.

Each is a pack or an expansion, in a folder or a .zip. With --pack, both are
laid over that. The exit code is 0 whether or not they differ.`,
		Example: `  jutsu diff my-pack-v1.zip my-pack
  jutsu diff old new --markdown > changes.md`,
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeFiles,
		RunE: func(_ *cobra.Command, args []string) error {
			list, err := app.diff(args[0], args[1])
			switch {
			case err != nil:
			case asJSON:
				err = app.printJSON(list)
			case asMarkdown:
				_, err = fmt.Fprint(app.stdout, list.Markdown())
			default:
				_, err = fmt.Fprint(app.stdout, list.Text())
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asMarkdown, "markdown", false, "print the differences as Markdown")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the differences as JSON")
	cmd.MarkFlagsMutuallyExclusive("markdown", "json")
	return cmd
}

func (a *app) diff(older, newer string) (changelist.List, error) {
	var below packstack.Stack
	if len(a.packFlags) > 0 {
		below = a.packStack()
	}
	var packs [2]*scripting.Pack
	for i, layer := range []string{older, newer} {
		if layer == "" {
			return changelist.List{}, usagef("OLD and NEW each name a folder or a .zip")
		}
		stack := slices.Concat(below, packstack.Stack{layer})
		var err error
		if packs[i], err = stack.Load(a.packOptions()...); err != nil {
			return changelist.List{}, fmt.Errorf("%s does not load:\n%w", layer, err)
		}
	}
	return changelist.New(packs[1].Diff(packs[0]), packs[:]...), nil
}
