package loader

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/scripting/internal/decklist"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// Decks lists the names of the decks in decks/, sorted. Not all need be legal under this profile.
func (p *Pack) Decks() []string { return p.files.Names(packfile.Deck) }

// DefaultDecks is the setting play.decks: the names of A's deck and B's.
func (p *Pack) DefaultDecks() [2]string {
	names := p.rules.values["play.decks"].([]any)
	return [2]string{names[0].(string), names[1].(string)}
}

// Deck reads one of the pack's own decks, as [Pack.ReadDeck] does.
func (p *Pack) Deck(name string) (core.DeckList, error) {
	f := p.files.Find(packfile.Deck, name)
	if f == nil {
		return core.DeckList{}, diag.List{p.noDeck(diag.Diagnostic{}, name)}
	}
	if known, ok := p.decks.Load(f); ok {
		return core.DeckList{Name: f.Name, Cards: slices.Clone(known.([]core.DeckEntry))}, nil
	}
	entries, faults := p.readOwnDeck(f)
	if faults.HasErrors() {
		return core.DeckList{}, faults
	}
	p.decks.Store(f, slices.Clone(entries))
	return core.DeckList{Name: f.Name, Cards: entries}, nil
}

func (p *Pack) noDeck(at diag.Diagnostic, name string) diag.Diagnostic {
	at.Message, at.Hint = fmt.Sprintf("the pack has no deck %q", name), oneOf(name, "decks", p.Decks())
	return at
}

