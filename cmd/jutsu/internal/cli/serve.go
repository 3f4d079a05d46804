package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/web"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

const (
	defaultAddr = "127.0.0.1:7465"
	// botPause is long enough to follow a bot's moves one by one.
	botPause = 700 * time.Millisecond
)

func newServeCommand(app *app) *cobra.Command {
	s := &serve{app: app}
	cmd := &cobra.Command{
		Use:   "serve [FILE]",
		Short: "Play in a browser",
		Long: `Play in a browser: by default you are A, against a bot.

It prints a link for each person's seat, one for two people at one screen, and
one for the judge, who sees everything. Save a card's file and the table picks
it up. The game is saved after every move, and FILE resumes one, or goes on from
the end of a scenario.`,
		Example: `  jutsu serve
  jutsu serve --b human
  jutsu serve --b human --addr 0.0.0.0:8080
  jutsu serve evening.scenario --b human`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				s.file = args[0]
			}
			return s.run(cmd.Context())
		},
	}
	s.flags = app.addGameFlags(cmd, human, defaultBot)
	s.flags.addSaveFlag()
	cmd.Flags().StringVar(&s.addr, "addr", defaultAddr, "listen on `HOST:PORT`; port 0 is any free one")
	return cmd
}

// serve is one run of the command.
type serve struct {
	*app
	flags *gameFlags
	file  string // to resume
	addr  string
}

func (s *serve) run(ctx context.Context) error {
	listener, address, err := s.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	save, release, err := s.saveFile(s.flags.save, s.file)
	if err != nil {
		return err
	}
	defer release()
	// A short seed could be found from an opening hand, and would give both decks away.
	seed := s.flags.seedOr(rand.Uint64() >> 1)
	session, err := s.openSession(ctx, s.flags, s.file, s.sessionConfig(s.flags.who, seed, save))
	if err != nil {
		return err
	}
	bots, err := newBots(s.flags.who, seed)
	if err != nil {
		return err
	}
	options := web.Options{Pause: botPause, Host: address.Host, Remote: address.Remote}
	for p, chooser := range bots {
		if chooser != nil {
			options.Bots[p] = web.Bot{Name: s.flags.who[p], Chooser: chooser}
		}
	}
	server := web.New(session, options)
	s.welcome(server, address, save)

	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	watch := make(chan error, 1)
	work.Go(func() { watch <- s.watchPack(ctx, session) })
	work.Go(func() { s.report(ctx, session, watch) })
	err = server.Serve(ctx, listener)
	cancel()
	work.Wait()
	resume := play{app: s.app, save: save, who: s.flags.who}
	fmt.Fprintf(s.stderr, "To go on: %s\n", strings.Replace(resume.resumeCommand(), "jutsu play", "jutsu serve", 1))
	return err
}

// listen takes --addr. Without the flag, a second table moves to a free port.
func (s *serve) listen() (net.Listener, web.Address, error) {
	host, port, err := net.SplitHostPort(s.addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return nil, web.Address{}, usagef("--addr %q is not HOST:PORT, such as %s or 0.0.0.0:8080", s.addr, defaultAddr)
	}
	listener, err := net.Listen("tcp", s.addr)
	if err != nil && !s.flags.given("addr") {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, web.Address{}, fmt.Errorf("%w; give --addr another address, or port 0 for any free one", err)
	}
	return listener, web.Locate(listener.Addr().(*net.TCPAddr), host), nil
}

func (s *serve) welcome(server *web.Server, address web.Address, save string) {
	labels := map[string]string{"A": "Seat A", "B": "Seat B", "shared": "One screen", "judge": "Judge"}
	for _, link := range server.Links() {
		fmt.Fprintf(s.stdout, "%-11s %s%s\n", labels[link.Name]+":", address.Base, link.Path)
	}
	fmt.Fprintln(s.stderr, "\nOpen a link in a browser. Whoever has a link has its seat, and the judge sees everything.")
	if address.Remote {
		fmt.Fprintln(s.stderr, "Other machines can reach this table, over plain HTTP.")
	}
	fmt.Fprintf(s.stderr, "Saving to %s\n", terminal.Printable(save))
	if s.packDir() == "" {
		fmt.Fprintln(s.stderr, "This is the built-in pack. To edit cards as you play, run `jutsu init DIR` and serve that.")
	} else {
		fmt.Fprintf(s.stderr, "Watching %s: save a file, and the table picks it up.\n", terminal.Printable(s.packName()))
	}
	fmt.Fprintln(s.stderr, "Ctrl-C stops.")
}

// report prints what concerns the designer, as a bystander may know it, until ctx ends. The game goes
// on if the watch fails.
func (s *serve) report(ctx context.Context, session *playtest.Session, watch <-chan error) {
	for read := 0; ; {
		changed := session.Changed()
		for _, e := range session.Log(core.Nobody, read) {
			if read++; !slices.Contains([]playtest.Kind{playtest.Event, playtest.Line, playtest.Edit, playtest.Undone}, e.Kind) {
				fmt.Fprintln(s.stderr, terminal.Printable(e.String()))
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case err := <-watch:
			if err != nil {
				s.printError(fmt.Errorf("%w; the game goes on without reloads", err))
			}
		}
	}
}
