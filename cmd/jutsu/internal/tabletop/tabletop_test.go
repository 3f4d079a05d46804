package tabletop

import (
	"encoding/json"
	"fmt"
	"image/color"
	"image/jpeg"
	"os"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/core"
)

func TestEveryGridIsOneThatTheGameTakes(t *testing.T) {
	for cards := 1; cards <= 150; cards++ {
		g, onSheet := gridFor(cards), min(cards, perSheet)
		rows := g.rows(onSheet)
		if g.columns > 10 || rows > 7 || rows < 2 || g.columns*rows <= onSheet || max(g.columns*g.card.X, rows*g.card.Y) > 4096 {
			t.Errorf("%d cards get %d rows of %v", cards, rows, g)
		}
	}
}

// Each card has an ink of its own, so the pixels that its id points at tell whether they are its face.
func TestEachIDPointsAtItsFace(t *testing.T) {
	var cards []*cardface.Card
	inks := map[string]color.RGBA{}
	for i := range perSheet + 2 {
		name := fmt.Sprint("C", i)
		inks[name] = color.RGBA{uint8(i % 10 * 25), uint8(i / 10 * 30), 90, 255}
		cards = append(cards, &cardface.Card{Definition: &core.Definition{ID: name, Name: name}, Copies: 2, Inks: []color.RGBA{inks[name]}})
	}
	cards[0].Type, cards[0].Copies = "leader", 1
	faces, err := cardface.Lay(t.Context(), cards, cardface.Options{PixelsPerMM: 0.5})
	if err != nil {
		t.Fatal(err)
	}
	e := Export{Dir: t.TempDir(), Name: "my/deck", IsDeck: true, Faces: faces}
	pictures, err := e.Write(t.Context())
	if err != nil || len(pictures) != 3 || !strings.HasSuffix(e.File(), "my-deck.json") {
		t.Fatalf("%s has the pictures %v (%v)", e.File(), pictures, err)
	}
	var saved savedObject
	file, _ := os.ReadFile(e.File())
	if err := json.Unmarshal(file, &saved); err != nil || len(saved.ObjectStates) != 2 {
		t.Fatalf("there are %d objects (%v)", len(saved.ObjectStates), err)
	}
	deck, leader := saved.ObjectStates[0], saved.ObjectStates[1]
	if deck.Name != "DeckCustom" || len(deck.DeckIDs) != 140 || len(deck.ContainedObjects) != 140 || deck.Transform.RotZ != 180 {
		t.Fatalf("the deck is a %s of %d, at %v", deck.Name, len(deck.DeckIDs), deck.Transform)
	}
	if leader.Name != "Card" || leader.CardID != 100 || leader.CustomDeck[1] != deck.CustomDeck[1] || leader.Transform.RotZ != 0 {
		t.Errorf("the Leader is %+v", leader)
	}
	seen := 0
	for key, sheet := range deck.CustomDeck {
		file, err := os.Open(pictures[key])
		if address, _ := e.address(pictures[key]); err != nil || sheet.FaceURL != address {
			t.Fatalf("sheet %d is at %s (%v)", key, sheet.FaceURL, err)
		}
		img, err := jpeg.Decode(file)
		if file.Close(); err != nil {
			t.Fatal(err)
		}
		width, height := img.Bounds().Dx()/sheet.NumWidth, img.Bounds().Dy()/sheet.NumHeight
		for i, card := range deck.ContainedObjects {
			if id := deck.DeckIDs[i]; id/100 == key && id == card.CardID {
				seen++
				band := img.At(id%100%sheet.NumWidth*width+width*3/4, id%100/sheet.NumWidth*height+height/12)
				got, want := color.RGBAModel.Convert(band).(color.RGBA), inks[card.Nickname]
				if max(got.R, want.R)-min(got.R, want.R) > 6 || max(got.G, want.G)-min(got.G, want.G) > 6 {
					t.Errorf("%s has the id %d, whose ink is %v and not %v", card.Nickname, id, got, want)
				}
			}
		}
	}
	if seen != 140 {
		t.Errorf("%d cards are on a sheet", seen)
	}
}

func TestABackIsNeverShuffledIn(t *testing.T) {
	e := Export{Name: "deck", IsDeck: true}
	for _, d := range []*core.Definition{{ID: "C-1", Back: "C-2"}, {ID: "C-2", Front: "C-1"}} {
		e.Faces = append(e.Faces, &cardface.Face{Card: &cardface.Card{Definition: d, Copies: 2}})
	}
	piles := e.objects([]customSheet{{}})
	if len(piles) != 2 || fmt.Sprint(piles[0].DeckIDs, piles[1].DeckIDs) != "[100 100] [101 101]" || piles[1].Transform.RotZ != 0 {
		t.Errorf("the piles are %+v", piles)
	}
}
