package core

import "strings"

// LeftOut says why a card of the pack is not among [Rulebook.Cards]: it needs a rule script that is not
// loaded. It takes the card's id or whole words of its name, and gives "" for any other card.
func (r *Rulebook) LeftOut(card string) string {
	words := strings.ToLower(strings.Join(strings.Fields(card), " "))
	for _, c := range r.book.LeftOut {
		if c.ID == words || words != "" && strings.Contains(" "+c.Name+" ", " "+words+" ") {
			return c.Why
		}
	}
	return ""
}
