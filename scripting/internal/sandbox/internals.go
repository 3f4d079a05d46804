package sandbox

import (
	"fmt"
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// This file reads, and never writes, the few private fields of gopher-lua that prices and messages
// need. CheckInterpreter refuses a version that lacks one.
var (
	tableArray   = findField(reflect.TypeFor[lua.LTable](), "array", reflect.Slice)
	tableKeys    = findField(reflect.TypeFor[lua.LTable](), "keys", reflect.Slice)
	tablePlaces  = findField(reflect.TypeFor[lua.LTable](), "k2i", reflect.Map)
	tableStrings = findField(reflect.TypeFor[lua.LTable](), "strdict", reflect.Map)
	tableOthers  = findField(reflect.TypeFor[lua.LTable](), "dict", reflect.Map)
	debugFrame   = findField(reflect.TypeFor[lua.Debug](), "frame", reflect.Pointer)
	framePC      = findField(debugFrame.pointsTo, "Pc", reflect.Int)

	privateFields = []privateField{tableArray, tableKeys, tablePlaces, tableStrings, tableOthers, debugFrame, framePC}
)

type privateField struct {
	name     string
	index    int // -1 if there is no such field of the kind that is read
	pointsTo reflect.Type
}

func findField(t reflect.Type, name string, kind reflect.Kind) privateField {
	if t == nil || t.Kind() != reflect.Struct {
		return privateField{name: name, index: -1}
	}
	f := privateField{name: t.Name() + "." + name, index: -1}
	field, ok := t.FieldByName(name)
	if !ok || len(field.Index) != 1 || field.Type.Kind() != kind {
		return f
	}
	if f.index = field.Index[0]; kind == reflect.Pointer {
		f.pointsTo = field.Type.Elem()
	}
	return f
}

func missingFields(fields []privateField) error {
	for _, f := range fields {
		if f.index < 0 {
			return fmt.Errorf("its private field %s has gone or changed", f.name)
		}
	}
	return nil
}

// slots returns the size of a table's list part, empty slots included.
func slots(t *lua.LTable) int { return reflect.ValueOf(t).Elem().Field(tableArray.index).Len() }

// keyCounts returns how many other keys a table has ever had, and how many of them are removed.
func keyCounts(t *lua.LTable) (ever, removed int) {
	v := reflect.ValueOf(t).Elem()
	ever = v.Field(tableKeys.index).Len()
	return ever, ever - v.Field(tableStrings.index).Len() - v.Field(tableOthers.index).Len()
}

// keyPlace returns the place of a key among those that a table has ever had, or -1.
func keyPlace(t *lua.LTable, key lua.LValue) int {
	place := reflect.ValueOf(t).Elem().Field(tablePlaces.index).MapIndex(reflect.ValueOf(key))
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
			next := reflect.ValueOf(debug).Elem().Field(debugFrame.index).Elem().Field(framePC.index).Int()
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
