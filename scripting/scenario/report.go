package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// Report is the outcome of a run.
type Report struct {
	Results  []Result  // in the order of their files
	Coverage *Coverage // nil without Options.Cover
	Mutation *Mutation // nil without Options.Mutate, or if a scenario failed
}

// Result is the outcome of one scenario.
type Result struct {
	File    string
	Err     error  // nil if it passed; it reads `file:line: what is wrong`
	Diff    string // with ErrGolden: "- " starts a line of the golden file, and "+ " one of this run
	Updated bool   // its golden file was written
}

// Failed is how many scenarios failed.
func (r *Report) Failed() int {
	n := 0
	for _, result := range r.Results {
		if result.Err != nil {
			n++
		}
	}
	return n
}

// group is the scenarios whose golden files differ in the same lines.
type group struct {
	files []string
	diff  string // the first one's
}

// groups has the largest first, so that the odd one comes last, beside the total.
func (r *Report) groups() []*group {
	var groups []*group
	byChange := map[string]*group{}
	for _, result := range r.Results {
		if result.Diff == "" {
			continue
		}
		changes := slices.DeleteFunc(slices.Collect(strings.Lines(result.Diff)), func(l string) bool { return l[0] == ' ' })
		slices.Sort(changes)
		key := strings.Join(changes, "")
		if byChange[key] == nil {
			byChange[key] = &group{diff: result.Diff}
			groups = append(groups, byChange[key])
		}
		byChange[key].files = append(byChange[key].files, result.File)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return len(b.files) - len(a.files) })
	return groups
}

// String is the report for a terminal: each failure, each different diff once with its files, what is
// not covered, the mutants that survive, and the total. It ends with a line break.
func (r *Report) String() string {
	var b strings.Builder
	say := func(format string, args ...any) { b.WriteString(diag.Printable(fmt.Sprintf(format, args...)) + "\n") }
	updated := 0
	for _, result := range r.Results {
		if result.Err != nil && result.Diff == "" {
			fmt.Fprintf(&b, "FAIL %v\n\n", result.Err)
		} else if result.Updated {
			say("wrote %s", goldenOf(result.File))
			updated++
		}
	}
	groups := r.groups()
	for _, g := range groups {
		if len(g.files) == 1 {
			say("FAIL %s differs from its golden file (- golden, + now):", g.files[0])
		} else {
			say("FAIL %d scenarios differ from their golden files in the same way (- golden, + now):", len(g.files))
			for _, file := range g.files {
				say("  %s", file)
			}
			say("")
		}
		for line := range strings.Lines(g.diff) {
			say("  %s", strings.TrimSuffix(line, "\n"))
		}
		say("")
	}
	if len(groups) > 0 {
		say("If these changes are right, `jutsu test --update` keeps them.")
	}
	if c := r.Coverage; c != nil {
		for _, gap := range c.Missed {
			say("%s", gap)
		}
		say("coverage: %d of %d abilities and modes resolved", c.Total-len(c.Missed), c.Total)
	}
	if r.Mutation != nil {
		for _, line := range r.Mutation.lines() {
			say("%s", line)
		}
	}
	total := fmt.Sprintf("%d passed", len(r.Results)-r.Failed())
	if r.Failed() > 0 {
		total += fmt.Sprintf(", %d failed", r.Failed())
	}
	if updated > 0 {
		total += fmt.Sprintf(", %d updated", updated)
	}
	say("scenarios: %s", total)
	return b.String()
}
