package sheet

import (
	"cmp"
	"fmt"
	"io/fs"
	"reflect"
	"slices"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// maxFaults is the most that one import reports.
const maxFaults = 100

// Options say where the files of an import are to go.
type Options struct {
	// Folder is the pack's own folder, or that of its top overlay. A file that is there keeps its line
	// ends, and a card from below it is changed in a copy. It may be nil.
	Folder fs.FS
	// Set is the folder in sets/ for new cards. By default each joins the cards of Folder whose ids
	// start as its own does, or else goes to "custom".
	Set string
}

// Plan is what an import comes to.
type Plan struct {
	Files    map[string][]byte // to write, by their paths in the pack
	Changes  []scripting.Difference
	Warnings scripting.Diagnostics
}

// importer is one run of [Import].
type importer struct {
	Sheet
	layout
	Options
	pack     *scripting.Pack
	cards    []loader.CardSource
	columns  []column     // the first is id
	named    map[int]bool // the places of those columns
	edits    []*edit
	faults   scripting.Diagnostics
	warnings scripting.Diagnostics
}

// edit is a row that changes a card, or makes one.
type edit struct {
	row       int // from 0
	card      loader.CardSource
	path      string
	text      string
	changed   []column
	newScript string // the path of a script to start
}

// Import works out the files that make the pack's cards agree with a sheet. An empty cell removes
// its key. The error is [scripting.Diagnostics], with the row and column of each bad cell.
func Import(pack *scripting.Pack, s Sheet, opts Options) (*Plan, error) {
	header, names := s.header()
	if names == 0 {
		return nil, scripting.Diagnostics{s.fault("a row of column names comes first, such as id, name, pow; `jutsu export` writes one",
			"this sheet has no column \"id\" in its first %d rows, so its cards cannot be told", maxTitle)}
	}
	im := &importer{Sheet: s, Options: opts, pack: pack, cards: (*loader.Pack)(pack).CardSources(), named: map[int]bool{}}
	im.layout = newLayout((*loader.Pack)(pack), im.cards)
	if im.readHeader(header); len(im.faults) > 0 {
		return nil, im.faults
	}
	aboutColumns := slices.Clone(im.warnings) // a column that goes to [meta] by a slip explains the key that a card then lacks
	im.readRows(header)
	im.placeNewFiles()
	after := im.tryOut()
	files := im.files()
	if len(im.faults) > 0 {
		byRow := func(d scripting.Diagnostic) uint { return uint(d.Line - 1) } // one without a row comes last
		slices.SortStableFunc(im.faults, func(a, b scripting.Diagnostic) int { return cmp.Compare(byRow(a), byRow(b)) })
		return nil, append(aboutColumns, im.faults...)
	}
	plan := &Plan{Files: files, Warnings: im.warnings}
	if len(files) > 0 {
		plan.Changes = after.Diff(pack)
	}
	return plan, nil
}

func (im *importer) report(d scripting.Diagnostic) {
	switch {
	case len(im.faults) == maxFaults:
		im.faults = append(im.faults, im.fault("", "this sheet has more than %d faults, and the rest are not shown", maxFaults))
	case len(im.faults) < maxFaults && !slices.Contains(im.faults, d):
		im.faults = append(im.faults, d)
	}
}

func (im *importer) note(d scripting.Diagnostic) {
	d.Warning = true
	im.warnings = append(im.warnings, d)
}

func (im *importer) readRows(header int) {
	// Cards that no profile loads together may share an id, and then their rows come in the same order.
	waiting, numbered := map[string][]loader.CardSource{}, map[any]string{}
	for _, c := range im.cards {
		waiting[textfile.Fold(c.ID)] = append(waiting[textfile.Fold(c.ID)], c)
		if n, problem := wholeNumber(c.ID); problem == nil {
			numbered[n] = c.ID
		}
	}
	seen, id := map[string]int{}, im.columns[0]
	for row := header + 1; row < len(im.Rows) && len(im.faults) <= maxFaults; row++ {
		cells := im.Rows[row]
		if !slices.ContainsFunc(cells, func(c Cell) bool { return !c.empty() }) || slices.Equal(cells, im.Rows[header]) {
			continue
		}
		typed := ""
		if id.at < len(cells) {
			typed = clean(unguard(cells[id.at].Text))
		}
		folded := textfile.Fold(typed)
		n, _ := wholeNumber(typed)
		switch {
		case typed == "":
			im.report(im.faultAt(row, id, "give the card an id, or remove the row if it is no card", "this row has no id"))
		case len(waiting[folded]) > 0:
			im.readRow(row, waiting[folded][0])
			waiting[folded] = waiting[folded][1:]
		case seen[folded] > 0:
			im.report(im.faultAt(row, id, "keep one row for each card", "%s is in row %d too, so it is ambiguous which counts", typed, seen[folded]))
		case numbered[n] != "":
			im.report(im.faultAt(row, id, fmt.Sprintf("write '%s, with the apostrophe, to keep it as text", numbered[n]),
				"%s is ambiguous: it may be a new card, or %s turned into a number", typed, numbered[n]))
		default:
			im.readRow(row, loader.CardSource{ID: typed})
		}
		seen[folded] = cmp.Or(seen[folded], row+1)
	}
	for _, c := range im.cards {
		if folded := textfile.Fold(c.ID); seen[folded] > 0 && len(waiting[folded]) > 0 && len(im.faults) <= maxFaults {
			im.report(im.faultAt(seen[folded]-1, id, "give each a row, in the order of an export",
				"several cards have the id %s under different profiles, so it is ambiguous which is meant", waiting[folded][0].ID))
		}
	}
}

// readRow applies a row to the text of a card, which has no File if it is new.
func (im *importer) readRow(row int, card loader.CardSource) {
	cells, faults := im.Rows[row], len(im.faults)
	for at, cell := range cells {
		if !im.named[at] && !cell.empty() {
			im.report(im.faultAt(row, column{at: at}, "name the column in the header; in a CSV file, put a text that has the separator in quotes",
				"%q is in a column without a name", diag.Shorten(cell.Text, 60)))
			return
		}
	}
	e := &edit{row: row, card: card}
	columns := im.columns
	if card.File != nil {
		e.path, e.text, columns = card.File.Path, card.File.Text, columns[1:]
	}
	for _, c := range columns {
		old := card.Keys[c.name]
		if c.at >= len(cells) && old != nil {
			im.report(im.faultAt(row, c, "end the row with a separator for each empty cell",
				"the row ends before this column, so it is ambiguous whether %s keeps its value", card.ID))
			return
		} else if c.at >= len(cells) {
			continue
		}
		value, problem := c.read(cells[c.at], old)
		if problem != nil {
			im.report(im.faultAt(row, c, problem.hint, "%s", problem.message))
		} else if !reflect.DeepEqual(value, old) {
			e.text, e.changed = tomlfile.Set(e.text, c.table, c.last, value), append(e.changed, c)
			if name, ok := value.(string); ok && c.name == "name" {
				e.card.Name = name
			}
		}
	}
	if card.File == nil && len(e.changed) == 1 && len(im.faults) == faults {
		im.report(im.faultAt(row, im.columns[0], "fill in a new card's name, type and numbers, or remove the row if it is no card",
			"the pack has no card %q, and the row has nothing more", card.ID))
	}
	if len(e.changed) > 0 && len(im.faults) == faults {
		im.edits = append(im.edits, e)
	}
}
