package sandbox

import (
	"slices"
	"testing"
)

func TestWhatLuaSkipsIsSkipped(t *testing.T) {
	for src, texts := range map[string][]string{
		"--[==== costs ====]\nlocal a = 'one'":              {"one"},
		"local a = 'one' --[= it's\nlocal b = 'two' --[=":   {"one", "two"},
		"--[==[ long\n--[= ]] ]==] local a = 'one'":         {"one"},
		"local a, b = '--[= \\' \f', [=[--[== ]] x]=]":      {"--[= ' \f", "--[== ]] x"},
		"#!/usr/bin/lua\n\f\vlocal a = 'one'":               {"one"},
		"local a = 'one\\\r\n--[= two' --[=\r\nlocal b = 1": {"one\n--[= two"},
	} {
		if _, faults := compileOnly("f", src); faults != nil {
			t.Errorf("%q: %v", src, faults)
		}
		if got := OutlineOf(src).Texts; !slices.Equal(got, texts) {
			t.Errorf("%q has the texts %q, want %q", src, got, texts)
		}
	}
	if _, faults := compileOnly("f", "--[=== a ===]\n\n--[==[ open\n]=]"); len(faults) != 1 || faults[0].Message != "this long comment is never closed" {
		t.Errorf("an open comment gives %v", faults)
	}
}
