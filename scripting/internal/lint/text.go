package lint

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// The types that only the walk gives to a value.
const (
	textType  = "string"
	tableType = "table" // one that a script or a helper made
)

// givesText lists Lua's functions whose result is text.
var givesText = strings.Fields("tostring type table.concat string.char string.format string.lower string.rep string.reverse string.sub string.upper")

// isText also holds for what is read from `values` or `rules`, where nothing else has methods.
func (k known) isText() bool {
	_, written := k.value.(string)
	return written || k.path != nil || k.typeName == textType ||
		slices.ContainsFunc(api.Enums, func(e api.Enum) bool { return e.Name == k.typeName })
}

// ownMember notes that the script gives some table a member that other Luas give to text.
func (w *walker) ownMember(name string) {
	if sandbox.Missing("string."+name) != "" {
		w.assigned[":"+name] = true
	}
}

// textMethod checks a method of something that is not one of the game's objects. On a value that cannot
// be followed, only the names that other Luas give to text are taken as meant for text.
func (w *walker) textMethod(e *ast.FuncCallExpr, receiver known, args []decl.Value) known {
	name := "string." + e.Method
	hint := sandbox.Missing(name)
	switch {
	case slices.Contains(builtins, name) && receiver.isText():
		return w.libraryCall(name, append([]decl.Value{receiver.value}, args...), e.Line())
	case w.depth == 0: // the top level runs as the pack loads, and fails there
	case hint != "" && (receiver.isText() || receiver.typeName == "" && !w.assigned[":"+e.Method]):
		w.warn(e.Line(), hint, "%s is not available in scripts, so :%s(...) fails when it runs", name, e.Method)
	case receiver.isText():
		w.warn(e.Line(), decl.OneOf(e.Method, membersOf("string")), "text has no method %q, so this fails when it runs", e.Method)
	}
	return anything
}

func membersOf(library string) (names []string) {
	for _, b := range builtins {
		if name, ok := strings.CutPrefix(b, library+"."); ok {
			names = append(names, name)
		}
	}
	return names
}

// libraryCall checks a call of one of Lua's own functions, and gives what is known of its result.
func (w *walker) libraryCall(name string, args []decl.Value, line int) known {
	if name == "string.find" && w.depth > 0 && len(args) > 1 && len(args) < 4 {
		if sought, _ := args[1].(string); sandbox.IsPattern(sought) {
			w.warn(line, sandbox.PlainFindHint, "string.find has no patterns in scripts, so looking for %s fails when it runs", decl.Describe(sought))
		}
	}
	if slices.Contains(givesText, name) {
		return typed(textType)
	}
	return anything
}