// ReadDeck reads a deck list, from a file or inline ("1x N-001, 3x N-002"), and checks it under
// this profile. The file's name serves for messages and as the deck's name. The error is
// a [diag.List], and names every broken deck rule with its card and line.
func (p *Pack) ReadDeck(file string, data []byte) (core.DeckList, error) {
	entries, found := p.readDeckFile(file, data)
	if found.HasErrors() {
		return core.DeckList{}, found
	}
	name := file[strings.LastIndexAny(file, `/\`)+1:]
	return core.DeckList{Name: strings.TrimSuffix(name, path.Ext(name)), Cards: entries}, nil
}

// CheckDeck lists the faults and the warnings of a deck list.
func (p *Pack) CheckDeck(file string, data []byte) diag.List {
	_, found := p.readDeckFile(file, data)
	return found
}

func (p *Pack) readDeckFile(file string, data []byte) ([]core.DeckEntry, diag.List) {
	if len(data) > packfile.MaxFileSize {
		return nil, diag.List{{
			File: file, Line: 1, Message: fmt.Sprintf("this deck list is larger than the limit of %d MiB", packfile.MaxFileSize>>20),
			Hint: "is it the right file?",
		}}
	}
	text, fault := textfile.Decode(file, data)
	if fault != nil {
		return nil, diag.List{*fault}
	}
	return p.readDeck(file, text)
}

func (p *Pack) readOwnDeck(f *packfile.File) ([]core.DeckEntry, diag.List) {
	if f.Fault != nil {
		return nil, diag.List{*f.Fault}
	}
	return p.readDeck(f.Path, f.Text)
}

func (p *Pack) readDeck(file, text string) ([]core.DeckEntry, diag.List) {
	if newer, ok := newerDeck(file, text); ok {
		return nil, diag.List{newer}
	}
	list := decklist.Parse(file, text, catalog{p})
	if len(list.Entries)+len(list.Faults) == 0 {
		return nil, append(diag.List{{File: file, Line: 1, Message: "this deck list names no card", Hint: `an entry reads "3x N-002"`}}, list.Warnings...)
	}
	entries := make([]core.DeckEntry, len(list.Entries))
	lines, hasLeader := map[string]int{}, false
	for i, e := range list.Entries {
		entries[i], lines[e.ID] = core.DeckEntry{ID: e.ID, Count: e.Count}, e.Line
		hasLeader = hasLeader || p.card(e.ID).Type == effect.LeaderType
	}
	faults := slices.Concat(list.Faults, list.Warnings)
	for i, d := range faults {
		faults[i].Source = diag.SourceLine(text, d.Line)
	}
	if p.rulebook == nil {
		return entries, faults
	}
	// The copies that could not be read still count, so that the deck's size is judged too.
	const unread = "(unread)"
	checked := entries
	if list.Unread > 0 {
		checked = append(slices.Clip(entries), core.DeckEntry{ID: unread, Count: list.Unread})
	}
	wholeKnown := len(list.Faults) == 0 || hasLeader && list.Unread > 0
	leaderJudged := hasLeader
	for _, f := range p.rulebook.CheckDeck(core.DeckList{Cards: checked}) {
		if line, ok := lines[f.Card]; ok {
			faults = append(faults, diag.Diagnostic{File: file, Line: line, Message: f.Message, Source: diag.SourceLine(text, line)})
		} else if f.Card != unread && wholeKnown {
			// Of the deck as a whole, the kernel faults first the lack of a Leader, and then only the size.
			d := diag.Diagnostic{File: file, Line: 1, Message: f.Message}
			if leaderJudged {
				d.Hint = p.sizeHint()
			}
			faults, leaderJudged = append(faults, d), true
		}
	}
	return p.inStartingOrder(entries, list.Written), faults.Sorted()
}

// inStartingOrder keeps apart the repeats of a card that starts in a zone, where the list's order counts.
func (p *Pack) inStartingOrder(entries []core.DeckEntry, written []decklist.Entry) (ordered []core.DeckEntry) {
	if len(written) == len(entries) {
		return entries
	}
	totals := map[string]int{}
	for _, e := range entries {
		totals[e.ID] = e.Count
	}
	for _, e := range written {
		if slices.ContainsFunc(p.book.Zones, func(z effect.ZoneDef) bool { return z.StartsWith.FitsPrinted(p.card(e.ID).Card) }) {
			ordered = append(ordered, core.DeckEntry{ID: e.ID, Count: e.Count})
		} else if totals[e.ID] > 0 {
			ordered, totals[e.ID] = append(ordered, core.DeckEntry{ID: e.ID, Count: totals[e.ID]}), 0
		}
	}
	return ordered
}

// formatLine is a deck list's version. To the list's parser it is a heading.
var formatLine = regexp.MustCompile(`(?im)^[ \t]*format[ \t=]+(\d+)[ \t]*(?:$|#|//)`)

// newerDeck refuses a list in a newer format, before any of it is read.
func newerDeck(file, text string) (diag.Diagnostic, bool) {
	for _, at := range formatLine.FindAllStringSubmatchIndex(text, -1) {
		version := text[at[2]:at[3]]
		if n, err := strconv.Atoi(version); err != nil || n > format {
			return newerFormat(file, 1+strings.Count(text[:at[0]], "\n"), "deck list", diag.Shorten(version, 20)), true
		}
	}
	return diag.Diagnostic{}, false
}

// sizeHint says which profile a deck of the wrong size was held to.
func (p *Pack) sizeHint() string {
	others := slices.DeleteFunc(p.Profiles(), func(name string) bool { return name == p.profile })
	if len(others) == 0 {
		return ""
	}
	return fmt.Sprintf("that is under the profile %q; --rules picks another: %s", p.profile, strings.Join(others, ", "))
}

// catalog is a pack's cards, as a deck list names them.
type catalog struct{ *Pack }

func (c catalog) Find(id string) (decklist.Card, bool) {
	found := c.cards[id]
	if found == nil {
		return decklist.Card{}, false
	}
	return decklist.Card{ID: found.ID, Name: found.Name, Phrases: slices.Concat([]string{found.SupportName}, found.Traits, found.AlsoNamed)}, true
}

func (c catalog) All() (all []decklist.Card) {
	for _, id := range slices.Sorted(maps.Keys(c.cards)) {
		all = append(all, decklist.Card{ID: c.cards[id].ID, Name: c.cards[id].Name})
	}
	return all
}

func (c catalog) Hint(words string) string {
	folded := textfile.Fold(words)
	first, _, _ := strings.Cut(folded, " ")
	if i := slices.IndexFunc(c.leftOut, func(out *card) bool { return out.Key.ID == first }); i >= 0 {
		return c.book.LeftOut[i].Why
	}
	var ids, named []string
	for _, key := range slices.Sorted(maps.Keys(c.cards)) {
		found := c.cards[key]
		if bareID(key) == bareID(first) {
			return fmt.Sprintf("did you mean %q?", found.ID)
		}
		if ids = append(ids, found.ID); strings.Contains(" "+found.Key.Name+" ", " "+folded+" ") {
			named = append(named, found.ID)
		}
	}
	if len(named) > 0 {
		return fmt.Sprintf("write the card's id: %s is %s", words, strings.Join(named[:min(len(named), 8)], " or "))
	}
	return diag.Suggest(first, ids)
}

// bareID drops the hyphens and the leading zeros, which are what people leave out of an id.
func bareID(id string) string {
	id = strings.ReplaceAll(id, "-", "")
	front := strings.TrimRight(id, "0123456789")
	return front + strings.TrimLeft(id[len(front):], "0")
}
