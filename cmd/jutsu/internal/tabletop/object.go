package tabletop

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
)

// savedObject is the JSON file. The names of all these fields are the game's.
type savedObject struct {
	Note         string
	SaveName     string
	ObjectStates []object
}

// object is a deck or a card.
type object struct {
	Name             string
	Nickname         string
	Description      string
	Transform        transform
	CardID           int   `json:",omitempty"`
	DeckIDs          []int `json:",omitempty"`
	CustomDeck       map[int]customSheet
	ContainedObjects []object `json:",omitempty"`
}

type customSheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

// pileOf names the pile that a card of a deck starts in, face up. It is "" for the deck itself.
func pileOf(c *cardface.Card, deck Export) string {
	switch {
	case !deck.IsDeck:
		return ""
	case c.Front != "":
		return "Back faces"
	case c.Type == "chakra":
		return "Chakra"
	case c.Type == "leader" || c.Type == "summon" || c.Token:
		return c.Name
	}
	return ""
}

// objects lays the piles side by side. Face i is on sheets[i/perSheet].
func (e Export) objects(sheets []customSheet) []object {
	names := []string{""}
	piles := map[string][]object{}
	for i, f := range e.Faces {
		key, name := i/perSheet+1, pileOf(f.Card, e)
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		card := object{
			Name: "Card", Nickname: f.Card.Name, Description: description(f.Card),
			CardID: 100*key + i%perSheet, CustomDeck: map[int]customSheet{key: sheets[key-1]},
		}
		piles[name] = append(piles[name], slices.Repeat([]object{card}, f.Card.Copies)...)
	}
	var objects []object
	for _, name := range names {
		place := transform{PosX: 3 * float64(len(objects)), PosY: 1, RotY: 180, ScaleX: 1, ScaleY: 1, ScaleZ: 1}
		if name == "" {
			place.RotZ = 180
		}
		if len(piles[name]) > 0 {
			objects = append(objects, pile(cmp.Or(name, e.Name), piles[name], place))
		}
	}
	return objects
}

// pile is a deck, or the card itself if it lies alone.
func pile(name string, cards []object, place transform) object {
	deck := object{Name: "DeckCustom", Nickname: name, Transform: place, CustomDeck: map[int]customSheet{}, ContainedObjects: cards}
	for i, card := range cards {
		cards[i].Transform = place
		deck.DeckIDs = append(deck.DeckIDs, card.CardID)
		deck.CustomDeck[card.CardID/100] = card.CustomDeck[card.CardID/100]
	}
	if len(cards) == 1 {
		return cards[0]
	}
	return deck
}

// description is what the game shows under the pointer, and what its search reads.
func description(c *cardface.Card) string {
	return strings.TrimSpace(strings.Join(append([]string{c.ID, c.Kind}, c.Traits...), " · ") + "\n" + c.Text)
}
