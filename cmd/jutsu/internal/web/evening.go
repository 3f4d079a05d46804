package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// human is who plays a seat that has no bot.
const human = "human"

// Keeper gives a further game what lies outside the table: a seed, a save of its own and a watch on the
// pack. It calls start with the game's Config, and on success leaves the game before it.
type Keeper func(who [2]string, start func(playtest.Config) (*playtest.Session, error)) error

// unsaved is the Keeper of a table that has none.
func unsaved(who [2]string, start func(playtest.Config) (*playtest.Session, error)) error {
	cfg := playtest.Config{Seed: mathrand.Uint64() >> 1}
	for _, p := range players {
		if who[p] != human {
			cfg.Bots = append(cfg.Bots, p)
		}
	}
	_, err := start(cfg)
	return err
}

// closed is the Keeper of a table that has stopped, for a request that was still on its way.
func closed([2]string, func(playtest.Config) (*playtest.Session, error)) error {
	return errors.New("the table is closing")
}

// game is one game of the evening. The last is the one on the table.
type game struct {
	session *playtest.Session
	who     [2]string
	decks   [2]deck
}

func (s *Server) current() *game { return s.games[len(s.games)-1] }

// version grows with each change of the position, and from one game to the next.
func (s *Server) version() int { return s.earlier + s.session.Version() }

func (g *game) result() (r *result) {
	g.session.Read(core.Nobody, func(v core.View) { r = resultOf(v) })
	return r
}

// seatFirstGame takes what a rematch needs from a game that was started elsewhere.
func (s *Server) seatFirstGame() {
	g, setup := &game{session: s.session, who: [2]string{human, human}}, s.session.Setup()
	for p, list := range [2]core.DeckList{setup.A, setup.B} {
		if g.decks[p] = recognise(s.session.Pack(), list); s.options.Bots[p].Chooser != nil {
			g.who[p] = s.options.Bots[p].Name
		}
	}
	s.games = []*game{g}
	s.seatPeople()
}

// seatPeople makes the links that this game's people lack. A link lasts for the whole evening.
func (s *Server) seatPeople() (added []Link) {
	add := func(name string, seat core.Player) {
		if !slices.ContainsFunc(s.links, func(l *link) bool { return l.name == name }) {
			l := &link{name: name, token: rand.Text(), seat: seat}
			s.links, added = append(s.links, l), append(added, l.public())
		}
	}
	for _, p := range players {
		if s.isPerson(p) {
			add(p.String(), p)
		}
		// A quick pass tells a person that there was no answer. A bot draws no such conclusion.
		s.autoPass[p] = s.isPerson(p) && !s.isPerson(p.Opponent())
	}
	if s.isPerson(core.A) && s.isPerson(core.B) {
		add("shared", core.Nobody)
	}
	add("judge", core.Judge)
	return added
}

// start puts a plan's game on the table. If it cannot, the present game goes on.
func (s *Server) start(p *plan) error {
	next := &game{who: p.who, decks: p.decks}
	var bots [2]Bot
	err := s.options.Keeper(p.who, func(cfg playtest.Config) (_ *playtest.Session, err error) {
		for seat, name := range p.who {
			if name != human && err == nil {
				bots[seat].Name = name
				bots[seat].Chooser, err = bot.New(name, 2*cfg.Seed+uint64(seat))
			}
		}
		if err == nil {
			next.session, err = s.deal(p, cfg)
		}
		return next.session, err
	})
	if err != nil {
		return err
	}
	before, autoPass := s.current(), s.autoPass
	s.earlier = s.version() + 1
	s.session, s.options.Bots, s.games = next.session, bots, append(s.games, next)
	s.screen, s.proposal = screen{holder: core.Nobody, covered: true}, nil
	for _, l := range s.seatPeople() {
		if s.options.Invite != nil {
			s.options.Invite(l)
		}
	}
	if before.who == next.who {
		s.autoPass = autoPass
	}
	s.announce()
	return nil
}

