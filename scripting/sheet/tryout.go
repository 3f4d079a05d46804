package sheet

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// tryOut loads the pack with the edits, and lays each finding at its cell. Every profile that
// loads is tried, since one may have a card that the others leave out.
func (im *importer) tryOut() (after *scripting.Pack) {
	if len(im.edits) == 0 {
		return im.pack
	}
	overlay, byFile := fstest.MapFS{}, map[string]*edit{}
	for _, e := range im.edits {
		overlay[e.path], byFile[e.path] = &fstest.MapFile{Data: []byte(e.text)}, e
		if e.newScript != "" {
			overlay[e.newScript], byFile[e.newScript] = &fstest.MapFile{Data: []byte(startingScript)}, e
		} else if e.card.Script != nil {
			byFile[e.card.Script.Path] = e
		}
	}
	after, err := im.pack.With(scripting.Overlay(overlay))
	if err != nil {
		im.blame(err, byFile)
		return nil
	}
	for _, profile := range after.Profiles() {
		if _, err := after.With(scripting.Profile(profile)); err != nil {
			if _, before := im.pack.With(scripting.Profile(profile)); before == nil {
				im.blame(err, byFile)
			}
		}
	}
	old := map[[2]string]bool{}
	for _, d := range im.pack.Warnings() {
		old[[2]string{d.File, d.Message}] = true
	}
	for _, d := range after.Warnings() {
		if !old[[2]string{d.File, d.Message}] {
			im.note(im.atCell(d, byFile[d.File]))
		}
	}
	return after
}

func (im *importer) blame(err error, byFile map[string]*edit) {
	found, _ := errors.AsType[scripting.Diagnostics](err)
	for _, d := range found {
		if !d.Warning {
			im.report(im.atCell(d, byFile[d.File]))
		}
	}
}

// missingKey matches the loader's fault for a key that a card needs.
var missingKey = regexp.MustCompile(`^this card has no (\S+)$`)

// atCell turns a finding in a file into one in the row that changed the file, if there is one.
func (im *importer) atCell(d scripting.Diagnostic, e *edit) scripting.Diagnostic {
	if e == nil {
		return im.fault(d.Hint, "with this sheet, %s:%d: %s", d.File, d.Line, d.Message)
	}
	suspects := e.changed
	name := keyAt(e.text, d.Line)
	if m := missingKey.FindStringSubmatch(d.Message); m != nil {
		name, d.Hint = m[1], "fill in the cell"
		if !slices.ContainsFunc(im.columns, func(c column) bool { return c.name == name }) {
			if d.Hint = fmt.Sprintf("add a column %q", name); e.card.File == nil {
				d.Hint += fmt.Sprintf("; if %s is not meant as a new card, mend its id or remove the row", e.card.ID)
			}
			return im.faultAt(e.row, im.columns[0], d.Hint, "%s", d.Message)
		}
		suspects = im.columns
	}
	if strings.EqualFold(path.Ext(d.File), ".lua") {
		name, d.Message = "", fmt.Sprintf("%s:%d: %s", d.File, d.Line, d.Message)
	}
	// The cell is that of the faulty line, or else a changed one that the message names, or else any changed one.
	words := strings.FieldsFunc(textfile.Fold(d.Message), func(r rune) bool { return strings.ContainsRune(` "{}[].,:`, r) })
	for _, fits := range []func(column) bool{
		func(c column) bool { return c.name == name },
		func(c column) bool { return slices.Contains(words, textfile.Fold(c.last)) },
		func(c column) bool { return c.table != "" && (c.table == name || slices.Contains(words, c.table)) },
		func(c column) bool { return c.name == "type" },
	} {
		if i := slices.IndexFunc(suspects, fits); i >= 0 {
			return im.faultAt(e.row, suspects[i], d.Hint, "%s", d.Message)
		}
	}
	return im.faultAt(e.row, suspects[0], d.Hint, "%s", d.Message)
}

// keyAt is the dotted key whose statement holds a line of a card's text.
func keyAt(text string, line int) (name string) {
	nearest := 0
	for _, e := range tomlfile.Parse("", text).Root.Entries {
		entries := []tomlfile.Entry{e}
		if table, ok := e.Value.(*tomlfile.Table); ok {
			for _, inner := range table.Entries {
				entries = append(entries, tomlfile.Entry{Key: e.Key + "." + inner.Key, Line: inner.Line})
			}
		}
		for _, e := range entries {
			if e.Line <= line && e.Line > nearest {
				name, nearest = e.Key, e.Line
			}
		}
	}
	return name
}
