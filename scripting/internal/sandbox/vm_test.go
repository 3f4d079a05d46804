package sandbox

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func compile(t testing.TB, src string) *Chunk {
	t.Helper()
	chunk, faults := compileOnly("card.lua", src)
	if faults != nil {
		t.Fatalf("%v in\n%s", faults, clip(src, 4000))
	}
	return chunk
}

func load(t testing.TB, vm *VM, src string) lua.LValue {
	t.Helper()
	v, err := vm.Run(compile(t, src), nil)
	if err != nil {
		t.Fatalf("%v in\n%s", err, src)
	}
	return v
}

func eval(t testing.TB, vm *VM, src string) string {
	t.Helper()
	return vm.ToString(load(t, vm, src))
}

// wantFault checks the line of a fault, and words of its message or hint.
func wantFault(t *testing.T, err error, line int, words string) Fault {
	t.Helper()
	var f *Fault
	if !errors.As(err, &f) {
		t.Errorf("got %v, want a fault with %q", err, words)
		return Fault{}
	}
	if f.File != "card.lua" || f.Line != line || !strings.Contains(f.Message+" | "+f.Hint, words) {
		t.Errorf("got %v | %s\nwant line %d with %q", f, f.Hint, line, words)
	}
	return *f
}

func (vm *VM) defineFunc(name string, f lua.LGFunction) { vm.Define(name, vm.L.NewFunction(f)) }

// withGroup defines group, a userdata that stands for the list 10, 20, 30, and records its stores.
func withGroup(vm *VM) (stores *[]string) {
	stores = new([]string)
	group := vm.L.NewUserData()
	push := func(v lua.LValue) int { vm.L.Push(v); return 1 }
	group.Metatable = vm.L.SetFuncs(vm.L.NewTable(), map[string]lua.LGFunction{
		"__len":      func(*lua.LState) int { return push(lua.LNumber(3)) },
		"__tostring": func(*lua.LState) int { return push(lua.LString("three cards")) },
		"__eq":       func(*lua.LState) int { return push(lua.LTrue) },
		"__call":     func(state *lua.LState) int { return push(state.Get(2)) },
		"__index": func(state *lua.LState) int {
			if i, ok := state.Get(2).(lua.LNumber); ok {
				return push(i * 10)
			}
			return push(lua.LNil)
		},
		"__newindex": func(state *lua.LState) int {
			*stores = append(*stores, state.Get(2).String()+"="+state.Get(3).String())
			return 0
		},
	})
	vm.Define("group", group)
	vm.Define("twin", &lua.LUserData{Metatable: group.Metatable})
	return stores
}

func TestUserdata(t *testing.T) {
	vm := New()
	stores := withGroup(vm)
	for src, want := range map[string]string{
		`local s = "" for i, v in ipairs(group) do s = s .. i .. ":" .. v .. " " end return s`: "1:10 2:20 3:30 ",
		`local s = "" for i, v in pairs(group) do s = s .. i .. ":" .. v .. " " end return s`:  "1:10 2:20 3:30 ",
		`return tostring(group) .. #group`: "three cards3",
		`return group == twin`:             "true",
		`return group(4)`:                  "4",
	} {
		if got := eval(t, vm, src); got != want {
			t.Errorf("%s: got %q, want %q", src, got, want)
		}
	}
	load(t, vm, `group.pow = 3`)
	if !slices.Equal(*stores, []string{"pow=3"}) {
		t.Errorf("__newindex saw %v", *stores)
	}
	for _, src := range []string{`local t = {} t[group] = 1`, `return {[group] = 1}`, `return ({})[group]`} {
		_, err := vm.Run(compile(t, src), nil)
		wantFault(t, err, 1, "name or id as the key")
	}
}

func TestMetatableOnNil(t *testing.T) {
	vm := New()
	vm.L.SetMetatable(lua.LNil, vm.onMiss(vm.L.NewFunction(func(state *lua.LState) int {
		if state.Get(2) != lua.LString("count") {
			vm.FailIndex(state.Get(1), state.Get(2))
		}
		state.Push(lua.LNumber(0))
		return 1
	})))
	if got := eval(t, vm, `local t, k = {}, "count" return t.none.count + t.none[k]`); got != "0" {
		t.Errorf("got %s", got)
	}
	_, err := vm.Run(compile(t, "local ctx = {}\nreturn ctx.attack:stop()"), nil)
	wantFault(t, err, 2, `ctx.attack is nil, so it has no method "stop"`)
}

