package decl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// change reads the keys that `gets` and `continuous` share.
func (r *Reader) change(at At, t *Table, continuous bool) *effect.Change {
	c := &effect.Change{
		Gains:   r.keywordValues(at.key("gains"), t.Get("gains")),
		Loses:   effect.KeywordSet(r.words(at.key("loses"), t.Get("loses"), "keyword", r.keywordNames())),
		Can:     r.permissions(at, t, "can"),
		Cannot:  r.permissions(at, t, "cannot"),
		Shield:  r.shield(at.key("unaffected_by"), t.Get("unaffected_by")),
		Negated: r.flag(at, t, "negated"),
	}
	own := r.withoutFields(t)
	c.Must = effect.Permission(r.words(at.key("must"), own.Get("must"), "duty", effect.PermissionNames[:1]))
	c.Abilities, c.Words = r.grants(at.key("abilities"), own.Get("abilities")), r.gainedWords(at, own)
	if v := own.Get("attacks_only"); v != nil {
		c.AttacksOnly = r.filter(at.key("attacks_only"), v)
		if c.AttacksOnly.Inline {
			r.faultOnUse(at.key("attacks_only"), "make the filter at the top level, with local", "a lasting `attacks_only` cannot keep a `where` that is written inside an effect")
		}
	}
	r.borrowed(at, own, c)
	for i, key := range t.Keys {
		if field, isField := r.Book.FieldNamed(key); isField {
			c.Numbers = append(c.Numbers, r.numberChange(at.key(key), t.Values[i], field, continuous))
		}
	}
	if lasts := t.Get("lasts"); lasts != nil {
		c.Lasts = effect.Duration(max(r.word(at.key("lasts"), lasts, "duration", effect.DurationNames), 0))
	}
	return c
}

// withoutFields leaves out the keys that are number fields. A pack's own field wins over a newer key of its name.
func (r *Reader) withoutFields(t *Table) *Table {
	own := &Table{}
	for i, key := range t.Keys {
		if _, isField := r.Book.FieldNamed(key); !isField {
			own.Set(key, t.Values[i])
		}
	}
	return own
}

// borrowed reads the keys that only `gets` has.
func (r *Reader) borrowed(at At, t *Table, c *effect.Change) {
	group := func(key string) *effect.Group {
		v := t.Get(key)
		cards, isGroup := v.(effect.Group)
		if isGroup {
			return &cards
		} else if v != nil {
			r.wrong(at.key(key), v, "cards", "give cards, such as ctx.targets")
		}
		return nil
	}
	c.CopyOf, c.AbilitiesOf, c.Controller = group("copy_of"), group("abilities_of"), r.player(at.key("controller"), t.Get("controller"))
	uses := t.Get("uses")
	if uses == nil {
		return
	}
	c.Uses = r.number(at.key("uses"), uses, false)
	if t.Get("abilities") == nil && t.Get("abilities_of") == nil && t.Get("copy_of") == nil {
		r.fault(at.key("uses"), "add abilities = { ... }, or remove `uses`", "`uses` counts the uses of granted abilities, and there are none")
	} else if uses == 0.0 {
		r.faultOnUse(at.key("uses"), "leave `uses` out for any number", "`uses` must be 1 or more")
	}
}

func (r *Reader) player(at At, v Value) *effect.Who {
	who, isPlayer := v.(effect.Who)
	if isPlayer {
		return &who
	} else if v != nil {
		r.wrong(at, v, "a player", "write ctx.you or ctx.opponent")
	}
	return nil
}

func (r *Reader) grants(at At, v Value) (origins []effect.Origin) {
	for _, item := range r.items(at, r.anyOf(at, v)) {
		c, isCall := item.(*Call)
		if !isCall || api.GlobalNamed(c.Name).Returns != "Ability" || c.Name == "delayed" {
			r.wrong(at, item, "a list of abilities", "write local shield = replace { granted = true, ... } at the top level, and abilities = { shield }")
			continue
		}
		if keys, isTable := c.arg(0).(*Table); isTable && keys.Get("granted") != true && !unknown(keys.Get("granted")) {
			r.faultOnUse(at, "add granted = true to it", "the `%s` at %s cannot be granted: it is its own card's", c.Name, spot(c.Pos))
		}
		origins = append(origins, c.Origin)
	}
	return origins
}

