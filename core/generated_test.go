package core_test

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/jutsu/jutsu/core"
)

//go:embed testdata/grammar.txt
var grammarText string

var grammar = readGrammar(grammarText)

func readGrammar(text string) map[string][]string {
	rules, name := map[string][]string{}, ""
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\r", ""), "\n") {
		if choice, indented := strings.CutPrefix(line, "\t"); indented {
			rules[name] = append(rules[name], choice)
		} else {
			name = line
		}
	}
	rules["nothing"] = []string{""}
	return rules
}

var placeholder = regexp.MustCompile(`<[a-z][a-z_' ]*\??>`)

func expand(rule string, r *rand.Rand) string {
	if grammar[rule] == nil {
		panic("the grammar has no rule " + rule)
	}
	return placeholder.ReplaceAllStringFunc(oneOf(r, grammar[rule]...), func(mark string) string {
		name, optional := strings.CutSuffix(mark[1:len(mark)-1], "?")
		if optional && r.IntN(3) > 0 {
			return ""
		}
		return expand(name, r)
	})
}

// ruleFeatures are the rules of the grammar that declare something which a pack may do without.
var ruleFeatures = []string{"stage", "ex_deck", "training", "block", "damage_step"}

// unusualWords take a game off the short cuts that list moves. A third of the packs have none of them.
var unusualWords = []string{"amend", "inherited", "gift", "stays", "once_per_game", `", zone =`, "must", "summon_requirements { from"}

// cardWriter writes a pack from the grammar.
type cardWriter struct {
	*parts
	avoided []string
	calm    bool
}

// write expands a rule to a text that has none of the avoided words.
func (w *cardWriter) write(rule string, r *rand.Rand, avoided ...string) string {
	if w.calm && grammar["calm "+rule] != nil {
		rule = "calm " + rule
	}
	for {
		text := expand(rule, r)
		if !slices.ContainsFunc(slices.Concat(w.avoided, avoided), func(word string) bool { return strings.Contains(text, word) }) {
			return text
		}
	}
}

// perhaps writes a line of a script, with what that needs declared before it, or else nothing.
func (w *cardWriter) perhaps(rule string) string {
	r, present := w.next()
	if !present {
		return ""
	}
	text := w.write(rule, r) + "\n"
	if strings.Contains(text, "later") {
		text = w.write("delayed", r, "later") + "\n" + text
	}
	if strings.Contains(text, "gift") {
		text = "local gift = " + w.write("gift", r, "gift", "later") + "\n" + text
	}
	return strings.ReplaceAll(text, "@", strconv.Itoa(w.count))
}

func (w *cardWriter) ruleScript() (lua string) {
	ordinary := w.dice().IntN(3) == 0 || w.calm
	if ordinary {
		w.avoided = slices.Clone(unusualWords)
	}
	if w.dice().IntN(2) == 0 { // a pack that recalls nothing spares a game its memory
		w.avoided = append(w.avoided, "happened", "tally")
	}
	var declared []string
	for _, feature := range ruleFeatures {
		if _, present := w.next(); present && !ordinary {
			declared = append(declared, feature)
		} else {
			w.avoided = append(w.avoided, feature)
		}
	}
	for _, rule := range append([]string{"foundations", "lab timing"}, declared...) {
		lua += w.write(rule, w.dice(), "gift", "later") + "\n"
	}
	for range len(ruleFeatures) - len(declared) {
		w.dice() // so that the parts which follow keep their numbers
	}
	abilities := ""
	if r, present := w.next(); present {
		abilities = w.write("keyword's ability", r, "gift", "later")
	}
	return lua + `keyword { name = "Odd", number = "sum", abilities = { ` + abilities + " } }\n" + w.perhaps("rule") + w.perhaps("rule") + w.perhaps("rule")
}

