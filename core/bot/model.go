package bot

import (
	"math"

	"github.com/jutsu/jutsu/core"
)

// model fits the weights, so that a position's lead gives the odds of winning from it. It is a logistic
// regression that is drawn towards each weight's prior, and whose targets are TD(λ) returns: mostly the
// odds of the next few positions, which are far less noisy than who won in the end.
//
// Every product of floats is rounded by a conversion before it is added to anything. Some processors
// would otherwise fuse the two, and learn another lesson.
type model struct {
	places  map[string]int
	weights []weight  // in the order that they were met
	odds    []float64 // what one of each adds to the log of the odds
	terms   []*term   // the latest last
}

// term is the games of one term.
type term struct {
	games []game
	// products[i][j], for j up to i, sums count i times count j over the positions.
	products [][]int64
}

type game struct {
	positions []position
	winner    core.Player
}

type position struct {
	player core.Player
	counts []count
}

type count struct{ place, n int32 }

const (
	evenLead    = 4000 // the lead, in thousandths of a point of Life, that multiplies the odds by e
	mostWeights = 800  // those met later are not learned, since a fit takes the cube of their number
	lambda      = 0.7  // the share of a target that comes from beyond the next position
	fitSteps    = 8
)

func newModel() *model { return &model{places: map[string]int{}} }

func (m *model) beginTerm() {
	m.terms = append(m.terms[max(len(m.terms)+1-termsRecalled, 0):], &term{})
}

func (m *model) add(p practice) {
	t, g := m.terms[len(m.terms)-1], game{winner: p.winner}
	places := map[*weight]int32{}
	var sums [mostWeights + 1]int32 // the last is for the weights that have no place
	for _, turn := range p.turns {
		counts := make([]count, 0, len(turn.notes))
		for _, note := range turn.notes {
			place, known := places[note.weight]
			if !known {
				place = m.place(note.weight)
				places[note.weight] = place
			}
			sums[place] += int32(note.count)
		}
		for place := range m.weights {
			if sums[place] != 0 {
				counts, sums[place] = append(counts, count{int32(place), sums[place]}), 0
			}
		}
		for len(t.products) < len(m.weights) {
			t.products = append(t.products, make([]int64, len(t.products)+1))
		}
		for i, a := range counts {
			row := t.products[a.place]
			for _, b := range counts[:i+1] {
				row[b.place] += int64(a.n) * int64(b.n)
			}
		}
		g.positions = append(g.positions, position{turn.player, counts})
	}
	t.games = append(t.games, g)
}

func (m *model) place(w *weight) int32 {
	place, known := m.places[w.name]
	if !known {
		if place = len(m.weights); place < mostWeights {
			m.places[w.name], m.weights, m.odds = place, append(m.weights, *w), append(m.odds, float64(w.prior)/evenLead)
		}
	}
	return int32(place)
}

// stiffness is how strongly a weight is drawn towards its prior.
func (w *weight) stiffness() float64 {
	return evenLead * evenLead / float64(w.doubt*w.doubt)
}

// fit takes some of Newton's steps. In place of the true curvature it uses the most that a logistic curve
// can have, so that one matrix serves every step, and no step overshoots.
func (m *model) fit() *Lesson {
	curvature := make(triangle, len(m.weights))
	for i := range curvature {
		curvature[i] = make([]float64, i+1)
		curvature[i][i] = m.weights[i].stiffness()
	}
	for _, t := range m.terms {
		for i, row := range t.products {
			for j, sum := range row {
				curvature[i][j] += float64(float64(sum) / 4)
			}
		}
	}
	curvature.factor()
	for range fitSteps {
		step := m.slope()
		curvature.solve(step)
		for i := range step {
			m.odds[i] += step[i]
		}
	}
	lesson := &Lesson{map[string]int{}}
	for i, w := range m.weights {
		lesson.worths[w.name] = int(max(-mostWorth, min(math.Round(m.odds[i]*evenLead), mostWorth)))
	}
	return lesson
}

// slope is how each weight should move, to bring the positions' odds nearer to their targets.
func (m *model) slope() []float64 {
	slope := make([]float64, len(m.weights))
	for i := range slope {
		w := &m.weights[i]
		slope[i] = float64(w.stiffness() * (float64(w.prior)/evenLead - m.odds[i]))
	}
	for _, t := range m.terms {
		for _, g := range t.games {
			m.addSlope(slope, g)
		}
	}
	return slope
}

// addSlope goes back through a game from its end. Target is A's chance of winning.
func (m *model) addSlope(slope []float64, g game) {
	target := 0.5
	if g.winner != core.Nobody {
		target = float64(one(g.winner == core.A))
	}
	for i := len(g.positions) - 1; i >= 0; i-- {
		p, lead := &g.positions[i], 0.0
		for _, c := range p.counts {
			lead += float64(m.odds[c.place] * float64(c.n))
		}
		sign := float64(2*one(p.player == core.A) - 1)
		chance := logistic(sign * lead)
		miss := sign * (target - chance)
		for _, c := range p.counts {
			slope[c.place] += float64(miss * float64(c.n))
		}
		target = chance + float64(lambda*(target-chance))
	}
}

// logistic turns the log of some odds into a chance. It squares its way to e^-x, since math.Exp differs
// from one processor to another.
func logistic(x float64) float64 {
	e := 1 - float64(max(-30, min(x, 30))/4096)
	for range 12 {
		e = float64(e * e)
	}
	return 1 / (1 + e)
}

// triangle is the lower half of a symmetric matrix that is positive definite.
type triangle [][]float64

// factor replaces the matrix with its Cholesky factor.
func (t triangle) factor() {
	for i, row := range t {
		for j := range row {
			sum := row[j]
			for k, above := range t[j][:j] {
				sum -= float64(row[k] * above)
			}
			if j < i {
				row[j] = sum / t[j][j]
			} else {
				row[j] = math.Sqrt(max(sum, 1e-3))
			}
		}
	}
}

// solve divides a vector by the matrix that was factored.
func (t triangle) solve(x []float64) {
	for i, row := range t {
		for j, factor := range row[:i] {
			x[i] -= float64(factor * x[j])
		}
		x[i] /= row[i]
	}
	for i := len(t) - 1; i >= 0; i-- {
		x[i] /= t[i][i]
		for j, factor := range t[i][:i] {
			x[j] -= float64(factor * x[i])
		}
	}
}
