package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Fault is a mistake in a script, found while reading it or while running it.
type Fault struct {
	File      string
	Line      int
	Message   string
	Hint      string // what to do about it; may be empty
	Exhausted bool   // the script ran out of steps
}

// Error returns "file:line: message".
func (f *Fault) Error() string {
	if f.File == "" {
		return f.Message
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Message)
}

// kind names the type of a value as a sentence needs it.
func kind(v lua.LValue) string {
	switch v.Type() {
	case lua.LTNil, lua.LTBool:
		return v.String()
	case lua.LTUserData:
		return "an object"
	}
	return "a " + v.Type().String()
}

// show is kind, but spells out a number or a string.
func show(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LString:
		return strconv.Quote(clip(string(v), 40))
	case lua.LNumber:
		return formatNumber(float64(v))
	}
	return kind(v)
}

func clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	return strings.ToValidUTF8(s[:limit], "") + "..."
}
