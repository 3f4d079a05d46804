package sandbox

import (
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

var programs = flag.Int("programs", 1500, "how many generated programs to compare with lua5.1")

// driver runs each program in lua5.1, and prints one line of what it emits, as transcript does.
const driver = `
local function run(src)
  local function emit(...)
    for i = 1, select("#", ...) do
      local v = select(i, ...)
      if v ~= v then v = "nan"
      elseif type(v) == "number" then v = ("%.16e"):format(v)
      elseif type(v) == "string" then v = "'" .. v:gsub("%W", function(c) return ("%%%02x"):format(c:byte()) end)
      elseif type(v) == "table" or type(v) == "function" then v = type(v) end
      io.write(tostring(v), " ")
    end
    io.write("; ")
  end
  local fn = assert(loadstring(src))
  setfenv(fn, setmetatable({emit = emit}, {__index = _G}))
  debug.sethook(function() error("this program does not end") end, "", 1e7)
  io.write(pcall(fn) and "ok\n" or "error\n")
end
for src in io.open(arg[1], "rb"):read("*a"):gmatch("%Z+") do run(src) end
`

func reference(t *testing.T, sources []string) []string {
	t.Helper()
	binary, err := exec.LookPath("lua5.1")
	if err != nil {
		if os.Getenv("JUTSU_REQUIRE_TOOLS") != "" {
			t.Fatal("lua5.1 is not installed, and JUTSU_REQUIRE_TOOLS is set")
		}
		t.Skip("lua5.1 is not installed")
	}
	dir := t.TempDir()
	for name, text := range map[string]string{"driver.lua": driver, "programs": strings.Join(sources, "\x00")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), binary, "driver.lua", "programs")
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
	if len(lines) != len(sources) {
		t.Fatalf("lua5.1 answered %d programs of %d", len(lines), len(sources))
	}
	return lines
}

func transcript(t *testing.T, src string) (string, error) {
	var out strings.Builder
	vm := New()
	vm.Steps = 20 * defaultSteps
	vm.Define("emit", vm.L.NewFunction(func(state *lua.LState) int {
		for i := range state.GetTop() {
			switch v := state.Get(i + 1).(type) {
			case lua.LNumber:
				if n := float64(v); math.IsNaN(n) || math.IsInf(n, 0) {
					out.WriteString(formatNumber(n))
				} else {
					fmt.Fprintf(&out, "%.16e", n)
				}
			case lua.LString:
				out.WriteByte('\'')
				for _, b := range []byte(v) {
					if b-'0' < 10 || b|0x20-'a' < 26 {
						out.WriteByte(b)
					} else {
						fmt.Fprintf(&out, "%%%02x", b)
					}
				}
			default:
				out.WriteString(vm.ToString(v))
			}
			out.WriteByte(' ')
		}
		out.WriteString("; ")
		return 0
	}))
	_, err := vm.Run(compile(t, src), nil)
	if vm.Broken() {
		t.Errorf("the interpreter broke: %v\n%s", err, src)
	}
	if err != nil {
		return out.String() + "error", err
	}
	return out.String() + "ok", nil
}

// compareAll returns how many of the programs run to their end.
func compareAll(t *testing.T, sources []string) (finished int) {
	t.Helper()
	differences := 0
	for i, want := range reference(t, sources) {
		got, err := transcript(t, sources[i])
		finished += bit(err == nil)
		if got == want {
			continue
		}
		same := 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		from := max(same-60, 0)
		t.Errorf("program %d (%v):\n%s\n got %s\nwant %s", i, err, strings.TrimPrefix(sources[i], prologue), clip(got[from:], 160), clip(want[from:], 160))
		if differences++; differences == 5 {
			t.FailNow()
		}
	}
	return finished
}

func TestGeneratedProgramsMatchLua51(t *testing.T) {
	sources := make([]string, *programs)
	for i := range sources {
		sources[i] = program(uint64(i))
	}
	finished := compareAll(t, sources)
	t.Logf("%d of %d programs run to their end", finished, len(sources))
	if finished < len(sources)*3/4 {
		t.Error("too few programs run to their end for the comparison to mean much")
	}
}

func TestLibraryMatchesLua51(t *testing.T) {
	var sources []string
	for _, list := range []string{
		`1e14 .. "", 1e15 .. "", 2^53 .. "", 0.1 + 0.2 .. "", 1/3 .. "", 1e-5 .. "", 99999999999999.9 .. "", 1/0 .. "", -1/0 .. ""`,
		`5 % -3, -5 % 3, 5.3 % 0.1, 5 % math.huge, 1e308 % 1e-308, 5 % 0`,
		`10^22, 10^-5, 2^1023, 2^1024, 2^-1074, 8^(1/3), 2^0.5, 1.1^50, 1.01^365, (-2)^101, (-8)^(1/3), 0^0, 0^-1, 1e200^2, -2^2, 2^3^2`,
		`math.exp(1), math.exp(0), math.exp(-3.5), math.exp(1000), math.log(10), math.log(1), math.log(0), math.log(8) / math.log(2)`,
		`math.log10(1000), math.log10(0.001), math.log10(2), math.pow(3, 4), math.pi, math.modf(-math.huge)`,
		`("%5.1s|%-5d|%05d|%+.3d|%#x|%x|%5c|%#.0f|%#g|%g|%G"):format("é", 3, -42, 7, 255, -1, 65, 2, 1.5, 1e-5, 1/0)`,
		`("%d %d %s %.0f %.0f %.99f"):format(3.9, "12", 1e100, 0.5, 1.5, 0.1), ("%q"):format("a\0\r")`,
		`("%d"):format()`, `("%y"):format(1)`, `("%100d"):format(1)`, `("%s"):format({})`, `("%"):format()`,
		`("abc"):find("", 10), ("abc"):find("c", -1), ("a.c"):find(".", 1, true)`, `("abc"):byte(-10, 10)`, `("x").y, #"é", string.len(12)`,
		`tonumber("inf"), tonumber("0x1p4"), tonumber("1 2"), tonumber("\f1\v"), tonumber(nil), tonumber({}), tonumber(11, 2)`,
		`tonumber()`, `tostring()`, `select(0)`, `select(-2, 1)`, `unpack({}, 1, 1e6)`, `unpack({[0] = 1, [-1] = 2}, -1, 1)`,
		`table.concat({1, {}})`, `table.insert({})`, `table.remove({})`, `table.remove({1}, 5)`, `next({}, "absent")`, `string.char(256)`,
		`1 < "2"`, `{} < {}`, `nil .. "a"`, `#5`, `"a" + 1`, `({})[nil]`, `{[nil] = 1}`, `{[0/0] = 1}`, `"a" < "B", "a\0b" < "a\0c", "" < "a"`,
	} {
		sources = append(sources, "emit("+list+")")
	}
	// Constructors store their values fifty at a time.
	for _, size := range []int{49, 50, 51, 100, 26_000} {
		for _, end := range []string{"", "k = 2", "k = 2, 3", "unpack({7, 8})", "k = unpack({7, 8})"} {
			sources = append(sources, fmt.Sprintf("local t = {%s%s} emit(#t, t[1], t[#t], t.k)", strings.Repeat("1,", size), end))
		}
	}
	for _, m := range miscompiled {
		sources = append(sources, "emit((function(...) "+m.src+" end)())")
	}
	compareAll(t, sources)
}
