package statement

// sorter sorts the items of a list, by their places, into kinds within which nothing tells them apart.
// It compares an item only when it is asked about it, and only with those that look the same.
type sorter struct {
	look  func(i int) any // is equal for items of one kind
	alike func(i, j int) bool

	kinds   []int // for each item 1 + an item of its kind, or 0 before it is sorted
	samples map[any][]int
	taken   []bool // it is picked already, or cannot be
}

func newSorter(n int, look func(int) any, alike func(i, j int) bool) sorter {
	return sorter{look: look, alike: alike, kinds: make([]int, n), samples: map[any][]int{}, taken: make([]bool, n)}
}

func (s *sorter) kind(i int) int {
	if s.kinds[i] > 0 {
		return s.kinds[i]
	}
	look := s.look(i)
	for _, sample := range s.samples[look] {
		if s.alike(sample, i) {
			s.kinds[i] = s.kinds[sample]
			return s.kinds[i]
		}
	}
	s.kinds[i], s.samples[look] = i+1, append(s.samples[look], i)
	return s.kinds[i]
}

// firsts keeps the first free item of each kind, and stops once it has the most that are wanted.
func (s *sorter) firsts(items []int, most int) (kept []int) {
	seen, latest := map[int]bool{}, 0
	for _, i := range items {
		if s.taken[i] || latest > 0 && s.kinds[i] == latest {
			continue
		}
		if len(items) == 1 {
			return items
		}
		if latest = s.kind(i); !seen[latest] {
			seen[latest], kept = true, append(kept, i)
		}
		if len(kept) == most {
			break
		}
	}
	return kept
}

// only is the item that some items mean, if those that are free are all of one kind.
func (s *sorter) only(items []int) (int, bool) {
	if kept := s.firsts(items, 2); len(kept) == 1 {
		return kept[0], true
	}
	return 0, false
}
