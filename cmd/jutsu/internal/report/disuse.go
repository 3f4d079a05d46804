package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
)

// Concern is a card or a rule script that a change touches.
type Concern struct {
	Owner    string // a card's id, or a rule script's path
	Name     string // the card's, or ""
	BodyOnly bool   // only numbers that count in a fight changed, so its abilities are beside the point
	Added    string // if it is not "", the concern is just this ability, which the pack as it is lacks
}

// covers reports whether something that was hardly used is what the change is about.
func (c Concern) covers(d sim.Disuse) bool {
	switch {
	case d.Ability == nil:
		return d.Owner == c.Owner && c.Added == ""
	case c.Added != "":
		return d.Owner == c.Owner && d.Ability.Name == c.Added
	}
	return !c.BodyOnly && (d.Owner == c.Owner || d.Ability.File == c.Owner)
}

// disused finds what a change touches and neither arm made use of, and the cards that neither arm had.
func disused(concerns []Concern, c sim.Comparison) (idle []sim.Disuse, unplayed []string) {
	idle, unplayed = []sim.Disuse{}, []string{}
	if c.Pairs == 0 {
		return idle, unplayed
	}
	for _, concern := range concerns {
		played := func(card sim.CardStats) bool { return card.ID == concern.Owner }
		before, after := slices.ContainsFunc(c.Base.Cards, played), slices.ContainsFunc(c.Changed.Cards, played)
		if concern.Name != "" && !before && !after {
			unplayed = append(unplayed, concern.Owner+" "+concern.Name)
		}
		for _, d := range c.Changed.HardlyUsed {
			// What the bots used until the change made it useless is no blind spot.
			isNew := concern.Added != "" || !before && concern.Name != ""
			if concern.covers(d) && (isNew || hasDisuse(c.Base.HardlyUsed, d)) && !hasDisuse(idle, d) {
				idle = append(idle, d)
			}
		}
	}
	return idle, unplayed
}

// hasDisuse finds the same card or ability in a list from another pack.
func hasDisuse(list []sim.Disuse, d sim.Disuse) bool {
	return slices.ContainsFunc(list, func(o sim.Disuse) bool {
		return o.Owner == d.Owner && (o.Ability == nil) == (d.Ability == nil) && (d.Ability == nil || o.Ability.Name == d.Ability.Name)
	})
}

// hardlyUsed is the section that says what so many games can say little about.
func hardlyUsed(list []sim.Disuse, games int) section {
	s := section{Title: "What the bots hardly used"}
	for _, d := range list {
		what, verb := strings.TrimSpace(d.Owner+" "+d.Name)+":", "played"
		if a := d.Ability; a != nil {
			what, verb = fmt.Sprintf("%s %s (%s:%d)", what, a.Name, a.File, a.Line), "fired"
		}
		if d.Uses == 0 {
			s.List = append(s.List, what+" never "+verb)
		} else {
			s.List = append(s.List, fmt.Sprintf("%s %s %s in %s", what, verb, counted(d.Uses, "time"), counted(games, "game")))
		}
	}
	if len(list) == 0 {
		s.Text = []string{"Nothing."}
	} else {
		s.Note = "Its moment seldom came, or the bots saw no gain in it. The expert bot learns what pays off later, and the random bot tries whatever is legal."
	}
	return s
}
