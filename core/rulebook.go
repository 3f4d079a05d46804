package core

import (
	"fmt"
	"slices"
	"sync"

	"github.com/jutsu/jutsu/core/effect"
)

// Rulebook is a loaded pack as the kernel plays it: the settings, the cards and the rule scripts.
// It is immutable, and so is everything that it returns: read, but do not write.
type Rulebook struct {
	book      *effect.Book
	defs      []*def
	abilities []*Ability

	hiddenZones      effect.ZoneSet
	delayedIn        map[string][]*effect.Ability // by script
	handAlways       bool                         // some timing allows the hand in the opponent's turn
	cardsBindPlayers bool                         // a keyword or a type forbids something to a card's owner

	recycled sync.Pool // of *Game
}

// Definition is a printed card.
type Definition struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Type   string   `json:"type"`
	Colors []string `json:"colors,omitempty"`
	Traits []string `json:"traits,omitempty"`
	Text   string   `json:"text,omitempty"`
	// Numbers has each number that the card prints, by field: "dmg", "pow", "hp", "life", its
	// support's "chakra", and the pack's own, for which a default other than 0 counts as printed.
	Numbers    map[string]int `json:"numbers,omitempty"`
	HasSupport bool           `json:"has_support,omitempty"`
	Support    string         `json:"support,omitempty"` // the support's name
	Keywords   []string       `json:"keywords,omitempty"`
	Abilities  []*Ability     `json:"abilities,omitempty"`
	Token      bool           `json:"token,omitempty"`
	Invented   bool           `json:"invented,omitempty"`
	Image      string         `json:"image,omitempty"` // a path inside the pack
	Set        string         `json:"set,omitempty"`
	// Index is its place in [Rulebook.Cards], for tables by card. It is negative for a card that
	// the pack does not list, and may change with a reload.
	Index int `json:"-"`
}

// Ability is one declaration of a card, a keyword or a rule script.
type Ability struct {
	// ID is the ability's number in this Rulebook. Owner and Name identify it across reloads.
	ID int32 `json:"id"`
	// Owner is a card's id, a keyword's name or a rule script's path.
	Owner string `json:"owner"`
	Name  string `json:"name"`
	// Kind is the declaration: "support", "activated", "trigger", "continuous", "replace", "delayed",
	// "amend" or "summon_requirements".
	Kind    string   `json:"kind"`
	Timings []string `json:"timings,omitempty"`
	Modes   []string `json:"modes,omitempty"`
	File    string   `json:"file"`
	Line    int      `json:"line"`
}

// ZoneInfo describes a zone.
type ZoneInfo struct {
	Zone   Zone   `json:"zone"`
	Name   string `json:"name"`
	SeenBy string `json:"seen_by"`         // "everyone", "owner" or "nobody"
	Limit  int    `json:"limit,omitempty"` // 0 is none; for the field, that of the Character zone
	Custom bool   `json:"custom,omitempty"`
}

// def is a printed card with what the kernel adds to it.
type def struct {
	effect.Card
	info               *Definition
	glance             glance
	words              uint64           // the WordBits of its Key
	materials          []*effect.Filter // see plainMaterials
	support, activated sole
	// overrides are the numbers that a judge gave this copy instead of the printed ones.
	overrides map[string]int
}

func (d *def) title() string {
	switch d.Index {
	case effect.RulesCard:
		return "the rules"
	case effect.BlankLeader:
		return "the Leader"
	}
	return d.Name
}

// NewRulebook wraps an indexed Book. Programs get theirs from a loaded pack; this function is for
// the loader, and is exempt from the compatibility promise as package effect is.
func NewRulebook(book *effect.Book) *Rulebook {
	r := &Rulebook{book: book, delayedIn: map[string][]*effect.Ability{}}
	for z, zone := range book.Zones {
		if zone.SeenBy != effect.SeenByEveryone {
			r.hiddenZones |= effect.Zone(z).Set()
		}
	}
	for _, a := range book.Abilities {
		if a.Kind == effect.Delayed {
			r.delayedIn[a.Script] = append(r.delayedIn[a.Script], a)
		}
		info := &Ability{ID: a.ID, Owner: a.Owner, Name: a.Name, Kind: effect.KindNames[a.Kind], File: a.Pos.File, Line: a.Pos.Line}
		for _, t := range a.Timings {
			info.Timings = append(info.Timings, t.Name)
			r.handAlways = r.handAlways || t.FromHand == effect.FromHandAlways
		}
		for _, m := range a.Modes {
			if m.Name != "" {
				info.Modes = append(info.Modes, m.Name)
			}
		}
		r.abilities = append(r.abilities, info)
	}
	for _, c := range book.Cards {
		r.defs = append(r.defs, r.newDef(c))
		r.cardsBindPlayers = r.cardsBindPlayers || c.Base.Cannot&effect.PlayerPermissions != 0
	}
	return r
}

