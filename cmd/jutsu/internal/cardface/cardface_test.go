package cardface

import (
	"fmt"
	"image/color"
	"io/fs"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// recorder is a canvas that keeps the text and the picture's window.
type recorder struct {
	runs   []Run
	window Box
}

func (*recorder) Box(Box, color.RGBA)             {}
func (*recorder) Fill(Path, color.RGBA)           {}
func (r *recorder) Text(run Run)                  { r.runs = append(r.runs, run) }
func (r *recorder) Picture(b Box, _ *art.Picture) { r.window = b }

func (r *recorder) letters() (all string) {
	for _, run := range r.runs {
		all += strings.ReplaceAll(run.String(), " ", "")
	}
	return all
}

func plainCard(name, text string) *Card {
	return &Card{Definition: &core.Definition{ID: "X-1", Name: name, Text: text}, Kind: "Character", Inks: inksOf(nil)}
}

func draw(t *testing.T, c *Card, o Options) (r *recorder, warnings string, err error) {
	t.Helper()
	r, o.PixelsPerMM = &recorder{}, 0.2
	o.Picture = func(string) ([]byte, error) { return nil, fs.ErrNotExist }
	o.Warn = func(_ *Card, problem string) { warnings += problem }
	faces, err := Lay(t.Context(), []*Card{c}, o)
	if err == nil {
		faces[0].Draw(r)
	}
	return r, warnings, err
}

func TestEveryWordFitsAndNoneOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	words := func(most int) string {
		var list []string
		for range 1 + random.IntN(1+random.IntN(most)) {
			list = append(list, []string{"a", "Chakra", "K.O.", "Ōnoki", "→", "end.\n", "Village", strings.Repeat("W", 45)}[random.IntN(8)])
		}
		return strings.TrimSpace(strings.Join(list, " "))
	}
	for i := range 60 {
		c := plainCard(words(8), words(150))
		c.Type, c.Set, c.Traits, c.Chips = "ex", strings.Repeat("set", i), []string{words(4), words(4)}, []string{words(3), words(9)}
		c.HasSupport, c.Support, c.Timings = true, words(6), words(6)
		c.Stats, c.Reminders = []Stat{{"DMG", "1"}, {"POW", "1000000000"}, {"HP", "3"}}, []Reminder{{"Rush", words(20)}}
		r, _, err := draw(t, c, Options{LowInk: i%2 == 0})
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{c.Name, c.Text, c.Support, c.Timings, c.Traits[1], c.Chips[1], c.Reminders[0].Text, c.Set} {
			if !strings.Contains(r.letters(), strings.Join(strings.Fields(want), "")) {
				t.Fatalf("card %d lacks %q", i, want)
			}
		}
		var taken []Box
		for _, run := range r.runs {
			b := Box{run.At.X, run.At.Y - 0.72*run.Size, run.letters.width() * run.Size, 0.9 * run.Size}.inset(0.001, 0)
			if b.X < border || b.Y < border || b.right() > Width-border || b.bottom() > Height-1 {
				t.Fatalf("on card %d, %q is at %v", i, run, b)
			}
			for _, other := range taken {
				if b.X < other.right() && other.X < b.right() && b.Y < other.bottom() && other.Y < b.bottom() {
					t.Fatalf("on card %d, %q at %v overlaps %v", i, run, b, other)
				}
			}
			taken = append(taken, b)
		}
	}
}

func TestAPictureKeepsItsPlaceBesideLongText(t *testing.T) {
	c := plainCard("Long", strings.Repeat("Draw a card. ", 400))
	if r, warnings, _ := draw(t, c, Options{}); r.window.H != 0 || !strings.Contains(warnings, "hard to read") {
		t.Errorf("the pattern has %v, with the warnings %q", r.window, warnings)
	}
	c.Image = "gone.png"
	if r, warnings, _ := draw(t, c, Options{}); r.window.H < 12 || !strings.Contains(warnings, "gone.png: there is no such file") {
		t.Errorf("the picture has %v, with the warnings %q", r.window, warnings)
	}
}

func TestLetters(t *testing.T) {
	r, _, err := draw(t, plainCard("O\u0304noki", "a\tb\r\nc\u200b\u00ad\x1b★\ufe0f\u3000d"), Options{})
	if err != nil || !strings.Contains(r.letters(), "Ōnoki") || !strings.Contains(r.letters(), "abc★d") {
		t.Errorf("the card prints %q (%v)", r.letters(), err)
	}
	_, _, err = draw(t, plainCard("Naruto", "渦"), Options{})
	if err == nil || !strings.Contains(err.Error(), `X-1 Naruto: the font lacks "渦" (U+6E26)`) || !strings.Contains(err.Error(), "--font") {
		t.Errorf("the error is %v", err)
	}
	if _, warnings, _ := draw(t, plainCard("שלום", ""), Options{}); !strings.Contains(warnings, "left to right") {
		t.Errorf("the warnings are %q", warnings)
	}

	own, _ := ParseFont(gomono.TTF)
	r, _, err = draw(t, plainCard("Naruto", "★"), Options{Fonts: []*Font{own}})
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range r.runs {
		if lacked := run.String() == "★"; lacked == (run.Font == own) {
			t.Errorf("%q is in the wrong font", run)
		}
	}
}

func TestDescribe(t *testing.T) {
	pack, err := scripting.Load(cards.FS, scripting.Overlay(fstest.MapFS{
		"rules/own.lua": {Data: []byte(`field { name = "sand_level", default = 0 } card_type { name = "field_spell" }`)},
		"sets/x/1.toml": {Data: []byte("id = 'X-1'\nname = 'Dune Sea'\ntype = 'field_spell'\ncolor = ['red', 'teal']\nsand_level = 0")},
	}))
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]string{
		"X-1":   "Red/Teal Field spell [] [Sand level 0] []",
		"N-001": "Red Leader [{DMG 1} {POW 3} {LIFE 15}] [] []",
		"N-003": "Red EX Character [{DMG 3} {POW 11} {HP 10}] [] [{Rush Can attack in the turn it is summoned.}]",
		"P-015": "Character Token",
	} {
		c := Describe(pack.Rulebook(), []core.DeckEntry{{ID: id, Count: 1}})[0]
		if got := fmt.Sprint(c.Kind+" ", c.Stats, c.Chips, c.Reminders); !strings.Contains(got, want) {
			t.Errorf("%s is %s, want %s", id, got, want)
		}
	}
}

func TestInksAreTheBrowserTables(t *testing.T) {
	script, err := os.ReadFile("../web/page/card.js")
	if err != nil {
		t.Fatal(err)
	}
	for name, ink := range inks {
		if entry := fmt.Sprintf(`["%s", "#%02x%02x%02x"]`, name, ink.R, ink.G, ink.B); !strings.Contains(string(script), entry) {
			t.Errorf("the table's card.js lacks %s", entry)
		}
	}
	if got, want := []color.RGBA{hue(0), hue(210)}, []color.RGBA{rgb(0x853232), rgb(0x325c85)}; !reflect.DeepEqual(got, want) {
		t.Errorf("the hues are %v, want %v", got, want)
	}
}
