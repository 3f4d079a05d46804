package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

var mathConstants = []struct {
	name  string
	value lua.LNumber
}{{"huge", lua.LNumber(math.Inf(1))}, {"pi", math.Pi}}

var mathLibrary = []builtin{
	{"abs", unary(0, math.Abs)},
	{"ceil", unary(0, math.Ceil)},
	{"exp", unary(powerSteps, func(x float64) float64 { return wideExp(wide{hi: x}) })},
	{"floor", unary(0, math.Floor)},
	{"fmod", mathFmod},
	{"log", unary(powerSteps, func(x float64) float64 { return logarithm(x, wide{hi: 1}) })},
	{"log10", unary(powerSteps, func(x float64) float64 { return logarithm(x, ln10) })},
	{"max", extreme(func(a, b float64) bool { return a > b })},
	{"min", extreme(func(a, b float64) bool { return a < b })},
	{"modf", mathModf},
	{"pow", func(c call) int { return c.number(c.power(c.float(1), c.float(2))) }},
	{"sqrt", unary(0, math.Sqrt)},
}

func unary(steps int, f func(float64) float64) func(call) int {
	return func(c call) int {
		c.Charge(steps)
		return c.number(f(c.float(1)))
	}
}

func extreme(beats func(a, b float64) bool) func(call) int {
	return func(c call) int {
		best := c.float(1)
		for i := 2; i <= c.L.GetTop(); i++ {
			if n := c.float(i); beats(n, best) {
				best = n
			}
		}
		return c.number(best)
	}
}

func mathFmod(c call) int {
	x, y := c.float(1), c.float(2)
	// Go subtracts once for each bit by which x is larger than y.
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	c.Charge((high - low) / 4)
	return c.number(math.Mod(x, y))
}

func mathModf(c call) int {
	x := c.float(1)
	whole, fraction := math.Trunc(x), 0.0
	if !math.IsInf(x, 0) {
		fraction = x - whole
	}
	return c.result(lua.LNumber(whole), lua.LNumber(math.Copysign(fraction, x)))
}
