package deck

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

func (d *Deck) checkSize(size int) {
	const beside = "beside its Leader, Chakra and Summon cards"
	least, most := d.book.Settings.DeckSize, d.book.Settings.DeckMaxSize
	switch all := size + total(d.Beside, nil); {
	case most <= least && size != least:
		d.fault("", "the deck has %d cards and must have %d (deck.size), %s", size, least, beside)
	case most > least && (size < least || size > most):
		d.fault("", "the deck has %d cards and must have from %d to %d (deck.size, deck.max_size), %s", size, least, most, beside)
	case all > MaxCards:
		d.fault("", "the deck has %d cards, and the engine plays at most %d", all, MaxCards)
	}
}

// total counts the cards that pass a test, or all of them.
func total(list []Copies, counts func(Copies) bool) (n int) {
	for _, c := range list {
		if counts == nil || counts(c) {
			n += c.Count
		}
	}
	return n
}

func (d *Deck) checkZones() {
	for i, z := range d.book.Zones {
		n := total(d.Beside, func(c Copies) bool { return c.Zone == effect.Zone(i) })
		switch {
		case z.StartsWith == nil:
		case n < int(z.Least):
			d.fault("", "the deck has %s for the %s, and must have at least %d (the zone's size)", cards(n), z.Name, z.Least)
		case n > int(z.Most):
			d.fault("", "the deck has %s for the %s, and may have at most %d (the zone's size)", cards(n), z.Name, z.Most)
		case z.Limit > 0 && n > z.Limit:
			d.fault("", "the deck has %s for the %s, which holds %d", cards(n), z.Name, z.Limit)
		}
	}
}

// rules collects the deck rules of the rule scripts, of the Leader and of the deck's cards.
func (d *Deck) rules() []effect.DeckRule {
	rules := slices.Clip(d.book.Cards[effect.RulesCard].DeckRules)
	if d.Leader != nil {
		rules = append(rules, d.Leader.DeckRules...)
	}
	for _, c := range d.all {
		for _, rule := range c.Card.DeckRules {
			if rule.Of == nil {
				rule.Of, rule.Each = &effect.Filter{IDs: []string{c.Card.Key.ID}}, true
			}
			rules = append(rules, rule)
		}
	}
	return rules
}

func (d *Deck) checkCards() {
	rules, settings := d.rules(), &d.book.Settings
	named := map[string]int{}
	for _, copies := range d.all {
		c := copies.Card
		if c.Token {
			d.fault(c.ID, "%s is a token, which only an effect can create", label(c))
		}
		d.checkFace(c)
		if settings.MatchLeaderColor && d.Leader != nil && !effect.ShareAny(c.Key.Colors, d.Leader.Key.Colors) {
			d.fault(c.ID, "%s is %s and shares no colour with the Leader, which is %s (deck.match_leader_color)",
				label(c), colorsOf(c), colorsOf(d.Leader))
		}
		hasOwnLimit := func(rule effect.DeckRule) bool {
			return rule.Each && rule.Limit != effect.NoLimit && rule.Of.FitsPrinted(c)
		}
		if slices.ContainsFunc(rules, hasOwnLimit) {
			continue
		}
		named[c.Key.Name] += copies.Count
		if limit := settings.DeckCopies; copies.Count > limit {
			d.fault(c.ID, "the deck has %d copies of %s and may have %d (deck.copies)", copies.Count, label(c), limit)
		} else if settings.CopiesByName && named[c.Key.Name] > limit {
			d.fault(c.ID, "%s makes %d cards named %s, and the deck may have %d (deck.copies, deck.copies_by)", label(c), named[c.Key.Name], c.Name, limit)
		}
	}
	for _, rule := range rules {
		d.checkLimit(rule)
		d.checkDemands(rule)
	}
}

func (d *Deck) checkFace(c *effect.Card) {
	if front := d.book.Front(c); front != nil {
		d.fault(c.ID, "%s is the back of %s, and cannot be in a deck; list %s", label(c), label(front), front.ID)
	}
}

func (d *Deck) checkLimit(rule effect.DeckRule) {
	list := d.all
	if d.Leader != nil && rule.Each {
		list = append(slices.Clip(list), Copies{Card: d.Leader, Count: 1})
	}
	n := 0
	for _, c := range list {
		if rule.Limit == effect.NoLimit || !rule.Of.FitsPrinted(c.Card) {
			continue
		}
		if rule.Each {
			n = 0
		}
		n += c.Count
		if n > rule.Limit {
			d.broken(rule, c.Card.ID, fmt.Sprintf("%s makes %d where a deck rule allows %d", label(c.Card), n, rule.Limit))
		}
	}
}

// checkDemands checks what a rule asks a deck to hold.
func (d *Deck) checkDemands(rule effect.DeckRule) {
	if n := total(d.all, func(c Copies) bool { return rule.Of.FitsPrinted(c.Card) }); n < rule.AtLeast {
		d.broken(rule, "", fmt.Sprintf("the deck has %s of a kind that a deck rule asks for at least %d of", cards(n), rule.AtLeast))
	}
	for _, c := range d.all {
		if rule.Only != nil && !rule.Only.FitsPrinted(c.Card) {
			d.broken(rule, c.Card.ID, label(c.Card)+" is not among the only cards that a deck rule allows")
		}
	}
}

func (d *Deck) broken(rule effect.DeckRule, card, message string) {
	d.fault(card, "%s", strings.TrimSuffix(message+": "+rule.Text, ": "))
}

func colorsOf(c *effect.Card) string {
	if len(c.Colors) == 0 {
		return "colourless"
	}
	return strings.Join(c.Colors, " and ")
}

func cards(n int) string {
	if n == 1 {
		return "1 card"
	}
	return fmt.Sprintf("%d cards", n)
}
