package scripting

import (
	"io/fs"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/loader"
)

// Pack is a set of cards, rules and decks, loaded under one profile. It never changes, so any
// number of goroutines may use it.
type Pack loader.Pack

func (p *Pack) inner() *loader.Pack { return (*loader.Pack)(p) }

// With is the pack of the same files and options, and these options after them. It reads only new
// overlays, and parses and compiles only what they change.
func (p *Pack) With(opts ...Option) (*Pack, error) { return loaded(p.inner().With(gather(opts))) }

// Rulebook is the pack as the kernel plays it.
func (p *Pack) Rulebook() *core.Rulebook { return p.inner().Rulebook() }

// NewGame starts a game. Without a Turn, a player whose deck is left out takes that of the setting
// play.decks. An illegal deck gives a [*core.DeckError].
func (p *Pack) NewGame(setup core.Setup) (*core.Game, error) {
	game, err := p.inner().NewGame(setup)
	return game, public(err)
}

// Profile is the name of the profile in force.
func (p *Pack) Profile() string { return p.inner().Profile() }

// Profiles lists the names of the pack's profiles, sorted.
func (p *Pack) Profiles() []string { return p.inner().Profiles() }

// Overrides lists the assignments of every [Set], in order.
func (p *Pack) Overrides() []string { return p.inner().Overrides() }

// Warnings lists what looks wrong but did not stop the pack from loading.
func (p *Pack) Warnings() Diagnostics { return Diagnostics(p.inner().Warnings()) }

// Explain shows a fault from a game of this pack with its source line. The message names the card,
// the ability and the move.
func (p *Pack) Explain(f *core.Fault) Diagnostic { return p.inner().Explain(f) }

// Changes says how this pack differs from an older one, in lines for the players of a game that
// reloads: "N-013 Itachi Uchiha: hp 8 → 6". Settings come first, then rule scripts, helpers, cards
// and decks. What only another profile would notice is left out, and so is a comment in TOML.
func (p *Pack) Changes(old *Pack) []string { return p.inner().Changes(old.inner()) }

// Decks lists the names of the decks in decks/, sorted. Not all need be legal under this profile.
func (p *Pack) Decks() []string { return p.inner().Decks() }

// DefaultDecks is the setting play.decks: the names of A's deck and B's.
func (p *Pack) DefaultDecks() [2]string { return p.inner().DefaultDecks() }

// Deck reads one of the pack's own decks, as [Pack.ReadDeck] does.
func (p *Pack) Deck(name string) (core.DeckList, error) {
	deck, err := p.inner().Deck(name)
	return deck, public(err)
}

// ReadDeck reads a deck list, from a file or inline ("1x N-001, 3x N-002"), and checks it under
// this profile. The file's name serves for messages and as the deck's name. The error is
// [Diagnostics], and names every broken deck rule with its card and line.
func (p *Pack) ReadDeck(file string, data []byte) (core.DeckList, error) {
	deck, err := p.inner().ReadDeck(file, data)
	return deck, public(err)
}

// CheckDeck lists all that is wrong with a deck list: the faults of [Pack.ReadDeck], and the warnings that
// do not stop it, such as that of a sideboard.
func (p *Pack) CheckDeck(file string, data []byte) Diagnostics {
	return Diagnostics(p.inner().CheckDeck(file, data))
}

// Files is a copy of the pack's rules, helpers, cards and decks as one flat pack of clean UTF-8.
// Overlays are part of it; the options Profile and Set are not, nor are scenarios and pictures.
func (p *Pack) Files() fs.FS { return p.inner().Files() }

// Picture reads the file that a card's `image` names, as it is now. It never reads outside the
// pack and its overlays. If there is no such card or picture, the error matches [fs.ErrNotExist].
func (p *Pack) Picture(cardID string) ([]byte, error) {
	data, err := p.inner().Picture(cardID)
	return data, public(err)
}

// EditorFiles are the hidden files that, at the top of the pack's folder, let an editor complete and
// check its scripts and TOML: LuaCATS stubs for lua-language-server, and JSON schemas for Taplo.
// They know what every rule script declares, optional ones included. Their names and contents may
// change in any release.
func (p *Pack) EditorFiles() fs.FS { return p.inner().EditorFiles() }
