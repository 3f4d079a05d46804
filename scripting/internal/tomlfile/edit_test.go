package tomlfile

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestSetKeepsTheLayout(t *testing.T) {
	for _, c := range []struct {
		text, table, key string
		value            any
		want             string
	}{
		{"# top\npow  =  7   # was 8\nhp = 7\n", "", "pow", int64(6), "# top\npow  =  6   # was 8\nhp = 7\n"},
		{"pow = 1\n[values]\n\"pow\" = 3", "values", "pow", int64(4), "pow = 1\n[values]\n\"pow\" = 4"},
		{"a = 'x # y' # z\n", "", "a", `b\c`, "a = 'b\\c' # z\n"},
		{"a = 'x'\n", "", "a", "it's", "a = \"it's\"\n"},
		{"a = \"\"\"\npow = 1\n\"\"\"\npow = 1\n", "", "pow", int64(2), "a = \"\"\"\npow = 1\n\"\"\"\npow = 2\n"},
		{"a = \"\"\"\nold\n\"\"\"\n", "", "a", "new\n", "a = \"\"\"\nnew\n\"\"\"\n"},
		{"a = 1\n\n# about s\n[s]\nb = 2\n", "", "c", true, "a = 1\nc = true\n\n# about s\n[s]\nb = 2\n"},
		{"a = 1\n", "meta", "flavour text", "x", "a = 1\n\n[meta]\n\"flavour text\" = \"x\"\n"},
		{"[s]\n  b = 2\n\n[t]\n", "s", "c", int64(3), "[s]\n  b = 2\n  c = 3\n\n[t]\n"},
		{"s.b = 2\n[t]\n", "s", "c", int64(3), "s.b = 2\ns.c = 3\n[t]\n"},
		{"s = { b = 2, c = \"x, y\" } # k\n", "s", "c", "z", "s = { b = 2, c = \"z\" } # k\n"},
		{"s = { b = 2 }\n", "s", "c", int64(3), "s = { b = 2, c = 3 }\n"},
		{"s = { b = 2, c = 3 }\n", "s", "b", nil, "s = { c = 3 }\n"},
		{"s = { b = 2, c = 3 }\n", "s", "c", nil, "s = { b = 2 }\n"},
		{"a = 1 # why\nb = 2\n", "", "a", nil, "# why\nb = 2\n"},
		{"a = 1\n\n[s]\nb = 2\n\n[t]\nc = 3\n", "s", "b", nil, "a = 1\n\n[t]\nc = 3\n"},
		{
			"l = [ # all\n    'a', # one\n    \"b\", # two\n]\n", "", "l", []any{"c", "a"},
			"l = [ # all\n    \"c\",\n    'a', # one\n    # two\n]\n",
		},
	} {
		if got := Set(c.text, c.table, c.key, c.value); got != c.want {
			t.Errorf("%q with %s.%s = %v\n got %q\nwant %q", c.text, c.table, c.key, c.value, got, c.want)
		}
	}
}

func TestSetChangesOneValueAndLosesNoComment(t *testing.T) {
	const start = "# 1\na = 'x' # 2\nb\u00a0= [\n 1, # 3\n 2 # 4\n]\ndot.a = '''\ny'''\nin = { a = 1, b = [\"]\"] } # 5\nnone = {}\n\n[ 'sec' ] # 6\na = \"\"\"z\"\"\"\n# 7"
	values := []any{
		nil, nil, int64(-3), 1.5, true, "", `"`, `a""""b\`, "'''", "\nx\n", "a\n[sec]\n# b = 1", "\x1b\t\ufeff", []any{int64(2), "#", "a\nb"}, []any{},
	}
	flat := func(text string) map[[2]string]any {
		f := Parse("", text)
		if len(f.Faults) > 0 {
			t.Fatalf("%v in:\n%s", f.Faults, text)
		}
		keys := map[[2]string]any{}
		for key, value := range f.Root.Plain() {
			inner, isTable := value.(map[string]any)
			for name, value := range inner {
				keys[[2]string{key, name}] = value
			}
			if !isTable {
				keys[[2]string{"", key}] = value
			}
		}
		return keys
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		text, want := start, flat(start)
		for range 20 {
			key := [2]string{[]string{"", "dot", "in", "none", "sec", "new"}[random.IntN(6)], []string{"a", "b", "c d"}[random.IntN(3)]}
			value := values[random.IntN(len(values))]
			if want[key] = value; value == nil {
				delete(want, key)
			}
			after := Set(text, key[0], key[1], value)
			if !reflect.DeepEqual(flat(after), want) || !slices.Equal(slices.Sorted(slices.Values(comments(after))), comments(start)) {
				t.Fatalf("%v = %#v turns\n%s\ninto\n%s", key, value, text, after)
			}
			text = after
		}
	}
}