func (r *Rulebook) newDef(c *effect.Card) *def {
	info := &Definition{
		ID: c.ID, Name: c.Name, Type: r.book.Types[c.Type].Name, Colors: c.Colors, Traits: c.Traits, Text: c.Text,
		Numbers: map[string]int{}, HasSupport: c.HasSupport, Support: c.SupportName,
		Token: c.Token, Invented: c.Invented, Image: c.Image, Set: c.Set, Index: c.Index - effect.BuiltinCards,
	}
	for i, field := range r.book.Fields {
		f := effect.NumberField(i)
		defaulted := f >= effect.BuiltinFields && c.Numbers[f] != 0
		if c.Prints(f) || defaulted || f == effect.Life && c.Type == effect.LeaderType || f == effect.Chakra && c.HasSupport {
			info.Numbers[field.Name] = int(c.Numbers[f])
		}
	}
	for _, k := range c.Keywords {
		info.Keywords = append(info.Keywords, r.keywordName(k.Keyword, k.N))
	}
	for _, a := range c.Abilities {
		info.Abilities = append(info.Abilities, r.abilities[a.ID])
	}
	if c.Requirements != nil {
		info.Abilities = append(info.Abilities, r.abilities[c.Requirements.Ability.ID])
	}
	d := &def{Card: *c, info: info, materials: plainMaterials(c.Requirements), support: soleOf(c, effect.SupportAbility), activated: soleOf(c, effect.Activated)}
	d.words = effect.WordBits([]string{c.Key.ID, c.Key.Name}) | effect.WordBits(c.Key.Traits) | effect.WordBits(c.Key.Colors)
	if d.glance = glanceAt(d, r.book); c.SupportWindows != 0 {
		d.Watch.Prices = 1 << min(d.glance.supportChakra, 31)
	}
	return d
}

func (r *Rulebook) keywordName(k uint8, n int32) string {
	keyword := r.book.Keywords[k]
	if keyword.Number == effect.NoNumber {
		return keyword.Name
	}
	return fmt.Sprintf("%s %d", keyword.Name, n)
}

// Cards lists the pack's cards.
func (r *Rulebook) Cards() []*Definition {
	cards := make([]*Definition, 0, len(r.defs))
	for _, d := range r.defs[effect.BuiltinCards:] {
		cards = append(cards, d.info)
	}
	return cards
}

// Card finds a card by its id, in any letter case, or returns nil. Beside the pack's cards there are
// "Blank", a Character without text, and "Leader", a Leader without text.
func (r *Rulebook) Card(id string) *Definition {
	if c := r.book.Card(id); c != nil {
		return r.defs[c.Index].info
	}
	return nil
}

// Abilities lists the abilities of every card, keyword and rule script, by ID.
func (r *Rulebook) Abilities() []*Ability { return slices.Clone(r.abilities) }

// Keywords maps each keyword to its text, in which {n} stands for its number.
func (r *Rulebook) Keywords() map[string]string {
	texts := make(map[string]string, len(r.book.Keywords))
	for _, k := range r.book.Keywords {
		texts[k.Name] = k.Text
	}
	return texts
}

// Fields lists the number fields: "dmg", "pow", "hp", "life", "chakra", then the pack's own.
func (r *Rulebook) Fields() []string {
	var names []string
	for _, f := range r.book.Fields {
		names = append(names, f.Name)
	}
	return names
}

// Zones lists the zones that hold visible cards: all but Rules.
func (r *Rulebook) Zones() []ZoneInfo {
	var zones []ZoneInfo
	for i, z := range r.book.Zones {
		info := ZoneInfo{Zone: Zone(i), Name: z.Name, SeenBy: effect.SeenByNames[z.SeenBy], Limit: z.Limit, Custom: i >= int(effect.BuiltinZones)}
		switch info.Zone {
		case Rules, gone:
			continue
		case Field:
			info.Limit = r.book.Settings.Characters
		case Support:
			info.Limit = r.book.Settings.Supports
		}
		zones = append(zones, info)
	}
	return zones
}

// HasEXZone reports whether EX Characters stand in a zone of their own.
func (r *Rulebook) HasEXZone() bool { return r.book.Settings.EXZone }

// HasBattlePhase reports whether a turn has a Battle phase. Without one, attacks are Main moves.
func (r *Rulebook) HasBattlePhase() bool { return r.book.Settings.BattlePhase }