// card writes a card's two files.
func (w *cardWriter) card(files map[string]string, id, kind, more string) {
	r := w.dice()
	toml := fmt.Sprintf("id = %q\nname = 'Made%s'\ntype = %q\ncolor = 'red'\ntraits = ['T%d']\ndmg = %d\npow = %d\n%s", id, id[2:], kind, r.IntN(2), 1+r.IntN(2), r.IntN(8), more)
	lua := w.perhaps("ability") + w.perhaps("ability") + w.perhaps("ability") + w.perhaps("keywords")
	requirements, support := w.perhaps("requirements"), w.perhaps("support")
	if kind == "ex" || kind != "leader" && r.IntN(4) == 0 {
		lua += requirements
	}
	if kind != "leader" {
		toml += fmt.Sprintf("hp = %d\n", 1+r.IntN(6))
	}
	if kind != "leader" && support != "" {
		toml, lua = toml+fmt.Sprintf("[support]\nname = 'Art'\nchakra = %d\n", r.IntN(2)), lua+support
	}
	files["sets/lab/"+id+".toml"] = toml
	if lua != "" {
		files["sets/lab/"+id+".lua"] = lua
	}
}

// generatedTrial is a game of cards and rules that are drawn from the whole vocabulary.
func generatedTrial(t *rapid.T) trial { return (&cardWriter{parts: drawParts(t)}).trial() }

// calmTrial is one of plain cards, which seldom answer each other.
func calmTrial(t *rapid.T) trial {
	tr := (&cardWriter{parts: drawParts(t), calm: true}).trial()
	tr.withBots = true
	return tr
}

func (w *cardWriter) trial() trial {
	tr := trial{profile: "standard", files: map[string]string{"rules/lab.lua": w.ruleScript()}, mayFault: true}
	w.card(tr.files, "G-0", "leader", "back = 'G-L'\n")
	w.card(tr.files, "G-L", "leader", "")
	w.card(tr.files, "G-B", "character", "")
	w.card(tr.files, "G-T", "character", "token = true\n")
	deck, kinds := core.DeckList{Cards: []core.DeckEntry{{ID: "G-0", Count: 1}}}, []string{"character", "character", "ex", "stage"}
	for i := 1; i <= 8; i++ {
		id, kind, more := fmt.Sprint("G-", i), oneOf(w.dice(), kinds...), oneOf(w.dice(), "", "", "also_named = ['Made0']\n")
		if i <= 4 || slices.Contains(w.avoided, kind) {
			kind = "character"
		}
		if i <= 1 {
			more += "back = 'G-B'\n"
		}
		w.card(tr.files, id, kind, more)
		deck.Cards = append(deck.Cards, core.DeckEntry{ID: id, Count: 3})
	}
	tr.set = append(w.settings(), "deck.size=12", "deck.max_size=24")
	tr.setup, tr.picks = w.setup(), w.picks(300)
	tr.setup.A, tr.setup.B = deck, deck
	return tr
}

// unwritten are the words of the reference that make no difference to the kernel.
var unwritten = []string{"use", "values", "rules"}

func TestGeneratedCardsUseEveryWord(t *testing.T) {
	reference, err := os.ReadFile("../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	written, trials := map[string]bool{}, rapid.Custom(generatedTrial)
	for seed := range 120 {
		for path, text := range trials.Example(seed).files {
			for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') }) {
				written[word] = written[word] || strings.HasSuffix(path, ".lua")
			}
		}
	}
	words := wordsOfReference(string(reference))
	if !slices.Contains(words, "put_under") || !slices.Contains(words, "control_changed") || !slices.Contains(words, "inherited") {
		t.Fatalf("the reference's verbs, events and keys were not all found, only %q", words)
	}
	for _, word := range words {
		if !written[word] && !slices.Contains(unwritten, word) {
			t.Errorf("no generated script says %q; add it to testdata/grammar.txt", word)
		}
	}
}

// wordsOfReference finds every global, member and key in the reference's tables, and the events,
// durations and permissions in its lists.
func wordsOfReference(text string) (words []string) {
	_, tables, _ := strings.Cut(text, "## Globals")
	for _, row := range regexp.MustCompile("(?m)^\\| \\**`[.:]?([a-z_]+)").FindAllStringSubmatch(tables, -1) {
		words = append(words, row[1])
	}
	for _, list := range regexp.MustCompile(`### (?:EventName|Duration|Permission)\s+(.*)`).FindAllStringSubmatch(text, -1) {
		words = append(words, strings.Fields(strings.ReplaceAll(list[1], "`", ""))...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}
