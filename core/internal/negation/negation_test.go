package negation

import (
	"slices"
	"testing"
)

func TestWorking(t *testing.T) {
	for name, c := range map[string]struct {
		negates [][]int
		want    []bool
	}{
		"a line of four":                  {[][]int{{}, {0}, {1}, {2}}, []bool{false, true, false, true}},
		"itself and another":              {[][]int{{0, 1}, {2}, {}}, []bool{true, false, true}},
		"a ring stops what it negates":    {[][]int{{}, {0}, {3, 1}, {2}}, []bool{true, false, true, true}},
		"a ring broken from outside":      {[][]int{{1}, {0}, {0}}, []bool{false, true, true}},
		"a ring broken by another ring":   {[][]int{{1}, {0}, {3, 0}, {2}}, []bool{false, true, true, true}},
		"two negators, one of them stops": {[][]int{{}, {0}, {0}, {1}}, []bool{false, false, true, true}},
	} {
		if got := Working(c.negates); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
