package packfile

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// Kind is what a file is for.
type Kind uint8

// The kinds of file.
const (
	Profile        Kind = iota // rules/NAME.toml
	RuleScript                 // rules/NAME.lua
	OptionalScript             // rules/optional/NAME.lua
	Helper                     // lib/NAME.lua
	Card                       // sets/NAME.toml, where NAME starts with the set's folder
	CardScript                 // sets/NAME.lua
	Deck                       // decks/NAME.deck
	kinds
)

// File is one text file of a pack.
type File struct {
	Path   string // in its one Form
	Stored string // the path as its file system spells it
	Kind   Kind
	Name   string
	Key    string // Name, folded
	Text   string
	Fault  *diag.Diagnostic // why there is no Text

	once sync.Once
	toml *tomlfile.File

	workOnce sync.Once
	work     any

	stamp atomic.Pointer[Stamp] // of a file on disk that had this text
}

func (f *File) has(stamp Stamp) bool {
	known := f.stamp.Load()
	return known != nil && known.Same(stamp)
}

// Work is where the loader keeps what it works out from the file. The first call makes it.
func (f *File) Work(start func() any) any {
	f.workOnce.Do(func() { f.work = start() })
	return f.work
}

// TOML parses the file, once. One that cannot be read parses to that fault and no keys.
func (f *File) TOML() *tomlfile.File {
	f.once.Do(func() {
		f.toml = tomlfile.Parse(f.Path, f.Text)
		if f.Fault != nil {
			f.toml.Faults, f.toml.Partial = diag.List{*f.Fault}, true
		}
	})
	return f.toml
}

// Snapshot is the files of a pack at one moment.
type Snapshot struct {
	// Findings are about the pack's layout. A file's own Fault counts only if the file is used.
	Findings diag.List

	byPath map[string]*File
	byKind [kinds][]*File
}

func (s *Snapshot) add(f *File) {
	s.byPath[f.Path], s.byKind[f.Kind] = f, append(s.byKind[f.Kind], f)
}

func (s *Snapshot) sorted() *Snapshot {
	for _, list := range s.byKind {
		slices.SortFunc(list, func(a, b *File) int { return strings.Compare(a.Path, b.Path) })
	}
	return s
}

// Under is this snapshot with the files of top laid over it.
func (s *Snapshot) Under(top *Snapshot) *Snapshot {
	files, added := maps.Clone(s.byPath), [kinds][]*File{}
	for path, f := range top.byPath {
		if old := files[path]; old == nil || old.Text != f.Text || old.Fault != f.Fault {
			files[path] = f
			if old == nil {
				added[f.Kind] = append(added[f.Kind], f)
			}
		}
	}
	both := &Snapshot{Findings: slices.Concat(s.Findings, top.Findings), byPath: files}
	for kind, list := range s.byKind {
		both.byKind[kind] = slices.Concat(list, added[kind])
		for i, f := range list {
			both.byKind[kind][i] = files[f.Path]
		}
	}
	return both.sorted()
}

// At is the file at a path, or nil.
func (s *Snapshot) At(path string) *File { return s.byPath[path] }

// Of lists the files of some kinds, each kind in the order of its paths.
func (s *Snapshot) Of(kinds ...Kind) []*File {
	var files []*File
	for _, k := range kinds {
		files = append(files, s.byKind[k]...)
	}
	return files
}

// All lists every file.
func (s *Snapshot) All() []*File { return slices.Concat(s.byKind[:]...) }

// Names lists the names of the files of a kind, sorted.
func (s *Snapshot) Names(k Kind) []string {
	var names []string
	for _, f := range s.byKind[k] {
		names = append(names, f.Name)
	}
	slices.Sort(names)
	return names
}

// Find is the file of a kind that a person means by a name, with or without its extension, or nil.
func (s *Snapshot) Find(k Kind, name string) *File {
	var alike *File
	key := textfile.Fold(name)
	for _, f := range s.byKind[k] {
		if f.Name == name {
			return f
		}
		if alike == nil && (f.Key == key || f.Key+extension(f.Path) == key) {
			alike = f
		}
	}
	return alike
}
