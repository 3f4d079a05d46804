package core

import (
	"fmt"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
)

// String names the card: "N-009 Kakashi Hatake", "Blank", "Leader" or "a card".
func (m Mention) String() string {
	switch d := m.Printed; {
	case m.Hidden:
		return "a card"
	case d == nil:
		return "the rules"
	case d.ID == d.Name:
		return d.Name
	default:
		return d.ID + " " + d.Name
	}
}

func (m Mention) owned() string {
	switch {
	case m.Hidden:
		return m.Owner.String() + "'s hidden card"
	case m.Printed == nil:
		return m.String()
	}
	return m.Owner.String() + "'s " + m.String()
}

// ability names an event's ability with its card, leaving out a name that only repeats its kind.
func (e Event) ability() string {
	a, card := e.Ability, e.Card
	if e.Kind == Targeted {
		card = e.Other
	}
	switch {
	case a == nil:
		return card.String()
	case card.Printed == nil && a.Name == a.Kind:
		return "the rule " + a.Owner
	case card.Printed == nil:
		return "the rule " + a.Name
	case a.Name != a.Kind:
		return fmt.Sprintf("%s (%s)", card, a.Name)
	case a.Kind == effect.KindNames[effect.SupportAbility] && card.Printed.Support != "" && card.Printed.Support != card.Printed.Name:
		return fmt.Sprintf("%s (%s)", card, card.Printed.Support)
	}
	return card.String()
}

// String says what happened, in plain words. Golden files hold these words, so they stay as they are.
func (e Event) String() string {
	p, card, other := e.Player, e.Card, e.Other
	say := fmt.Sprintf
	switch e.Kind {
	case Kept:
		return say("%s keeps their hand", p)
	case Mulliganed:
		return say("%s shuffles their hand back and redraws", p)
	case TurnStarted:
		return say("turn %d begins for %s", e.Amount, p)
	case BattleEntered:
		return say("%s enters the Battle phase", p)
	case Drew:
		return say("%s draws %s", p, card)
	case Summoned:
		return e.summonWords()
	case SupportSet:
		return say("%s sets %s face down", p, card)
	case Activated:
		if e.From == "hand" {
			return say("%s activates %s from their hand", p, e.ability())
		}
		return say("%s activates %s", p, e.ability())
	case Triggered:
		if e.Ability != nil && e.Ability.Kind == effect.KindNames[effect.Replace] {
			return say("%s replaces what would happen, for %s", e.ability(), p)
		}
		return say("%s triggers for %s", e.ability(), p)
	case Targeted:
		return say("%s targets %s", p, card.owned())
	case Chose:
		if e.From != "" {
			return say("%s chooses %s", p, card.owned())
		}
		return say("%s chooses %q for %s", p, e.Text, e.ability())
	case Passed:
		return say("%s passes", p)
	case Resolved:
		return e.resolvedWords()
	case Negated:
		return say("%s is negated", e.ability())
	case Fizzled:
		return say("%s does nothing", e.ability())
	case Skipped:
		return say("the judge skips %s", e.ability())
	case Scheduled:
		return say("%s waits for its moment", e.ability())
	case Attacked:
		return say("%s attacks %s", card.owned(), other.owned())
	case AttackRedirected:
		return say("the attack is redirected to %s", other.owned())
	case AttackInterrupted:
		return "the attack is interrupted"
	case AttackMissed:
		return "the attacker or its target has left the field, so there is no damage"
	case Damaged:
		return say("%s takes %d damage (%d in all)", card.owned(), e.Amount, e.Total)
	case Healed:
		return say("%s heals %d damage", card.owned(), e.Amount)
	case KOd:
		return say("%s is K.O.'d", card.owned())
	case Moved:
		return e.movedWords()
	case Rested:
		return say("%s rests", card.owned())
	case Stood:
		return say("%s stands", card.owned())
	case LifeGained:
		return say("%s gains %d Life (now %d)", p, e.Amount, e.Total)
	case LifeLost:
		return say("%s loses %d Life (now %d)", p, e.Amount, e.Total)
	case ChakraPaid:
		return say("%s pays %d Chakra (%d left)", p, e.Amount, e.Total)
	case ChakraRecovered:
		return say("%s recovers %d Chakra (now %d)", p, e.Amount, e.Total)
	case Revealed:
		return say("%s is revealed in the %s", card.owned(), e.From)
	case Looked:
		return say("%s looks at %s in %s's %s", p, card, card.Owner, e.From)
	case Shuffled:
		return say("%s's deck is shuffled", p)
	case Modified:
		if card == (Mention{}) {
			return say("%s: %s", p, e.Text)
		}
		return say("%s: %s", card.owned(), e.Text)
	case CountersChanged:
		return say("%s: %+d %s counters (now %d)", card.owned(), e.Amount, e.Text, e.Total)
	case Prevented:
		return say("%s %s", card.owned(), e.Text)
	case Printed:
		return say("%s prints: %s", e.ability(), e.Text)
	case Rewound:
		return say("a script failed, so the game is back to before %s's move", p)
	}
	return e.endingWords()
}

