package luahost

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/lint"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// run is one call of a function in Lua. The operations that a trace has already performed are not
// performed again: Lua is given their answers, up to the point where the trace ran out.
type run struct {
	host        effect.Host
	trace       *trace
	replay      []int32
	replaySteps int
	result      int32
	remaking    bool  // a closure's maker is running
	remade      int   // how many answers it has had
	at          *node // the end of the path so far; nil once it cannot be recorded
	answer      int32 // that at's operation gave
	mark        int   // the steps that were left then
	unwound     any   // the host's panic, on its way through Lua
}

var errUnwinding = errors.New("the host is unwinding the move")

// Interpret neither follows the trace nor adds to it.
func (t *trace) Interpret(h effect.Host) (int32, *effect.Fault) { return t.interpret(h, nil, 0) }

func (t *trace) interpret(h effect.Host, at *node, answer int32) (int32, *effect.Fault) {
	r := &run{host: h, trace: t, at: at, answer: answer, remaking: t.closure != nil}
	r.replay, r.replaySteps = pathTo(at, answer)

	u := t.function.unit
	m := u.engine.borrow()
	defer u.engine.giveBack(m)
	if m.functions[u] == nil {
		if _, err := m.load(u, loadSteps, gameLoad); err != nil {
			return 0, faultOf(err, nil)
		}
	}
	fn := m.functions[u][t.function.index].(*lua.LFunction)
	m.run = r
	if r.remaking {
		m.vm.Steps = t.closure.steps + stepSlack
	} else {
		m.begin()
	}
	_, err := m.vm.Call(m.vm.L.NewFunction(func(*lua.LState) int {
		r.result = m.invoke(fn, t.use)
		return 0
	}))
	m.run = nil
	if r.unwound != nil {
		panic(r.unwound)
	}
	*h.Steps() = m.vm.Steps
	if err != nil && !errors.Is(err, errClosureDone) {
		return 0, faultOf(err, fn)
	}
	if r.at != nil {
		t.extend(r.at, &node{answer: r.answer, steps: r.mark - m.vm.Steps, result: r.result})
	}
	return r.result, nil
}

// pathTo is the answers that lead to a node and past it, and the steps that Lua takes as far as the node.
func pathTo(at *node, answer int32) (answers []int32, steps int) {
	for n, a := at, answer; n != nil && n.parent != nil; n, a = n.parent, n.answer {
		answers, steps = append(answers, a), steps+n.steps
	}
	slices.Reverse(answers)
	return answers, steps
}

// begin gives Lua the steps to start with. A path that it replays is already paid for.
func (m *machine) begin() {
	if len(m.run.replay) > 0 {
		m.vm.Steps = m.run.replaySteps + stepSlack
	} else {
		m.resume()
	}
}

func faultOf(err error, fn *lua.LFunction) *effect.Fault {
	var f *sandbox.Fault
	if !errors.As(err, &f) {
		return &effect.Fault{Message: err.Error()}
	}
	fault := &effect.Fault{Pos: effect.Pos{File: f.File, Line: f.Line}, Message: f.Message, Hint: f.Hint, Exhausted: f.Exhausted}
	if f.File == "" && fn != nil {
		fault.Pos = start(fn)
	}
	return fault
}

func start(fn *lua.LFunction) effect.Pos {
	return effect.Pos{File: fn.Proto.SourceName, Line: fn.Proto.LineDefined}
}

// resume hands the move's budget to Lua.
func (m *machine) resume() {
	m.vm.Steps = *m.run.host.Steps()
	m.run.mark = m.vm.Steps
}

// do performs an operation for the running function, and records it.
func (m *machine) do(op *effect.Op) int32 {
	r := m.run
	if r.remaking {
		return m.remake(op)
	}
	if len(r.replay) > 0 {
		answer := r.replay[0]
		if r.replay = r.replay[1:]; len(r.replay) == 0 {
			m.resume()
		}
		return answer
	}
	if op.Pos.File == "" {
		op.Pos = m.here()
	}
	if r.at != nil && m.traceClosures(op) {
		r.at = r.trace.extend(r.at, &node{answer: r.answer, steps: r.mark - m.vm.Steps, op: op})
	} else {
		r.at = nil
	}
	*r.host.Steps() = m.vm.Steps
	r.answer = m.ask(op)
	m.resume()
	return r.answer
}

// ask carries the host's panic safely across the interpreter.
func (m *machine) ask(op *effect.Op) int32 {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case *lua.ApiError:
			panic(p)
		default:
			m.run.unwound = p
			m.vm.Abort(errUnwinding)
		}
	}()
	return m.run.host.Do(op)
}

// invoke calls a script's function, and checks what it returns against its use.
func (m *machine) invoke(fn *lua.LFunction, use decl.Use) int32 {
	args := []lua.LValue{m.context}
	if use == decl.AsWhere && fn.Proto.NumParameters > 0 {
		contextFirst := len(fn.Proto.DbgLocals) > 0 && lint.ContextFirst(fn.Proto.DbgLocals[0].Name)
		if !contextFirst || fn.Proto.NumParameters > 1 {
			args = append(args, m.cards(m.do(&effect.Op{Code: effect.OpSubject, Pos: start(fn)})))
		}
		if !contextFirst {
			slices.Reverse(args)
		}
	}
	v := m.vm.Invoke(fn, args...)
	n, isNumber := v.(lua.LNumber)
	_, isCards := groupOf(v)
	problem, hint := "", ""
	switch {
	case use == decl.AsEffect:
		return 0
	case use >= decl.AsAmount && isNumber:
		problem, hint = decl.CheckNumber(float64(n), use == decl.AsModifier)
	case use >= decl.AsAmount:
		problem, hint = "a whole number", "end every path with `return` and a number; to multiply or set, write times(function...) or set_to(function...)"
	case isCards:
		problem, hint = "true or false", "cards are always true in Lua, even when there are none: ask :any()"
	case isNumber:
		problem, hint = "true or false", "0 is true in Lua: compare the number, as in n > 0"
	case lua.LVAsBool(v):
		return 1
	}
	if problem != "" {
		pos := start(fn)
		m.vm.Abort(&sandbox.Fault{File: pos.File, Line: pos.Line, Hint: hint, Message: fmt.Sprintf("this function must return %s, not %s", problem, m.describe(v))})
	}
	return int32(n)
}

// fleeting is a function that a running function made, which only a filter's `where` may be. Unless it
// gets a trace of its own, it runs inside its maker's call, which cannot be traced past that point.
type fleeting struct {
	machine *machine
	fn      *lua.LFunction
}

func (f *fleeting) Fleeting() bool               { return true }
func (f *fleeting) As(decl.Use, any) effect.Func { return f }

func (f *fleeting) Run(h effect.Host) (int32, *effect.Fault) {
	m := f.machine
	m.resume()
	result := m.invoke(f.fn, decl.AsWhere)
	*h.Steps() = m.vm.Steps
	return result, nil
}

func (f *fleeting) Interpret(h effect.Host) (int32, *effect.Fault) { return f.Run(h) }
