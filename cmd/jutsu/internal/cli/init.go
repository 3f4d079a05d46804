package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/scaffold"
	"github.com/jutsu/jutsu/scripting"
)

func newInitCommand(app *app) *cobra.Command {
	editorOnly := false
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Copy the built-in pack to a folder, ready for an editor",
		Long: `Copy the built-in pack to a folder: its cards, rules, decks and scenarios.

Hidden files beside them let an editor complete and check scripts (with
lua-language-server) and TOML (with Taplo or Even Better TOML). DIR may hold
other files already. None is ever overwritten.`,
		Example: `  jutsu init my-pack
  jutsu init --editor my-pack    # only add the editor files that a pack lacks`,
		Args:              oneArgument("a folder", "my-pack"),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.ContainsFunc([]string{"pack", "rules", "set"}, cmd.Flags().Changed) {
				return usagef("init takes no --pack, --rules or --set")
			}
			if editorOnly {
				return app.initEditor(cmd.Context(), args[0])
			}
			return app.initPack(cmd.Context(), args[0])
		},
	}
	cmd.Flags().BoolVar(&editorOnly, "editor", false, "DIR is a pack: write only its missing editor files")
	return cmd
}

// oneArgument accepts exactly one argument, and says what it is for.
func oneArgument(what, example string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || strings.TrimSpace(args[0]) == "" {
			return fmt.Errorf("%s takes one argument, %s: %s %s", cmd.Name(), what, cmd.CommandPath(), example)
		}
		return nil
	}
}

func (a *app) initPack(ctx context.Context, dir string) error {
	if scripting.IsPack(os.DirFS(dir)) {
		return fmt.Errorf("a pack already exists in %s, and no file is ever overwritten: choose a new folder\n"+
			"  `jutsu init --editor %s` adds only the editor files that it lacks", dir, shellPath(dir))
	}
	pack, err := a.loadPackFrom("")
	if err != nil {
		return err
	}
	files, err := scaffold.Files(cards.FS, pack.EditorFiles())
	if err != nil {
		return err
	}
	if err := scaffold.Write(ctx, dir, files); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Wrote a pack with %s to %s. Open that folder in your editor, and try:\n\n",
		count(len(pack.Rulebook().Cards()), "card"), dir)
	if filepath.Clean(dir) != "." {
		fmt.Fprintf(a.stdout, "  cd %s\n", shellPath(dir))
	}
	fmt.Fprint(a.stdout, "  jutsu new X-001 --name \"My Card\"\n  jutsu test\n  jutsu play\n")
	return nil
}

// shellPath spells a path for a command that the user is to type.
func shellPath(path string) string {
	if strings.ContainsAny(path, " '&;()") {
		return `"` + path + `"`
	}
	return path
}

func (a *app) initEditor(ctx context.Context, dir string) error {
	pack, err := a.loadPackFrom(dir)
	if err != nil {
		return err
	}
	all, err := scaffold.Files(pack.EditorFiles())
	if err != nil {
		return err
	}
	var missing []scaffold.File
	var report strings.Builder
	for _, f := range all {
		if !f.Taken(dir) {
			missing = append(missing, f)
			fmt.Fprintln(&report, "wrote", f.In(dir))
		} else if data, _ := os.ReadFile(f.In(dir)); slices.Equal(data, f.Data) {
			fmt.Fprintln(&report, "kept ", f.In(dir))
		} else {
			fmt.Fprintf(&report, "kept  %s, which differs: to renew it, delete it and run this again\n", f.In(dir))
		}
	}
	if err := scaffold.Write(ctx, dir, missing); err != nil {
		return err
	}
	fmt.Fprint(a.stdout, report.String())
	return nil
}
