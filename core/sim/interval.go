package sim

import "math"

// Estimate is a measured number, and the 95% interval in which its true value lies.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Excludes reports whether the games tell the true value apart from x.
func (e Estimate) Excludes(x float64) bool { return x < e.Low || x > e.High }

// z is the point that leaves 2.5% of the normal distribution above it.
const z = 1.959963984540054

// proportion is k in n, with Wilson's score interval, which stays honest for small n and near 0 and 1.
func proportion(k, n int) Estimate {
	if n == 0 {
		return Estimate{High: 1}
	}
	p, size := float64(k)/float64(n), float64(n)
	centre := (p + z*z/(2*size)) / (1 + z*z/size)
	half := z * math.Sqrt(p*(1-p)/size+z*z/(4*size*size)) / (1 + z*z/size)
	return Estimate{Value: p, Low: max(0, min(p, centre-half)), High: min(1, max(p, centre+half))}
}

// pairedDifference is the change in a proportion over n pairs, of which some gained and some lost, with
// Tango's score interval. Unlike the textbook one, it holds when only a few pairs differ.
func pairedDifference(gained, lost, n int) Estimate {
	if n == 0 {
		return Estimate{Low: -1, High: 1}
	}
	b, c, size := float64(gained), float64(lost), float64(n)
	plausible := func(d float64) bool {
		// q is the likeliest chance of a lost pair, if the true difference is d.
		linear := (2*size-b+c)*d - b - c
		q := (math.Sqrt(max(0, linear*linear+8*size*c*d*(1-d))) - linear) / (4 * size)
		miss := b - c - size*d
		return miss*miss <= z*z*size*(2*q+d*(1-d))
	}
	edge := func(inside, outside float64) float64 {
		for range 60 {
			if middle := (inside + outside) / 2; plausible(middle) {
				inside = middle
			} else {
				outside = middle
			}
		}
		return inside
	}
	d := (b - c) / size
	return Estimate{Value: d, Low: edge(d, -1), High: edge(d, 1)}
}

// moments are the sums that a mean and its interval need.
type moments struct{ n, sum, squares int64 }

func (m *moments) add(x, times int) {
	m.merge(moments{int64(times), int64(times) * int64(x), int64(times) * int64(x) * int64(x)})
}

func (m *moments) merge(o moments) { m.n, m.sum, m.squares = m.n+o.n, m.sum+o.sum, m.squares+o.squares }

// mean has Student's interval. One value has no spread to measure, so its interval is the value itself.
func (m moments) mean() Estimate {
	if m.n < 2 {
		return Estimate{float64(m.sum), float64(m.sum), float64(m.sum)}
	}
	n := float64(m.n)
	mean := float64(m.sum) / n
	variance := max(0, float64(m.squares)-mean*float64(m.sum)) / (n - 1)
	half := student(m.n-1) * math.Sqrt(variance/n)
	return Estimate{Value: mean, Low: mean - half, High: mean + half}
}

// student is z for Student's distribution: from its table for the fewest degrees of freedom, then by
// the Cornish-Fisher series.
func student(freedom int64) float64 {
	if table := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571}; freedom <= int64(len(table)) {
		return table[freedom-1]
	}
	f := float64(freedom)
	return z + 2.3723/f + 2.8225/(f*f) + 2.5558/(f*f*f)
}
