package bot

import (
	"encoding/json"
	"errors"
)

// A Lesson is what [Learn] found things to be worth. It knows cards, counters, zones and abilities by
// their names, so it serves other versions of its pack too. It never changes, and goroutines share it.
// The nil Lesson has learned nothing.
type Lesson struct{ worths map[string]int }

// mostWorth bounds a weight, so that no score comes near that of a victory.
const mostWorth = 100_000

func (l *Lesson) expert(seed uint64) *greedy {
	return newExpert(newRNG(seed), newValuer(l, 0))
}

// MarshalJSON writes a lesson for a cache. Another release may make nothing of it.
func (l *Lesson) MarshalJSON() ([]byte, error) { return json.Marshal(l.worths) }

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Lesson) UnmarshalJSON(data []byte) error {
	var worths map[string]int
	if err := json.Unmarshal(data, &worths); err != nil {
		return err
	}
	if worths == nil {
		return errors.New("this is not a lesson")
	}
	l.worths = worths
	return nil
}
