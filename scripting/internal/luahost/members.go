package luahost

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/decl"
	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

func (m *machine) failIfFaulty(r *decl.Reader) {
	for _, f := range r.Faults {
		if !f.Warning {
			m.vm.Abort(&sandbox.Fault{File: f.File, Line: f.Line, Message: f.Message, Hint: f.Hint})
		}
	}
}

// method is a call such as ctx.you:draw(2).
func (m *machine) method(receiver *lua.LUserData, member *api.Member) int {
	if m.vm.L.Get(1) != receiver {
		m.vm.Fail(fmt.Sprintf("%q is a method, and is called with a colon", member.Name), "write "+decl.Usage("", member)+", with a colon")
	}
	args, _ := m.arguments(2)
	r := m.engine.reader()
	r.Running = true
	op := r.Operation(m.here(), member, args)
	m.failIfFaulty(r)
	switch {
	case op.Code == effect.OpRandomCards:
		return m.give(m.cards(m.do(op)))
	case op.Code == effect.OpPick || op.Code == effect.OpPickSecretly:
		op.Who = receiver.Value.(effect.Who)
		return m.give(picked(args, op, m.do(op)))
	case member.Returns == "":
		m.perform(receiver, member, op)
		return 0
	}
	return m.give(m.perform(receiver, member, op))
}

// picked gives an option back as the script wrote it: a number stays a number.
func picked(args []decl.Value, op *effect.Op, i int32) lua.LValue {
	if i < 0 {
		return lua.LNil
	}
	options := args
	for _, arg := range args {
		if t, ok := arg.(*decl.Table); ok {
			options = t.List
		}
	}
	switch option := options[i].(type) {
	case float64:
		return lua.LNumber(option)
	case string:
		return lua.LString(option)
	}
	return lua.LString(op.Words[i])
}

// perform completes an operation with its receiver, and turns the host's answer into the member's type.
func (m *machine) perform(receiver *lua.LUserData, member *api.Member, op *effect.Op) lua.LValue {
	if member.Free {
		return m.free(receiver, member)
	}
	find := effect.OpAll
	switch held := receiver.Value.(type) {
	case effect.Who:
		op.Who = held
	case effect.Group:
		op.Cards, find = held, effect.OpOnly
	}
	if op.Filter != nil && (op.Code == effect.OpAny || op.Code == effect.OpCount || op.Code == effect.OpWithout) {
		found := effect.Group(m.do(&effect.Op{Code: find, Cards: op.Cards, Filter: op.Filter, Pos: op.Pos}))
		if op.Filter = nil; op.Code == effect.OpWithout {
			op.Other = found
		} else {
			op.Cards = found
		}
	}
	if op.Code == effect.OpPrinted || op.Code == effect.OpZoneOf || op.Code == effect.OpOwner || op.Code == effect.OpController {
		op.Text = member.Name
	}
	answer := m.do(op)
	if op.Code == effect.OpPrinted {
		return m.printed(member.Name, answer)
	}
	if op.Code == effect.OpNameCard && answer >= 0 {
		return lua.LString(m.engine.book.CardNames()[answer])
	}
	return m.result(member.Returns, answer)
}

func (m *machine) free(receiver *lua.LUserData, member *api.Member) lua.LValue {
	who, _ := receiver.Value.(effect.Who)
	switch {
	case member.Returns == api.Counters:
		return m.wrap(counters(receiver.Value.(effect.Group)))
	case member.Returns != api.Player:
		return m.wrap(api.ObjectNamed(member.Returns))
	case member.Name == "opponent" && who != effect.Nobody:
		who ^= 1
	}
	return m.players[who]
}

func (m *machine) result(returns string, answer int32) lua.LValue {
	switch returns {
	case api.Cards:
		return m.cards(answer)
	case api.Player:
		return m.players[answer]
	case api.Attack, api.Answered:
		if answer == 0 {
			return lua.LNil
		}
		return m.wrap(api.ObjectNamed(returns))
	case "boolean":
		return lua.LBool(answer != 0)
	case "Phase":
		return lua.LString(m.engine.book.Phases[answer].Name)
	case "Step":
		return lua.LString(m.engine.book.Steps[answer].Name)
	case "string":
		return lua.LNil
	case "EventName":
		return lua.LString(m.engine.book.Events[answer])
	case "Cause":
		return lua.LString(effect.CauseNames[answer])
	case "Zone":
		if answer < 0 {
			return lua.LNil
		}
		return lua.LString(m.engine.book.Zone(effect.Zone(answer)).Name)
	}
	return lua.LNumber(answer)
}

func (m *machine) printed(name string, index int32) lua.LValue {
	c := &effect.Card{}
	if index >= 0 {
		c = m.engine.book.CardNumbered(index)
	}
	switch {
	case name == "traits":
		m.vm.Charge(valueSteps * (1 + len(c.Traits)))
		traits := m.vm.L.CreateTable(len(c.Traits), 0)
		for _, trait := range c.Traits {
			traits.Append(lua.LString(trait))
		}
		return traits
	case name == "ex":
		return lua.LBool(c.Type == effect.EXType)
	case name == "token":
		return lua.LBool(c.Token)
	case index < 0:
	case name == "id":
		return lua.LString(c.ID)
	case name == "name":
		return lua.LString(c.Name)
	case name == "text":
		return lua.LString(c.Text)
	case name == "type":
		return lua.LString(m.engine.book.Types[c.Type].Name)
	case len(c.Colors) > 0:
		return lua.LString(c.Colors[0])
	}
	return lua.LNil
}