func TestAbortReturnsItsErrorAndLeavesTheVMUsable(t *testing.T) {
	vm, question := New(), errors.New("a question")
	vm.defineFunc("ask", func(*lua.LState) int { vm.Abort(question); return 0 })
	fn := load(t, vm, `return function(stop)
		local n = 0
		local function add() n = n + 1 if stop then ask() end return false end
		table.sort({1, 2}, add)
		return n
	end`)
	for range 3 {
		if _, err := vm.Call(fn, lua.LTrue); err != question { //nolint:errorlint // the very same error is promised
			t.Fatalf("got %v", err)
		}
		if v, err := vm.Call(fn); err != nil || v != lua.LNumber(1) || vm.Broken() || vm.L.GetTop() != 0 {
			t.Fatalf("got %v, %v, with %d values left", v, err, vm.L.GetTop())
		}
	}
}

func TestAGoPanicBreaksTheVM(t *testing.T) {
	vm := New()
	vm.defineFunc("crash", func(*lua.LState) int { panic("oops") })
	_, err := vm.Run(compile(t, "\ncrash()"), nil)
	if wantFault(t, err, 2, "oops"); !vm.Broken() {
		t.Error("not broken")
	}
}

func TestGoFunctionsFailAtTheCallingLine(t *testing.T) {
	vm := New()
	vm.defineFunc("fail", func(*lua.LState) int { vm.Fail("no", "yes"); return 0 })
	vm.defineFunc("raise", func(state *lua.LState) int { state.RaiseError("raised"); return 0 })
	vm.defineFunc("spend", func(*lua.LState) int { vm.Charge(2 * defaultSteps); return 0 })
	_, err := vm.Run(compile(t, "local function f()\n\nreturn fail()\nend\nreturn f()"), nil)
	wantFault(t, err, 3, "no | yes")
	_, err = vm.Run(compile(t, "\nraise()"), nil)
	if f := wantFault(t, err, 2, "raised"); f.Message != "raised" {
		t.Errorf("got %q", f.Message)
	}
	_, err = vm.Run(compile(t, "\nspend()"), nil)
	if f := wantFault(t, err, 2, "out of steps"); !f.Exhausted || vm.Steps != 0 {
		t.Errorf("got %+v with %d steps", f, vm.Steps)
	}
}

func TestEnvironments(t *testing.T) {
	vm := New()
	library := compile(t, `secret = 1 return {twice = function(n) return n * values.by end}`)
	values := vm.L.NewTable()
	values.RawSetString("by", lua.LNumber(2))
	own := map[string]lua.LValue{"values": values}
	vm.defineFunc("use", func(state *lua.LState) int { state.Push(vm.Include(library, own)); return 1 })
	if got := eval(t, vm, `x = nil function f() return x or use().twice(4) end return f()`); got != "8" {
		t.Errorf("got %s", got)
	}
	for src, words := range map[string]string{
		`use() return secret`: `"secret" is not defined`,
		`y = nil return x`:    `"x" is not defined`,
		`use = 1`:             "cannot change use",
		`string = nil`:        "cannot change string",
		`values = {}`:         "cannot change values",
		`values.by = 3`:       "cannot change values",
		`math.floor = nil`:    "cannot change math",
	} {
		_, err := vm.Run(compile(t, src), own)
		wantFault(t, err, 1, words)
	}
}

func TestFreeze(t *testing.T) {
	const top = `local n, list, deep = 0, {2, 1}, {{}}
		count, shelf = 0, {}
		local keyed = {[{}] = true}
		local counter do local c = 0 counter = function() c = c + 1 end end
		local function helper() end
		return function()
	`
	for body, line := range map[string]int{
		`n = n + 1`: 7, `count = 1`: 7, `fresh = 1`: 7, `list[1] = 5`: 7, `list[1] = nil`: 7, `deep[1].x = 1`: 7, `shelf.x = 1`: 7,
		`table.insert(list, 1)`: 7, `table.remove(list)`: 7, `table.sort(list)`: 7, `next(keyed).x = 1`: 7, `counter()`: 4,
		`local a a, list.x = 1, 2`: 7, `function list:m() end`: 7, `function helper() end`: 7, `string.x = 1`: 7,
	} {
		vm := New()
		fn := load(t, vm, top+body+" end")
		vm.Freeze(fn)
		_, err := vm.Call(fn)
		wantFault(t, err, line, noState)
	}

	vm := New()
	fn := load(t, vm, top+`local sum, copy = n, {}
		local function add(v) sum = sum + v copy[#copy + 1] = v end
		for _, v in ipairs(list) do add(v) end
		table.sort(copy)
		return sum .. copy[1] end`)
	vm.Freeze(fn)
	for range 2 {
		if v, err := vm.Call(fn); err != nil || v != lua.LString("31") {
			t.Errorf("got %v, %v", v, err)
		}
	}
}

