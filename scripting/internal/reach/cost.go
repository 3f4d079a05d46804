package reach

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// ownCost judges a cost that takes the ability's own card.
func (w World) ownCost(c *effect.Card, a *effect.Ability) reason {
	const leaving = 1<<effect.KO | 1<<effect.LeavesField
	const hint = "pay with other cards, as in rest = character {} or trash = character {}"
	var restSelf, trashSelf, fromPlay bool
	var taken effect.Way
	for i := 0; a.Cost != nil && i < len(a.Cost.Cards); i++ {
		cards := a.Cost.Cards[i]
		restSelf, trashSelf = restSelf || cards.Self && cards.Way == effect.PayRest, trashSelf || cards.Self && cards.Way >= effect.PayTrash
		if cards.Self && cards.Way != effect.PayReveal {
			taken = cards.Way
		}
		fromPlay = fromPlay || cards.Self && (cards.Way == effect.PayRest || cards.Way == effect.PayTrash || cards.Way == effect.PayKO)
	}
	switch {
	case !restSelf && !trashSelf:
	case c.Type == effect.RulesType:
		return reason{"its cost takes its own card, and a rule script has none", hint}
	case trashSelf && c.Type == effect.LeaderType:
		return reason{"its cost takes its own card, and a Leader cannot be trashed or moved", hint}
	case restSelf && w.worksIn(a)&w.inPlay() == 0:
		return reason{"its cost rests its own card, and only a card in play can be rested", hint}
	case trashSelf && taken != effect.PayTrash && a.Zones != 0 && a.Zones&w.paysFrom(taken) == 0:
		return reason{fmt.Sprintf("its cost is `%s = true`, which cannot take its card from where the ability works", effect.WayNames[taken]), "pay in another way, such as exclude = true, or name another `zone`"}
	case fromPlay && a.Kind == effect.Trigger && a.Of == nil && a.On != 0 && a.On&^leaving == 0:
		return reason{"its cost takes its own card, which has left the field by then", "to act before the card leaves, write replace { ... }"}
	}
	return reason{}
}

func (w World) paysWithLeader(cost *effect.Cost) bool {
	onlyLeaders := func(s effect.Selection) bool {
		return s.Min > 0 && s.Filter != nil && w.zonesOf(s.Filter, true) == effect.Leader.Set()
	}
	return cost != nil && slices.ContainsFunc(cost.Cards, func(cards effect.CardCost) bool {
		return cards.Way >= effect.PayTrash && slices.ContainsFunc(cards.Parts, onlyLeaders)
	})
}

// paysFrom is the zones from which a cost can take a card in some way.
func (w World) paysFrom(way effect.Way) effect.ZoneSet {
	switch way {
	case effect.PayRest:
		return w.inPlay()
	case effect.PayKO, effect.PayOnto:
		return w.played()
	case effect.PayTrash:
		return effect.Everywhere &^ effect.Trash.Set()
	case effect.PayExclude:
		return effect.Everywhere &^ effect.Excluded.Set()
	case effect.PayToHand:
		return effect.Everywhere &^ effect.Hand.Set()
	case effect.PayToDeck:
		return effect.Everywhere &^ effect.Deck.Set()
	}
	return effect.Everywhere
}

// unpayable judges the filters of a cost.
func (w World) unpayable(cost *effect.Cost) reason {
	if cost == nil {
		return reason{}
	}
	for _, cards := range cost.Cards {
		key := effect.WayNames[cards.Way]
		for _, s := range cards.Parts {
			switch {
			case s.Min == 0 || s.Filter == nil:
			case s.Filter.Side == effect.Opponents:
				return reason{fmt.Sprintf("its `%s` asks for the opponent's card, and a cost takes only the payer's own", key), "remove `side`, or make that card a `target`"}
			case w.zonesOf(s.Filter, true)&w.paysFrom(cards.Way) == 0:
				return reason{fmt.Sprintf("its `%s` finds no card in a zone that it can take one from", key), "change the filter's `type` or `zone`; without `zone` it looks on the field"}
			}
		}
	}
	return reason{}
}
