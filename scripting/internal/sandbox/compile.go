package sandbox

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Chunk is a compiled script. It is immutable, so goroutines and VMs share it.
type Chunk struct {
	proto   *lua.FunctionProto
	globals []Global
}

// Global is one use of a global variable in a script.
type Global struct {
	Name  string
	Line  int
	Write bool
}

// Globals returns every read and write of a global, in the order of their lines.
func (c *Chunk) Globals() []Global { return slices.Clone(c.globals) }

// Translate parses a script and compiles it, or returns its faults.
func Translate(file, src string) (tree []ast.Stmt, chunk *Chunk, faults []*Fault) {
	src = blankMisread(strings.TrimPrefix(src, "\ufeff"))
	if tree, faults = parseSource(file, src); faults != nil {
		return nil, nil, faults
	}
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Fault:
			r.File = file
			tree, chunk, faults = nil, nil, []*Fault{r}
		default:
			panic(r)
		}
	}()
	// Which locals need a cell is known only once their scope is over. Few scripts have any, so those
	// that do are simply compiled again.
	methods, cells := methodLines(src), map[int]bool{}
	chunk = generate(file, tree, methods, cells)
	if len(cells) > 0 {
		chunk = generate(file, tree, methods, cells)
	}
	return tree, chunk, nil
}

// environment names the hidden local that holds a file's globals: the parameter of its top level.
const environment = "(environment)"

func generate(file string, tree []ast.Stmt, methods []int, cells map[int]bool) *Chunk {
	c := &compiler{file: file, methods: methods, cells: cells, visible: map[string]*variable{}, line: 1}
	top := &ast.FunctionExpr{ParList: &ast.ParList{Names: []string{environment}, HasVargs: true}, Stmts: tree}
	top.SetLine(1)
	proto, _ := c.functionBody(top, false)
	slices.SortStableFunc(c.globals, func(a, b Global) int { return a.Line - b.Line })
	return &Chunk{proto: proto, globals: slices.Clone(c.globals)}
}

// compiler generates the code of one file. It reports a fault by panicking with it.
type compiler struct {
	*function // the one being generated
	file      string
	line      int // of the instructions being emitted
	depth     int
	visible   map[string]*variable
	declared  int          // locals so far
	cells     map[int]bool // the locals that need a cell, by order of declaration
	methods   []int        // the lines of the methods still to come, if they matter
	globals   []Global
}

// function is a function under construction. Its locals fill the lowest registers, in order, and
// temporaries are stacked above them.
type function struct {
	parent    *function
	vararg    bool
	locals    []*variable
	upvalues  []*variable
	free      int // the first free register
	registers int
	breaks    *[]int // the jumps out of the innermost loop
	code      []uint32
	lines     []int
	constants []lua.LValue
	children  []*lua.FunctionProto
	operands  []lua.DbgCall // how the source spells the operands of an instruction, for messages
}

// variable is a local. If it has a cell, its register holds a table whose first slot is the value.
type variable struct {
	name               string
	id                 int
	owner              *function
	register           int
	shadows            *variable
	cell               bool
	captured, assigned bool
	counter            bool // of a numeric for
}

func (c *compiler) refuse(message, hint string) {
	panic(&Fault{Line: c.line, Message: message, Hint: hint})
}

// descend counts one level of the tree; the caller takes it back.
func (c *compiler) descend(line int) {
	c.line = line
	if c.depth++; c.depth > maxNesting {
		panic(tooDeep(c.file, line))
	}
}

// declare names the lowest register that has no name yet.
func (c *compiler) declare(name string) *variable {
	if len(c.locals) > maxLocals {
		c.refuse(fmt.Sprintf("a function has more than %d local variables", maxLocals), "keep the values in a table")
	}
	v := &variable{
		name: name, id: c.declared, owner: c.function, register: len(c.locals),
		shadows: c.visible[name], cell: c.cells[c.declared],
	}
	c.declared++
	c.locals, c.visible[name] = append(c.locals, v), v
	return v
}

