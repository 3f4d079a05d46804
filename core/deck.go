package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// DeckList is what a player brings. The Leader is known by its type, and the Chakra and Summon
// cards may be left out. The order of the entries does not matter.
type DeckList struct {
	Name  string      `json:"name,omitempty"`
	Cards []DeckEntry `json:"cards"`
}

// DeckEntry is some copies of a card.
type DeckEntry struct {
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// DeckFault is a broken deck rule.
type DeckFault struct {
	Card    string // the id of the card at fault, or "" for the deck as a whole
	Message string
}

// DeckError says why a deck cannot be played.
type DeckError struct {
	Player Player
	Faults []DeckFault
}

func (e *DeckError) Error() string {
	messages := make([]string, len(e.Faults))
	for i, f := range e.Faults {
		messages[i] = f.Message
	}
	return fmt.Sprintf("%s's deck is not legal: %s", e.Player, strings.Join(messages, "; "))
}

// pile is all the copies of one card.
type pile struct {
	def   *def
	count int
}

// builtDeck is a deck list sorted into its parts.
type builtDeck struct {
	leader *def
	piles  []pile // by id, so that the order of a list cannot change a game
	faults []DeckFault
}

func (b *builtDeck) fault(card, format string, args ...any) {
	b.faults = append(b.faults, DeckFault{Card: card, Message: fmt.Sprintf(format, args...)})
}

// lastDeck spares a recycled game from building the same deck again.
type lastDeck struct {
	rules *Rulebook
	cards []DeckEntry
	deck  *builtDeck
}

func (l *lastDeck) reuse(r *Rulebook, list DeckList) *builtDeck {
	if l.rules != r || !slices.Equal(l.cards, list.Cards) {
		*l = lastDeck{r, slices.Clone(list.Cards), r.buildDeck(list)}
	}
	return l.deck
}

// CheckDeck lists every deck rule that a deck breaks.
func (r *Rulebook) CheckDeck(list DeckList) []DeckFault { return r.buildDeck(list).faults }

func (r *Rulebook) buildDeck(list DeckList) *builtDeck {
	b := &builtDeck{piles: make([]pile, 0, len(list.Cards))}
	size := 0
	for _, e := range list.Cards {
		c := r.book.Card(e.ID)
		switch {
		case c == nil:
			b.fault(e.ID, "there is no card %s", e.ID)
			size += e.Count
		case e.Count < 1 || e.Count > effect.MaxAmount:
			b.fault(c.ID, "%s cannot have %d copies", label(r.defs[c.Index]), e.Count)
		default:
			b.add(r.defs[c.Index], e.Count)
		}
	}
	r.setAside(b)
	for _, p := range b.piles {
		size += p.count
	}
	if want := r.book.Settings.DeckSize; size != want {
		b.fault("", "the deck has %d cards and must have %d (deck.size), beside its Leader, Chakra and Summon cards", size, want)
	} else if size > maxCards/4 {
		b.fault("", "the deck has %d cards, and the engine plays at most %d", size, maxCards/4)
	}
	r.checkCards(b)
	return b
}

func (b *builtDeck) add(d *def, count int) {
	i, found := slices.BinarySearchFunc(b.piles, d, func(p pile, d *def) int { return strings.Compare(p.def.Key.ID, d.Key.ID) })
	if !found {
		b.piles = slices.Insert(b.piles, i, pile{def: d})
	}
	b.piles[i].count += count
}

// setAside takes out the cards that lie beside the deck.
func (r *Rulebook) setAside(b *builtDeck) {
	var totals [effect.BuiltinTypes]pile
	b.piles = slices.DeleteFunc(b.piles, func(p pile) bool {
		t := p.def.Type
		if t != effect.LeaderType && t != effect.ChakraType && t != effect.SummonType {
			return false
		}
		totals[t] = pile{def: p.def, count: totals[t].count + p.count}
		return true
	})
	if leaders := totals[effect.LeaderType]; leaders.count == 0 {
		b.fault("", "the deck has no Leader")
	} else if leaders.count > 1 {
		b.fault(leaders.def.ID, "the deck has %d Leaders, %s among them, and must have 1", leaders.count, label(leaders.def))
	} else {
		b.leader = leaders.def
	}
	if p, want := totals[effect.ChakraType], r.book.Settings.Chakra; p.count != 0 && p.count != want {
		b.fault(p.def.ID, "the deck lists %d of %s; list %d Chakra cards (setup.chakra), or none", p.count, label(p.def), want)
	}
	if p := totals[effect.SummonType]; p.count > 1 {
		b.fault(p.def.ID, "the deck lists %d of %s; list 1 Summon card, or none", p.count, label(p.def))
	}
}

func (r *Rulebook) checkCards(b *builtDeck) {
	rules := slices.Clip(r.defs[effect.RulesCard].DeckRules)
	if b.leader != nil {
		rules = append(rules, b.leader.DeckRules...)
	}
	for _, p := range b.piles {
		for _, rule := range p.def.DeckRules {
			if rule.Of == nil {
				rule.Of, rule.Each = (&effect.Filter{IDs: []string{p.def.Key.ID}}).Index(), true
			}
			rules = append(rules, rule)
		}
	}
	for _, p := range b.piles {
		d := p.def
		if d.Token {
			b.fault(d.ID, "%s is a token, which only an effect can create", label(d))
		}
		if r.book.Settings.MatchLeaderColor && b.leader != nil && !shareAny(d.Key.Colors, b.leader.Key.Colors) {
			b.fault(d.ID, "%s is %s and shares no colour with the Leader, which is %s (deck.match_leader_color)",
				label(d), colorsOf(d), colorsOf(b.leader))
		}
		ruled := slices.ContainsFunc(rules, func(rule effect.DeckRule) bool { return rule.Each && matchesPrinted(rule.Of, d) })
		if limit := r.book.Settings.DeckCopies; !ruled && p.count > limit {
			b.fault(d.ID, "the deck has %d copies of %s and may have %d (deck.copies)", p.count, label(d), limit)
		}
	}
	for _, rule := range rules {
		b.checkRule(rule)
	}
}

func (b *builtDeck) checkRule(rule effect.DeckRule) {
	piles := b.piles
	if b.leader != nil && rule.Each {
		piles = append(slices.Clip(piles), pile{def: b.leader, count: 1})
	}
	total := 0
	for _, p := range piles {
		if !matchesPrinted(rule.Of, p.def) {
			continue
		}
		if rule.Each {
			total = 0
		}
		total += p.count
		if total > rule.Limit {
			message := fmt.Sprintf("%s makes %d where a deck rule allows %d", label(p.def), total, rule.Limit)
			b.fault(p.def.ID, "%s", strings.TrimSuffix(message+": "+rule.Text, ": "))
		}
	}
}

func label(d *def) string { return d.ID + " " + d.Name }

func colorsOf(d *def) string {
	if len(d.Colors) == 0 {
		return "colourless"
	}
	return strings.Join(d.Colors, " and ")
}