func (e Event) summonWords() string {
	switch {
	case e.Cause == effect.CauseNames[effect.ByNormalSummon]:
		return fmt.Sprintf("%s summons %s", e.Player, e.Card)
	case e.Cause == effect.CauseNames[effect.ByEXSummon]:
		return fmt.Sprintf("%s summons the EX %s", e.Player, e.Card)
	case e.From == "":
		return fmt.Sprintf("%s creates the token %s", e.Player, e.Card)
	}
	return fmt.Sprintf("%s is summoned from the %s", e.Card.owned(), e.From)
}

func (e Event) resolvedWords() string {
	switch {
	case e.Ability != nil && e.Ability.Kind == effect.KindNames[effect.SummonRequirements]:
		return fmt.Sprintf("%s meets the requirements of %s", e.Player, e.Card)
	case e.Ability != nil && e.Ability.Kind == effect.KindNames[effect.Amend]:
		return e.ability() + " applies"
	case e.Text != "":
		return fmt.Sprintf("%s resolves: %s", e.ability(), e.Text)
	}
	return e.ability() + " resolves"
}

func (e Event) movedWords() string {
	to := "the " + e.To
	switch {
	case e.To == "gone" && e.From == "":
		return e.Card.owned() + " is gone before it arrives"
	case e.To == "gone":
		return e.Card.owned() + " leaves the field and is gone"
	case e.To == "excluded":
		return fmt.Sprintf("%s is excluded from the %s", e.Card.owned(), e.From)
	case e.To == "deck" && e.Text != effect.DeckPlaceNames[effect.DeckShuffled]:
		to = "the " + e.Text + " of the deck"
	}
	words := fmt.Sprintf("%s goes from the %s to %s", e.Card.owned(), e.From, to)
	if e.From == e.To {
		words = fmt.Sprintf("%s goes to %s", e.Card.owned(), to)
	}
	if e.Cause == effect.CauseNames[effect.ByCost] {
		words += " as a cost"
	}
	return words
}

func (e Event) endingWords() string {
	loser := e.Player.Opponent().String() + " has"
	result := e.Player.String() + " wins"
	if e.Player == Nobody {
		loser, result = "both players have", "the game is a draw"
	}
	switch e.Text {
	case OutOfLife.String():
		return fmt.Sprintf("%s: %s no Life left", result, loser)
	case OutOfCards.String():
		return fmt.Sprintf("%s: %s run out of cards", result, loser)
	case Conceded.String():
		return fmt.Sprintf("%s: %s conceded", result, loser)
	case TurnLimit.String():
		return result + ": it reached turn.limit"
	}
	return result + ": one turn reached turn.move_limit"
}

// Describe puts a move in words, such as "A attacks B's Leader with N-007 Minato Namikaze".
func (v View) Describe(m Move) string {
	card, target := v.mentionAt(m.Card), v.mentionAt(m.Target)
	p, say := m.Player, fmt.Sprintf
	switch m.Kind {
	case Keep:
		return say("%s keeps their hand", p)
	case Mulligan:
		return say("%s takes a mulligan", p)
	case Summon:
		return say("%s summons %s", p, card)
	case Set:
		return say("%s sets %s", p, card)
	case Activate:
		e := Event{Card: card}
		if m.Option >= 0 && int(m.Option) < len(v.g.rules.abilities) && !card.Hidden {
			e.Ability = v.g.rules.abilities[m.Option]
		}
		return say("%s activates %s", p, e.ability())
	case Recover:
		return say("%s recovers Chakra", p)
	case Battle:
		return say("%s enters the Battle phase", p)
	case Attack:
		return say("%s attacks %s with %s", p, target.owned(), card)
	case End:
		return say("%s ends the turn", p)
	case Pass:
		return say("%s passes", p)
	case ChooseCard:
		return say("%s chooses %s", p, card.owned())
	case ChooseOption:
		if q, _ := v.Question(); m.Option >= 0 && int(m.Option) < len(q.Options) {
			return say("%s chooses %s", p, q.Options[m.Option].Label)
		}
		return say("%s chooses an option", p)
	case Done:
		return say("%s chooses no more", p)
	case start:
		return "the start of the game"
	case recheck:
		return "the check that follows a reload"
	}
	return "no move"
}

func (v View) mentionAt(r Ref) Mention {
	ix, ok := v.g.at(r)
	if !ok || !v.g.sees(v.viewer, ix) {
		return Mention{Owner: r.Owner, Hidden: true}
	}
	return v.mention(v.g.cards[ix].def, r.Owner, everyone)
}

// bitNames lists the names of a set's bits.
func bitNames[T ~uint16](set T, names []string) []string {
	var list []string
	for i, name := range names {
		if set&(1<<i) != 0 {
			list = append(list, name)
		}
	}
	return list
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
