package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/catalog"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

// Card is what a designer says about a new card.
type Card struct {
	ID, Name, Type string
	Colors, Traits []string
	Set            string // its folder in sets/
	Support        bool   // it starts with a support, in place of its type's usual ability
}

// Unfit is the error for a Card that no pack could hold as it is given.
type Unfit string

func (u Unfit) Error() string { return string(u) }

// maxStem keeps a file's name, in letters of up to four bytes, within what every file system takes.
const maxStem = 56

// Files gives the card's TOML, script and scenario, for the pack that was loaded from dir.
func (c Card) Files(ctx context.Context, pack *scripting.Pack, dir string) ([]File, error) {
	if err := c.tidy(); err != nil {
		return nil, err
	}
	for _, d := range pack.Rulebook().Cards() {
		if strings.EqualFold(d.ID, c.ID) {
			return nil, fmt.Errorf("the card %s already exists, as %s in sets/%s: choose another id", d.ID, d.Name, d.Set)
		}
	}
	stem := []rune(strings.Join(catalog.Words(c.ID+" "+c.Name), "-"))
	name := c.Set + "/" + cmp.Or(strings.TrimRight(string(stem[:min(len(stem), maxStem)]), "-"), "card")
	toml, lua, test := "sets/"+name+".toml", "sets/"+name+".lua", "scenarios/"+name+".scenario"
	// A golden file that was left behind would fail the new scenario.
	if err := vacant(dir, toml, lua, test, "scenarios/"+name+".golden"); err != nil {
		return nil, err
	}

	// A pack's own rules may stop an example from playing out, and then a plainer one serves.
	var failure error
	numbers := c.numbers(pack, toml)
	for _, e := range c.examples() {
		files := []File{{toml, c.toml(numbers, e)}, {lua, []byte(scriptHeader + e.script)}, {test, c.scenario(pack.Profile(), e)}}
		if failure = try(ctx, pack, files); failure == nil {
			return files, nil
		}
	}
	return nil, failure
}

func (c *Card) tidy() error {
	for _, text := range slices.Concat([]string{c.ID, c.Name, c.Type, c.Set}, c.Colors, c.Traits) {
		if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			return Unfit(fmt.Sprintf("%q has a character that cannot be printed", text))
		}
	}
	c.ID, c.Name, c.Type = strings.TrimSpace(c.ID), strings.TrimSpace(c.Name), strings.ToLower(strings.TrimSpace(c.Type))
	if c.ID == "" {
		return Unfit(`a card needs an id, such as "X-001"`)
	}
	var err error
	c.Set, err = SetDir(c.Set)
	return err
}

// SetDir is the folder in sets/ that a designer means. The error is [Unfit].
func SetDir(typed string) (string, error) {
	set := strings.TrimPrefix(path.Clean(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/")), "sets/")
	if !fs.ValidPath(set) || set == "." || strings.ContainsAny(set, `<>:"|?*`) {
		return "", Unfit(fmt.Sprintf(`%q is not a folder inside sets/: give a name, such as "custom"`, typed))
	}
	return set, nil
}

// vacant refuses a path that is taken in any letter case, as a pack's files are matched.
func vacant(dir string, paths ...string) error {
	for _, p := range paths {
		entries, _ := os.ReadDir(File{Path: path.Dir(p)}.In(dir)) // Write reports a folder that cannot be used
		for _, e := range entries {
			if strings.EqualFold(e.Name(), path.Base(p)) {
				return exists(File{Path: path.Join(path.Dir(p), e.Name())}.In(dir))
			}
		}
	}
	return nil
}

func tree(files ...File) fs.FS {
	fsys := fstest.MapFS{}
	for _, f := range files {
		fsys[f.Path] = &fstest.MapFile{Data: f.Data}
	}
	return fsys
}

// numbers lists the fields that the card's type needs. A rule script may declare the type, so the
// loader is asked: it names each that a card without numbers lacks.
func (c Card) numbers(pack *scripting.Pack, file string) (fields []string) {
	_, err := pack.With(scripting.Overlay(tree(File{file, c.toml(nil, example{})})))
	faults, _ := errors.AsType[scripting.Diagnostics](err)
	for _, field := range pack.Rulebook().Fields() {
		if slices.ContainsFunc(faults, func(d scripting.Diagnostic) bool { return d.Kind == scripting.MissingKey && d.About == field }) {
			fields = append(fields, field)
		}
	}
	return fields
}

// try loads the pack with a card's three files, and runs the last.
func try(ctx context.Context, pack *scripting.Pack, files []File) error {
	with, err := pack.With(scripting.Overlay(tree(files...)))
	if faults, ok := errors.AsType[scripting.Diagnostics](err); ok {
		d := faults[slices.IndexFunc(faults, func(d scripting.Diagnostic) bool { return !d.Warning })]
		if d.Kind == scripting.DuplicateID {
			return errors.New("a card with this id already exists, in another spelling: choose another id")
		}
		return Unfit(strings.TrimRight(d.Message+"\n  "+d.Hint, " \n"))
	} else if err != nil {
		return err
	}
	if len(with.Rulebook().Cards()) == len(pack.Rulebook().Cards()) {
		return Unfit(fmt.Sprintf("the pack would skip %s\n  its folder is hidden, or its type needs another profile: see --set-dir and --rules", files[0].Path))
	}
	report, err := scenario.Run(ctx, with, []string{files[2].Path}, scenario.Options{FS: tree(files...)})
	if err == nil && report.Failed() > 0 {
		return Unfit("the card's first scenario would fail:\n" + report.Results[0].Err.Error())
	}
	return err
}
