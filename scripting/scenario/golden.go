package scenario

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// ErrGolden matches the error of a scenario whose lines pass, but whose golden file differs.
var ErrGolden = errors.New("the golden file differs")

func (r *runner) holdToGolden(result *Result, script *gamefile.Script, got string) error {
	file := goldenOf(result.File)
	want, err := readGolden(r.opts.FS, file)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case want == got:
		return nil
	case errors.Is(err, gamefile.ErrNewer):
		return err
	case r.opts.Update:
		if err == nil && diff(want, got) == "" {
			return nil
		}
		err := gamefile.WriteFile(file, []byte(got))
		result.Updated = err == nil
		return err
	case missing && slices.ContainsFunc(script.Lines, func(l gamefile.Line) bool { return l.Kind.Checks() }):
		return nil
	case missing:
		return &gamefile.Error{
			File: result.File, Err: errors.New("this scenario has no check and no golden file, so it tests nothing"),
			Note: "add an `expect` line, or write the golden file with `jutsu test --update`",
		}
	case err != nil:
		return err
	}
	if result.Diff = diff(want, got); result.Diff == "" {
		return nil
	}
	return &gamefile.Error{File: file, Err: ErrGolden}
}

func readGolden(fsys fs.FS, file string) (string, error) {
	data, err := gamefile.ReadFile(fsys, file)
	if err != nil {
		return "", err
	}
	text, err := gamefile.Decode(file, data)
	if err != nil {
		return "", err
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if version, ok := strings.CutPrefix(textfile.Fold(first), "format "); ok {
		if err := gamefile.CheckFormat(version); errors.Is(err, gamefile.ErrNewer) {
			return "", &gamefile.Error{File: file, Line: 1, Err: err}
		}
	}
	return text, nil
}

// line is a line of a golden file. The scenario's own lines are compared as the notation reads them,
// and no line by its spaces.
type line struct {
	text, key string
	own       bool
}

func (l line) Equal(other line) bool { return l.key == other.key }

func linesOf(text string) []line {
	var lines []line
	for source := range strings.Lines(text) {
		l := line{text: strings.TrimRight(source, " \t\n"), key: strings.Join(strings.Fields(source), " ")}
		if l.own = source[0] != ' ' && source[0] != '\t'; l.own {
			l.key = strings.ReplaceAll(textfile.Fold(source), " ", "")
		}
		if l.key != "" && (len(lines) > 0 || !strings.HasPrefix(l.key, "format")) {
			lines = append(lines, l)
		}
	}
	return lines
}

// diff shows each run of changed lines below the scenario's line that it belongs to.
func diff(want, got string) string {
	d := &differ{want: linesOf(want), got: linesOf(got)}
	if slices.EqualFunc(d.want, d.got, line.Equal) {
		return ""
	}
	// cmp compares a nil slice as a whole, and not line by line.
	cmp.Equal(append([]line{}, d.want...), append([]line{}, d.got...), cmp.Reporter(d))
	d.flush()
	return d.out.String()
}

// differ is a cmp.Reporter that writes a line diff.
type differ struct {
	want, got []line
	path      cmp.Path
	heading   string
	added     []string
	out       strings.Builder
}

func (d *differ) PushStep(step cmp.PathStep) { d.path = append(d.path, step) }
func (d *differ) PopStep()                   { d.path = d.path[:len(d.path)-1] }

func (d *differ) Report(result cmp.Result) {
	index, ok := d.path.Last().(cmp.SliceIndex)
	if !ok {
		return
	}
	w, g := index.SplitKeys()
	if result.Equal() {
		if d.flush(); d.got[g].own {
			d.heading = d.got[g].text
		}
		return
	}
	if d.heading != "" {
		d.out.WriteString("  " + d.heading + "\n")
		d.heading = ""
	}
	if w >= 0 {
		d.out.WriteString("- " + d.want[w].text + "\n")
	}
	if g >= 0 {
		d.added = append(d.added, "+ "+d.got[g].text+"\n")
	}
}

func (d *differ) flush() {
	d.out.WriteString(strings.Join(d.added, ""))
	d.added = nil
}
