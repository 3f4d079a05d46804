package cli

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/scripting"
)

// The ways to read --with-pack.
const (
	asVersion = "version" // it takes the place of the pack, or of the top expansion
	asPatch   = "patch"   // its files are laid over the pack as it is
)

var readings = []string{asVersion, asPatch}

// otherPack reads --with-pack, and notes how.
func (c *compareFlags) otherPack(base *matchup) (*scripting.Pack, error) {
	if c.withPack == "" {
		return base.pack, nil
	}
	files, err := packstack.Open(c.withPack)
	if err != nil {
		return nil, fmt.Errorf("--with-pack: cannot open the folder %s:\n%w", c.withPack, err)
	}
	has := func(name string) bool {
		_, err := fs.Stat(files, name)
		return err == nil
	}
	if !packstack.IsExpansion(c.withPack) && !scripting.IsPack(files) {
		return nil, fmt.Errorf("--with-pack: %s has no rules, sets, lib or decks folder; put each file at the path that it has in the pack", c.withPack)
	}
	expansions := c.app.packStack().Expansions()
	order := []string{asPatch}
	switch {
	case c.withPackAs != "":
		order = []string{c.withPackAs}
	case has("rules/standard.toml") && has("sets") && has("decks"):
		order = []string{asVersion}
	case len(expansions) == 0:
	case succeeds(files, expansions[len(expansions)-1]):
		order = []string{asVersion, asPatch}
	default:
		order = []string{asPatch, asVersion}
	}
	pack, err := c.read(base, files, order[0])
	// The other reading stands in for one that cannot be played, unless it would hide the whole change.
	if len(order) > 1 && !c.playable(pack) {
		first := c.reading
		if other, _ := c.read(base, files, order[1]); c.playable(other) && (order[1] == asVersion || len(other.Changes(base.pack)) > 0) {
			c.reading.Words += " It cannot be played as a " + order[0] + "."
			return other, nil
		}
		c.reading = first
	}
	if len(order) > 1 {
		c.reading.Words += " For the other reading, add --with-pack-as " + order[1] + "."
	}
	if !c.playable(pack) {
		fmt.Fprintln(c.app.stderr, "jutsu:", terminal.Printable(c.reading.Words))
	}
	if err != nil {
		fmt.Fprintf(c.app.stderr, "jutsu: the pack does not load with %s:\n", terminal.Printable(c.withPack))
	}
	return pack, err
}

// read loads --with-pack in one of the readings.
func (c *compareFlags) read(base *matchup, files fs.FS, as string) (*scripting.Pack, error) {
	stack := c.app.packStack()
	if as == asPatch {
		c.reading = &report.Reading{As: as, Words: fmt.Sprintf(
			"%s is read as a patch: its files are laid over %s, and any that it lacks stay.", c.withPack, stack)}
		return base.pack.With(scripting.Overlay(files))
	}
	other, replaced := packstack.Stack{c.withPack}, stack.String()
	if packstack.IsExpansion(c.withPack) && len(stack.Expansions()) > 0 {
		top := len(stack) - 1
		other, replaced = append(slices.Clone(stack[:top]), c.withPack), stack[top]
	}
	c.reading = &report.Reading{As: as, Words: fmt.Sprintf("%s is read as a version: it loads alone, in place of %s.", c.withPack, replaced)}
	return other.Load(c.app.packOptions()...)
}

// playable reports whether a pack has loaded, and both decks are legal in it once --with is applied.
func (c *compareFlags) playable(pack *scripting.Pack) bool {
	if pack == nil {
		return false
	}
	pack, err := override(pack, "--with", c.with...)
	if err == nil {
		_, err = c.decks(pack)
	}
	return err == nil
}

// succeeds reports whether some files look like a later version of an expansion. A patch holds only what
// differs, so a version is known by repeating a file unchanged, and by having half of the files or more.
func succeeds(files fs.FS, expansion string) bool {
	older, err := packstack.Open(expansion)
	if err != nil {
		return false
	}
	before, after := packTexts(older), packTexts(files)
	texts := map[string]bool{}
	for _, text := range after {
		texts[text] = true
	}
	kept, repeated := 0, false
	for name, text := range before {
		if _, same := after[name]; same || texts[text] {
			kept++
		}
		repeated = repeated || texts[text]
	}
	return repeated && 2*kept >= len(before)
}

// maxPackText is far more than a pack's file may hold.
const maxPackText = 4 << 20

// packTexts reads the cards, scripts and decks of a layer, by path, without regard to spacing or line ends.
func packTexts(files fs.FS) map[string]string {
	texts := map[string]string{}
	for _, folder := range []string{"sets", "rules", "lib", "decks"} {
		_ = fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, _ error) error { // loading reports what cannot be read
			info, err := fs.Stat(files, name)
			if err == nil && info.Mode().IsRegular() && info.Size() <= maxPackText &&
				slices.Contains([]string{".toml", ".lua", ".deck"}, strings.ToLower(path.Ext(name))) {
				data, _ := fs.ReadFile(files, name)
				texts[strings.ToLower(name)] = strings.Join(strings.Fields(string(data)), " ")
			}
			return nil
		})
	}
	return texts
}
