package sandbox

import (
	"context"
	"os"
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestTheTestedInterpreterPasses(t *testing.T) {
	if fault := CheckInterpreter(); fault != nil {
		t.Error(fault)
	}
	mod, err := os.ReadFile("../../../go.mod")
	if !strings.Contains(string(mod), "gopher-lua "+testedVersion+"\n") {
		t.Errorf("go.mod has another version than %s: %v", testedVersion, err)
	}
}

func TestAChangedVariableIsNamed(t *testing.T) {
	for name, v := range map[string]*int{"MaxArrayIndex": &lua.MaxArrayIndex, "FieldsPerFlush": &lua.FieldsPerFlush, "MaxTableGetLoop": &lua.MaxTableGetLoop} {
		was := *v
		*v = 2
		fault := CheckInterpreter()
		*v = was
		if fault == nil || !strings.Contains(fault.Message, "lua."+name+" to 2") {
			t.Errorf("%s: got %v", name, fault)
		}
	}
}

func TestARenamedFieldIsNamed(t *testing.T) {
	table := reflect.TypeFor[lua.LTable]()
	for _, f := range []privateField{findField(table, "renamed", reflect.Slice), findField(table, "array", reflect.Map), findField(nil, "Pc", reflect.Int)} {
		if err := missingFields([]privateField{tableKeys, f}); err == nil || !strings.Contains(err.Error(), f.name) {
			t.Errorf("%s: got %v", f.name, err)
		}
	}
}

func TestAnInterpreterThatCountsNoStepsIsRefused(t *testing.T) {
	err := probe(func() *VM {
		vm := New()
		vm.L.SetContext(&budget{Context: context.Background(), vm: &VM{L: vm.L, Steps: defaultSteps}})
		return vm
	})
	if err == nil {
		t.Error("the probe passes")
	}
}
