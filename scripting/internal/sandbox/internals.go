package sandbox

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// This file reads, and never writes, the few private fields of gopher-lua that prices and messages
// need. A version that renames one fails as the program starts.
var (
	tableArray   = fieldIndex(reflect.TypeFor[lua.LTable](), "array")
	tableKeys    = fieldIndex(reflect.TypeFor[lua.LTable](), "keys")
	tablePlaces  = fieldIndex(reflect.TypeFor[lua.LTable](), "k2i")
	tableStrings = fieldIndex(reflect.TypeFor[lua.LTable](), "strdict")
	tableOthers  = fieldIndex(reflect.TypeFor[lua.LTable](), "dict")
	debugFrame   = fieldIndex(reflect.TypeFor[lua.Debug](), "frame")
	framePC      = fieldIndex(reflect.TypeFor[lua.Debug]().Field(debugFrame).Type.Elem(), "Pc")
)

func fieldIndex(t reflect.Type, name string) int {
	field, ok := t.FieldByName(name)
	if !ok {
		panic("sandbox: gopher-lua's " + t.Name() + " has no field " + name)
	}
	return field.Index[0]
}

// slots returns the size of a table's list part, empty slots included.
func slots(t *lua.LTable) int { return reflect.ValueOf(t).Elem().Field(tableArray).Len() }

// keyCounts returns how many other keys a table has ever had, and how many of them are removed.
func keyCounts(t *lua.LTable) (ever, removed int) {
	v := reflect.ValueOf(t).Elem()
	ever = v.Field(tableKeys).Len()
	return ever, ever - v.Field(tableStrings).Len() - v.Field(tableOthers).Len()
}

// keyPlace returns the place of a key among those that a table has ever had, or -1.
func keyPlace(t *lua.LTable, key lua.LValue) int {
	place := reflect.ValueOf(t).Elem().Field(tablePlaces).MapIndex(reflect.ValueOf(key))
	if !place.IsValid() {
		return -1
	}
	return int(place.Int())
}

// frame is a Lua function that is running. The zero frame stands for none.
type frame struct {
	proto *lua.FunctionProto
	pc    int
	level int // 0 if no Go function is running above it
}

// frame returns the first Lua function at or below a level of the call stack.
func (vm *VM) frame(level int) frame {
	for ; level < maxCalls; level++ {
		debug, ok := vm.L.GetStack(level)
		if !ok {
			break
		}
		v, _ := vm.L.GetInfo("f", debug, lua.LNil)
		if fn, ok := v.(*lua.LFunction); ok && !fn.IsG {
			next := reflect.ValueOf(debug).Elem().Field(debugFrame).Elem().Field(framePC).Int()
			return frame{proto: fn.Proto, pc: max(int(next)-1, 0), level: level}
		}
	}
	return frame{}
}

func (f frame) position() (file string, line int) {
	if f.proto == nil {
		return "", 0
	}
	return f.proto.SourceName, f.proto.DbgSourcePositions[f.pc]
}

// operand returns how the source spells an operand of the running instruction, or "".
func (f frame) operand(i int) string {
	if f.proto == nil {
		return ""
	}
	for _, site := range f.proto.DbgCalls {
		if site.Pc == f.pc {
			if i == 0 {
				return site.Name
			}
			i--
		}
	}
	return ""
}
