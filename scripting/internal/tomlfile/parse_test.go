package tomlfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"
)

// outline lists each key as "line key=value".
func outline(t *Table, prefix string) []string {
	var lines []string
	for _, e := range t.Entries {
		if sub, ok := e.Value.(*Table); ok {
			lines = append(lines, outline(sub, prefix+e.Key+".")...)
		} else {
			lines = append(lines, fmt.Sprintf("%d %s%s=%s", e.Line, prefix, e.Key, Spell(e.Value)))
		}
	}
	return lines
}

const tricky = `# a comment with a " and a [
zeta = "a # b [ \" {"
text = """
pow = 1
[support]""""
list = [ # one
  "a", 'b]',
]
deck.size = 30
inline = { b = 2, a = -1 }

[support]
  "chakra" = 1 # cost
[house.inner]
cost = 1
Cost = 2.0
`

func TestEveryKeyHasItsLineAndItsPlace(t *testing.T) {
	f := Parse("f", tricky)
	want := []string{
		`2 zeta="a # b [ \" {"`, `3 text="pow = 1\n[support]\""`, `6 list=["a", "b]"]`, "9 deck.size=30",
		"10 inline.a=-1", "10 inline.b=2", "13 support.chakra=1", "15 house.inner.cost=1", "16 house.inner.Cost=2.0",
	}
	if diff := cmp.Diff(want, outline(f.Root, "")); diff != "" || len(f.Faults) > 0 {
		t.Error(diff, f.Faults)
	}
}

func TestFaults(t *testing.T) {
	for bad, want := range map[string]string{
		"name = “Kakashi”":          "curly quotes",
		`name = "Kakashi”`:          "curly quotes",
		"traits = [‘a’]":            "curly quotes",
		"name = Kakashi Hatake":     `write name = "Kakashi Hatake"`,
		"color = true-blue":         `write color = "true-blue"`,
		`name = "Kakashi`:           "no closing quote",
		`traits = ["a", "b"`:        "add the missing ]",
		`traits = ["a" "b"]`:        "commas between",
		"pow: 7":                    "write pow = 7",
		"pow =":                     "pow has no value",
		"pow = 07":                  "without a 0",
		"pow = 7,":                  "remove the ,",
		"token = True":              "write token = true",
		"-- a note":                 "start a comment with #",
		"pow = 7 // strong":         "start a comment with #",
		`image = "art\kakashi.png"`: "a path with /",
		"```toml":                   "Markdown fence",
		"<<<<<<< HEAD":              "unfinished merge",
		"first = 2":                 "it is on line 1 too",
		"first.inner = 2":           "given twice",
		"t = {a.b = 1, a = 2}":      "t.a is given twice",
	} {
		f := Parse("f", "first = 1\n"+bad+"\nlast = 3\n")
		if len(f.Faults) != 1 || f.Faults[0].Line != 2 || !strings.Contains(f.Faults.Error(), want) {
			t.Errorf("%s: got %v, want %q at line 2", bad, f.Faults, want)
		}
		if last, _ := f.Root.Get("last"); last.Line != 3 {
			t.Errorf("%s: the next key is lost", bad)
		}
	}
}

func TestAFaultInsideATextIsNamedOnItsLine(t *testing.T) {
	const backslash = "write a backslash as"
	for _, c := range []struct {
		text string
		line int
		want string
	}{
		{"text = \"\"\"\nOne \\\\ \\\n\\[Two]\nThree\"\"\"", 3, backslash},
		{"text = \"\"\"\nOne \\ two\n\nThree\"\"\"", 2, backslash},
		{"text = \"\"\"\n\nC:\\users\n\"\"\"", 3, backslash},
		{"text = \"\"\"true\nSay, “hi”\n-- a // b\n\\q\n\"\"\"", 4, backslash},
		{"traits = [\n'a\\q',\n\"b\\q\",\n]", 3, backslash},
		{`text = "#1 \q"`, 1, backslash},
		{"text = '''\nOne\n\x01\n'''", 3, "control character"},
		{`text = "" one`, 1, "not valid TOML"},
		{"text = \"\"\"\nOne -- two", 1, "never closed"},
	} {
		f := Parse("f", c.text+"\n")
		if len(f.Faults) != 1 || f.Faults[0].Line != c.line || !strings.Contains(f.Faults.Error(), c.want) {
			t.Errorf("%q: got %v, want %q at line %d", c.text, f.Faults, c.want, c.line)
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	f := Parse("f", "a = x\nb = [\n 1\n 2]\n[t\nc = 1\n[u]\n[u]\n[[v]]\n[[v]]\n[w]\ntext = \"\"\"\nnever closed\n")
	var lines []int
	for _, d := range f.Faults {
		lines = append(lines, d.Line)
	}
	if diff := cmp.Diff([]int{1, 4, 5, 8, 9, 10, 12}, lines); diff != "" || !f.Partial {
		t.Error(diff, f.Faults)
	}
}

func TestAKeyThatTheLibraryDropsIsAFault(t *testing.T) {
	const text = "a.b = 1\na = 2\n"
	var lenient map[string]any
	if _, err := toml.Decode(text, &lenient); err != nil {
		t.Log("the library now refuses this itself:", err)
	}
	if f := Parse("f", text); len(f.Faults) != 1 || f.Faults[0].Line != 2 {
		t.Errorf("got %v", f.Faults)
	}
}

func TestNonBreakingSpaces(t *testing.T) {
	f := Parse("f", "\u00a0pow\u00a0=\u00a07\u00a0\n\u00a0\n")
	if e, _ := f.Root.Get("pow"); e.Value != int64(7) || len(f.Faults) > 0 {
		t.Errorf("got %v, %v", e, f.Faults)
	}
}

func TestLimits(t *testing.T) {
	for name, text := range map[string]string{
		"tables": "a = " + strings.Repeat("{a=", 4000) + "1" + strings.Repeat("}", 4000),
		"lists":  "a = " + strings.Repeat("[\n", 100_000),
		"dots":   strings.Repeat("a.", 100_000) + "a = 1",
		"quoted": strings.Repeat(`"a".`, 100_000) + "a = 1",
		"header": "[" + strings.Repeat("a.", 100_000) + "a]",
		"keys":   strings.Repeat("a = 1\n", MaxKeys+1),
	} {
		if f := Parse("f", text); len(f.Faults) != 1 || !strings.Contains(f.Faults[0].Message, "more than") {
			t.Errorf("%s: got %.200v", name, f.Faults.Error())
		}
	}
	if f := Parse("f", `text = "`+strings.Repeat("[{.", 100)+`"`); len(f.Faults) > 0 {
		t.Errorf("brackets in text are counted: %v", f.Faults)
	}
}

// FuzzParse holds Parse to the library: a file that both accept has the same values.
func FuzzParse(f *testing.F) {
	f.Add(tricky)
	f.Add("a = [{b = 1}]\n[c]\nd = '''x'''\n")
	f.Fuzz(func(t *testing.T, text string) {
		parsed := Parse("f", text)
		for _, d := range parsed.Faults {
			if d.Line < 1 || d.Line > strings.Count(text, "\n")+1 || d.Hint == "" {
				t.Errorf("misplaced or without a hint: %v", d)
			}
		}
		if len(parsed.Faults) > 0 {
			return
		}
		whole, _, err := decode(text)
		if err != nil || strings.Map(plainSpace, text) != text {
			return
		}
		for key, value := range whole {
			if e, ok := parsed.Root.Get(key); !ok || Spell(e.Value) != Spell(value) {
				t.Errorf("%s is %v, want %v", key, e.Value, value)
			}
		}
	})
}
