package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const defaultBot = "greedy"

func newPlayCommand(app *app) *cobra.Command {
	p := &play{sitting: sitting{app: app}}
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `Play in the terminal: by default you are A, against a bot.

Type a move's number, or the move itself; "help" lists the rest. Save a card's
file and the game picks it up. The game is saved after every move, and FILE
resumes one with its players and its pack, or goes on from the end of a scenario.

From a pipe it reads the lines of a scenario, and stops at the end of input.`,
		Example: `  jutsu play
  jutsu play --a human --b human --save evening.scenario
  jutsu play evening.scenario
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
	sitting
	session *playtest.Session // once it is open
}

func (p *play) run(ctx context.Context) error {
	if err := p.begin(); err != nil {
		return err
	}
	if p.flags.who[core.A] != human && p.flags.who[core.B] != human {
		game, err := p.open(ctx, terminal.Opening{})
		if err == nil {
			err = terminal.Watch(ctx, p.stdout, game)
		}
		return p.end(p.session, err)
	}
	err := terminal.Play(ctx, p.stdin, p.stdout, func(o terminal.Opening) (terminal.Game, error) { return p.open(ctx, o) })
	err = p.end(p.session, err)
	if p.session != nil && terminal.IsTerminal(p.stdin) {
		p.say("To go on: %s", p.resumeCommand())
	}
	return err
}

// open starts the game that the flags and the first lines of a pipe ask for.
func (p *play) open(ctx context.Context, o terminal.Opening) (game terminal.Game, err error) {
	g := p.flags
	// Input that moves for B or checks the position is a scenario, in which nobody else makes a move.
	who := g.who
	if !g.given("b") && who[core.A] == human && (o.MovesForB || o.Checks && p.noted.who[core.B] == "") {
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
	// A scenario without decks starts from a position, unless the flags ask for a shuffle.
	scenario := allHuman && !g.given("seed") && (o.Checks || o.MovesForA && o.MovesForB && !g.given("b"))
	position := !o.Decks && !g.given("deck-a", "deck-b") && (o.Position || scenario)

	switch {
	case p.file != "" && o.Start != nil:
		err = fmt.Errorf("%s says how the game starts, so the input cannot have start lines or files", p.file)
	case p.file == "" && (o.Start != nil || position):
		game.Session, err = p.openPiped(ctx, o, position, who, seed)
	default:
		game.Session, err = p.openSession(ctx, &who, seed, true)
	}
	if err != nil {
		return game, err
	}
	if game.Bots, err = p.newBots(ctx, game.Session, who, seed); err != nil {
		return game, err
	}
	p.session, game.Who, game.Resumed = game.Session, who, p.file != ""
	game.Title = fmt.Sprintf("A (%s) against B (%s) · %s rules · seed %d", who[core.A], who[core.B], game.Session.Pack().Profile(), seed)
	if game.Resumed {
		game.Title = fmt.Sprintf("A (%s) against B (%s) · %s rules · resumed from %s", who[core.A], who[core.B], game.Session.Pack().Profile(), p.file)
	}
	game.Watch = func(ctx context.Context) error { return p.watchPack(ctx, game.Session) }
	p.say("Saving to %s", p.save)
	if len(p.stack) > 0 && terminal.IsTerminal(p.stdin) && !allBots {
		p.say("Watching %s: save a file, and the game picks it up.", p.stack)
	}
	return game, nil
}

// openPiped starts a game from the start lines and the files of a pipe.
func (p *play) openPiped(ctx context.Context, o terminal.Opening, position bool, who [2]string, seed uint64) (*playtest.Session, error) {
	pack, err := p.loadPack()
	if err != nil {
		return nil, err
	}
	if o.Inline {
		p.stack = nil
	}
	cfg := p.sessionConfig(who, seed)
	cfg.Trusted = true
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
