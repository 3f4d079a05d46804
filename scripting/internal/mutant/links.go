package mutant

import (
	"slices"
	"sync"

	"github.com/yuin/gopher-lua/parse"

	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// anyName stands for a key or a helper whose name a script works out as it runs.
const anyName = "*"

// links is what a file names outside itself.
type links struct {
	values, house, helpers []string
	texts                  []string // any of which may be a card's id
}

func linksOf(f *packfile.File) *links {
	l := &links{}
	if f.Kind == packfile.Card {
		for _, e := range f.TOML().Root.Entries {
			l.addTexts(e.Value)
		}
		for _, key := range f.TOML().Root.Sub("values").Keys() {
			e, _ := f.TOML().Root.Sub("values").Get(key)
			l.addTexts(e.Value)
		}
		return l
	}
	tokens := scan(f.Text)
	// member is the name that follows a dot, after the token at i.
	member := func(i int) string {
		if tokens[i+1].kind == '.' {
			return tokens[i+2].text
		}
		return anyName
	}
	for i, t := range tokens {
		switch {
		case t.kind == parse.TString:
			l.texts = append(l.texts, t.text)
		case t.kind != parse.TIdent || i > 0 && (tokens[i-1].kind == '.' || tokens[i-1].kind == ':'):
		case t.text == "values":
			l.values = append(l.values, member(i))
		case t.text == "rules" && member(i) == "house":
			l.house = append(l.house, member(i+2))
		case t.text == "rules" && member(i) == anyName:
			l.house = append(l.house, anyName)
		case t.text == "use":
			l.helpers = append(l.helpers, helperNamed(tokens[i+1:]))
		}
	}
	return l
}

func (l *links) addTexts(value any) {
	switch v := value.(type) {
	case string:
		l.texts = append(l.texts, v)
	case []any:
		for _, item := range v {
			l.addTexts(item)
		}
	}
}

// helperNamed reads the tokens after `use`.
func helperNamed(after []token) string {
	switch {
	case after[0].kind == parse.TString:
		return after[0].text
	case after[0].kind == '(' && after[1].kind == parse.TString && after[2].kind == ')':
		return after[1].text
	}
	return anyName
}

func covers(names []string, name string) bool {
	return slices.Contains(names, name) || slices.Contains(names, anyName)
}

// Index remembers what files name. The zero Index is ready, and many goroutines may use it.
type Index struct {
	known sync.Map // a *packfile.File to its *links
}

func (x *Index) links(f *packfile.File) *links {
	l, ok := x.known.Load(f)
	if !ok {
		l, _ = x.known.LoadOrStore(f, linksOf(f))
	}
	return l.(*links)
}

// withHelpers lists a script, if there is one, and every helper that it ends up using.
func (x *Index) withHelpers(files *packfile.Snapshot, script *packfile.File) []*packfile.File {
	if script == nil {
		return nil
	}
	found := []*packfile.File{script}
	for i := 0; i < len(found); i++ {
		used := x.links(found[i]).helpers
		for _, helper := range files.Of(packfile.Helper) {
			if covers(used, helper.Name) && !slices.Contains(found, helper) {
				found = append(found, helper)
			}
		}
	}
	return found
}

// Reached lists the files that a game can depend on, given the ids of the cards that it held: the
// profiles, the rule scripts in force, those cards' files and the helpers of all these. A card that
// any of them names counts too, since a token that fails to arrive leaves no trace.
func (x *Index) Reached(pack *loader.Pack, ids []string) []*packfile.File {
	files, seen := pack.Snapshot(), map[*packfile.File]bool{}
	found, waiting := files.Of(packfile.Profile), slices.Clone(ids)
	add := func(more ...*packfile.File) {
		for _, f := range more {
			if !seen[f] {
				seen[f], found, waiting = true, append(found, f), append(waiting, x.links(f).texts...)
			}
		}
	}
	for _, script := range pack.RuleScripts() {
		add(x.withHelpers(files, script)...)
	}
	for i := 0; i < len(waiting); i++ {
		if card, script := pack.CardFiles(waiting[i]); card != nil && !seen[card] {
			add(append(x.withHelpers(files, script), card)...)
		}
	}
	return found
}
