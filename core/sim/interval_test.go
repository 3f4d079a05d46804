package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/jutsu/jutsu/core"
)

func near(e Estimate, low, high float64) bool {
	return math.Abs(e.Low-low) < 1e-4 && math.Abs(e.High-high) < 1e-4
}

func logFactorial(n int) float64 {
	x, _ := math.Lgamma(float64(n + 1))
	return x
}

// chance is the probability of these counts in a multinomial trial.
func chance(counts []int, shares []float64) float64 {
	n, log := 0, 0.0
	for i, k := range counts {
		if n += k; k > 0 {
			log += float64(k)*math.Log(shares[i]) - logFactorial(k)
		}
	}
	return math.Exp(log + logFactorial(n))
}

func TestIntervalsInClosedForm(t *testing.T) {
	for name, ok := range map[string]bool{
		"50 in 100":       near(proportion(50, 100), 0.4038, 0.5962),
		"none in 20":      near(proportion(0, 20), 0, z*z/(20+z*z)),
		"all of 20":       near(proportion(20, 20), 20/(20+z*z), 1),
		"no games":        near(proportion(0, 0), 0, 1),
		"no pairs":        near(pairedDifference(0, 0, 0), -1, 1),
		"no pair differs": near(pairedDifference(0, 0, 100), -z*z/(100+z*z), z*z/(100+z*z)),
		// When every pair differs, the difference is twice a proportion, less one.
		"all pairs differ": near(pairedDifference(50, 50, 100), 2*0.40383-1, 2*0.59617-1),
		"all pairs gain":   near(pairedDifference(20, 0, 20), 2*20/(20+z*z)-1, 1),
	} {
		if !ok {
			t.Error(name)
		}
	}
}

// The coverage is exact: the chance of every outcome whose interval holds the truth, added up.
func TestProportionCoverage(t *testing.T) {
	for _, n := range []int{30, 200, 2000} {
		for _, p := range []float64{0.02, 0.1, 0.35, 0.5, 0.58, 0.85, 0.97} {
			covered := 0.0
			for k := 0; k <= n; k++ {
				if !proportion(k, n).Excludes(p) {
					covered += chance([]int{k, n - k}, []float64{p, 1 - p})
				}
			}
			if covered < 0.925 || covered > 0.98 {
				t.Errorf("p = %v in %d games: %.3f covered", p, n, covered)
			}
		}
	}
}

func TestPairedCoverage(t *testing.T) {
	for _, n := range []int{30, 250} {
		for _, p := range [][2]float64{{0.2, 0.2}, {0.15, 0.1}, {0.02, 0.3}, {0.03, 0.01}, {0.02, 0}, {0.55, 0.45}} {
			covered := 0.0
			for gained := 0; gained <= n; gained++ {
				for lost := 0; gained+lost <= n; lost++ {
					c := chance([]int{gained, lost, n - gained - lost}, []float64{p[0], p[1], max(0, 1-p[0]-p[1])})
					if c > 1e-9 && !pairedDifference(gained, lost, n).Excludes(p[0]-p[1]) {
						covered += c
					}
				}
			}
			// With so few pairs that differ, no interval can be as tight as 95%.
			if sparse := float64(n)*(p[0]+p[1]) < 10; covered < 0.93 || !sparse && covered > 0.97 {
				t.Errorf("%v in %d pairs: %.3f covered", p, n, covered)
			}
		}
	}
}

// A pair either differs as two unrelated games do, with a shift, or does not differ at all.
func TestMeanDifferenceCoverage(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	const shift, unrelated = 3, 2 * (20*20 - 1) / 12.0
	for _, n := range []int{1, 2, 5, 30, 400} {
		for _, differ := range []float64{0.002, 0.02, 0.2, 1} {
			covered := 0
			for range 2000 {
				var m moments
				for range n {
					difference := 0
					if r.Float64() < differ {
						difference = r.IntN(20) - r.IntN(20) + shift
					}
					m.add(difference, 1)
				}
				if !m.meanDifference(unrelated).Excludes(shift * differ) {
					covered++
				}
			}
			if plenty := float64(n)*differ > 50; covered < 1870 || plenty && covered > 1945 {
				t.Errorf("%d pairs, of which %v differ: %d of 2000 covered", n, differ, covered)
			}
		}
	}
}

func TestManyIntervalsHoldTogether(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	const cards, pairs, runs, gain, loss = 20, 200, 600, 0.15, 0.1
	together, alone := 0, 0
	for range runs {
		wide, narrow := 1, 1
		for range cards {
			c := Comparison{Pairs: pairs}
			for range pairs {
				if x := r.Float64(); x < gain {
					c.Gained++
				} else if x < gain+loss {
					c.Lost++
				}
			}
			if c.WinRateAmong(core.A, cards).Excludes(gain - loss) {
				wide = 0
			}
			if c.WinRateAmong(core.A, 1).Excludes(gain - loss) {
				narrow = 0
			}
		}
		together, alone = together+wide, alone+narrow
	}
	if together < runs*93/100 || together > runs*98/100 || alone > runs/2 {
		t.Errorf("all intervals held in %d of %d runs, and without the allowance in %d", together, runs, alone)
	}
}
