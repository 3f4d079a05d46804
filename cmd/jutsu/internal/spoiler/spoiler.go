package spoiler

import (
	"bytes"
	"context"
	_ "embed" // for the page's files
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
)

// Kind is a page that this package wrote.
var Kind = outfile.Marked("a spoiler from `jutsu export`", `<meta name="generator" content="jutsu export" />`)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	style string
	//go:embed search.js
	script string
)

// pictureSize is twice what a card shows, for fine screens.
var pictureSize = image.Pt(480, 300)

type page struct {
	Title  string
	Cards  []card
	Style  template.CSS
	Script template.JS
	// Pictures are data URLs. A class names each, so one that cards share is stored once.
	Pictures []template.URL
}

type card struct {
	*cardface.Card
	Picture int // its place in Pictures
	Sealed  bool
}

// Render makes the page. Of the options, it uses only Picture and Warn.
func Render(ctx context.Context, title string, cards []*cardface.Card, o cardface.Options) ([]byte, error) {
	p := page{Title: title, Style: template.CSS(style), Script: template.JS(script)}
	orders, err := o.Pictures(ctx, cards, func(int) image.Point { return pictureSize })
	if err != nil {
		return nil, err
	}
	places := map[any]int{}
	place := func(key any, format string, file func() []byte) int {
		if _, known := places[key]; !known {
			places[key] = len(p.Pictures)
			p.Pictures = append(p.Pictures, template.URL("data:image/"+format+";base64,"+base64.StdEncoding.EncodeToString(file())))
		}
		return places[key]
	}
	for i, c := range cards {
		shown := card{Card: c}
		switch order := orders[i]; {
		case order != nil && errors.Is(order.Err, art.ErrAVIF): // a browser reads it as it is
			shown.Picture = place(order, "avif", func() []byte {
				file, _ := order.Read() // it has just been read
				return file
			})
		case o.Filled(c, order):
			shown.Picture = place(order.Picture, "jpeg", func() []byte { return order.Picture.JPEG })
		default:
			shown.Sealed = true
			shown.Picture = place(c.Weave(), "jpeg", func() []byte { return c.Weave().Square(pictureSize.X).JPEG })
		}
		p.Cards = append(p.Cards, shown)
	}
	var file bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"shrink": shrink}).Parse(markup)).Execute(&file, p)
	return file.Bytes(), err
}

// shrink scales a long text down, as far as it stays easy to read. Past that, its card grows.
func shrink(text string) float64 {
	const fits = 150 // letters, at full size
	return max(0.8, min(1, math.Round(100*math.Sqrt(fits/float64(uniseg.StringWidth(text)+1)))/100))
}

// Colours sets the band behind the name, with a slanted part for each colour, and the seal's ground.
func (c card) Colours() template.CSS {
	hex := func(ink color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", ink.R, ink.G, ink.B) }
	var stops []string
	for i, ink := range c.Inks {
		stops = append(stops, fmt.Sprintf("%s %d%% %d%%", hex(ink), 100*i/len(c.Inks), 100*(i+1)/len(c.Inks)))
	}
	return template.CSS("--band: linear-gradient(110deg, " + strings.Join(stops, ", ") + "); --ground: " + hex(c.Weave().Ground))
}

// Facts is what a search by key reads, as JSON.
func (c card) Facts() (string, error) {
	facts := map[string]any{
		"id": c.ID, "name": c.Name, "type": c.Type, "color": c.Colors, "trait": c.Traits,
		"keyword": c.Keywords, "set": c.Set, "support": c.Support, "text": c.Text,
	}
	for field, n := range c.Numbers {
		facts[strings.ToLower(field)] = n
	}
	data, err := json.Marshal(facts)
	return string(data), err
}
