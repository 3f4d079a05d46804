package luahost

import (
	"sync/atomic"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decl"
)

// Traces are only a cache, so they stop growing at these sizes and Lua does the rest.
const (
	maxBranches    = 64
	maxTraceSize   = 4_000
	maxPackTracing = 60_000
)

// stepSlack is more than an operator of the sandbox spends and then refunds. Nearer than that to the
// end of the budget, Lua decides where it runs out.
const stepSlack = 8

// function is one that a script's top level handed over.
type function struct {
	unit   *unit
	index  int
	traces [decl.Uses]atomic.Pointer[trace]
}

func (f *function) Fleeting() bool { return false }

func (f *function) As(use decl.Use, _ any) effect.Func {
	if f.traces[use].Load() == nil {
		f.traces[use].CompareAndSwap(nil, &trace{function: f, use: use})
	}
	return f.traces[use].Load()
}

// trace is a function together with the paths that it has been seen to take. It only grows, by atomic
// steps, so goroutines share it without a lock.
type trace struct {
	root     node
	function *function
	use      decl.Use
	closure  *closure // if the paths are those of a `where` that the function makes
	size     atomic.Int64
}

// node is what a function does next, once its parent's operation has given this answer: another
// operation, or return.
type node struct {
	answer  int32
	result  int32
	steps   int // of Lua, since the parent
	op      *effect.Op
	child   atomic.Pointer[node]
	sibling *node
	parent  *node
}

func (n *node) after(answer int32) *node {
	next := n.child.Load()
	for next != nil && next.answer != answer {
		next = next.sibling
	}
	return next
}

// Run follows the trace for as long as it has been this way before, and the budget allows.
func (t *trace) Run(h effect.Host) (int32, *effect.Fault) {
	steps := h.Steps()
	at, answer := &t.root, int32(0)
	for {
		next := at.after(answer)
		if next == nil || *steps < next.steps+stepSlack {
			return t.interpret(h, at, answer)
		}
		*steps -= next.steps
		if next.op == nil {
			return next.result, nil
		}
		at, answer = next, h.Do(next.op)
	}
}

// extend records what came after a node. It returns the new node, or nil if the trace is full.
func (t *trace) extend(parent, n *node) *node {
	weight := weigh(n.op)
	for {
		first := parent.child.Load()
		branches := 0
		for other := first; other != nil; other = other.sibling {
			if branches++; other.answer == n.answer {
				return other
			}
		}
		pack := &t.function.unit.engine.traced
		if branches >= maxBranches || t.size.Load()+weight > maxTraceSize || pack.Load()+weight > maxPackTracing {
			return nil
		}
		if n.parent, n.sibling = parent, first; parent.child.CompareAndSwap(first, n) {
			t.size.Add(weight)
			pack.Add(weight)
			return n
		}
	}
}

// weigh is roughly what a node keeps in memory, in units of a plain one.
func weigh(op *effect.Op) int64 {
	if op == nil {
		return 1
	}
	n := 1 + len(op.Text)/200 + len(op.Words) + weighFilter(op.Filter)
	for _, s := range op.Cost.Selections() {
		n += weighFilter(s.Filter)
	}
	return int64(n)
}

func weighFilter(f *effect.Filter) int {
	if f == nil {
		return 0
	}
	n := 1 + (len(f.IDs)+len(f.Names)+len(f.Traits)+len(f.Colors))/4
	for _, e := range f.Either {
		n += weighFilter(e)
	}
	return n
}
