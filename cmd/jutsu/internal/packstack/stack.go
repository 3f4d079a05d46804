package packstack

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
)

// Stack is the paths of a pack's layers, lowest first. If the first is an expansion, or there is none,
// the built-in pack lies below.
type Stack []string

// packFolders are the folders that loading reads.
var packFolders = []string{"sets", "rules", "decks", "lib"}

// IsZip reports whether a layer is a file, and so cannot be written to.
func IsZip(layer string) bool {
	info, err := os.Stat(layer)
	return err == nil && info.Mode().IsRegular()
}

// Open gives the files of a folder or a zip. The error is scripting.Diagnostics.
func Open(layer string) (fs.FS, error) {
	if IsZip(layer) {
		return openZip(layer)
	}
	if info, err := os.Stat(layer); err != nil || !info.IsDir() {
		_, err = scripting.LoadDir(layer) // for its words
		return nil, err
	}
	return os.DirFS(layer), nil
}

// has reports whether a folder holds any of these names, in any letter case.
func has(files fs.FS, dir string, names ...string) bool {
	entries, _ := fs.ReadDir(files, dir) // loading reports a folder that cannot be read
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(names, strings.ToLower(e.Name())) })
}

// IsExpansion reports whether a layer has a pack's folders but no standard profile, and so builds on
// another pack.
func IsExpansion(layer string) bool {
	files, err := Open(layer)
	return err == nil && has(files, ".", packFolders...) && !has(files, "rules", "standard.toml")
}

// OnBuiltin reports whether the built-in pack is at the bottom.
func (s Stack) OnBuiltin() bool { return len(s) == 0 || IsExpansion(s[0]) }

// Expansions are the layers that lie over a whole pack.
func (s Stack) Expansions() Stack {
	if s.OnBuiltin() {
		return s
	}
	return s[1:]
}

// Folder is the top layer, where new files go. It is "" if that is a zip, or there is none.
func (s Stack) Folder() string {
	if len(s) == 0 || IsZip(s[len(s)-1]) {
		return ""
	}
	return s[len(s)-1]
}

// Has reports whether a file of the pack is in one of the layers.
func (s Stack) Has(file string) bool {
	return slices.ContainsFunc(s, func(layer string) bool {
		files, err := Open(layer)
		if err == nil {
			_, err = fs.Stat(files, file)
		}
		return err == nil
	})
}

// open gives the bottom of the stack, and the options with the rest of it after them.
func (s Stack) open(opts []scripting.Option) (base fs.FS, _ []scripting.Option, err error) {
	base, opts = cards.FS, slices.Clip(opts)
	expansions := s.Expansions()
	if len(expansions) < len(s) {
		if base, err = Open(s[0]); err != nil {
			return nil, nil, err
		}
	}
	for _, layer := range expansions {
		files, err := Open(layer)
		if err != nil {
			return nil, nil, err
		}
		if !has(files, ".", packFolders...) {
			return nil, nil, fault(layer, noPackFolder, "put each file at the path that it has in a pack")
		}
		opts = append(opts, scripting.Overlay(files))
	}
	return base, opts, nil
}

const noPackFolder = "there is no sets, rules, decks or lib folder in it"

// Load reads the pack as it is at this moment.
func (s Stack) Load(opts ...scripting.Option) (*scripting.Pack, error) {
	base, opts, err := s.open(opts)
	switch {
	case err != nil:
		return nil, err
	case s.OnBuiltin() || IsZip(s[0]):
		return scripting.Load(base, opts...)
	}
	return scripting.LoadDir(s[0], opts...)
}

// Check lists all that is wrong with the pack.
func (s Stack) Check(opts ...scripting.Option) scripting.Diagnostics {
	base, opts, err := s.open(opts)
	if found, ok := errors.AsType[scripting.Diagnostics](err); ok {
		return found
	}
	return scripting.Check(base, opts...)
}

// String says which pack this is.
func (s Stack) String() string {
	names := slices.Clone(s)
	if i := slices.Index(names, "."); i >= 0 {
		names[i] = "this folder"
	}
	base := "the built-in pack"
	if !s.OnBuiltin() {
		base, names = "the pack in "+names[0], names[1:]
	}
	switch last := len(names) - 1; last {
	case -1:
		return base
	case 0:
		return base + " with the expansion in " + names[0]
	default:
		return base + " with the expansions in " + strings.Join(names[:last], ", ") + " and " + names[last]
	}
}

func fault(layer, message, hint string) error {
	return scripting.Diagnostics{{File: layer, Message: message, Hint: hint}}
}
