package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/catalog"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/wording"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// galleryPage is how many cards one answer holds.
const galleryPage = 60

// shelf is the table's pack, under each profile that has been asked for.
type shelf struct {
	pack     *scripting.Pack
	edition  int // grows when the pack changes
	profiles map[string]*scripting.Pack
}

// restock follows a reload, or a new game. The caller holds s.mu.
func (s *Server) restock() *shelf {
	if pack := s.session.Pack(); pack != s.shelf.pack {
		s.shelf = shelf{pack, s.shelf.edition + 1, map[string]*scripting.Pack{"": pack, pack.Profile(): pack}}
	}
	return &s.shelf
}

// packFor is the table's pack under a profile, or with "" under the game's own.
func (s *Server) packFor(profile string) (*scripting.Pack, error) {
	shelf := s.restock()
	if pack := shelf.profiles[profile]; pack != nil {
		return pack, nil
	}
	pack, err := shelf.pack.With(scripting.Profile(profile))
	if err == nil && pack.Profile() == profile {
		shelf.profiles[profile] = pack
	}
	return pack, err
}

// gallery is a page of the cards that a query finds. What is printed on a card is no secret, and
// nothing here depends on the position.
type gallery struct {
	Cards    []*printed        `json:"cards"`
	Total    int               `json:"total"`
	Edited   []string          `json:"edited,omitempty"` // the ids that reloads have changed, which come first
	Keywords map[string]string `json:"keywords"`
	Defaults map[string]int    `json:"defaults,omitempty"`
}

func (s *Server) searchCards(l *link, req request) (reply, error) {
	pack, err := s.packFor(req.Profile)
	if err != nil {
		return reply{}, err
	}
	found, err := catalog.Search(pack, req.Query)
	if err != nil {
		return reply{}, err
	}
	rules := pack.Rulebook()
	g := &gallery{Cards: []*printed{}, Total: len(found), Keywords: rules.Keywords(), Defaults: wording.Defaults(rules)}
	viewer, _ := s.viewer(l)
	edits := latestEdits(rules, s.session.Log(viewer, 0))
	found = slices.Clone(found)
	slices.SortStableFunc(found, func(a, b *core.Definition) int { return edits[b.ID] - edits[a.ID] })
	found = found[max(0, min(req.From, len(found))):]
	for _, d := range found[:min(galleryPage, len(found))] {
		g.Cards = append(g.Cards, s.stamp(newPrinted(rules, d)))
		if edits[d.ID] > 0 {
			g.Edited = append(g.Edited, d.ID)
		}
	}
	return reply{Gallery: g}, nil
}

// stamp gives a picture whose file has changed another address, so that the browser asks again.
func (s *Server) stamp(p *printed) *printed {
	if n := s.session.PictureVersion(p.ID); n > 0 && p.Picture != "" {
		p.Picture += fmt.Sprintf(".%d.%d", len(s.games), n)
	}
	return p
}

// latestEdits gives, for each card that a reload names, a number that is greater for a later reload.
func latestEdits(rules *core.Rulebook, log []playtest.Entry) map[string]int {
	edits := map[string]int{}
	for i, e := range log {
		for _, change := range e.Details {
			id, _, _ := strings.Cut(change, " ")
			if id = strings.TrimSuffix(id, ":"); e.Kind == playtest.Reloaded && rules.Card(id) != nil {
				edits[id] = i + 1
			}
		}
	}
	return edits
}

// place is the judge's way from the gallery to the table. It names no place in the position, so a
// move since the click does not make it stale.
func (s *Server) place(l *link, req request) (reply, error) {
	if l.seat != core.Judge {
		return reply{}, playtest.ErrJudgeOnly
	}
	if err := s.sameGame(req); err != nil {
		return reply{}, err
	}
	return reply{}, s.session.Place(req.Player, req.Zone, req.Card)
}
