package loader

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing/fstest"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/memo"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// Pack is a set of cards, rules and decks, loaded under one profile. It never changes, so any
// number of goroutines may use it.
type Pack struct {
	origin
	rules    rules
	rulesKey memo.Key // see digestRules
	book     *effect.Book
	rulebook *core.Rulebook
	cards    map[string]*card // by folded id
	leftOut  []*card
	findings diag.List

	decks    sync.Map // a legal deck's *packfile.File to its []core.DeckEntry
	profiles sync.Map // a profile's *packfile.File to the *Pack under it
	naming   sync.Once
	name     string
}

// origin is all that a pack is built from.
type origin struct {
	files       *packfile.Snapshot
	layers      []layer          // the lowest first
	beneath     []*packfile.File // the lowest layer's rule scripts and helpers, if the pack was loaded with overlays
	profile     string
	assignments []string
	strict      bool // what is sure to fail when it is used is a fault, and not a warning
}

// layer lends the file system that some of a pack's files came from.
type layer func(use func(fs.FS)) error

func lend(fsys fs.FS) layer {
	return func(use func(fs.FS)) error {
		use(fsys)
		return nil
	}
}

// Options are what a pack is loaded with, beside its files.
type Options struct {
	Profile     string // "" changes nothing
	Assignments []string
	Overlays    []fs.FS
	Earlier     *Pack // a pack whose work on the same files is reused, or nil
}

// Load reads the pack at the root of fsys. The error is a [diag.List], warnings included.
func Load(fsys fs.FS, opts Options) (*Pack, error) { return load(lend(fsys), opts) }

// LoadDir is [Load] for a folder on disk. No path or link leads out of the folder.
func LoadDir(dir string, opts Options) (*Pack, error) {
	full, err := filepath.Abs(dir)
	if err != nil {
		full = dir
	}
	// The folder is open only while it is read, so a Pack needs no Close.
	return load(func(use func(fs.FS)) error {
		root, err := os.OpenRoot(full)
		if err != nil {
			return diag.List{{
				File: dir, Message: "cannot open the pack's folder: " + packfile.Cause(err),
				Hint: "a pack is a folder with rules/ and sets/ in it",
			}}
		}
		defer root.Close()
		use(root.FS())
		return nil
	}, opts)
}

func load(base layer, opts Options) (*Pack, error) {
	o, err := open(base, opts)
	if err != nil {
		return nil, err
	}
	return build(o, everything).orError()
}

func open(base layer, opts Options) (origin, error) {
	o, err := origin{profile: standard}.lay(base, opts.Earlier)
	if err == nil && len(opts.Overlays) > 0 {
		o.beneath = o.files.Of(packfile.RuleScript, packfile.Helper)
	}
	if err == nil {
		o, err = o.with(opts)
	}
	if err == nil && len(o.files.All()) == 0 {
		none := diag.Diagnostic{Message: "this is not a pack: it has no rules and no cards", Hint: "`jutsu init DIR` starts one"}
		err = append(diag.List{none}, o.files.Findings...)
	}
	return o, err
}

func (o origin) with(more Options) (_ origin, err error) {
	if more.Profile != "" {
		o.profile = more.Profile
	}
	o.assignments = slices.Concat(o.assignments, more.Assignments)
	for _, fsys := range more.Overlays {
		if o, err = o.lay(lend(fsys), more.Earlier); err != nil {
			break
		}
	}
	return o, err
}

// lay reads a layer's files, on top of those that there are.
func (o origin) lay(top layer, earlier *Pack) (origin, error) {
	var known *packfile.Snapshot
	if earlier != nil {
		known = earlier.files
	}
	var files *packfile.Snapshot
	var refusal *diag.Diagnostic
	if err := top(func(fsys fs.FS) { files, refusal = packfile.Read(fsys, known) }); err != nil {
		return o, err
	}
	if refusal != nil {
		return o, diag.List{*refusal}
	}
	if o.files != nil {
		files = o.files.Under(files)
	}
	o.files, o.layers = files, append(slices.Clip(o.layers), top)
	return o, nil
}

func (p *Pack) orError() (*Pack, error) {
	if p.findings.HasErrors() {
		return nil, p.findings
	}
	return p, nil
}

// With is the pack of the same files and options, and these options after them. It reads only new
// overlays, and parses and compiles only what they change.
func (p *Pack) With(more Options) (*Pack, error) {
	o, err := p.with(more)
	switch {
	case err != nil:
		return nil, err
	case len(more.Assignments)+len(more.Overlays) > 0:
		return build(o, everything).orError()
	case o.profile == p.profile:
		return p, nil
	}
	file := p.files.Find(packfile.Profile, o.profile)
	if file == nil {
		return build(o, everything).orError()
	}
	other, ok := p.profiles.Load(file)
	if !ok {
		other, _ = p.profiles.LoadOrStore(file, build(o, everything))
	}
	return other.(*Pack).orError()
}

// Book is the pack as its files declare it.
func (p *Pack) Book() *effect.Book { return p.book }

// Rulebook is the pack as the kernel plays it.
func (p *Pack) Rulebook() *core.Rulebook { return p.rulebook }

// NewGame starts a game. Without a Turn, a player whose deck is left out takes that of the setting
// play.decks. An illegal deck gives a [*core.DeckError].
func (p *Pack) NewGame(setup core.Setup) (*core.Game, error) {
	for player, deck := range [...]*core.DeckList{&setup.A, &setup.B} {
		if setup.Turn == 0 && len(deck.Cards) == 0 {
			var err error
			if *deck, err = p.Deck(p.DefaultDecks()[player]); err != nil {
				return nil, err
			}
		}
	}
	return p.rulebook.NewGame(setup)
}

// Profile is the name of the profile in force.
func (p *Pack) Profile() string { return p.profile }

// Profiles lists the names of the pack's profiles, sorted.
func (p *Pack) Profiles() []string { return profileNames(p.files) }

// Overrides lists the assignments of the options, in order.
func (p *Pack) Overrides() []string { return slices.Clone(p.assignments) }

// Warnings lists what looks wrong but did not stop the pack from loading.
func (p *Pack) Warnings() diag.List { return slices.Clone(p.findings) }

// Files is a copy of the pack's rules, helpers, cards and decks as one flat pack of clean UTF-8.
// Overlays are part of it; the options Profile and Set are not, nor are scenarios and pictures.
func (p *Pack) Files() fs.FS {
	flat := fstest.MapFS{}
	for _, f := range p.files.All() {
		if f.Fault == nil {
			flat[f.Path] = &fstest.MapFile{Data: []byte(f.Text), Mode: 0o644}
		}
	}
	return flat
}
