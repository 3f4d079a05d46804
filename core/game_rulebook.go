package core

import (
	"sync"
	"sync/atomic"

	"github.com/jutsu/jutsu/core/effect"
	"github.com/jutsu/jutsu/core/internal/check"
)

// Rulebook is a loaded pack as the kernel plays it: the settings, the cards and the rule scripts.
// It is immutable, and so is everything that it returns: read, but do not write.
type Rulebook struct {
	book *effect.Book
	faces
	abilities []*Ability
	delayedIn map[string][]*effect.Ability // by script

	handlers                [effect.Codes]handler
	turnRows, attackRows    []row
	turnStartRow, damageRow uint8

	hiddenZones, zonesInPlay, packZonesInPlay effect.ZoneSet
	lookers                                   [2 * zoneStride]knowers
	waivable                                  check.Failed // the checks that some amend waives

	// These serve the short cuts. A plain rulebook takes none, and only tests make one.
	plain          bool
	watch          watch             // of the keywords
	delayedWatch   []*watch          // by ability
	affects        []uint64          // by ability: the bit of its sieve, or 0
	unseenPlaces   [Judge + 1]uint64 // by viewer: a bit for each side of a zone that may hide a card
	open           [4]effect.Window  // of all outlines together
	quietRows      quietRows
	sieves         sieves
	plots          []atomic.Pointer[plot] // by ability, once a bot has asked
	checksNoScript []bool                 // by ability
	habits         habits
	shelf          sync.Pool // of the bots
	bases          sync.Pool
	recycled       sync.Pool
}

// def is a printed card with what the kernel adds to it.
type def struct {
	outline   outline
	asPrinted characteristics
	effect.Card
	info      *Definition
	names     []string                // its own, and then the others
	abilities [effect.Kinds][]ability // those that it has itself
	inherited []*effect.Ability       // those that it gives its host
	// overrides are the numbers that a judge gave this copy instead of the printed ones.
	overrides map[string]int

	// Only the def that an effect has made for one card has these.
	copyOf   *def
	reworded bool
}

func (d *def) label() string { return d.ID + " " + d.Name }

// NewRulebook wraps an indexed Book. Programs get theirs from a loaded pack; this function is for
// the loader, and is exempt from the compatibility promise as package effect is.
func NewRulebook(book *effect.Book) *Rulebook {
	r := &Rulebook{book: book, delayedIn: map[string][]*effect.Ability{}, turnRows: turnTable(book), attackRows: attackTable(book)}
	r.turnStartRow = uint8(findRow(r.turnRows, effect.PhaseNames[effect.SetupPhase], "begin_turn"))
	r.damageRow = uint8(findRow(r.attackRows, effect.StepNames[effect.Damage], "deal"))
	r.handlers, r.quietRows = handlerTable(), findQuietRows(r)
	r.indexZones()
	r.watch.unusual = !rulesAreOrdinary(book)
	r.abilities, r.defs = make([]*Ability, len(book.Abilities)), make([]*def, len(book.Cards))
	for i, a := range book.Abilities {
		r.abilities[i] = describeAbility(a)
		r.indexAbility(a)
	}
	for i, c := range book.Cards {
		r.defs[i] = r.newDef(c)
	}
	r.finishOutlines()
	return r
}

func (r *Rulebook) indexZones() {
	r.hiddenZones, r.zonesInPlay = r.book.Hidden(), r.book.InPlay()
	r.packZonesInPlay = r.zonesInPlay >> effect.BuiltinZones << effect.BuiltinZones
	for p := A; p <= B; p++ {
		r.lookers[edgeOf(p, Under)] = everyone
		for z, zone := range r.book.Zones {
			r.lookers[edgeOf(p, Zone(z))] = [...]knowers{effect.SeenByEveryone: everyone, effect.SeenByOwner: only(p), effect.SeenByNobody: 0}[zone.SeenBy]
			for viewer := range r.unseenPlaces {
				r.unseenPlaces[viewer] |= oneIf(!r.lookers[edgeOf(p, Zone(z))].include(Player(viewer))) << edgeOf(p, Zone(z))
			}
		}
	}
}

func (r *Rulebook) indexAbility(a *effect.Ability) {
	if a.Kind == effect.Delayed {
		r.delayedIn[a.Script] = append(r.delayedIn[a.Script], a)
	} else if a.Keyword >= 0 {
		r.watch.addAbility(r, a)
	}
	if a.Waives != "" {
		r.waivable.Add(check.Named(a.Waives))
	}
}

func (r *Rulebook) newDef(c *effect.Card) *def {
	d := &def{Card: *c, info: r.describeCard(c), names: append([]string{c.Name}, c.AlsoNamed...)}
	d.asPrinted = characteristics{c.Base, d}
	for _, a := range c.Abilities {
		switch {
		case a.Inherited:
			d.inherited = append(d.inherited, a)
		case !a.Granted && a.Kind <= effect.Replace:
			d.abilities[a.Kind] = append(d.abilities[a.Kind], ability{Ability: a})
		}
	}
	d.outline = outlineOf(r, d)
	return d
}
