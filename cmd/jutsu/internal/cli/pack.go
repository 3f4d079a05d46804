package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

func (a *app) addPackFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.packFlag, "pack", "", "use the pack or the expansion in `DIR`")
	flags.StringVar(&a.profile, "rules", "", "use the profile rules/`NAME`.toml (default standard)")
	flags.StringArrayVar(&a.sets, "set", nil, "override a setting or a card's number with `KEY=VALUE`")
	_ = root.MarkPersistentFlagDirname("pack")
	_ = root.RegisterFlagCompletionFunc("rules", a.completeFromPack((*scripting.Pack).Profiles, cobra.ShellCompDirectiveNoFileComp))
	a.completeKeys(root, "set")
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
	if dir == "" || isExpansion(dir) {
		return scripting.Load(cards.FS, a.overBuiltin(dir)...)
	}
	return scripting.LoadDir(dir, a.packOptions()...)
}

// overBuiltin is packOptions, with the files of dir laid over the embedded pack unless dir is "".
func (a *app) overBuiltin(dir string) []scripting.Option {
	if dir == "" {
		return a.packOptions()
	}
	return append(a.packOptions(), scripting.Overlay(os.DirFS(dir)))
}

// isExpansion reports whether a folder has a pack's folders but no standard profile, and so builds on
// the embedded pack.
func isExpansion(dir string) bool {
	has := func(dir string, names ...string) bool {
		entries, _ := os.ReadDir(dir) // loading reports a folder that cannot be read
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(names, strings.ToLower(e.Name())) })
	}
	return has(dir, "sets", "rules", "decks") && !has(filepath.Join(dir, "rules"), "standard.toml")
}

// onDisk reports whether a file of the pack is in its folder, and not part of the embedded pack.
func (a *app) onDisk(file string) bool {
	dir := a.packDir()
	_, err := os.Stat(filepath.Join(dir, file))
	return dir != "" && err == nil
}

// checkPack lists all that is wrong with the pack.
func (a *app) checkPack() scripting.Diagnostics {
	dir := a.packDir()
	if dir == "" || isExpansion(dir) {
		return scripting.Check(cards.FS, a.overBuiltin(dir)...)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		_, err = scripting.LoadDir(dir) // for its words
		return diagnostics(err)
	}
	defer root.Close()
	return scripting.Check(root.FS(), a.packOptions()...)
}

// packName says which pack is in use.
func (a *app) packName() string {
	dir, what := a.packDir(), "the pack in "
	if dir == "" {
		return "the built-in pack"
	} else if isExpansion(dir) {
		what = "the built-in pack with the expansion in "
	}
	if dir == "." {
		dir = "this folder"
	}
	return what + dir
}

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
