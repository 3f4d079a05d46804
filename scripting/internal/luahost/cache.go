package luahost

import (
	"reflect"
	"strings"
	"sync"

	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/memo"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// Source is a script. It keeps what has been worked out from its text, for every pack that has it.
// Goroutines share it.
type Source struct {
	Path, Text string

	once     sync.Once
	compiled *compiled
	runs     memo.Recent[*cardRun]
}

// compiled is all that depends on a script's text alone.
type compiled struct {
	chunk   *sandbox.Chunk
	facts   *lint.Facts
	faults  []*sandbox.Fault
	recalls bool
}

// mayRecall reports whether a script could ask what has happened in the turn. It can reach a method only by
// its name, or by computing that between brackets.
func mayRecall(text string) bool {
	return strings.Contains(text, "happened") || strings.Contains(text, "tally") || strings.Contains(text, "[")
}

// Prepare compiles a script ahead of its use.
func (s *Source) Prepare() { s.compile() }

// Facts is what the script's syntax tree shows, or nil if it does not compile.
func (s *Source) Facts() *lint.Facts { return s.compile().facts }

func (s *Source) compile() *compiled {
	s.once.Do(func() {
		tree, chunk, faults := sandbox.Translate(s.Path, s.Text)
		s.compiled = &compiled{chunk: chunk, faults: faults, recalls: mayRecall(s.Text)}
		if len(faults) == 0 {
			s.compiled.facts = lint.Scan(s.Path, tree, chunk.Globals())
		}
	})
	return s.compiled
}

// cardRun is what comes of running a card's top level and checking its functions. That depends on the
// card's values and on the rules, and on no other card: a check of a function asks about other cards
// through Mentions. It holds nothing of a Book, so each pack reads the declarations into its own.
type cardRun struct {
	values       map[string]any
	steps        int
	declarations []*decl.Call
	functions    int
	found        diag.List
	mentions     []decl.Mention
	used         []string // the values that the script reads
	usedKnown    bool
}

// recall is the script's last run if another would go the same way, or else nil.
func (b *Builder) recall(src *Source, values map[string]any) *cardRun {
	run, ok := src.runs.Get(b.rulesKey)
	if !ok || b.Stopped() || run.steps >= b.steps.available() || !reflect.DeepEqual(run.values, values) {
		return nil
	}
	return run
}
