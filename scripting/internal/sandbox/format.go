package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// directive is one % of a format, with the meaning that it has in C.
type directive struct {
	flags     string
	width     int
	precision int // -1 if there is none
	verb      byte
}

func stringFormat(c call) int {
	format, arg := c.text(1), 1
	c.Charge(len(format) / scanPerStep)
	var out strings.Builder
	for out.Len() <= maxString {
		plain, rest, found := strings.Cut(format, "%")
		out.WriteString(plain)
		if !found {
			break
		}
		if strings.HasPrefix(rest, "%") {
			out.WriteByte('%')
			format = rest[1:]
			continue
		}
		var d directive
		d, format = cutDirective(rest)
		arg++
		c.Charge(2)
		out.WriteString(d.apply(c, arg))
	}
	c.chargeString(out.Len())
	return c.result(lua.LString(strings.Clone(out.String())))
}

func cutDirective(s string) (d directive, rest string) {
	rest = strings.TrimLeft(s, "-+ #0")
	d.flags, d.precision = s[:len(s)-len(rest)], -1
	twoDigits := func() (n int) {
		for i := 0; i < 2 && rest != "" && rest[0]-'0' < 10; i++ {
			n, rest = n*10+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	d.width = twoDigits()
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = twoDigits()
	}
	if rest != "" && len(d.flags) <= 5 {
		d.verb, rest = rest[0], rest[1:]
	}
	return d, rest
}

func (d directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (d directive) apply(c call, arg int) string {
	switch d.verb {
	case 's':
		s := c.text(arg)
		if d.precision >= 0 {
			s = s[:min(len(s), d.precision)]
		}
		return d.pad("", s, false)
	case 'q':
		s := c.text(arg)
		c.Charge(len(s) / scanPerStep)
		return `"` + quoter.Replace(s) + `"`
	case 'c':
		return d.pad("", string([]byte{byte(c.integer(arg))}), false)
	case 'd', 'i', 'u', 'o', 'x', 'X':
		n := c.float(arg)
		if !(math.Abs(n) < 1<<63) {
			c.refuse(arg, "a number that fits in 64 bits")
		}
		return d.integer(int64(n))
	case 'e', 'E', 'f', 'g', 'G':
		n := c.float(arg)
		// Exact digits take time in proportion to the exponent.
		_, exponent := math.Frexp(n)
		c.Charge(4 + max(exponent, -exponent)/4 + d.precision/4)
		if d.verb < 'a' {
			return strings.ToUpper(d.float(n))
		}
		return d.float(n)
	}
	c.Fail(fmt.Sprintf("string.format does not understand the %% for argument %d", arg),
		"write %d for a whole number, %s for a text, and %% for a percent sign; a width has at most two digits")
	return ""
}

func (d directive) pad(prefix, body string, zeros bool) string {
	room := max(d.width-len(prefix)-len(body), 0)
	switch {
	case d.has('-'):
		return prefix + body + strings.Repeat(" ", room)
	case zeros && d.has('0'):
		return prefix + strings.Repeat("0", room) + body
	}
	return strings.Repeat(" ", room) + prefix + body
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

func (d directive) integer(n int64) string {
	prefix, base, magnitude := "", 10, uint64(n)
	switch d.verb {
	case 'd', 'i':
		prefix, magnitude = d.sign(n < 0), uint64(max(n, -n))
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; d.has('#') && n != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if n == 0 && d.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(d.precision-len(digits), 0)) + digits
	if d.verb == 'o' && d.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	if d.verb == 'X' {
		prefix, digits = strings.ToUpper(prefix), strings.ToUpper(digits)
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) float(n float64) string {
	// The sign of a nan depends on the processor, so it is never shown.
	if math.IsNaN(n) {
		return d.pad(d.sign(false), "nan", false)
	}
	sign, n := d.sign(math.Signbit(n)), math.Abs(n)
	if math.IsInf(n, 0) {
		return d.pad(sign, "inf", false)
	}
	verb, precision := d.verb|0x20, d.precision
	if precision < 0 {
		precision = 6
	}
	trim := verb == 'g' && !d.has('#')
	if verb == 'g' {
		verb, precision = 'e', max(precision-1, 0)
		_, after, _ := strings.Cut(strconv.FormatFloat(n, 'e', precision, 64), "e")
		if exponent, _ := strconv.Atoi(after); exponent >= -4 && exponent <= precision {
			verb, precision = 'f', precision-exponent
		}
	}
	digits, exponent, scientific := strings.Cut(strconv.FormatFloat(n, verb, precision, 64), "e")
	if precision == 0 && d.has('#') {
		digits += "."
	} else if precision > 0 && trim {
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	if scientific {
		digits += "e" + exponent
	}
	return d.pad(sign, digits, true)
}
