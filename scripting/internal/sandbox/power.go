package sandbox

import "math"

// Go's Pow, Exp and Log differ in the last digit from C's, and from one processor to another. These are
// worked out to about 100 bits from operations that IEEE 754 fixes, and rounded once.

// wide is the sum of two floats, the second too small to change the first. Each product below goes
// through a conversion or FMA, so that no compiler fuses it with a sum.
type wide struct{ hi, lo float64 }

var (
	ln2  = wide{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	ln10 = wide{math.Ln10, math.Ln10 - 0x1.26bb1bbb55516p+1}
)

func exactSum(a, b float64) wide {
	sum := a + b
	part := sum - a
	return wide{sum, (a - (sum - part)) + (b - part)}
}

func (a wide) plus(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return exactSum(sum.hi, sum.lo+a.lo+b.lo)
}

func (a wide) times(b wide) wide {
	product := float64(a.hi * b.hi)
	return exactSum(product, math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, math.FMA(a.hi, b.hi, -product))))
}

func (a wide) over(b wide) wide {
	quotient := a.hi / b.hi
	return exactSum(quotient, a.plus(b.times(wide{hi: -quotient})).hi/b.hi)
}

// wideLog takes a positive, finite x. It sums the series of 2 atanh((m-1)/(m+1)) for m near 1.
func wideLog(x float64) wide {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m+m, exponent-1
	}
	z := wide{hi: m - 1}.over(exactSum(m, 1))
	square, term, sum := z.times(z), z, z
	for n := 3.0; math.Abs(term.hi) > 0x1p-100*math.Abs(z.hi); n += 2 {
		term = term.times(square)
		sum = sum.plus(term.over(wide{hi: n}))
	}
	return sum.plus(sum).plus(ln2.times(wide{hi: float64(exponent)}))
}

func wideExp(x wide) float64 {
	switch {
	case math.IsNaN(x.hi):
		return x.hi
	case x.hi > 710:
		return math.Inf(1)
	case x.hi < -746:
		return 0
	}
	doublings := math.Round(x.hi / math.Ln2)
	x = x.plus(ln2.times(wide{hi: -doublings}))
	term, sum := wide{hi: 1}, wide{hi: 1}
	for n := 1.0; math.Abs(term.hi) > 0x1p-100; n++ {
		term = term.times(x).over(wide{hi: n})
		sum = sum.plus(term)
	}
	return math.Ldexp(sum.hi, int(doublings))
}

func logarithm(x float64, base wide) float64 {
	if x > 0 && !math.IsInf(x, 0) {
		return wideLog(x).over(base).hi
	}
	return math.Log(x)
}

// isEasyPower reports whether x^y is a few multiplications, with no risk of leaving the range of floats.
func isEasyPower(x, y float64) bool {
	return y == math.Trunc(y) && math.Abs(y) <= 64 && math.Abs(x) >= 0x1p-14 && math.Abs(x) <= 0x1p14
}

func power(x, y float64) float64 {
	switch {
	case isEasyPower(x, y):
		result, factor := wide{hi: 1}, wide{hi: x}
		for n := int(math.Abs(y)); n > 0; n, factor = n>>1, factor.times(factor) {
			if n&1 == 1 {
				result = result.times(factor)
			}
		}
		if y < 0 {
			result = wide{hi: 1}.over(result)
		}
		return result.hi
	case x == 0 || math.IsInf(x, 0) || math.IsNaN(x) || math.IsNaN(y) || math.Abs(y) > 0x1p900:
		return math.Pow(x, y) // 0, 1, an infinity or nan
	case y == 2:
		return x * x
	case x > 0:
		return wideExp(wideLog(x).times(wide{hi: y}))
	case y != math.Trunc(y):
		return math.NaN()
	case y/2 != math.Trunc(y/2):
		return -power(-x, y)
	}
	return power(-x, y)
}

// power is x^y, at its price.
func (vm *VM) power(x, y float64) float64 {
	if !isEasyPower(x, y) {
		vm.Charge(powerSteps)
	}
	return power(x, y)
}
