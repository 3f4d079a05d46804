package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

func (a *app) addPackFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.packFlag, "pack", "", "use the pack in `DIR`")
	flags.StringVar(&a.profile, "rules", "", "use the profile rules/`NAME`.toml (default standard)")
	flags.StringArrayVar(&a.sets, "set", nil, "override a setting or a card's number with `KEY=VALUE`")
	_ = root.MarkPersistentFlagDirname("pack")
	_ = root.RegisterFlagCompletionFunc("rules", a.completeFromPack((*scripting.Pack).Profiles, cobra.ShellCompDirectiveNoFileComp))
	_ = root.RegisterFlagCompletionFunc("set", cobra.NoFileCompletions)
}

// packDir is the pack's folder: --pack, else the current folder, else ./cards. It is "" for the embedded pack.
func (a *app) packDir() string {
	if a.packFlag != "" {
		return a.packFlag
	}
	for _, dir := range []string{".", "cards"} {
		if scripting.IsPack(os.DirFS(dir)) {
			return dir
		}
	}
	return ""
}

// packOptions are --rules and --set.
func (a *app) packOptions() []scripting.Option {
	return []scripting.Option{scripting.Profile(a.profile), scripting.Set(a.sets...)}
}

// loadPack reads the pack as it is now, under --rules and --set. It prints nothing, so it serves for reloads too.
func (a *app) loadPack() (*scripting.Pack, error) { return a.loadPackFrom(a.packDir()) }

// loadPackFrom is loadPack for this folder, or for the embedded pack if dir is "".
func (a *app) loadPackFrom(dir string) (*scripting.Pack, error) {
	if dir == "" {
		return scripting.Load(cards.FS, a.packOptions()...)
	}
	return scripting.LoadDir(dir, a.packOptions()...)
}

// openPack gives the pack's files, scenarios included. The caller calls done when it has read them.
func (a *app) openPack() (fsys fs.FS, done func(), err error) {
	dir := a.packDir()
	if dir == "" {
		return cards.FS, func() {}, nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, nil, scripting.Diagnostics{{
			File: dir, Message: fmt.Sprintf("cannot open the pack's folder: %v", cause(err)),
			Hint: "a pack is a folder with rules/ and sets/ in it",
		}}
	}
	return root.FS(), func() { _ = root.Close() }, nil
}

// cause drops the operation and the path from a file's error, for a message that names the file itself.
func cause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	return err
}

// completeFromPack completes a flag with names from the pack.
func (a *app) completeFromPack(names func(*scripting.Pack) []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		pack, err := (&app{packFlag: a.packFlag}).loadPack()
		if err != nil {
			return nil, directive
		}
		return names(pack), directive
	}
}

// mentionWarnings points to `check` if the pack loaded with warnings.
func (a *app) mentionWarnings(pack *scripting.Pack) {
	if n := len(pack.Warnings()); n > 0 {
		fmt.Fprintf(a.stderr, "The pack has %s, which `jutsu check` lists.\n", count(n, "warning"))
	}
}
