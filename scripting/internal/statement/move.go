package statement

import (
	"errors"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// refusals is the rules' answer to a line that could mean several cards: the refusal of the one that
// came nearest to being legal, and the codes of all.
type refusals struct {
	*core.Refusal
	codes []string
}

func (r refusals) Unwrap() error { return r.Refusal }

// nearness is how many of the rules' checks come before the one with this code.
func nearness(code string) int { return slices.Index(core.RefusalCodes(), code) }

// refuse explains why none of the moves is legal.
func refuse(v core.View, moves ...core.Move) error {
	const most = 64
	all := refusals{Refusal: &core.Refusal{Code: "no_such_move", Reason: "that is not one of the legal moves"}}
	for _, m := range moves[:min(len(moves), most)] {
		if r, ok := errors.AsType[*core.Refusal](v.Why(m)); ok {
			if all.codes == nil || nearness(r.Code) > nearness(all.Code) {
				all.Refusal = r
			}
			all.codes = append(all.codes, r.Code)
		}
	}
	return all
}

// Read turns a Move or a Choose into the legal moves that it stands for, and leaves the game as it is.
func Read(g *core.Game, viewer core.Player, st *Statement) ([]core.Move, error) {
	v := g.View(viewer)
	m := core.Move{Player: st.Player, Kind: st.Verb}
	text := textfile.Fold(st.Rest)
	var err error
	switch {
	case viewer != core.Judge && viewer != st.Player:
		err = v.Why(m)
	case st.Kind == Choose:
		return readAnswer(g, viewer, st, text)
	case m.Kind == core.Summon || m.Kind == core.Set || m.Kind == core.Activate || m.Kind == core.Attack:
		m, err = readCardMove(v, m, text)
	default:
		err = v.Why(m)
	}
	if err != nil {
		return nil, err
	}
	return []core.Move{m}, nil
}

// wish is a move whose cards and ability are still words.
type wish struct {
	core.Move
	card, target phrase
	ability      string
}

func readCardMove(v core.View, m core.Move, text string) (core.Move, error) {
	w, err := readWish(v, m, text)
	if err != nil {
		return m, err
	}
	o := newOffer(v)
	var found []core.Move
	isCard, isTarget := o.cards(m.Kind).means(w.card), func(core.Ref) bool { return true }
	if m.Kind == core.Attack {
		isTarget = o.targets().means(w.target)
	}
	for _, legal := range o.moves {
		if legal.Player == m.Player && legal.Kind == m.Kind && isCard(legal.Card) && isTarget(legal.Target) {
			found = append(found, legal)
		}
	}
	var abilities []int32
	if w.ability != "" {
		if abilities, err = w.abilities(v); err != nil {
			return m, err
		}
		found = slices.DeleteFunc(found, func(m core.Move) bool { return !slices.Contains(abilities, m.Option) })
	}
	if len(found) == 0 {
		return m, w.refusal(v, abilities)
	}
	kept := o.distinct(found)
	if len(kept) == 1 {
		return kept[0], nil
	}
	var spellings []string
	for _, k := range kept {
		spellings = append(spellings, o.spell(k))
	}
	return m, ambiguous(text, spellings)
}

// readWish tries each place where the text could divide, since a name may hold "with" or a colon.
func readWish(v core.View, m core.Move, text string) (wish, error) {
	const mostTries = 8
	w, divider := wish{Move: m}, ":"
	var first error
	if m.Kind == core.Attack {
		divider = " with "
	} else if m.Kind != core.Activate || !strings.Contains(text, divider) {
		w.card, first = readPhrase(v, text)
		return w, first
	}
	parts := strings.SplitN(text, divider, mostTries)
	for i := 1; i < len(parts); i++ {
		left, right := strings.Join(parts[:i], divider), strings.TrimSpace(strings.Join(parts[i:], divider))
		var err error
		if m.Kind == core.Attack {
			if w.target, err = readPhrase(v, left); err == nil {
				w.card, err = readPhrase(v, right)
			}
		} else if w.card, err = readPhrase(v, left); right == "" {
			err = Unclear("an ability's name follows the colon")
		} else {
			w.ability = right
		}
		if err == nil {
			return w, nil
		}
		if first == nil {
			first = err
		}
	}
	if first == nil {
		first = Unclear("an attack reads `%s attack TARGET with CARD`", m.Player)
	}
	return w, first
}

// qualified tells apart two abilities of one name, such as those of two rule scripts.
func qualified(a *core.Ability) string { return a.Name + " (" + a.Owner + ")" }

// abilities lists those that the wish can mean: the card's own, a keyword's or one that it has
// gained, or else any of that name.
// A name in full wins over some words of a longer one. A gained ability also goes by the card that prints it.
func (w wish) abilities(v core.View) ([]int32, error) {
	book, words := v.Rulebook(), wordsOf(w.ability)
	var tiers [4][]int32
	var offered []string
	gained := w.gained(v)
	for _, a := range book.Abilities() {
		names := []string{a.Name}
		owner := book.Card(a.Owner)
		if owner != nil && a.Kind == "support" && owner.Support != "" {
			names = append(names, owner.Support)
		}
		tier := 0
		ofRules := strings.HasSuffix(a.Owner, ".lua")
		if gained[a.ID] && owner != nil {
			names = append(names, owner.ID, owner.Name)
		}
		if !gained[a.ID] && (ofRules != (w.card.words == theRules) || owner != nil && !w.card.names(owner)) {
			tier = 2
		} else if a.Kind == "support" || a.Kind == "activated" {
			offered = append(offered, names...)
		}
		switch {
		case textfile.Fold(qualified(a)) == w.ability, slices.ContainsFunc(names, func(n string) bool { return textfile.Fold(n) == w.ability }):
			tiers[tier] = append(tiers[tier], a.ID)
		case slices.ContainsFunc(names, func(n string) bool { return hasWords(n, words) }):
			tiers[tier+1] = append(tiers[tier+1], a.ID)
		}
	}
	// A card's own name for an ability does not hide another card's, where the words fit both cards.
	if len(tiers[0]) > 0 {
		return append(tiers[0], tiers[2]...), nil
	}
	if found := slices.Concat(tiers[1:]...); len(found) > 0 {
		return found, nil
	}
	slices.Sort(offered)
	return nil, unknown("an ability", w.ability, slices.Compact(offered))
}

// gained is the abilities that the wish's card holds, and does not print.
func (w wish) gained(v core.View) map[int32]bool {
	ids := map[int32]bool{}
	for _, e := range v.Effects() {
		if e.Card == nil && e.Change != nil && e.Player == w.Player && w.card.words == theRules {
			for _, a := range e.Change.Abilities {
				ids[a.ID] = true
			}
		}
	}
	cards, _ := w.card.anywhere(v)
	for _, r := range cards {
		for _, a := range v.Card(r).Gained {
			ids[a.ID] = ids[a.ID] || r.Owner == w.Player
		}
	}
	return ids
}

// refusal asks the rules about the cards that the wish most likely means, wherever they are.
func (w wish) refusal(v core.View, abilities []int32) error {
	cards, err := w.card.anywhere(v)
	if err != nil {
		return err
	}
	homes, targets := []core.Zone{core.Hand}, []core.Ref{{}}
	switch w.Kind {
	case core.Attack:
		if targets, err = w.target.anywhere(v); err != nil {
			return err
		}
		homes = []core.Zone{core.Leader, core.Field}
		targets = likeliest(v, targets, w.Player.Opponent(), homes)
	case core.Activate:
		homes = []core.Zone{core.Rules, core.Leader, core.Field, core.Support, core.Hand}
	}
	var moves []core.Move
	for _, card := range likeliest(v, slices.Clone(cards), w.Player, homes) {
		for _, target := range targets {
			for _, option := range w.options(v.Card(card), abilities) {
				moves = append(moves, core.Move{Player: w.Player, Kind: w.Kind, Card: card, Target: target, Option: option})
			}
		}
	}
	return refuse(v, append(moves, w.elsewhere(v, cards, abilities)...)...)
}

// elsewhere lists the moves that a script allows from another zone, or with another card's ability, and that
// the rules refuse for some other reason.
func (w wish) elsewhere(v core.View, cards []core.Ref, named []int32) (moves []core.Move) {
	if w.Kind == core.Attack {
		return nil
	}
	const most = 32
	cards = slices.DeleteFunc(cards, func(r core.Ref) bool { return r.Owner != w.Player })
	for _, r := range distinct(v, cards[:min(len(cards), most)]) {
		c := v.Card(r)
		options := w.options(c, named)
		if w.Kind == core.Activate && named == nil && c.Printed != nil {
			for _, a := range slices.Concat(c.Printed.Abilities, c.Gained) {
				if a.Kind == "support" || a.Kind == "activated" {
					options = append(options, a.ID)
				}
			}
		}
		for _, option := range options {
			m := core.Move{Player: w.Player, Kind: w.Kind, Card: r, Option: option}
			if refusal, ok := errors.AsType[*core.Refusal](v.Why(m)); ok && nearness(refusal.Code) > nearness("negated") {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// options lists the abilities to ask the rules about: the named ones, or else each that the card could use
// where it is. With -1, the rules pick one themselves.
func (w wish) options(c core.Card, named []int32) []int32 {
	if w.Kind != core.Activate {
		return []int32{0}
	} else if named != nil {
		return named
	}
	options, kind := []int32{-1}, "support"
	if c.Ref.Zone == core.Leader || c.Ref.Zone == core.Field {
		kind = "activated"
	}
	if c.Printed != nil {
		for _, a := range c.Printed.Abilities {
			if a.Kind == kind {
				options = append(options, a.ID)
			}
		}
	}
	return options
}

// likeliest prefers a player's cards in the zones where a move looks, and then their others.
func likeliest(v core.View, refs []core.Ref, owner core.Player, homes []core.Zone) []core.Ref {
	for _, wanted := range []func(core.Ref) bool{
		func(r core.Ref) bool { return r.Owner == owner && slices.Contains(homes, r.Zone) },
		func(r core.Ref) bool { return slices.Contains(homes, r.Zone) },
		func(r core.Ref) bool { return r.Owner == owner },
	} {
		if slices.ContainsFunc(refs, wanted) {
			refs = slices.DeleteFunc(refs, func(r core.Ref) bool { return !wanted(r) })
			break
		}
	}
	const most = 32
	return distinct(v, refs[:min(len(refs), most)])
}
