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
func pairedDifference(gained, lost, n int) Estimate { return pairedWithin(z, gained, lost, n) }

// zAmong is z for one of so many intervals that must all hold at once, by Bonferroni's rule. It is
// rounded up, so that it is the same on any machine.
func zAmong(intervals int) float64 {
	if intervals <= 1 {
		return z
	}
	return math.Ceil(1e4*math.Sqrt2*math.Erfcinv(0.05/float64(intervals))) / 1e4
}

// pairedWithin is pairedDifference, with an interval that reaches z standard errors each way.
func pairedWithin(z float64, gained, lost, n int) Estimate {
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

func (m moments) mean() float64 { return float64(m.sum) / float64(max(m.n, 1)) }

// scatter is the sum of the squared distances from the mean.
func (m moments) scatter() float64 { return max(0, float64(m.squares)-m.mean()*float64(m.sum)) }

// meanDifference is the mean of paired differences, with Student's interval. Most pairs do not differ at
// all, so a small run may meet none that does. The interval therefore allows for a few that were missed,
// each as large as the difference between two unrelated games, whose variance is given.
func (m moments) meanDifference(unrelated float64) Estimate {
	n, freedom := float64(max(m.n, 1)), max(m.n-1, 1)
	missed := z * z * max(unrelated, 1)
	half := student(freedom) * math.Sqrt((m.scatter()+missed)/float64(freedom)/n)
	return Estimate{Value: m.mean(), Low: m.mean() - half, High: m.mean() + half}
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
