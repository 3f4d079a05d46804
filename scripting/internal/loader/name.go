package loader

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// Name is the pack's profile, and a sum of its overrides and files. Deck lists do not count, since a
// game's start has its decks written out. Stored records hold this name, so its recipe never changes.
func (p *Pack) Name() string {
	p.naming.Do(func() {
		sum := sha256.New()
		add := func(text string) { fmt.Fprintf(sum, "%d:%s", len(text), text) }
		for _, set := range p.Overrides() {
			add(set)
		}
		files := p.files.All()
		slices.SortFunc(files, func(a, b *packfile.File) int { return strings.Compare(a.Path, b.Path) })
		for _, f := range files {
			if f.Kind != packfile.Deck && f.Fault == nil {
				add(f.Path)
				add(strings.TrimSuffix(f.Text, "\n")) // a saved game ends each file with a line break
			}
		}
		p.name = fmt.Sprintf("%s %.8x", p.Profile(), sum.Sum(nil))
	})
	return p.name
}
