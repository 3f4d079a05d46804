package statement

import (
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// The words that stand in for an id or a name.
const (
	anyLeader = "leader"
	anyCard   = "card" // known or not, so that a hidden card can be picked blind
	theRules  = "rules"
)

var fighterFields = []string{"dmg", "pow", "hp"}

// phrase is CARD: [A's|B's] [1st|2nd|...] (id | name | leader) [in ZONE].
type phrase struct {
	text    string
	owner   core.Player // Nobody is either
	ordinal int         // 0 is none
	words   string
	name    []string // the words one by one, if they are those of a name
	ids     []string // the pack's cards that the words can mean
	numbers []int    // of `Blank 1/7/3`
	in      place    // with no name, anywhere
}

// readPhrase looks in the pack, so it tells a typo from a card that is not in the game, and gives
// nothing away. The text is folded.
func readPhrase(v core.View, text string) (phrase, error) {
	p, ok, zoneErr := findPhrase(v, text)
	switch {
	case ok:
		return p, nil
	case p.text == "":
		return p, Unclear("a card is missing here; write its id or its name")
	case zoneErr != nil:
		return p, zoneErr
	}
	return p, noCard(v.Rulebook(), p.words)
}

// findPhrase tries each reading, since a name may itself read like "4th Hokage" or "Sage in Training".
func findPhrase(v core.View, text string) (_ phrase, found bool, zoneErr error) {
	book, text := v.Rulebook(), strings.TrimSpace(text)
	readings := []phrase{{text: text, words: text, owner: core.Nobody}}
	for _, strip := range []func(*phrase) bool{
		(*phrase).stripOwner, (*phrase).stripOrdinal,
		func(p *phrase) bool {
			i := strings.LastIndex(p.words, " in ")
			if i < 0 {
				return false
			}
			p.in, zoneErr = placeNamed(book, strings.TrimPrefix(p.words[i+len(" in "):], "the "))
			p.words = p.words[:i]
			return zoneErr == nil
		},
		(*phrase).stripNumbers,
	} {
		for _, r := range readings {
			if strip(&r) {
				readings = append(readings, r)
			}
		}
	}
	barest := readings[len(readings)-1]
	if barest.identify(book) {
		return barest, true, nil
	}
	for _, r := range readings {
		if r.identify(book) || r.findNames(book) {
			return r, true, nil
		}
	}
	for _, r := range readings {
		if r.findGainedName(v) {
			return r, true, nil
		}
	}
	return barest, false, zoneErr
}

func (p *phrase) stripOwner() bool {
	word, rest, _ := strings.Cut(p.words, "'s ")
	owner, ok := PlayerNamed(word)
	p.owner, p.words = owner, rest
	return ok && rest != ""
}

func (p *phrase) stripOrdinal() bool {
	word, rest, _ := strings.Cut(p.words, " ")
	p.ordinal, p.words = readOrdinal(word), rest
	return p.ordinal > 0 && rest != ""
}

func (p *phrase) stripNumbers() bool {
	i := strings.LastIndexByte(p.words, ' ')
	parts := strings.Split(p.words[i+1:], "/")
	if i < 0 || len(parts) != len(fighterFields) {
		return false
	}
	p.words, p.numbers = p.words[:i], nil
	for _, part := range parts {
		n, err := strconv.Atoi(part)
		if err != nil {
			return false
		}
		p.numbers = append(p.numbers, n)
	}
	return true
}

func readOrdinal(word string) int {
	n, err := strconv.Atoi(word[:max(len(word)-2, 0)])
	if err != nil || n < 1 || !slices.Contains([]string{"st", "nd", "rd", "th"}, word[len(word)-2:]) {
		return 0
	}
	return n
}

func ordinal(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return strconv.Itoa(n) + []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + "th"
}

func (p *phrase) identify(book *core.Rulebook) bool {
	if p.words == anyLeader || p.words == anyCard || p.words == theRules {
		return true
	}
	d := book.Card(p.words)
	if d != nil {
		p.ids = []string{d.ID}
	}
	return d != nil
}

func (p phrase) fits(c core.Card) bool {
	switch {
	case p.owner != core.Nobody && p.owner != c.Ref.Owner:
		return false
	case p.words == theRules || c.Ref.Zone == core.Rules:
		return p.words == theRules && c.Ref.Zone == core.Rules
	}
	return (p.in.name == "" || p.in.holds(c)) && p.namesCard(c)
}

// anywhere lists the cards in the game that the phrase can mean, and is an error if there are none.
func (p phrase) anywhere(v core.View) ([]core.Ref, error) {
	all := append([]core.Ref{{Owner: core.A}, {Owner: core.B}}, everyRef(v)...)
	if found := p.among(v, all); len(found) > 0 {
		return found, nil
	}
	if v.Viewer() != core.Judge {
		return nil, Unclear("you know of no card in this game that matches %s", quote(p.text))
	}
	return nil, Unclear("no card in this game matches %s", quote(p.text))
}

func ambiguous(text string, spellings []string) error {
	return Unclear("%s is ambiguous; write one of: %s", quote(text), strings.Join(atMost(12, spellings), " | "))
}

// Card finds the one card that `expect` or `explain` is about. Without `in ZONE` it is on the field
// or a Leader, or else in play; with elsewhere, it is looked for in the other zones too if it is not there.
func Card(v core.View, text string, elsewhere bool) (core.Ref, error) {
	p, err := readPhrase(v, textfile.Fold(text))
	if err != nil {
		return core.Ref{}, err
	}
	pool := refsIn(v, core.Leader, core.Field)
	if p.in.name != "" {
		pool = refsIn(v, p.in.zone)
	}
	found := p.among(v, pool)
	if len(found) == 0 {
		found = p.among(v, refsIn(v, packZonesInPlay(v.Rulebook())...))
	}
	if len(found) == 0 {
		if found, err = p.anywhere(v); err != nil {
			return core.Ref{}, err
		}
		if r := found[0]; r.Zone == core.Rules {
			return r, Unclear("the rules are not a card")
		} else if !elsewhere {
			return r, unmet("no card on the field matches %s; there is one in %s's %s", quote(p.text), r.Owner, zoneName(v.Rulebook(), r.Zone))
		}
	}
	if found = distinct(v, found); len(found) == 1 {
		return found[0], nil
	}
	var spellings []string
	locate := Locator(v)
	for _, r := range found {
		spellings = append(spellings, locate(r))
	}
	return core.Ref{}, ambiguous(p.text, spellings)
}
