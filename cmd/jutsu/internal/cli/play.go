package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const defaultBot = "greedy"

func newPlayCommand(app *app) *cobra.Command {
	p := &play{app: app}
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `Play in the terminal: by default you are A, against a bot.

Type a move's number, or the move itself; "help" lists the rest. Save a card's
file and the game picks it up. The game is saved after every move, and FILE
resumes one, or goes on from the end of a scenario.

From a pipe it reads the lines of a scenario, and stops at the end of input.`,
		Example: `  jutsu play
  jutsu play --a human --b human --save evening.scenario
  jutsu play evening.scenario --b human
  jutsu play --a random --b random --seed 7
  jutsu play --rules demo --deck-a blue-demo --deck-b my.deck
  jutsu play < scenarios/cards/n-009-kakashi.scenario`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				p.file = args[0]
			}
			return p.run(cmd.Context())
		},
	}
	p.flags = app.addGameFlags(cmd, human, defaultBot)
	p.flags.addSaveFlag()
	return cmd
}

// play is one run of the command.
type play struct {
	*app
	flags *gameFlags
	file  string    // to resume
	save  string    // where the game is saved
	who   [2]string // who has the seats, once the input has had its say
}

func (p *play) run(ctx context.Context) error {
	save, release, err := p.saveFile(p.flags.save, p.file)
	if err != nil {
		return err
	}
	defer release()
	p.save = save
	if p.flags.who[core.A] != human && p.flags.who[core.B] != human {
		game, err := p.open(ctx, terminal.Opening{})
		if err != nil {
			return err
		}
		return terminal.Watch(ctx, p.stdout, game)
	}
	err = terminal.Play(ctx, p.stdin, p.stdout, func(o terminal.Opening) (terminal.Game, error) { return p.open(ctx, o) })
	if p.who[core.A] != "" && terminal.IsTerminal(p.stdin) {
		fmt.Fprintf(p.stderr, "To go on: %s\n", p.resumeCommand())
	}
	return err
}

// open starts the game that the flags and the first lines of a pipe ask for.
func (p *play) open(ctx context.Context, o terminal.Opening) (game terminal.Game, err error) {
	g := p.flags
	// Input that moves for B or checks the position is a scenario, in which nobody else makes a move.
	who := g.who
	if !g.given("b") && who[core.A] == human && (o.MovesForB || o.Checks) {
		who[core.B] = human
	}
	allBots, allHuman := who[core.A] != human && who[core.B] != human, who == [2]string{human, human}
	seed := g.seedOr(1)
	if allBots || terminal.IsTerminal(p.stdin) {
		seed = g.seedOr(freshSeed())
	}
	if o.Seed != nil {
		seed = *o.Seed
	}
	cfg := p.sessionConfig(who, seed, p.save)
	cfg.Trusted = true
	// A scenario without decks starts from a position, unless the flags ask for a shuffle.
	scenario := allHuman && !g.given("seed") && (o.Checks || o.MovesForA && o.MovesForB && !g.given("b"))
	position := !o.Decks && !g.given("deck-a", "deck-b") && (o.Position || scenario)

	switch {
	case p.file != "" && o.Start != nil:
		err = fmt.Errorf("%s says how the game starts, so the input cannot have start lines or files", p.file)
	case p.file == "" && (o.Start != nil || position):
		game.Session, err = p.openPiped(ctx, o, position, cfg)
	default:
		game.Session, err = p.openSession(ctx, g, p.file, cfg)
	}
	if err != nil {
		return game, err
	}
	if game.Bots, err = newBots(who, seed); err != nil {
		return game, err
	}
	p.who, game.Who, game.Resumed = who, who, p.file != ""
	game.Title = fmt.Sprintf("A (%s) against B (%s) · %s rules · seed %d", who[core.A], who[core.B], game.Session.Pack().Profile(), seed)
	if game.Resumed {
		game.Title = fmt.Sprintf("A (%s) against B (%s) · %s rules · resumed from %s", who[core.A], who[core.B], game.Session.Pack().Profile(), p.file)
	}
	if !o.Inline {
		game.Watch = func(ctx context.Context) error { return p.watchPack(ctx, game.Session) }
	}
	// These go to stderr, so that the same game always prints the same.
	fmt.Fprintf(p.stderr, "Saving to %s\n", terminal.Printable(p.save))
	if dir := p.packDir(); dir != "" && terminal.IsTerminal(p.stdin) && !allBots {
		fmt.Fprintf(p.stderr, "Watching %s: save a file, and the game picks it up.\n", terminal.Printable(p.packName()))
	}
	return game, nil
}

// openPiped starts a game from the start lines and the files of a pipe.
func (p *play) openPiped(ctx context.Context, o terminal.Opening, position bool, cfg playtest.Config) (*playtest.Session, error) {
	pack, err := p.loadPack()
	if err != nil {
		return nil, err
	}
	if !position && !o.BothDecks {
		// The decks are those of the rules that the lines ask for.
		trial, err := playtest.Open(ctx, "stdin", o.Rules, pack, playtest.Config{})
		if err != nil {
			return nil, err
		}
		decks, err := p.flags.decks(trial.Pack())
		if err != nil {
			return nil, err
		}
		cfg.A, cfg.B = decks[core.A], decks[core.B]
	}
	return playtest.Open(ctx, "stdin", o.Start, pack, cfg)
}

// resumeCommand is the command line that goes on with this game. The file holds its rules and overrides.
func (p *play) resumeCommand() string {
	words := []string{"jutsu", "play", p.save}
	for _, layer := range p.packFlags {
		words = append(words, "--pack", layer)
	}
	if p.who != [2]string{human, defaultBot} {
		words = append(words, "--a", p.who[core.A], "--b", p.who[core.B])
	}
	for i, word := range words {
		if strings.ContainsAny(word, " '&();") {
			words[i] = `"` + word + `"`
		}
	}
	return terminal.Printable(strings.Join(words, " "))
}
