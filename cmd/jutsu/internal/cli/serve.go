package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strconv"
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
	s := &serve{sitting: sitting{app: app}}
	cmd := &cobra.Command{
		Use:   "serve [FILE]",
		Short: "Play in a browser",
		Long: `Play in a browser: by default you are A, against a bot.

It prints a link for each person's seat, one for two people at one screen, and
one for the judge, who sees everything. Save a card's file and the table picks
it up. The game is saved after every move, and FILE resumes one, or goes on from
the end of a scenario. Further games start from the page, each with its own save.`,
		Example: `  jutsu serve
  jutsu serve --b human
  jutsu serve --b human --addr 0.0.0.0:8080
  jutsu serve evening.scenario`,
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
	sitting
	addr string
}

func (s *serve) run(ctx context.Context) error {
	listener, address, err := s.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := s.begin(); err != nil {
		return err
	}
	// A short seed could be found from an opening hand, and would give both decks away.
	seed := s.flags.seedOr(rand.Uint64() >> 1)
	session, err := s.openSession(ctx, &s.flags.who, seed, false)
	if err != nil {
		return s.end(nil, err)
	}
	return s.host(ctx, listener, address, session, seed)
}

// host serves the table until ctx ends, and ends each game that is played at it.
func (s *serve) host(ctx context.Context, listener net.Listener, address web.Address, session *playtest.Session, seed uint64) error {
	bots, err := s.newBots(ctx, session, s.flags.who, seed)
	if err != nil {
		return s.end(session, err)
	}
	options := web.Options{Pause: botPause, Host: address.Host, Remote: address.Remote}
	for p, chooser := range bots {
		if chooser != nil {
			options.Bots[p] = web.Bot{Name: s.flags.who[p], Chooser: chooser}
		}
	}
	games := &evening{serve: s}
	options.Invite = func(link web.Link) { s.invite(address, link) }
	options.Keeper = func(who [2]string, start func(playtest.Config) (*playtest.Session, error)) error {
		return games.next(ctx, who, start)
	}
	server := web.New(session, options)
	s.welcome(server, address)
	games.seat(ctx, &s.sitting, session)
	return games.close(server.Serve(ctx, listener))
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

// invite prints links. With --addr they are meant for other devices, so each is a QR code too.
func (s *serve) invite(address web.Address, links ...web.Link) {
	labels := map[string]string{"A": "Seat A", "B": "Seat B", "shared": "One screen", "judge": "Judge"}
	for _, link := range links {
		fmt.Fprintf(s.stdout, "%-11s %s%s\n", labels[link.Name]+":", address.Base, link.Path)
		if !s.flags.given("addr") {
			continue
		}
		if err := terminal.WriteQR(s.stderr, address.Base+link.Path); err != nil {
			s.printError(fmt.Errorf("cannot draw that link as a QR code: %w", err))
		}
	}
}

func (s *serve) welcome(server *web.Server, address web.Address) {
	s.invite(address, server.Links()...)
	fmt.Fprintln(s.stderr, "\nOpen a link in a browser. Whoever has a link has its seat, and the judge sees everything.")
	if address.Remote {
		fmt.Fprintln(s.stderr, "Other machines can reach this table, over plain HTTP.")
	}
	s.say("Saving to %s", s.save)
	switch {
	case len(s.stack) > 0:
		s.say("Watching %s: save a file, and the table picks it up.", s.stack)
	case s.inline:
		s.say("This is the pack that is saved in the game. To edit cards as you play, give --pack DIR.")
	default:
		s.say("This is the built-in pack. To edit cards as you play, run `jutsu init DIR` and serve that.")
	}
	fmt.Fprintln(s.stderr, "Ctrl-C stops.")
}

// report prints what concerns the designer, as a bystander may know it, until ctx ends. The game goes
// on if the watch fails.
func (s *serve) report(ctx context.Context, session *playtest.Session, watch <-chan error) {
	for read := 0; ; {
		changed := session.Changed()
		for _, e := range session.Log(core.Nobody, read) {
			if read++; !e.Past && !slices.Contains([]playtest.Kind{playtest.Event, playtest.Line, playtest.Edit, playtest.Undone, playtest.Redone}, e.Kind) {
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
