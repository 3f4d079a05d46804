package core

import "fmt"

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
	case Next:
		return say("%s goes on to the next phase", p)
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
	return v.mention(v.g.identify(v.g.refTo(ix)))
}
