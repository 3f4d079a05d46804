package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
	"github.com/jutsu/jutsu/scripting"
)

func (a *app) addPackFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringArrayVar(&a.packFlags, "pack", nil, "use the pack or the expansion in `DIR`, or in a .zip; repeat to stack expansions")
	flags.StringVar(&a.profile, "rules", "", "use the profile rules/`NAME`.toml (default standard)")
	flags.StringArrayVar(&a.sets, "set", nil, "override a setting or a card's number with `KEY=VALUE`")
	_ = root.MarkPersistentFlagFilename("pack", "zip")
	_ = root.RegisterFlagCompletionFunc("rules", a.completeFromPack((*scripting.Pack).Profiles, cobra.ShellCompDirectiveNoFileComp))
	a.completeKeys(root, "set")
}

// packStack is the pack's layers: each --pack, else the current folder, else ./cards. The embedded pack has none.
func (a *app) packStack() packstack.Stack {
	if named := slices.DeleteFunc(slices.Clone(a.packFlags), func(layer string) bool { return layer == "" }); len(named) > 0 {
		return named
	}
	for _, dir := range []string{".", "cards"} {
		if scripting.IsPack(os.DirFS(dir)) {
			return packstack.Stack{dir}
		}
	}
	return nil
}

// mentionStrayRules speaks up in a folder that has rule scripts and no cards, which is not taken for a pack.
func (a *app) mentionStrayRules(cmd *cobra.Command) {
	if slices.Contains([]string{"init", "import", "diff"}, cmd.Name()) || a.packStack() != nil {
		return
	}
	own, _ := filepath.Glob("rules/*.lua")
	optional, _ := filepath.Glob("rules/optional/*.lua")
	if len(own)+len(optional) > 0 {
		fmt.Fprintln(a.stderr, "This folder has rule scripts but no cards, so the built-in pack is in use without them. Add `--pack .` to use them.")
	}
}

// packDir is the top layer, where new files go. It is "" for the embedded pack, and for a zip.
func (a *app) packDir() string { return a.packStack().Folder() }

// packWords are the --pack flags, for a command that the user is to type.
func (a *app) packWords() (words string) {
	for _, layer := range a.packFlags {
		words += " --pack " + shellPath(layer)
	}
	return words
}

// packOptions are --rules and --set.
func (a *app) packOptions() []scripting.Option {
	return []scripting.Option{scripting.Profile(a.profile), scripting.Set(a.sets...)}
}

// loadPack reads the pack as it is now, under --rules and --set. It prints nothing, so it serves for reloads too.
func (a *app) loadPack() (*scripting.Pack, error) { return a.packStack().Load(a.packOptions()...) }

// loadPackFrom is loadPack for this one folder or zip, or for the embedded pack if layer is "".
func (a *app) loadPackFrom(layer string) (*scripting.Pack, error) {
	if layer == "" {
		return packstack.Stack{}.Load(a.packOptions()...)
	}
	return packstack.Stack{layer}.Load(a.packOptions()...)
}

// onDisk reports whether a file of the pack is in one of its layers, and not part of the embedded pack.
func (a *app) onDisk(file string) bool { return a.packStack().Has(file) }

// checkPack lists all that is wrong with the pack.
func (a *app) checkPack() scripting.Diagnostics { return a.packStack().Check(a.packOptions()...) }

// packName says which pack is in use.
func (a *app) packName() string { return a.packStack().String() }

// cause drops the operation and the path from a file's error, for a message that names the file itself.
func cause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	return err
}

// mentionWarnings points to `check` if the pack loaded with warnings.
func (a *app) mentionWarnings(pack *scripting.Pack) {
	if n := len(pack.Warnings()); n > 0 {
		fmt.Fprintf(a.stderr, "The pack has %s, which `jutsu check` lists.\n", count(n, "warning"))
	}
}
