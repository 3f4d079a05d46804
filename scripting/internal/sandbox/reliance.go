package sandbox

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// testedVersion is the gopher-lua of go.mod.
const testedVersion = "v1.1.2"

// CheckInterpreter says why the program's gopher-lua would play other games than the tested one, or is
// nil. A host shares that module with the sandbox, so it can choose another version, or set its variables.
func CheckInterpreter() *Fault {
	for _, v := range []struct {
		name     string
		is, want int
	}{
		{"MaxArrayIndex", lua.MaxArrayIndex, 1 << 26},
		{"FieldsPerFlush", lua.FieldsPerFlush, 50},
		{"MaxTableGetLoop", min(lua.MaxTableGetLoop, 100), 100},
	} {
		if v.is != v.want {
			return &Fault{
				Message: fmt.Sprintf("this program has set gopher-lua's lua.%s to %d, which changes how scripts run", v.name, v.is),
				Hint:    fmt.Sprintf("leave it at %d", v.want),
			}
		}
	}
	err := missingFields(privateFields)
	if err == nil {
		err = probe(New)
	}
	if err != nil {
		return &Fault{
			Message: "this program is built with a gopher-lua that scripts cannot rely on: " + err.Error(),
			Hint:    "require github.com/yuin/gopher-lua " + testedVersion + " in its go.mod",
		}
	}
	return nil
}

// probeScript uses each private field, and ends by itself whether or not steps are counted.
const probeScript = `local t = { 1, 2, 3, a = 1, b = 2, [true] = 3 }
t.a = nil
local function count(...) return select("#", ...) end
local n = #t + count(t, nil)
for key in pairs(t) do n = n + 1 end
for i = 1, rounds do end
error(n)`

// probe runs a script whose result, line and steps are known.
func probe(newVM func() *VM) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("a trial script panics: %v", r)
		}
	}()
	_, chunk, faults := Translate("probe", probeScript)
	if len(faults) > 0 {
		return fmt.Errorf("a trial script does not compile: %w", faults[0])
	}
	const more = 20
	vm := newVM()
	var spent [2]int
	for i := range spent {
		vm.Steps = defaultSteps
		_, err := vm.Run(chunk, map[string]lua.LValue{"rounds": lua.LNumber(1 + i*more)})
		fault, _ := errors.AsType[*Fault](err)
		if fault == nil || fault.Message != "10" || fault.Line != 7 {
			return fmt.Errorf("a trial script gives another result (%s)", fmt.Sprint(err))
		}
		spent[i] = defaultSteps - vm.Steps
	}
	if spent[1]-spent[0] != more {
		return errors.New("it does not ask its context for Done once before each instruction, so steps cannot be counted")
	}
	return nil
}
