package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
)

// human is the WHO that is not a bot.
const human = "human"

// maxDeckFile is the most bytes that are read of a deck list, so that a device or a wrong file cannot fill memory.
const maxDeckFile = 16 << 20

// gameFlags are the flags of every command that plays games. Arrays are indexed by core.A and core.B.
type gameFlags struct {
	who    [2]string // "human" or a bot's name, checked and in lower case
	deck   [2]string
	seed   uint64
	save   string
	cmd    *cobra.Command
	warned []scripting.Diagnostic
}

// addGameFlags gives a command --a, --b, --deck-a, --deck-b and --seed. A person may take a seat
// only if one of the two defaults is "human".
func (a *app) addGameFlags(cmd *cobra.Command, whoA, whoB string) *gameFlags {
	g := &gameFlags{who: [2]string{whoA, whoB}, cmd: cmd}
	choices := bot.Names()
	if whoA == human || whoB == human {
		choices = slices.Concat([]string{human}, choices)
	}
	for p, seat := range []string{"a", "b"} {
		name := strings.ToUpper(seat)
		// Cobra completes a flag of one letter only if that is its shorthand too.
		cmd.Flags().VarP(&choice{&g.who[p], choices}, seat, seat, fmt.Sprintf("`WHO` plays %s: %s", name, strings.Join(choices, ", ")))
		cmd.Flags().StringVar(&g.deck[p], "deck-"+seat, "", name+"'s `DECK`: a name or a file (default: play.decks)")
		_ = cmd.RegisterFlagCompletionFunc(seat, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
		_ = cmd.RegisterFlagCompletionFunc("deck-"+seat, a.completeFromPack((*scripting.Pack).Decks, cobra.ShellCompDirectiveDefault))
	}
	cmd.Flags().Uint64Var(&g.seed, "seed", 0, "the number `N` that fixes the shuffles and the bots")
	return g
}

// addSaveFlag gives the command --save.
func (g *gameFlags) addSaveFlag() {
	g.cmd.Flags().StringVar(&g.save, "save", "", "save the game to `FILE` after every move")
	_ = g.cmd.RegisterFlagCompletionFunc("save", completeFiles)
}

// given reports whether any of these flags is on the command line.
func (g *gameFlags) given(names ...string) bool {
	return slices.ContainsFunc(names, g.cmd.Flags().Changed)
}

// seedOr is --seed, or else the fallback.
func (g *gameFlags) seedOr(fallback uint64) uint64 {
	if g.given("seed") {
		return g.seed
	}
	return fallback
}

// freshSeed is a seed that is short enough to type again.
func freshSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// decks reads --deck-a and --deck-b, or else the decks of play.decks, and checks them under the pack's profile.
func (g *gameFlags) decks(pack *scripting.Pack) (decks [2]core.DeckList, err error) {
	for p, name := range pack.DefaultDecks() {
		if g.deck[p] == "" {
			decks[p], err = pack.Deck(name)
		} else {
			decks[p], err = readDeck(pack, g.deck[p], g.warnOnce)
		}
		if err != nil {
			break
		}
	}
	return decks, err
}

// warnOnce prints a deck list's warning, however often the list is read.
func (g *gameFlags) warnOnce(d scripting.Diagnostic) {
	if !slices.Contains(g.warned, d) {
		g.warned = append(g.warned, d)
		fmt.Fprintln(g.cmd.ErrOrStderr(), d)
	}
}

// readDeck reads the pack's deck of this name, or else the file. The warnings of a legal file go to warn.
func readDeck(pack *scripting.Pack, name string, warn func(scripting.Diagnostic)) (core.DeckList, error) {
	own := slices.ContainsFunc(pack.Decks(), func(deck string) bool { return strings.EqualFold(deck, name) })
	if _, err := os.Stat(name); own || err != nil && !strings.ContainsAny(name, `./\`) {
		return pack.Deck(name)
	}
	var data []byte
	file, err := os.Open(name)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, maxDeckFile))
	}
	if err != nil {
		return core.DeckList{}, scripting.Diagnostics{{
			File: name, Message: fmt.Sprintf("cannot read the deck list: %v", cause(err)),
			Hint: "give a file, or one of the pack's decks: " + strings.Join(pack.Decks(), ", "),
		}}
	}
	deck, err := pack.ReadDeck(name, data)
	if err == nil {
		for _, d := range pack.CheckDeck(name, data) {
			warn(d)
		}
	}
	return deck, err
}

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value   *string
	choices []string
}

func (c *choice) String() string { return *c.value }
func (c *choice) Type() string   { return "word" }

func (c *choice) Set(word string) error {
	word = strings.ToLower(strings.TrimSpace(word))
	if !slices.Contains(c.choices, word) {
		return fmt.Errorf("choose one of %s", strings.Join(c.choices, ", "))
	}
	*c.value = word
	return nil
}
