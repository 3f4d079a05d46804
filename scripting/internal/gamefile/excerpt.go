package gamefile

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/loader"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// An Excerpt is the short cut of a replay with many reloads: it leaves out the cards that the game
// cannot meet, so that each pack on the way is small. A card stays if it is a token, or if its id or its
// back's is written in the game's lines, in the rules or in the files of a card that stays. All stay if
// one of those files has a player name a card. Whoever replays
// with an Excerpt replays with whole packs if a line fails. The nil Excerpt leaves nothing out.
type Excerpt map[string]bool // the paths that are left out

// leastLeftOut is the number of files below which whole packs are quick enough.
const leastLeftOut = 200

// candidate is a card in all its versions.
type candidate struct {
	files      []File
	ids, names [][]string // each as its words
	token      bool
}

// NewExcerpt takes a game's lines, its start included, and every version of every file. What known has
// parsed already is not parsed again; it may be nil.
func NewExcerpt(lines []string, files []File, known *scripting.Pack) Excerpt {
	written, given, chosen := wordSet{}, wordSet{}, wordSet{}
	for _, line := range lines {
		// Only `given` brings in a card by its name, and only `choose` names one that is in no zone.
		if written.add(line); slices.Contains(words(line), "given") {
			given.add(line)
		} else if slices.Contains(words(line), "choose") {
			chosen.add(line)
		}
	}
	cards, namesAny := map[string]*candidate{}, false
	for _, f := range files {
		if !strings.HasPrefix(f.Path, "sets/") {
			if !strings.HasPrefix(f.Path, "decks/") {
				written.add(f.Text)
				namesAny = namesAny || f.namesACard()
			}
			continue
		}
		stem := textfile.Fold(strings.TrimSuffix(f.Path, path.Ext(f.Path)))
		if cards[stem] == nil {
			cards[stem] = &candidate{}
		}
		cards[stem].add(f, known)
	}
	for grown := true; grown; {
		grown = false
		for stem, c := range cards {
			if c.token || slices.ContainsFunc(c.ids, written.hasAll) || slices.ContainsFunc(c.names, given.hasAny) || slices.ContainsFunc(c.names, chosen.hasAll) {
				for _, f := range c.files {
					written.add(f.Text)
					namesAny = namesAny || f.namesACard()
				}
				delete(cards, stem)
				grown = true
			}
		}
	}
	out := Excerpt{}
	for _, c := range cards {
		for _, f := range c.files {
			out[f.Path] = true
		}
	}
	if namesAny || len(out) < leastLeftOut {
		return nil
	}
	return out
}

func (c *candidate) add(f File, known *scripting.Pack) {
	if c.files = append(c.files, f); f.Deleted || !strings.EqualFold(path.Ext(f.Path), ".toml") {
		return
	}
	keys := parsed(f, known).Root
	id, _ := keys.Get("id")
	name, _ := keys.Get("name")
	token, _ := keys.Get("token")
	c.ids, c.names = append(c.ids, words(fmt.Sprint(id.Value))), append(c.names, words(fmt.Sprint(name.Value)))
	if back, ok := keys.Get("back"); ok { // a back face needs its front
		c.ids = append(c.ids, words(fmt.Sprint(back.Value)))
	}
	others, _ := keys.Get("also_named")
	list, _ := others.Value.([]any)
	for _, other := range list {
		c.names = append(c.names, words(fmt.Sprint(other)))
	}
	c.token = c.token || token.Value == true
	back, _ := keys.Get("back")
	if backID, isID := back.Value.(string); isID {
		c.ids = append(c.ids, words(backID))
	}
}

// namesACard reports whether a script may ask for the name of any card in the pack.
func (f File) namesACard() bool { return strings.Contains(f.Text, "name_card") }

func parsed(f File, known *scripting.Pack) *tomlfile.File {
	if known != nil {
		if same := (*loader.Pack)(known).Snapshot().At(f.Path); same != nil && sameText(same.Text, f.Text) {
			return same.TOML()
		}
	}
	return tomlfile.Parse(f.Path, f.Text)
}

// Of is the files that stay.
func (e Excerpt) Of(files []File) (kept []File) {
	for _, f := range files {
		if !e[f.Path] {
			kept = append(kept, f)
		}
	}
	return kept
}

func words(text string) []string {
	all := strings.FieldsFunc(textfile.Fold(text), func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	for i, word := range all {
		all[i] = strings.Trim(word, "-")
	}
	return all
}

type wordSet map[string]bool

func (s wordSet) add(text string) {
	for _, word := range words(text) {
		s[word] = true
	}
}

func (s wordSet) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

func (s wordSet) hasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !s[word] })
}
