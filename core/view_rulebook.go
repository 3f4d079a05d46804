package core

import (
	"fmt"
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Definition is a printed card.
type Definition struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	AlsoNamed []string `json:"also_named,omitempty"`
	Type      string   `json:"type"`
	Colors    []string `json:"colors,omitempty"`
	Traits    []string `json:"traits,omitempty"`
	Text      string   `json:"text,omitempty"`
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
	Back       string         `json:"back,omitempty"`  // the id of its other face, if it is a front
	Front      string         `json:"front,omitempty"` // the id of its other face, if it is a back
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
	// "amend", "summon_requirements" or "damage_step".
	Kind    string   `json:"kind"`
	Timings []string `json:"timings,omitempty"`
	Modes   []string `json:"modes,omitempty"`
	File    string   `json:"file"`
	Line    int      `json:"line"`
	// A Granted ability works only for those that an effect gives it to, and an Inherited one only for the
	// card that its own lies under.
	Granted   bool `json:"granted,omitempty"`
	Inherited bool `json:"inherited,omitempty"`
}

// ZoneInfo describes a zone.
type ZoneInfo struct {
	Zone   Zone   `json:"zone"`
	Name   string `json:"name"`
	SeenBy string `json:"seen_by"`         // "everyone", "owner" or "nobody"
	Limit  int    `json:"limit,omitempty"` // 0 is none; for the field, that of the Character zone
	Custom bool   `json:"custom,omitempty"`
	InPlay bool   `json:"in_play,omitempty"` // abilities work there
}

func describeAbility(a *effect.Ability) *Ability {
	info := &Ability{
		ID: a.ID, Owner: a.Owner, Name: a.Name, Kind: effect.KindNames[a.Kind], File: a.Pos.File, Line: a.Pos.Line,
		Granted: a.Granted, Inherited: a.Inherited,
	}
	for _, t := range a.Timings {
		info.Timings = append(info.Timings, t.Name)
	}
	for _, m := range a.Modes {
		if m.Name != "" {
			info.Modes = append(info.Modes, m.Name)
		}
	}
	return info
}

func (r *Rulebook) describeCard(c *effect.Card) *Definition {
	info := &Definition{
		ID: c.ID, Name: c.Name, AlsoNamed: c.AlsoNamed, Type: r.book.Types[c.Type].Name, Colors: c.Colors, Traits: c.Traits, Text: c.Text,
		Numbers: map[string]int{}, HasSupport: c.HasSupport, Support: c.SupportName,
		Token: c.Token, Invented: c.Invented, Image: c.Image, Set: c.Set, Index: c.Index - effect.BuiltinCards,
	}
	if back := r.book.Back(c); back != nil {
		info.Back = back.ID
	}
	if front := r.book.Front(c); front != nil {
		info.Front = front.ID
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
	return info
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

// Zones lists the zones that hold visible cards: all but Rules, and Under, whose cards are in
// their host's [Card.Under].
func (r *Rulebook) Zones() []ZoneInfo {
	var zones []ZoneInfo
	for i, z := range r.book.Zones {
		info := ZoneInfo{Zone: Zone(i), Name: z.Name, SeenBy: effect.SeenByNames[z.SeenBy], Limit: z.Limit, Custom: i >= int(effect.BuiltinZones)}
		info.InPlay = r.zonesInPlay&info.Zone.set() != 0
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

// Phases lists the phases of a turn by name, in order, a pack's own included.
func (r *Rulebook) Phases() (names []string) {
	for _, p := range r.book.PhaseOrder() {
		if p != effect.BattlePhase || r.HasBattlePhase() {
			names = append(names, r.book.Phases[p].Name)
		}
	}
	return names
}

// Steps lists the steps of an attack by name, in order, a pack's own included.
func (r *Rulebook) Steps() (names []string) {
	for _, row := range r.attackRows {
		if row.step != effect.NoStep {
			names = append(names, row.of)
		}
	}
	return slices.Compact(names)
}
