package sandbox

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// formatNumber is C's %.14g, with which Lua 5.1 shows a number.
func formatNumber(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// parseNumber is C's strtod, with which Lua 5.1 reads a number: no octal, binary or underscores.
func parseNumber(s string) (float64, bool) {
	s = strings.Trim(s, spaces)
	if strings.Contains(s, "_") {
		return 0, false
	}
	if strings.ContainsAny(s, "xX") && !strings.ContainsAny(s, "pP") {
		s += "p0"
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseSteps is the price of parseNumber. Many digits or an exponent can call for long arithmetic.
func parseSteps(s string) int {
	if len(s) <= 15 && !strings.ContainsAny(s, "eE") {
		return 1
	}
	if trimmed := strings.TrimLeft(s[:min(len(s), 64)], spaces+"+-."); trimmed != "" && trimmed[0]-'0' >= 10 {
		return 2 + len(s)/2
	}
	return 200 + len(s)/2
}