func (r *Reader) gainedWords(at At, t *Table) *effect.Words {
	w := &effect.Words{}
	read := func(key string) (written, folded []string) {
		for _, item := range r.items(at.key(key), r.cardWords(at.key(key), t.Get(key))) {
			word := r.name(at.key(key), item)
			written, folded = append(written, word), append(folded, textfile.Fold(word))
			r.Mentions = append(r.Mentions, Mention{Key: "gains " + strings.TrimSuffix(key, "s"), Word: word, At: at})
		}
		return written, folded
	}
	w.Names, w.Key.AlsoNamed = read("names")
	w.Traits, w.Key.Traits = read("traits")
	w.Colors, w.Key.Colors = read("colors")
	if len(w.Names)+len(w.Traits)+len(w.Colors) == 0 {
		return nil
	}
	return w
}

// mustChange refuses a change that says only when, where and for how long.
func (r *Reader) mustChange(at At, t *Table) {
	changes := func(key string) bool {
		_, isField := r.Book.FieldNamed(key)
		return isField || !slices.Contains([]string{"lasts", "name", "when", "affects", "zone", "inherited", "granted"}, key)
	}
	if !slices.ContainsFunc(t.Keys, changes) {
		r.fault(at, "add what changes, such as pow = 1 or cannot = { \"attack\" }", "%s changes nothing", at.What)
	}
}

func (r *Reader) permissions(at At, t *Table, key string) effect.Permission {
	return effect.Permission(r.words(at.key(key), t.Get(key), "permission", effect.PermissionNames))
}

func (r *Reader) numberChange(at At, v Value, field effect.NumberField, continuous bool) effect.NumberChange {
	n := effect.NumberChange{Field: field}
	if field == effect.Life {
		r.fault(at, "use gain_life or lose_life on the player", "Life is the player's, and a lasting effect cannot change it")
	}
	if c, ok := v.(*Call); ok && api.GlobalNamed(c.Name).Returns == "Modifier" {
		if n.How = effect.Times; c.Name == "set_to" {
			n.How = effect.SetTo
		}
		r.arity(c)
		at, v = At{Pos: c.Pos, What: "the number of `" + c.Name + "`"}, c.arg(0)
	}
	f, isFunction := v.(Function)
	switch {
	case isFunction && !continuous:
		r.faultOnUse(at, "work the number out now, or use `continuous` for one that follows the game", "%s cannot be a function here: a resolved effect keeps a number", at.What)
	case isFunction && n.How == effect.Add:
		n.Fn = f.As(AsModifier, r.Script)
	case isFunction:
		n.Fn = f.As(AsAmount, r.Script)
	default:
		n.N = r.number(at, v, n.How == effect.Add)
	}
	return n
}

// keywordValues reads keywords as cards have them: "Rush", "Pierce 2".
func (r *Reader) keywordValues(at At, v Value) (list []effect.KeywordValue) {
	for _, item := range r.items(at, v) {
		names, n, numbered := r.keywordNames(), 0.0, false
		if s, ok := item.(string); ok && indexFolded(names, s) < 0 {
			s = strings.TrimSpace(s)
			cut := strings.LastIndexByte(s, ' ')
			if number, err := strconv.ParseFloat(s[cut+1:], 64); err == nil && cut > 0 {
				item, n, numbered = s[:cut], number, true
			}
		}
		k := r.word(at, item, "keyword", names)
		if k < 0 {
			continue
		}
		switch keyword := r.Book.Keywords[k]; {
		case numbered && keyword.Number == effect.NoNumber:
			r.fault(at, "write "+strconv.Quote(keyword.Name), "the keyword %s takes no number", keyword.Name)
		case !numbered && keyword.Number != effect.NoNumber:
			r.fault(at, "write "+strconv.Quote(keyword.Name+" 1"), "the keyword %s needs a number", keyword.Name)
		}
		at.What = "the number of " + names[k]
		list = append(list, effect.KeywordValue{Keyword: uint8(k), N: r.number(at, n, false)})
	}
	return list
}

func (r *Reader) shield(at At, v Value) (shield effect.Shield) {
	if v == nil {
		return 0
	}
	const all = 1<<(effect.Delayed+1) - 1
	t := r.table(at, v, "ShieldKeys")
	kinds := r.words(at.key("kind"), r.anyOf(at.key("kind"), t.Get("kind")), "kind of effect", api.EffectKinds)
	if kinds == 0 {
		kinds = all
	} else if kinds > all {
		kinds = kinds&all | all&^(1<<effect.SupportAbility)
	}
	side := r.side(at.key("side"), t.Get("side"))
	if side != effect.Opponents {
		shield |= effect.Shield(kinds)
	}
	if side != effect.Yours {
		shield |= effect.Shield(kinds).Swapped()
	}
	return shield
}
