package sheet

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// maxStem keeps a file's name, in letters of up to four bytes, within what every file system takes.
const maxStem = 56

// startingScript lets a card load that has a support but no script yet.
const startingScript = `-- The card's support does nothing yet: write its timing and its effect.
support {
  effect = function(ctx) end,
}
`

// placeNewFiles names the file of each new card, and the script of each card that now needs one.
func (im *importer) placeNewFiles() {
	taken, sets := map[string]bool{}, map[string]string{}
	for _, f := range (*loader.Pack)(im.pack).Snapshot().Of(packfile.Card, packfile.CardScript) {
		taken[f.Key] = true
	}
	for _, c := range im.cards {
		if sets[series(c.ID)] == "" && im.saved(c.File.Path) != nil {
			sets[series(c.ID)], _, _ = strings.Cut(c.File.Name, "/")
		}
	}
	for _, e := range im.edits {
		if e.path == "" {
			name := cmp.Or(im.Set, sets[series(e.card.ID)], "custom") + "/" + stem(e.card)
			for taken[textfile.Fold(name)] {
				name += "-2"
			}
			taken[textfile.Fold(name)], e.path = true, "sets/"+name+".toml"
			if slices.ContainsFunc(strings.Split(e.path, "/"), packfile.Skipped) {
				im.report(im.fault("choose another folder for new cards", "a pack skips %s, as a hidden file or a backup", e.path))
			}
		}
		if e.card.Script == nil && tomlfile.Parse(e.path, e.text).Root.Sub("support") != nil {
			e.newScript = strings.TrimSuffix(e.path, path.Ext(e.path)) + ".lua"
			im.note(scripting.Diagnostic{
				File: e.newScript, Message: e.card.ID + " has a support but no script, so it gets one that does nothing", Hint: "write its effect there",
			})
		}
	}
}

// series is an id without its number: "n-" for N-009.
func series(id string) string { return strings.TrimRightFunc(textfile.Fold(id), unicode.IsDigit) }

// stem names a card's files: "n-009-kakashi-hatake".
func stem(c loader.CardSource) string {
	words := strings.FieldsFunc(textfile.Fold(strings.NewReplacer("'", "", "’", "").Replace(c.ID+" "+c.Name)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(strings.TrimRight(string(name[:min(len(name), maxStem)]), "-"), "card")
}

// saved is a file of the Folder as it is on disk, or nil.
func (im *importer) saved(name string) []byte {
	if im.Folder == nil {
		return nil
	}
	data, _ := packfile.ReadFile(im.Folder, name, packfile.MaxFileSize) // one that is not there comes from below
	return data
}

// files gives the bytes of every edit.
func (im *importer) files() map[string][]byte {
	files := map[string][]byte{}
	for _, e := range im.edits {
		files[e.path] = []byte(e.text)
		if e.newScript != "" {
			files[e.newScript] = []byte(startingScript)
		}
		if e.card.File == nil {
			continue
		}
		saved := im.saved(e.path)
		switch text, _ := textfile.Decode(e.path, saved); {
		case saved == nil:
			im.note(scripting.Diagnostic{File: e.path, Message: e.card.ID + " comes from a pack below this one, so a copy here takes its place"})
		case text != e.card.File.Text:
			im.report(scripting.Diagnostic{File: e.path, Message: "this file changed during the import", Hint: "import again"})
		case !utf8.Valid(saved) || bytes.IndexByte(saved, 0) >= 0:
			im.note(scripting.Diagnostic{File: e.path, Message: "this file's encoding changes to UTF-8"})
			if bytes.Contains(saved, []byte("\r")) {
				files[e.path] = []byte(strings.ReplaceAll(e.text, "\n", "\r\n"))
			}
		default:
			files[e.path] = asSaved(e.text, string(saved))
		}
	}
	return files
}

var savedLine = regexp.MustCompile(`([^\r\n]*)(\r\n|\r|\n)`)

// asSaved gives each line of text the bytes that it has in the saved file, if it is there, and
// otherwise that file's line end. A byte-order mark stays.
func asSaved(text, saved string) []byte {
	body := strings.TrimPrefix(saved, "\ufeff")
	out := []byte(saved[:len(saved)-len(body)])
	lines, ending := map[string][]string{}, ""
	for _, m := range savedLine.FindAllStringSubmatch(body, -1) {
		line, _ := textfile.Decode("", []byte(m[0]))
		lines[line], ending = append(lines[line], m[0]), cmp.Or(ending, m[2])
	}
	for line := range strings.Lines(text) {
		if same := lines[line]; len(same) > 0 {
			out, lines[line] = append(out, same[0]...), slices.Delete(same, 0, 1)
		} else {
			out = append(out, strings.Replace(line, "\n", cmp.Or(ending, "\n"), 1)...)
		}
	}
	return out
}
