package web

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

type card struct {
	Ref      core.Ref       `json:"ref"`
	ID       string         `json:"id,omitempty"` // "" if it is hidden
	Instance int            `json:"instance,omitempty"`
	Numbers  map[string]int `json:"numbers,omitempty"`
	Damage   int            `json:"damage,omitempty"`
	Rested   bool           `json:"rested,omitempty"`
	New      bool           `json:"new,omitempty"`
	EX       bool           `json:"ex,omitempty"`
	Negated  bool           `json:"negated,omitempty"`
	Keywords []string       `json:"keywords,omitempty"`
	Counters map[string]int `json:"counters,omitempty"`
	Marks    []string       `json:"marks,omitempty"`
	Explain  []string       `json:"explain,omitempty"`
	Changes  []string       `json:"changes,omitempty"` // the lines of Explain that the card's face does not show

	Owner  string `json:"owner,omitempty"`  // if that is not who controls it
	FaceUp bool   `json:"faceUp,omitempty"` // in the support zone
	Token  bool   `json:"token,omitempty"`
	Front  string `json:"front,omitempty"` // what it has transformed from
	CopyOf string `json:"copyOf,omitempty"`
	Gained []gain `json:"gained,omitempty"`
	Under  []card `json:"under,omitempty"` // top first
}

// gain is an ability that a card has from elsewhere.
type gain struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"` // the card that prints it
}

type printed struct {
	ID        string         `json:"id"`
	Name      string         `json:"name"`
	AlsoNamed []string       `json:"alsoNamed,omitempty"`
	Type      string         `json:"type"`
	Colors    []string       `json:"colors,omitempty"`
	Traits    []string       `json:"traits,omitempty"`
	Text      string         `json:"text,omitempty"`
	Numbers   map[string]int `json:"numbers,omitempty"`
	Keywords  []string       `json:"keywords,omitempty"`
	Support   string         `json:"support,omitempty"`
	Timings   []string       `json:"timings,omitempty"`
	Picture   string         `json:"picture,omitempty"`
	Invented  bool           `json:"invented,omitempty"`
	Back      *printed       `json:"back,omitempty"`  // its other face, if it is a front
	Front     *printed       `json:"front,omitempty"` // its other face, if it is a back
}

func (b *board) card(v core.View, c core.Card, effects []core.Effect) card {
	shown := card{Ref: c.Ref, ID: b.mention(c.Printed), New: c.New, Counters: c.Counters}
	if c.Printed == nil {
		return shown
	}
	shown.Numbers = map[string]int{"dmg": c.DMG, "pow": c.POW, "hp": c.HP, "chakra": c.Chakra}
	maps.Copy(shown.Numbers, c.Fields)
	shown.Damage, shown.Rested, shown.EX, shown.Negated = c.Damage, c.Rested, c.InEXZone, c.Negated
	shown.Instance, shown.FaceUp, shown.Token = c.Instance, c.FaceUp, c.Token
	shown.Front, shown.CopyOf = b.mention(c.Front), b.mention(c.CopyOf)
	shown.Keywords, shown.Explain, shown.Marks = c.Keywords, v.Explain(c.Ref), marks(c, effects)
	shown.Changes = slices.DeleteFunc(wording.Explanation(shown.Explain[1:]), func(line string) bool {
		return strings.HasPrefix(line, "Life ") || strings.HasSuffix(line, ", printed") || strings.HasSuffix(line, ", as printed")
	})
	if c.Owner != c.Ref.Owner {
		shown.Owner = c.Owner.String()
	}
	for _, g := range wording.Gains(b.rules, c) {
		shown.Gained = append(shown.Gained, gain{g.Name, b.mention(g.Giver)})
	}
	for _, under := range c.Under {
		shown.Under = append(shown.Under, b.card(v, under, effects))
	}
	return shown
}

// marks are short labels for the effects on a card that nothing else on it shows.
func marks(c core.Card, effects []core.Effect) (list []string) {
	for _, e := range effects {
		on := e.Card != nil && *e.Card == c.Ref || e.Kind == "delayed" && slices.Contains(c.Delayed, e.Ability)
		if mark := markFor(e); on && mark != "" && !slices.Contains(list, mark) {
			list = append(list, mark)
		}
	}
	return list
}

func markFor(e core.Effect) string {
	switch c := e.Change; {
	case e.Kind == "used":
		return "ability used"
	case e.Kind == "delayed":
		return "delayed effect"
	case c == nil:
	case len(c.Loses)+len(c.Can)+len(c.Cannot)+len(c.Must) > 0:
		return e.Text
	case len(c.UnaffectedByA)+len(c.UnaffectedByB) > 0:
		return "unaffected"
	case c.Negated, c.AttacksOnly:
		return e.Text
	case len(c.Names)+len(c.Traits)+len(c.Colors) > 0:
		return "also " + strings.Join(slices.Concat(c.Names, c.Traits, c.Colors), ", ")
	}
	return ""
}

// mention puts a card that the viewer knows among the printed ones, and returns its id.
func (b *board) mention(d *core.Definition) string {
	if d == nil {
		return ""
	}
	if b.Printed[d.ID] == nil {
		b.Printed[d.ID] = newPrinted(b.rules, d)
	}
	return d.ID
}

func newPrinted(rules *core.Rulebook, d *core.Definition) *printed {
	p := newFace(d)
	if d.Back != "" {
		p.Back = newFace(rules.Card(d.Back))
	}
	if d.Front != "" {
		p.Front = newFace(rules.Card(d.Front))
	}
	return p
}

func newFace(d *core.Definition) *printed {
	p := &printed{
		ID: d.ID, Name: d.Name, AlsoNamed: d.AlsoNamed, Type: d.Type, Colors: d.Colors, Traits: d.Traits, Text: d.Text,
		Numbers: d.Numbers, Keywords: d.Keywords, Invented: d.Invented,
	}
	if d.HasSupport {
		p.Support = cmp.Or(d.Support, "Support")
	}
	for _, a := range d.Abilities {
		if a.Kind == "support" {
			p.Timings = append(p.Timings, a.Timings...)
		}
	}
	if d.Image != "" {
		// The checksum gives another file another URL, which the browser has not cached.
		p.Picture = fmt.Sprintf("picture?card=%s&v=%x", url.QueryEscape(d.ID), crc32.ChecksumIEEE([]byte(d.Image)))
	}
	return p
}