func TestStepsDoNotDependOnHistory(t *testing.T) {
	chunk := compile(t, `local holes = {1, 2, 3, nil, nil, a = 1, b = 2} holes.a = nil
		return function()
			local t = {}
			for k in pairs(holes) do t[#t + 1] = tostring(k) .. tostring({}) .. #holes end
			table.sort(t)
			return table.concat(t)
		end`)
	measure := func(vm *VM) (lua.LValue, int) {
		vm.Steps = defaultSteps
		fn, _ := vm.Run(chunk, nil)
		vm.Freeze(fn)
		vm.Steps = 1000
		first, _ := vm.Call(fn)
		used := 1000 - vm.Steps
		if second, err := vm.Call(fn); err != nil || second != first || vm.Steps != 1000-2*used {
			t.Errorf("a second call gives %v, %v, and leaves %d steps", second, err, vm.Steps)
		}
		return first, used
	}
	want, steps := measure(New())
	var wg sync.WaitGroup
	for _, history := range []string{`while true do end`, `local function f() f() end f()`, `return unpack({}, 1, 7000)`} {
		earlier := compile(t, history)
		wg.Go(func() {
			vm := New()
			_, _ = vm.Run(earlier, nil)
			if got, used := measure(vm); got != want || used != steps {
				t.Errorf("after %s: %v in %d steps, want %v in %d", history, got, used, want, steps)
			}
		})
	}
	wg.Wait()
}

// The budget rests on gopher-lua asking its context before every instruction.
func TestEveryInstructionIsAStep(t *testing.T) {
	vm := New()
	load(t, vm, `for i = 1, 100 do end`)
	if used := defaultSteps - vm.Steps; used != 106 {
		t.Errorf("three loads, a start, 101 turns and a return took %d steps", used)
	}
}

func TestNothingVariesBetweenRuns(t *testing.T) {
	for src, want := range map[string]string{
		`local s = "" for k in pairs {z = 1, a = 1, 7, m = 1, [0] = 1, b = 1} do s = s .. k end return s`: "1zam0b",
		`local s = "" for k in pairs(table) do s = s .. k .. " " end return s`:                            "concat getn insert maxn remove sort ",
		`return tostring({}) .. tostring(type) .. 0/0 .. -(0/0)`:                                          "tablefunctionnannan",
		`local t = {} for i = 1, 20 do t[i] = i end
		 table.sort(t, function(a, b) return a % 2 < b % 2 end) return table.concat(t, " ", 8, 13)`: "16 18 20 1 3 5",
	} {
		if got := eval(t, New(), src); got != want {
			t.Errorf("%s: got %q, want %q", src, got, want)
		}
	}
}

func TestEveryNameOfLuaIsBuiltInOrHasAHint(t *testing.T) {
	state, vm, builtins := lua.NewState(), New(), Builtins()
	defer state.Close()
	var names []string
	state.G.Global.ForEach(func(key, v lua.LValue) {
		names = append(names, key.String())
		if members, ok := v.(*lua.LTable); ok && slices.Contains(builtins, key.String()) {
			members.ForEach(func(member, _ lua.LValue) { names = append(names, key.String()+"."+member.String()) })
		}
	})
	notLua := []string{"print", "channel", "_printregs", "_GOPHER_LUA_VERSION", "string.__index"}
	for _, name := range append(names, builtins...) {
		v, err := vm.Run(compile(t, "return "+name), nil)
		switch {
		case slices.Contains(builtins, name):
			if v == lua.LNil || Missing(name) != "" {
				t.Errorf("%s: got %v, %v", name, v, err)
			}
		case v != lua.LNil:
			t.Errorf("%s is reachable", name)
		case !slices.Contains(notLua, name):
			if f := wantFault(t, err, 1, name+" is not available"); f.Hint == "" {
				t.Errorf("%s has no hint", name)
			}
		}
	}
}

func compileOnly(file, src string) (*Chunk, []*Fault) {
	_, chunk, faults := Translate(file, src)
	return chunk, faults
}
