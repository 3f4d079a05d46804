package core

import (
	"cmp"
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
		return say("%s's %s is shuffled", p, cmp.Or(e.From, "deck"))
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
	case Stacked:
		return say("%s is put on %s", card.owned(), other)
	case Peeled:
		return say("%s is peeled off, and %s carries on", card.owned(), other)
	case Transformed:
		return say("%s becomes %s", other.owned(), card)
	case ControlChanged:
		return say("%s takes control of %s", p, card.owned())
	case Retargeted:
		return say("%s becomes the target in place of %s", other.owned(), card.owned())
	case Copied:
		return say("%s copies the effect of %s", card, other.owned())
	case ChoseSecretly:
		return say("%s chooses in secret for %s", p, e.ability())
	case Rolled:
		return say("%s rolls %d for %s", p, e.Amount, e.ability())
	case Raised:
		if card == (Mention{}) {
			return say("%q happens for %s", e.Text, p)
		}
		return say("%q happens to %s", e.Text, card.owned())
	case ChakraSpent:
		return say("%s turns %d Chakra face down (%d left)", p, e.Amount, e.Total)
	case ChakraAdded:
		return say("%s gains %s (%d face up)", p, chakraCards(e.Amount), e.Total)
	case ChakraRemoved:
		return say("%s loses %s (%d face up)", p, chakraCards(e.Amount), e.Total)
	case ExtraTurn:
		return say("%s will take an extra turn", p)
	case PhaseSkipped:
		return say("%s will skip their next %s phase", p, spaced(e.Text))
	case PhaseStarted:
		return say("%s's %s phase begins", p, spaced(e.Text))
	case StepStarted:
		return say("the %s step begins", spaced(e.Text))
	}
	return e.endingWords()
}

func (e Event) summonWords() string {
	switch {
	case e.Cause == effect.CauseNames[effect.ByNormalSummon], e.Cause == effect.CauseNames[effect.ByEXSummon] && e.Card.Printed != nil && e.Card.Printed.Type != "ex":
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
	case e.Text == underHost:
		return fmt.Sprintf("%s is put under %s", e.Card.owned(), e.Other.owned())
	case e.Text != "" && e.Text != effect.PlaceNames[effect.Shuffled-1]:
		to = "the " + e.Text + " of " + to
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
	case WonByEffect.String():
		return result + " by an effect"
	case Conceded.String():
		return fmt.Sprintf("%s: %s conceded", result, loser)
	case TurnLimit.String():
		return result + ": it reached turn.limit"
	}
	return result + ": one turn reached turn.move_limit"
}

// bitNames lists the names of a set's bits.
func bitNames[T ~uint32 | ~uint64](set T, names []string) []string {
	var list []string
	for i, name := range names {
		if set&(1<<i) != 0 {
			list = append(list, name)
		}
	}
	return list
}

func chakraCards(n int) string {
	if n == 1 {
		return "1 Chakra card"
	}
	return fmt.Sprintf("%d Chakra cards", n)
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }
