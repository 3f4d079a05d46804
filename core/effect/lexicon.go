package effect

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// lexicon gives numbers to words that a Host must answer with, since its answers are numbers. It is
// the one part of a Book that grows during games.
type lexicon struct {
	mutex   sync.Mutex
	numbers map[string]int32
	changed []*Card

	once  sync.Once
	names []string
}

// NumberOf gives a number to a card whose name, traits or colours an effect has changed. Cards that
// read the same have the same number.
func (b *Book) NumberOf(changed *Card) int32 {
	key := fmt.Sprintf("%q %q %q %q %q %t", changed.ID, changed.Name, changed.Text, changed.Traits, changed.Colors, changed.Token)
	l := b.words
	l.mutex.Lock()
	defer l.mutex.Unlock()
	n, known := l.numbers[key]
	if !known {
		if l.numbers == nil {
			l.numbers = map[string]int32{}
		}
		n = int32(len(b.Cards) + len(l.changed))
		l.numbers[key], l.changed = n, append(l.changed, new(*changed))
	}
	return n
}

// CardNumbered finds one of Cards by its place, or a card that NumberOf has numbered.
func (b *Book) CardNumbered(n int32) *Card {
	if int(n) < len(b.Cards) {
		return b.Cards[n]
	}
	b.words.mutex.Lock()
	defer b.words.mutex.Unlock()
	return b.words.changed[int(n)-len(b.Cards)]
}

// CardNames lists each name that a card of the pack has, once and in order.
func (b *Book) CardNames() []string {
	b.words.once.Do(func() {
		var names []string
		for _, c := range b.Cards[BuiltinCards:] {
			names = append(append(names, c.Name), c.AlsoNamed...)
		}
		slices.SortStableFunc(names, func(x, y string) int { return strings.Compare(strings.ToLower(x), strings.ToLower(y)) })
		names = slices.CompactFunc(names, strings.EqualFold)
		b.words.names = names[:min(len(names), MaxCards)]
	})
	return b.words.names
}
