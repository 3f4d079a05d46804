package loader

import (
	"crypto/sha256"
	"fmt"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/luahost"
	"github.com/jutsu/jutsu/scripting/internal/memo"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// This file is the short cut of a reload. Each build makes a whole new Book, but takes over the work on
// a file that depends only on that file and on the rules. So readCard must look at no other card:
// what joins cards comes after it. TestAReloadIsAFullLoad holds all this to a load from nothing.

// worked is what builds have worked out from one file.
type worked struct {
	script *luahost.Source
	cards  memo.Recent[printedCard]
}

// printedCard is a card before its script is paired with it.
type printedCard struct {
	card    card
	printed effect.Card
}

func workOn(f *packfile.File) *worked {
	return f.Work(func() any { return &worked{script: &luahost.Source{Path: f.Path, Text: f.Text}} }).(*worked)
}

// digestRules covers the options, and every file that is not a card's or a deck.
func (o origin) digestRules() memo.Key {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %q %t", o.profile, o.assignments, o.strict)
	for _, f := range o.files.All() {
		if f.Kind != packfile.Card && f.Kind != packfile.CardScript && f.Kind != packfile.Deck {
			fmt.Fprintf(sum, "%q %t %d %s", f.Path, f.Fault == nil, len(f.Text), f.Text)
		}
	}
	return memo.Key(sum.Sum(nil))
}

// recallCard is readCard, which it spares for a card that has read cleanly under the same rules.
func (b *builder) recallCard(f *packfile.File) *card {
	cards := &workOn(f).cards
	if known, ok := cards.Get(b.rulesKey); ok {
		c := known.card
		c.Card, c.file = new(known.printed), f
		return &c
	}
	findings := len(b.found) + len(b.undeclared)
	c := b.readCard(f)
	assigned := c.table != f.TOML().Root
	if len(b.found)+len(b.undeclared) == findings && !assigned {
		known := printedCard{*c, *c.Card}
		known.card.Card, known.card.file = nil, nil
		cards.Put(b.rulesKey, known)
	}
	return c
}
