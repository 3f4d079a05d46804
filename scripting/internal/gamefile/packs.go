package gamefile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Lay puts options and files on top of a pack. With no pack, the files are the whole of it.
func Lay(base *scripting.Pack, o Options, files []File) (*scripting.Pack, error) {
	return lay(base, o, files, base)
}

// Load is the pack of these files alone. It reuses the work of earlier, which may be nil.
func Load(o Options, files []File, earlier *scripting.Pack) (*scripting.Pack, error) {
	return lay(nil, o, files, earlier)
}

func lay(base *scripting.Pack, o Options, files []File, earlier *scripting.Pack) (*scripting.Pack, error) {
	o.Sets = slices.Clip(o.Sets)
	top := fstest.MapFS{}
	if base != nil && slices.ContainsFunc(files, func(f File) bool { return f.Deleted }) {
		under := OptionsOf(base)
		if o.Sets = append(under.Sets, o.Sets...); o.Profile == "" {
			o.Profile = under.Profile
		}
		base, files = nil, append(FilesOf(base), files...)
	}
	for _, f := range files {
		switch {
		case f.Deleted:
			delete(top, f.Path)
		case f.Path == optionsFile:
			if err := o.addOptions(f.Text); err != nil {
				return nil, err
			}
		default:
			top[f.Path] = &fstest.MapFile{Data: []byte(f.Text)}
		}
	}
	opts := []scripting.Option{scripting.Profile(o.Profile), scripting.Set(o.Sets...), scripting.Reuse(earlier)}
	if base == nil {
		return scripting.Load(top, opts...)
	}
	if len(top) > 0 {
		opts = append(opts, scripting.Overlay(top))
	}
	return base.With(opts...)
}

// Packs shares packs between the scenarios that have the same options and files. The zero Packs is
// ready, and many goroutines may use it.
type Packs struct {
	mu    sync.Mutex
	built map[packKey]func() (*scripting.Pack, error)
}

type packKey struct {
	base *scripting.Pack
	sum  [sha256.Size]byte
}

// maxShared bounds the memory of a run whose scenarios all differ.
const maxShared = 128

// Lay is the function Lay, done once for each pack.
func (c *Packs) Lay(base *scripting.Pack, o Options, files []File) (*scripting.Pack, error) {
	if base != nil && len(o.Sets)+len(files) == 0 {
		return base.With(scripting.Profile(o.Profile))
	}
	key := packKey{base, sha256.Sum256(AppendFiles(fmt.Appendf(nil, "%q\n", o), "", files))}
	c.mu.Lock()
	build, ok := c.built[key]
	if !ok {
		if c.built == nil || len(c.built) >= maxShared {
			c.built = map[packKey]func() (*scripting.Pack, error){}
		}
		build = sync.OnceValues(func() (*scripting.Pack, error) { return Lay(base, o, files) })
		c.built[key] = build
	}
	c.mu.Unlock()
	return build()
}

// Pack is the pack that the scenario starts with.
func (s *Script) Pack(packs *Packs, base *scripting.Pack) (*scripting.Pack, error) {
	build := func() (*scripting.Pack, error) { return packs.Lay(base, s.Start.Options, s.Files) }
	if s.Start.Inline && base != nil {
		build = func() (*scripting.Pack, error) { return Load(s.Start.Options, s.Files, base) }
	} else if !s.Start.Inline && base == nil {
		return nil, s.At(Line{}, errors.New("this scenario needs a pack, since it does not say `pack inline`"))
	}
	pack, err := build()
	if err == nil {
		if err = Strays(pack, s.Files); err == nil {
			return pack, nil
		}
	}
	found, ok := errors.AsType[scripting.Diagnostics](err)
	if !ok {
		return nil, s.At(Line{}, err)
	}
	// A bad option is the fault of its line, and not of the command's flags.
	for _, d := range found {
		for _, l := range s.Start.Lines {
			if !d.Warning && (d.File == "--rules" && l.Kind == statement.Rules || d.File == "--set" && l.Kind == statement.Setting && s.Start.blames(d, l)) {
				return nil, &Error{File: s.Name, Line: l.N, Source: l.Text, Err: errors.New(d.Message), Note: d.Hint}
			}
		}
	}
	return nil, s.At(Line{}, fmt.Errorf("the pack does not load with this scenario's files:\n%w", err))
}

func (s *Start) blames(d scripting.Diagnostic, l Line) bool {
	return len(s.Sets) == 1 || d.Kind == diag.InAssignment && d.About == l.Rest
}

// Strays is an error if the pack passed over one of these files, as it does when a path is misspelt.
func Strays(pack *scripting.Pack, files []File) error {
	var found scripting.Diagnostics
	for _, d := range pack.Warnings() {
		if d.Kind == diag.NotLoaded && slices.ContainsFunc(files, func(f File) bool { return strings.HasPrefix(f.Path+"/", d.File+"/") }) {
			d.Warning = false
			found = append(found, d)
		}
	}
	if len(found) == 0 {
		return nil
	}
	return found
}
