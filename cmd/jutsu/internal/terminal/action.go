package terminal

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
)

// action is what is going on between the two sides: lasting effects, the attack and the chain.
func (b board) action() []line {
	var attack, chain []line
	if c, ok := b.Combat(); ok {
		end := func(r *core.Ref) string {
			if r == nil {
				return "(gone)"
			}
			return b.owned(*r)
		}
		attack = []line{say(alarm, "%s → %s", end(c.Attacker), end(c.Target))}
		if c.Interrupted {
			attack[0] = join(" ", attack[0].in(dim), say(yellow, "interrupted"))
		}
	}
	for i, l := range b.Chain() {
		row := join(" ", say(bold, "%d.", i+1), say(playerStyle(l.Player), "%s", l.Player), say(plain, "%s", abilityName(l.Card, l.Ability)))
		row = join(": ", row, say(plain, "%s", l.Mode))
		if l.X > 0 {
			row = join(", ", row, say(plain, "X = %d", l.X))
		}
		var targets []line
		for _, r := range l.Targets {
			targets = append(targets, say(plain, "%s", b.owned(r)))
		}
		if row = join(" → ", row, join(", ", targets...)); l.Negated {
			row = join(" ", row.in(dim), say(red, "negated"))
		}
		chain = append(chain, row)
	}
	rows := slices.Concat(b.labelled("effects", b.effects()), b.labelled("attack", attack), b.labelled("chain", chain))
	end := []line{say(dim, "%s", strings.Repeat("─", b.width))}
	if len(rows) == 0 {
		return end
	}
	return slices.Concat(end, rows, end)
}

// effects has a row for each thing that is in force, with all that it is on.
func (b board) effects() (rows []line) {
	type deed struct{ text, origin string }
	var deeds []deed
	subjects := map[deed][]string{}
	for _, e := range gather(wording.Effects(b.View)) {
		on, d := e.Player.String(), deed{e.Text, e.Lasts}
		if e.Card != nil {
			on = b.owned(*e.Card)
		}
		if source := wording.Source(e); source != "" {
			d.origin = "from " + source + ", " + e.Lasts
		}
		if subjects[d] == nil {
			deeds = append(deeds, d)
		}
		subjects[d] = append(subjects[d], cmp.Or(b.awaitedBy(e), on))
	}
	for _, d := range deeds {
		rows = append(rows, join(" ", say(plain, "%s: %s", strings.Join(subjects[d], ", "), d.text), say(dim, "(%s)", d.origin)))
	}
	return rows
}

// awaitedBy names the cards that a delayed effect was given, or is "".
func (b board) awaitedBy(e core.Effect) string {
	if e.Kind != "delayed" {
		return ""
	}
	var names []string
	for _, z := range b.Rulebook().Zones() {
		for _, c := range slices.Concat(b.Cards(core.A, z.Zone), b.Cards(core.B, z.Zone)) {
			if slices.Contains(c.Delayed, e.Ability) {
				names = append(names, b.owned(c.Ref))
			}
		}
	}
	return strings.Join(names, ", ")
}

// gather makes one effect of those that differ only in what they change, and leaves out spent uses.
func gather(effects []core.Effect) []core.Effect {
	var list []core.Effect
	for _, e := range effects {
		i := slices.IndexFunc(list, func(o core.Effect) bool {
			sameCard := o.Card == e.Card || o.Card != nil && e.Card != nil && *o.Card == *e.Card
			return sameCard && o.Player == e.Player && o.Source == e.Source && o.Ability == e.Ability && o.Lasts == e.Lasts
		})
		if e.Kind != "used" && i >= 0 {
			list[i].Text += ", " + e.Text
		} else if e.Kind != "used" {
			list = append(list, e)
		}
	}
	return list
}

func (b board) owned(r core.Ref) string {
	return r.Owner.String() + "'s " + cardName(b.Card(r).Printed).render(false)
}
