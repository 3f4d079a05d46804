package decl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// Script is the declarations that one file made, in order.
type Script struct {
	Path  string
	Calls []*Call
}

// Card gives a card what its script declares.
func (r *Reader) Card(card *effect.Card, s Script) {
	for _, c := range s.Calls {
		if api.GlobalNamed(c.Name).Role == api.RuleDeclaration {
			hint := "move it to a script in rules/"
			if c.Name == "keyword" {
				hint = `to give this card a keyword, write keywords { "Name" }; to define one, move this to a script in rules/`
			}
			r.fault(callAt(c), hint, "`%s` belongs in a rule script, not in a card's", c.Name)
			continue
		}
		r.declare(card, card.ID, s.Path, c)
	}
}

// declare adds one declaration to a card, or to the rules card.
func (r *Reader) declare(card *effect.Card, owner, path string, c *Call) {
	at, bodiless := callAt(c), card.Type == effect.RulesType
	if bodiless && (c.Name == "support" || c.Name == "summon_requirements") {
		r.fault(at, "for a new move write `activated`, and to price a summon write `amend`", "`%s` belongs in a card's script, not in a rule script", c.Name)
		return
	}
	switch c.Name {
	case "keywords":
		r.arity(c)
		card.Keywords = append(card.Keywords, r.keywordValues(at, c.arg(0))...)
	case "deck_rule":
		card.DeckRules = append(card.DeckRules, r.deckRule(c, bodiless))
	case "summon_requirements":
		if card.Requirements != nil {
			r.fault(at, "put all the requirements in one", "this card already has `summon_requirements`, on line %d", card.Requirements.Pos.Line)
		}
		card.Requirements = r.requirements(c)
	default:
		a := r.ability(c, bodiless)
		if first := slices.IndexFunc(card.Abilities, isDamageStep); first >= 0 && isDamageStep(a) {
			pos := card.Abilities[first].Pos
			r.faultOfKind(diag.NameTaken, pos.File, at, "put both in one, or load only one of the scripts", "a pack may load only one `damage_step`, and there is one at %s", spot(pos))
			return
		}
		card.Abilities = r.adopt(card.Abilities, a, owner, path, c.Name)
	}
}

func isDamageStep(a *effect.Ability) bool { return a.Kind == effect.DamageStep }

// adopt names an ability and adds it to its owner's. The name is how the notation and a reload find it.
func (r *Reader) adopt(abilities []*effect.Ability, a *effect.Ability, owner, path, unnamed string) []*effect.Ability {
	named := a.Name != ""
	if a.Owner, a.Script = owner, path; !named {
		a.Name = unnamed
	}
	at := At{Pos: a.Pos}
	if strings.ContainsAny(a.Name, ":") {
		r.fault(at.key("name"), "leave the colon out", "an ability's name cannot hold a colon, which the notation puts before it")
	}
	i := slices.IndexFunc(abilities, func(o *effect.Ability) bool {
		moves := a.Kind == effect.Activated && o.Kind == effect.Activated && !a.Granted && !o.Granted
		return strings.EqualFold(o.Name, a.Name) && (o.Owner == owner || moves) && (o.Kind == a.Kind || named && a.Name != unnamed)
	})
	switch {
	case i < 0:
	case a.Kind == effect.Amend:
		a.Name = fmt.Sprintf("%s (%d)", a.Name, len(abilities)+1)
	case named:
		r.faultOfKind(diag.NameTaken, abilities[i].Pos.File, at.key("name"), "give one of them another name",
			"an ability named %q is already declared at %s", a.Name, spot(abilities[i].Pos))
	default:
		r.fault(at, `add name = "..."`, "a second `%s` needs a name; the first is at %s", effect.KindNames[a.Kind], spot(abilities[i].Pos))
	}
	return append(abilities, a)
}

func spot(p effect.Pos) string { return fmt.Sprintf("%s:%d", p.File, p.Line) }
