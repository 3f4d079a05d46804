package luahost

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/lint"
)

// A userdata holds an effect.Group, an effect.Who, counters, a *decl.Call, or for the other objects
// of the API just the *api.Object.
type counters effect.Group

// objectSteps pays for the memory of one userdata.
const objectSteps = 2

var constructed = &api.Object{Noun: "a filter or a declaration"}

func objectOf(v *lua.LUserData) *api.Object {
	switch held := v.Value.(type) {
	case effect.Group:
		return api.ObjectNamed(api.Cards)
	case effect.Who:
		return api.ObjectNamed(api.Player)
	case counters:
		return api.ObjectNamed(api.Counters)
	case *api.Object:
		return held
	}
	return constructed
}

func groupOf(v lua.LValue) (effect.Group, bool) {
	if u, ok := v.(*lua.LUserData); ok {
		g, ok := u.Value.(effect.Group)
		return g, ok
	}
	return effect.Nothing, false
}

func (m *machine) wrap(v any) lua.LValue { return &lua.LUserData{Value: v, Metatable: m.meta} }

func (m *machine) cards(group int32) lua.LValue {
	m.vm.Charge(objectSteps)
	return m.wrap(effect.Group(group))
}

func (m *machine) openObjects() {
	state := m.vm.L
	m.meta = state.CreateTable(0, 6)
	for name, fn := range map[string]lua.LGFunction{
		"__index": m.index, "__newindex": m.assign, "__call": m.callObject, "__eq": m.equal, "__len": m.length, "__tostring": m.show,
	} {
		m.meta.RawSetString(name, state.NewFunction(fn))
	}
	m.context = m.wrap(api.ObjectNamed(api.Context))
	for who := range m.players {
		m.players[who] = m.wrap(effect.Who(who))
	}
	nothing := state.CreateTable(0, 1)
	nothing.RawSetString("__index", state.NewFunction(m.indexNil))
	state.SetMetatable(lua.LNil, nothing)
}

// indexNil lets a script use ctx.attack and ctx.answered when they are nil: there is no card, and a
// verb on nothing does nothing.
func (m *machine) indexNil(state *lua.LState) int {
	name, _ := state.Get(2).(lua.LString)
	for _, object := range []string{api.Attack, api.Answered} {
		member := api.ObjectNamed(object).Member(string(name))
		switch {
		case member == nil || m.run == nil:
		case member.Method:
			return m.give(state.NewFunction(func(*lua.LState) int { return 0 }))
		case member.Returns != api.Cards:
			return m.give(lua.LNil)
		default:
			return m.give(m.cards(int32(effect.Nothing)))
		}
	}
	m.vm.FailIndex(lua.LNil, state.Get(2))
	return 0
}

func (m *machine) index(state *lua.LState) int {
	receiver := state.Get(1).(*lua.LUserData)
	object, key := objectOf(receiver), state.Get(2)
	name, isName := key.(lua.LString)
	n, isNumber := key.(lua.LNumber)
	switch {
	case isNumber && object.Name == api.Cards:
		return m.give(m.nth(receiver.Value.(effect.Group), float64(n)))
	case !isName || object == constructed:
		m.vm.Fail(fmt.Sprintf("%s has no field %s", object.Noun, m.describe(key)), lint.FilterHint)
	case object.Name == api.Targets:
		return m.give(m.cards(m.do(&effect.Op{Code: effect.OpTarget, Text: string(name)})))
	case object.Name == api.Counters:
		return m.give(m.counted(receiver.Value.(counters), name))
	}
	r := m.engine.reader()
	member := r.Member(m.here(), object, string(name), false)
	m.failIfFaulty(r)
	if !member.Method {
		return m.give(m.perform(receiver, member, &effect.Op{Code: member.Op, N: member.N}))
	}
	m.vm.Charge(objectSteps)
	return m.give(state.NewFunction(func(*lua.LState) int { return m.method(receiver, member) }))
}

func (m *machine) nth(group effect.Group, n float64) lua.LValue {
	if count := m.do(&effect.Op{Code: effect.OpCount, Cards: group}); n < 1 || n > float64(count) || n != float64(int32(n)) {
		return lua.LNil
	}
	return m.cards(m.do(&effect.Op{Code: effect.OpNth, Cards: group, N: int32(n)}))
}

func (m *machine) counted(of counters, name lua.LString) lua.LValue {
	m.vm.Charge(len(name) / 8)
	return lua.LNumber(m.do(&effect.Op{Code: effect.OpCounters, Cards: effect.Group(of), Text: strings.ToLower(string(name))}))
}

func (m *machine) assign(state *lua.LState) int {
	m.vm.Fail("a script cannot assign to a field of "+objectOf(state.Get(1).(*lua.LUserData)).Noun, lint.WriteHint)
	return 0
}

// callObject lets counters be read as card:counters("sand") too.
func (m *machine) callObject(state *lua.LState) int {
	receiver := state.Get(1).(*lua.LUserData)
	of, isCounters := receiver.Value.(counters)
	name, isName := state.Get(state.GetTop()).(lua.LString)
	if !isCounters || !isName {
		m.vm.Fail(objectOf(receiver).Noun+" is not a function", "a field is read with a dot and no brackets, as in ctx.you.hand or ctx.self.counters.sand")
	}
	return m.give(m.counted(of, name))
}

func (m *machine) equal(state *lua.LState) int {
	a, aIsCards := groupOf(state.Get(1))
	b, bIsCards := groupOf(state.Get(2))
	return m.give(lua.LBool(aIsCards && bIsCards && m.do(&effect.Op{Code: effect.OpSame, Cards: a, Other: b}) != 0))
}

func (m *machine) length(state *lua.LState) int {
	group, ok := groupOf(state.Get(1))
	if !ok {
		m.vm.Fail(objectOf(state.Get(1).(*lua.LUserData)).Noun+" is not a list", "only cards can be counted or taken one at a time; ctx:all(filter) finds a filter's")
	}
	return m.give(lua.LNumber(m.do(&effect.Op{Code: effect.OpCount, Cards: group})))
}

func (m *machine) show(state *lua.LState) int {
	receiver := state.Get(1).(*lua.LUserData)
	text := objectOf(receiver).Noun
	switch held := receiver.Value.(type) {
	case effect.Who:
		text = [...]string{"you", "opponent", "nobody"}[held]
	case effect.Group:
		var names []string
		for i := range m.do(&effect.Op{Code: effect.OpCount, Cards: held}) {
			one := effect.Group(m.do(&effect.Op{Code: effect.OpNth, Cards: held, N: i + 1}))
			names = append(names, m.engine.book.CardNumbered(m.do(&effect.Op{Code: effect.OpPrinted, Cards: one})).Name)
		}
		if text = strings.Join(names, ", "); text == "" {
			text = "no card"
		}
	}
	return m.give(lua.LString(text))
}

// describe names a value for a message.
func (m *machine) describe(v lua.LValue) string {
	switch v := v.(type) {
	case *lua.LTable:
		return "a table"
	case *lua.LFunction:
		return "a function"
	default:
		return decl.Describe((&copier{m: m}).value(v, 0))
	}
}
