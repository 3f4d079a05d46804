package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// plan is a game that has been asked for.
type plan struct {
	kind    string // the route that asked
	profile string
	who     [2]string
	decks   [2]deck
	first   core.Player // Nobody leaves it to chance
	from    *game       // to play on from, instead of a shuffle
	moment  int

	number int         // counts the proposals, so that nobody agrees to one that they have not seen
	by     core.Player // who proposed it
}

// proposal is a plan that waits for the other person.
type proposal struct {
	gameSummary
	Number int         `json:"number"`
	Kind   string      `json:"kind"`
	By     core.Player `json:"by"`
	First  core.Player `json:"first"`
	Game   int         `json:"game,omitempty"` // to play on from
	Moment int         `json:"moment"`
}

func (p *plan) summary(s *Server) *proposal {
	return &proposal{
		gameSummary: gameSummary{Profile: p.profile, Players: p.who, Decks: deckNames(p.decks)},
		Number:      p.number, Kind: p.kind, By: p.by, First: p.first, Game: slices.Index(s.games, p.from) + 1, Moment: p.moment,
	}
}

// again plans a game like this one, in which the other player goes first.
func (g *game) again(kind string) *plan {
	return &plan{kind: kind, profile: g.session.Pack().Profile(), who: g.who, decks: g.decks, first: g.session.Setup().First.Opponent()}
}

func (s *Server) rematch(l *link, req request) (reply, error) {
	if err := s.sameGame(req); err != nil {
		return reply{}, err
	}
	if p := s.proposal; p != nil && p.kind == "rematch" && l.plays(p.by.Opponent()) {
		return reply{}, s.start(p)
	}
	return reply{}, s.propose(l, s.current().again("rematch"))
}

// newGame takes what the request leaves out from the standing proposal, or else from a rematch. So each
// of two people can bring their own deck.
func (s *Server) newGame(l *link, req request) (reply, error) {
	if err := s.sameGame(req); err != nil {
		return reply{}, err
	}
	p := s.current().again("new-game")
	if was := s.proposal; was != nil && was.from == nil {
		p.profile, p.who, p.decks, p.first = was.profile, was.who, was.decks, was.first
	}
	pack, err := s.packFor(cmp.Or(req.Profile, p.profile))
	if err != nil {
		return reply{}, err
	}
	p.profile = pack.Profile()
	if len(req.Decks) > len(players) {
		return reply{}, errors.New("`decks` has A's and then B's, and no more")
	}
	for seat, order := range req.Decks {
		if order == nil {
			continue
		}
		if p.decks[seat], err = order.read(pack); err != nil {
			return reply{}, fmt.Errorf("%s's deck cannot be played:\n%w", players[seat], err)
		}
	}
	switch req.First {
	case "":
	case "A", "B":
		p.first = players[strings.Index("AB", req.First)]
	case "random":
		p.first = core.Nobody
	default:
		return reply{}, fmt.Errorf("`first` is A, B or random, not %q", req.First)
	}
	if err := p.seat(req.Players); err != nil {
		return reply{}, err
	}
	return reply{}, s.propose(l, p)
}

func (s *Server) playOn(l *link, req request) (reply, error) {
	if err := s.sameGame(req); err != nil {
		return reply{}, err
	}
	g, err := s.numbered(req.Game)
	if err != nil {
		return reply{}, err
	}
	if req.Moment == g.session.Moments()-1 && g.result() != nil {
		return reply{}, errors.New("the game is over at that moment; step back to play on")
	}
	p := g.again("play-on")
	p.from, p.moment = g, req.Moment
	// Whoever played a seat would go on with what it knew, so only the judge changes the players.
	if len(req.Players) > 0 && l.seat != core.Judge {
		return reply{}, playtest.ErrJudgeOnly
	}
	if err := p.seat(req.Players); err != nil {
		return reply{}, err
	}
	return reply{}, s.propose(l, p)
}

func (p *plan) seat(who []string) error {
	if len(who) != 0 && len(who) != len(players) {
		return errors.New("`players` has who plays A, and who plays B")
	}
	for seat, name := range who {
		if !slices.Contains(opponents(), name) {
			return fmt.Errorf("a player is one of %s, not %q", strings.Join(opponents(), ", "), name)
		}
		p.who[seat] = name
	}
	return nil
}

func opponents() []string { return slices.Concat([]string{human}, bot.Names()) }

// propose starts a plan's game, unless a person at another link has yet to agree.
func (s *Server) propose(l *link, p *plan) error {
	if l.seat == core.Judge || l.shared() || !s.isPerson(l.seat.Opponent()) {
		return s.start(p)
	}
	if _, err := s.deal(p, playtest.Config{}); err != nil {
		return err
	}
	s.proposals++
	p.number, p.by, s.proposal = s.proposals, l.seat, p
	s.announce()
	return nil
}

// agree starts the proposed game, or with `on` false drops the proposal, which anyone may.
func (s *Server) agree(l *link, req request) (reply, error) {
	p := s.proposal
	switch {
	case p == nil || p.number != req.Proposal:
		return reply{}, fmt.Errorf("that proposal no longer stands: %w", playtest.ErrStale)
	case !req.On:
		s.proposal = nil
		s.announce()
		return reply{}, nil
	case l.seat == p.by:
		return reply{}, errNotYours
	}
	return reply{}, s.start(p)
}

// sameGame refuses a request that was made during an earlier game, as a double click's second half is.
// A move since then does not matter.
func (s *Server) sameGame(req request) error {
	if req.Version == nil || *req.Version < s.earlier || *req.Version > s.version() {
		return playtest.ErrStale
	}
	return nil
}
