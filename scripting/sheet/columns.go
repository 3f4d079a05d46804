package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// column is a column of the sheet. One without a name has no key.
type column struct {
	key
	at    int // from 0
	typed string
}

func (c column) String() string {
	if c.typed == "" {
		return "column " + letters(c.at)
	}
	return fmt.Sprintf("column %s (%s)", letters(c.at), diag.Shorten(c.typed, 60))
}

// readHeader gives each named column its key, in the order of the pack's keys.
func (im *importer) readHeader(row int) {
	header := im.Rows[row]
	if len(header) > tomlfile.MaxKeys+len(im.keys) {
		im.report(im.fault("is it the right file?", "this sheet has more than the limit of %d new columns", tomlfile.MaxKeys))
		return
	}
	// A name's own spelling comes before a loose one, and an earlier key before a later.
	rank, loosely := map[string]int{}, map[string]int{}
	for i, k := range slices.Backward(im.keys) {
		rank[k.name], loosely[loose(k.name)] = i+1, i+1
	}
	taken := map[string]column{}
	for at, cell := range header {
		c := column{at: at, typed: clean(cell.Text)}
		if i := cmp.Or(rank[c.typed], loosely[loose(c.typed)]); i > 0 {
			c.key = im.keys[i-1]
		} else if c.typed == "" || !im.newColumn(&c, loosely) {
			continue
		}
		if first, twice := taken[c.name]; twice {
			im.report(im.faultAt(row, c, "rename or remove one of them", "%s is %s too, so it is ambiguous which counts", first, c.name))
		}
		taken[c.name], im.named[at] = c, true
		im.columns = append(im.columns, c)
	}
	place := func(c column) int { return cmp.Or(rank[c.name], len(im.keys)+1) }
	slices.SortFunc(im.columns, func(a, b column) int { return cmp.Or(place(a)-place(b), strings.Compare(a.name, b.name)) })
}

// loose is the spelling in which "Support Chakra" is support.chakra.
func loose(name string) string {
	return strings.Join(strings.FieldsFunc(textfile.Fold(name), func(r rune) bool { return strings.ContainsRune(" ._", r) }), " ")
}

// newColumn gives a key to a column that no card has yet: one of a free table that it names, or else of [meta].
func (im *importer) newColumn(c *column, loosely map[string]int) bool {
	name := strings.Join(strings.Fields(c.typed), " ")
	table, last, _ := strings.Cut(name, ".")
	if lower := strings.ToLower(table); last != "" && slices.Contains(im.freeTables, lower) {
		// A header in capitals says nothing of how a script spells the key.
		if table != lower {
			last = strings.ToLower(last)
		}
		c.key = newKey(lower+"."+strings.TrimSpace(last), free)
		return true
	}
	hint := im.typoHint(name)
	if !slices.Contains(im.freeTables, metaTable) {
		im.report(im.fault(cmp.Or(hint, "rename or remove the column"),
			"%s is no key of a card, and cannot go to [meta], since the pack has a field of that name", c))
		return false
	}
	c.key = newKey(metaTable+"."+strings.ToLower(name), free)
	if i := loosely[loose(c.name)]; i > 0 {
		c.key = im.keys[i-1]
	}
	im.note(im.fault(hint, "%s is no key of a card, so it goes to [meta], as %s", c, c.name))
	return true
}

// elsewhere has the hint for each column that sheets often have, and that is no key or goes by another name.
var elsewhere = map[string]string{
	"keyword": inScript, "keywords": inScript, "timing": inScript, "script": inScript,
	"cost": supportCost, "chakra cost": supportCost, "support cost": supportCost,
}

const (
	inScript    = "there it does nothing in a game; the card's script says that"
	supportCost = `did you mean "support.chakra"?`
)

// typoHint suggests the key that an unknown column may stand for.
func (im *importer) typoHint(name string) string {
	var names []string
	for _, k := range im.keys {
		if k.table == metaTable && loose(k.last) == loose(name) {
			return ""
		}
		if k.table != metaTable {
			names = append(names, k.name)
		}
	}
	if hint := elsewhere[loose(name)]; hint != "" {
		return hint
	}
	// "power" is more often POW, and "chakra" the support's cost, than a value of that name.
	meant, ok := loader.KeyMeant(name, nil)
	if i := slices.IndexFunc(im.keys, func(k key) bool { return loose(k.last) == loose(name) }); !ok && i >= 0 {
		meant, ok = im.keys[i].name, true
	}
	if !ok {
		meant, ok = loader.KeyMeant(name, names)
	}
	if !ok {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", meant)
}