// bind declares a local whose register holds its first value.
func (c *compiler) bind(name string) *variable {
	v := c.declare(name)
	if v.cell {
		cell := c.reserve()
		c.emit(lua.OP_NEWTABLE, cell, 1, 0)
		c.emit(lua.OP_SETTABLE, cell, c.constantOperand(cellSlot), v.register)
		c.emit(lua.OP_MOVE, v.register, cell, 0)
		c.free = cell
	}
	return v
}

// closeScope forgets all but the first n locals.
func (c *compiler) closeScope(n int) {
	for _, v := range slices.Backward(c.locals[n:]) {
		c.visible[v.name] = v.shadows
		// A counter without a cell is relied on to be a number.
		if v.assigned && (v.captured || v.counter) {
			c.cells[v.id] = true
		}
	}
	c.locals, c.free = c.locals[:n], n
}

// upvalue returns the place of an outer function's local among this function's upvalues.
func (c *compiler) upvalue(v *variable) int {
	v.captured = true
	if i := slices.Index(c.upvalues, v); i >= 0 {
		return i
	}
	if len(c.upvalues) == maxUpvalues {
		c.refuse(fmt.Sprintf("a function uses more than %d outer variables", maxUpvalues-1), "keep the values in a table")
	}
	c.upvalues = append(c.upvalues, v)
	return len(c.upvalues) - 1
}

func (c *compiler) functionBody(e *ast.FunctionExpr, method bool) (*lua.FunctionProto, []*variable) {
	f := &function{parent: c.function, vararg: e.ParList.HasVargs, code: make([]uint32, 0, 32), lines: make([]int, 0, 32)}
	c.function, c.line = f, e.Line()
	params := e.ParList.Names
	if method {
		params = append([]string{"self"}, params...)
	}
	for range params {
		c.reserve()
	}
	for _, name := range params {
		c.bind(name)
	}
	c.statements(e.Stmts)
	c.line = max(c.line, e.LastLine())
	c.emit(lua.OP_RETURN, 0, 1, 0)
	c.closeScope(0)
	c.function = f.parent

	proto := &lua.FunctionProto{
		SourceName:         c.file,
		LineDefined:        e.Line(),
		LastLineDefined:    c.line,
		NumUpvalues:        uint8(len(f.upvalues)),
		NumParameters:      uint8(len(params)),
		NumUsedRegisters:   uint8(f.registers + 2), // a tail call drops the last, and varargs take one
		Code:               slices.Clone(f.code),
		Constants:          slices.Clone(f.constants),
		FunctionPrototypes: slices.Clone(f.children),
		DbgSourcePositions: slices.Clone(f.lines),
		DbgCalls:           slices.Clone(f.operands),
	}
	if len(params) > 0 {
		// A host may choose its arguments by the first parameter's name.
		proto.DbgLocals = []*lua.DbgLocalInfo{{Name: params[0]}}
	}
	if f.vararg {
		proto.IsVarArg = lua.VarArgIsVarArg
	}
	return proto, f.upvalues
}

// closure pushes a new function. Its upvalues are closed at once, so each is a copy of a value that
// never changes, or of a cell.
func (c *compiler) closure(e *ast.FunctionExpr, method bool) {
	proto, captured := c.functionBody(e, method)
	c.line = e.Line()
	c.pay(len(captured))
	c.emitWide(lua.OP_CLOSURE, c.reserve(), len(c.children))
	c.children = append(c.children, proto)
	for _, v := range captured {
		if v.owner == c.function {
			c.emit(lua.OP_MOVE, 0, v.register, 0)
		} else {
			c.emit(lua.OP_GETUPVAL, 0, c.upvalue(v), 0)
		}
	}
	c.emit(lua.OP_CLOSE, 0, 0, 0)
}