func (s *Server) deal(p *plan, cfg playtest.Config) (*playtest.Session, error) {
	pack, err := s.packFor(p.profile)
	if err != nil {
		return nil, err
	}
	if p.from != nil {
		session, err := p.from.session.Fork(p.moment, cfg)
		if err == nil {
			_ = session.Reload(pack) // a refusal is in the log, and the game goes on with the pack of that moment
		}
		return session, err
	}
	for seat, list := range [2]*core.DeckList{&cfg.A, &cfg.B} {
		if *list, err = p.decks[seat].under(pack, players[seat]); err != nil {
			return nil, err
		}
	}
	if cfg.First = p.first; p.first == core.Nobody {
		cfg.First = players[mathrand.IntN(len(players))]
	}
	return playtest.New(pack, cfg)
}

// evening is what every link may know beyond the position.
type evening struct {
	Games    []gameSummary `json:"games"` // the last is on the table
	Wins     [2]int        `json:"wins"`
	Draws    int           `json:"draws"`
	Proposal *proposal     `json:"proposal,omitempty"`
	Links    []Link        `json:"links,omitempty"` // for the judge alone
}

type gameSummary struct {
	Profile string    `json:"profile"`
	Players [2]string `json:"players"`
	Decks   [2]string `json:"decks"`
	Result  *result   `json:"result,omitempty"`
}

func (s *Server) evening(l *link) evening {
	var e evening
	for _, g := range s.games {
		r := g.result()
		e.Games = append(e.Games, gameSummary{g.session.Pack().Profile(), g.who, deckNames(g.decks), r})
		if r != nil && r.Winner == core.Nobody {
			e.Draws++
		} else if r != nil {
			e.Wins[r.Winner]++
		}
	}
	if s.proposal != nil {
		e.Proposal = s.proposal.summary(s)
	}
	if l.seat == core.Judge {
		e.Links = s.publicLinks()
	}
	return e
}

// numbered finds a game by its number, from 1. The number 0 is the game on the table.
func (s *Server) numbered(n int) (*game, error) {
	switch {
	case n < 0 || n > len(s.games):
		return nil, fmt.Errorf("the games go from 1 to %d, not %d", len(s.games), n)
	case n == 0:
		return s.current(), nil
	}
	return s.games[n-1], nil
}

// recalled is one moment of a game, as a link may know it.
type recalled struct {
	Moment  int      `json:"moment"`
	Moments int      `json:"moments"`
	As      []string `json:"as"` // whose eyes this link may choose
	Table   snapshot `json:"table"`
}

// review shows an earlier moment, and changes nothing. A moment past the end is the last.
func (s *Server) review(l *link, req request) (reply, error) {
	g, err := s.numbered(req.Game)
	if err != nil {
		return reply{}, err
	}
	eyes := s.eyes(l, g)
	viewer := eyes[0]
	if req.As != nil {
		viewer = *req.As
	}
	if !slices.Contains(eyes, viewer) {
		return reply{}, errNotYourView
	}
	r := &recalled{Moments: g.session.Moments()}
	r.Moment = max(0, min(req.Moment, r.Moments-1))
	past, err := g.session.Fork(r.Moment, playtest.Config{})
	if err != nil {
		return reply{}, err
	}
	for _, p := range eyes {
		r.As = append(r.As, p.String())
	}
	r.Table = s.picture(l, &game{session: past, who: g.who}, viewer, &cursor{})
	r.Table.Actions = nil
	return reply{Review: r}, nil
}

var errNotYourView = errors.New("this link cannot look through that player's eyes")

// eyes lists whose knowledge of a game a link may have, its own first. Two people at one screen may
// see each other's once no game is being played, since one can go on from an earlier one.
func (s *Server) eyes(l *link, g *game) []core.Player {
	if l.seat == core.Judge {
		return []core.Player{core.Judge, core.A, core.B}
	}
	seats := []core.Player{l.seat}
	if l.shared() {
		viewer, _ := s.viewer(l)
		if seats[0] = viewer; s.current().result() != nil {
			seats = players[:]
		}
	}
	seats = slices.DeleteFunc(slices.Clone(seats), func(p core.Player) bool { return p == core.Nobody || g.who[p] != human })
	if len(seats) == 0 {
		return []core.Player{core.Nobody}
	}
	return seats
}
