// Package negation decides which of several effects work, when some of them negate others. It knows
// nothing of cards.
package negation

import "slices"

// Working reports for each effect whether it works, given the effects that each would negate. One works
// unless an effect that works negates it. Effects that negate each other in a ring, with nothing
// outside to break it, all work; so does one that negates only itself.
func Working(negates [][]int) []bool {
	s := solver{negates: negates, negatedBy: make([][]int, len(negates)), verdicts: make([]verdict, len(negates))}
	s.threats = make([]int, len(negates))
	for effect, victims := range negates {
		for _, victim := range victims {
			if victim != effect {
				s.negatedBy[victim] = append(s.negatedBy[victim], effect)
				s.threats[victim]++
			}
		}
	}
	for effect := range negates {
		if s.threats[effect] == 0 && s.verdicts[effect] == undecided {
			s.work(effect)
		}
	}
	for slices.Contains(s.verdicts, undecided) {
		s.work(s.freeRing()...)
	}
	working := make([]bool, len(negates))
	for effect, v := range s.verdicts {
		working[effect] = v == works
	}
	return working
}

type verdict uint8

const (
	undecided verdict = iota
	works
	stopped
)

type solver struct {
	negates, negatedBy [][]int
	threats            []int // for each effect, how many that negate it are not yet stopped
	verdicts           []verdict
}

// work lets some effects work together, and draws the consequences.
func (s *solver) work(effects ...int) {
	for _, effect := range effects {
		s.verdicts[effect] = works
	}
	for _, effect := range effects {
		for _, victim := range s.negates[effect] {
			if s.verdicts[victim] == undecided {
				s.stop(victim)
			}
		}
	}
}

func (s *solver) stop(effect int) {
	s.verdicts[effect] = stopped
	for _, spared := range s.negates[effect] {
		if s.verdicts[spared] != undecided {
			continue
		}
		s.threats[spared]--
		if s.threats[spared] == 0 {
			s.work(spared)
		}
	}
}

// freeRing finds undecided effects that only each other threaten. The last effect from which a search
// has to start afresh is in such a ring, and the ring is all that leads to it.
func (s *solver) freeRing() []int {
	last, seen := 0, make([]bool, len(s.negates))
	for effect := range s.negates {
		if len(s.reach(effect, s.negates, seen, nil)) > 0 {
			last = effect
		}
	}
	clear(seen)
	return s.reach(last, s.negatedBy, seen, nil)
}

func (s *solver) reach(effect int, edges [][]int, seen []bool, found []int) []int {
	if seen[effect] || s.verdicts[effect] != undecided {
		return found
	}
	seen[effect], found = true, append(found, effect)
	for _, next := range edges[effect] {
		found = s.reach(next, edges, seen, found)
	}
	return found
}
