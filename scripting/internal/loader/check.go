package loader

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

// Check lists all that is wrong with a pack, each finding once. Beyond what [Load] finds, every
// other profile and every optional rule script and left-out card must load, the decks of play.decks must exist, and
// each deck in decks/ must be legal under some profile. It warns of a picture that cannot be read,
// a counter that nothing adds and an ability that can never work.
func Check(fsys fs.FS, opts Options) diag.List {
	o, err := open(lend(fsys), opts)
	if refusal, ok := errors.AsType[diag.List](err); ok {
		return refusal
	}
	o.strict = true
	chosen := build(o, everything)
	if chosen.book == nil {
		return chosen.findings
	}
	found, packs := chosen.findings, []*Pack{chosen}
	for _, name := range chosen.Profiles() {
		if o.profile = name; name != chosen.profile {
			other := build(o, everything)
			// An assignment need only suit the profile that it was given with.
			found = append(found, slices.DeleteFunc(slices.Clone(other.findings), isAboutOption)...)
			if other.book != nil {
				packs = append(packs, other)
			}
		}
	}
	found = slices.Concat(found, checkCounters(packs), checkReach(packs), checkOptionalScripts(packs), checkLeftOut(packs), checkDecks(packs), chosen.checkTurns(), chosen.checkPictures())
	for i, d := range found {
		if !strings.HasPrefix(d.File, "decks/") {
			found[i] = quote(o.files, d)
		}
	}
	return found.Sorted()
}

func isAboutOption(d diag.Diagnostic) bool { return d.File == SetOption }

// checkOptionalScripts loads each that no profile does. It may build on the scripts of the chosen
// profile or stand in for them, so it has a fault only if it loads neither with them nor alone. Nor
// does it hold a name against the scripts that are in use: a clash is a fault once both are loaded.
func checkOptionalScripts(packs []*Pack) diag.List {
	var found diag.List
	chosen := packs[0]
	for _, f := range chosen.files.Of(packfile.OptionalScript) {
		if slices.ContainsFunc(packs, func(p *Pack) bool { return slices.Contains(p.rules.scripts, f) }) {
			continue
		}
		with := chosen.tryScripts(append(slices.Clone(chosen.rules.scripts), f))
		if with.HasErrors() && len(chosen.rules.scripts) > 0 {
			with = chosen.tryScripts([]*packfile.File{f})
		}
		if !crowdsOut(f, with) {
			found = append(found, slices.DeleteFunc(with, clashesWithAnotherFile)...)
		}
	}
	return found
}

// crowdsOut reports whether a script that no profile loads declares a few names that the pack has no room
// left for. A pack may use up a limit whatever optional scripts lie under it.
func crowdsOut(f *packfile.File, found diag.List) bool {
	const few = 10 // below every limit, so the script would load on its own
	return len(declaredIn(f)) <= few && slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Kind == diag.NoRoom })
}

func clashesWithAnotherFile(d diag.Diagnostic) bool {
	return d.Kind == diag.NameTaken && d.About != d.File
}

// tryScripts gives the findings in rule scripts and helpers, with these as the optional scripts.
func (p *Pack) tryScripts(scripts []*packfile.File) diag.List {
	return slices.DeleteFunc(p.withScripts(namesOf(scripts), rulesOnly).findings, func(d diag.Diagnostic) bool {
		f := p.files.At(d.File)
		return f == nil || f.Kind != packfile.OptionalScript && (f.Kind != packfile.Helper || d.Warning)
	})
}

// checkDecks judges the pack's own decks, as far as its other faults allow.
func checkDecks(packs []*Pack) diag.List {
	var found diag.List
	rulesKnown := true
	for _, p := range packs {
		rulesKnown = p.salvageDeckRules() && rulesKnown
		for _, name := range p.DefaultDecks() {
			if p.rules.decksAt.File != "" && p.files.Find(packfile.Deck, name) == nil {
				found = append(found, p.noDeck(p.rules.decksAt, name))
			}
		}
	}
	for _, c := range packs[0].cards {
		if c.idShaky {
			return found // any id in a deck may be the lost one
		}
	}
	for _, f := range packs[0].files.Of(packfile.Deck) {
		found = append(found, checkDeck(f, packs, rulesKnown)...)
	}
	return found
}

// checkDeck blames a deck that no profile allows under the one that it was most likely built for.
func checkDeck(f *packfile.File, packs []*Pack, rulesKnown bool) diag.List {
	var nearest diag.List
	var warnings diag.List
	legal, nearestPlays := false, false
	for _, p := range packs {
		entries, faults := p.readOwnDeck(f)
		if !rulesKnown || slices.ContainsFunc(entries, p.hasFault) {
			_, faults = (&Pack{cards: p.cards}).readOwnDeck(f)
		}
		names := p.DefaultDecks()
		plays := p.rules.decksAt.File != "" && slices.ContainsFunc(names[:], func(name string) bool {
			return p.files.Find(packfile.Deck, name) == f
		})
		if !faults.HasErrors() {
			legal, warnings = true, append(warnings, faults...)
			continue
		}
		if plays {
			d := p.rules.decksAt
			d.Message = fmt.Sprintf("the profile %q plays the deck %q, which is not legal under it", p.profile, f.Name)
			d.Hint, d.Warning = faults[slices.IndexFunc(faults, func(d diag.Diagnostic) bool { return !d.Warning })].Message, true
			warnings = append(warnings, d)
		}
		if nearest == nil || plays && !nearestPlays || plays == nearestPlays && len(faults) < len(nearest) {
			nearest, nearestPlays = faults, plays
		}
	}
	if legal {
		return warnings
	}
	return nearest
}

// hasFault reports whether the card's TOML has one, so that its type or colour may be misread.
func (p *Pack) hasFault(e core.DeckEntry) bool {
	c := p.card(e.ID)
	return slices.ContainsFunc(p.findings, func(d diag.Diagnostic) bool { return !d.Warning && d.File == c.file.Path })
}

// salvageDeckRules gives a pack whose faults are all in its cards a rulebook that checks decks, and
// reports whether it has one.
func (p *Pack) salvageDeckRules() bool {
	if p.rulebook != nil {
		return true
	}
	if slices.ContainsFunc(p.findings, func(d diag.Diagnostic) bool { return !d.Warning && !strings.HasPrefix(d.File, "sets/") }) {
		return false
	}
	for _, c := range p.book.Cards {
		c.Abilities, c.Requirements = nil, nil
	}
	p.book.Index()
	p.rulebook = core.NewRulebook(p.book)
	return true
}

func (p *Pack) checkPictures() diag.List {
	var found diag.List
	for _, c := range p.cards {
		if c.Image == "" || c.line("image") < 0 {
			continue
		}
		if _, err := p.Picture(c.ID); err != nil {
			found = append(found, diag.Diagnostic{
				File: c.file.Path, Line: c.line("image"), Message: err.Error(), Warning: true,
				Hint: "the path starts at the card's own folder or at the top of the pack",
			})
		}
	}
	return found
}
