package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core/sim"
)

// Matrix is the report of every match-up among some decks.
type Matrix struct {
	Decks    []string  `json:"decks"`
	Matchups []Matchup `json:"matchups"`
	BotA     string    `json:"bot_a"`
	BotB     string    `json:"bot_b"`
	Games    int       `json:"games"` // of all the match-ups together
	Seed     uint64    `json:"seed"`
	Setting
	HardlyUsed []sim.Disuse `json:"hardly_used"` // in every match-up that had it
}

// Matchup is the run of one deck against another.
type Matchup struct {
	DeckA string `json:"deck_a"`
	DeckB string `json:"deck_b"`
	*sim.Result
}

// NewMatrix reports one or more match-ups among decks whose names differ.
func NewMatrix(setting Setting, decks []string, matchups []Matchup) Matrix {
	first := matchups[0]
	m := Matrix{Decks: decks, Matchups: matchups, BotA: first.BotA, BotB: first.BotB, Seed: first.Seed, Setting: setting, HardlyUsed: []sim.Disuse{}}
	for _, matchup := range matchups {
		m.Games += matchup.Games
		for _, d := range matchup.HardlyUsed {
			if !hasDisuse(m.HardlyUsed, d) && !slices.ContainsFunc(matchups, func(o Matchup) bool { return o.used(d) }) {
				m.HardlyUsed = append(m.HardlyUsed, d)
			}
		}
	}
	return m
}

// used reports whether this match-up made use of what another hardly used.
func (m Matchup) used(d sim.Disuse) bool {
	had := d.Name == "" || slices.ContainsFunc(m.Cards, func(c sim.CardStats) bool { return c.ID == d.Owner })
	return had && ended(m.Result) > 0 && !hasDisuse(m.HardlyUsed, d)
}

// heatMap has the win rate of each deck against each other, or nil where there were no games.
type heatMap struct {
	Decks []string
	Cells [][]*sim.Estimate
}

func (m Matrix) heat() *heatMap {
	h := &heatMap{Decks: m.Decks}
	for range m.Decks {
		h.Cells = append(h.Cells, make([]*sim.Estimate, len(m.Decks)))
	}
	for _, matchup := range m.Matchups {
		if ended(matchup.Result) == 0 {
			continue
		}
		a, b := slices.Index(m.Decks, matchup.DeckA), slices.Index(m.Decks, matchup.DeckB)
		if m.BotA == m.BotB {
			h.Cells[b][a] = &matchup.WinRateB
		}
		h.Cells[a][b] = &matchup.WinRateA
	}
	return h
}

func (m Matrix) outline() outline {
	first := m.Matchups[0].Result
	o := outline{Title: "Every match-up of " + listed(m.Decks, "and")}
	o.Lead = append([]string{fmt.Sprintf("The %s bot plays each row's deck, and the %s bot each column's, in %s.",
		m.BotA, m.BotB, counted(len(m.Matchups), "match-up"))}, m.played(m.Games, "game", m.Seed)...)
	s := section{Title: "How often each deck wins, with the 95% interval", Heat: m.heat(), Note: caveat(first)}
	for i, row := range s.Heat.Cells {
		var beaten []string
		for j, e := range row {
			if e != nil && e.Low > 0.5 {
				beaten = append(beaten, m.Decks[j])
			}
		}
		if len(beaten) > 0 {
			s.Text = append(s.Text, m.Decks[i]+" beats "+listed(beaten, "and")+".")
		}
	}
	if len(s.Text) == 0 {
		s.Text = []string{"These games show no deck to win more than half of a match-up."}
	}
	o.Sections = append([]section{s, hardlyUsed(m.HardlyUsed, ended(first))}, m.troubles()...)
	return o
}

// table is the heat map for a terminal: two lines for each deck, with a mark for the heat.
func (h *heatMap) table() *table {
	t := &table{Head: []string{"against"}, Words: 1}
	t.Head = append(t.Head, h.Decks...)
	for i, row := range h.Cells {
		rates, intervals := []string{h.Decks[i]}, []string{""}
		for _, e := range row {
			rate, interval := "", ""
			if s := shade(e); s != nil {
				rate, interval = s.arrows()+" "+s.Rate, s.Interval
			}
			rates, intervals = append(rates, rate), append(intervals, interval)
		}
		t.add(nil, rates...)
		t.add(nil, intervals...)
	}
	return t
}

// shading is one cell of a heat map.
type shading struct {
	Rate, Interval, Side string
	Depth                int // of its colour, as a percentage
}

const shallowest, deepest = 15, 60

// shade gives nil for a cell without games.
func shade(e *sim.Estimate) *shading {
	if e == nil {
		return nil
	}
	depth := shallowest + int(min(math.Abs(e.Value-0.5)/0.3, 1)*(deepest-shallowest))
	return &shading{percent(e.Value), fmt.Sprintf("%.1f to %.1f", 100*e.Low, 100*e.High), side(*e, 0.5), depth}
}

// arrows stand in for the colour: one more for each ten points from level.
func (s *shading) arrows() string {
	return strings.Repeat(map[string]string{"above": "▲", "below": "▼"}[s.Side], min(s.Depth/shallowest, 3))
}
