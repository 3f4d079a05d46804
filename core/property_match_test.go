package core_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/notation"
)

// trial is all that decides one random game.
type trial struct {
	profile  string
	set      []string
	files    map[string]string
	setup    core.Setup
	picks    []uint64
	mayFault bool // its cards may set each other off for ever, or be put under themselves
	withBots bool // greedy bots play it too
}

// GoString keeps rapid's log short. A failure prints the whole trial as a scenario.
func (tr trial) GoString() string { return fmt.Sprint("a game with the seed ", tr.setup.Seed) }

// match plays a trial in the fast engine and the plain one, in lock-step.
type match struct {
	trial
	pack        *scripting.Pack
	fast, plain *core.Game
	census      census
	moves       []core.Move
	log         []string
	faulted     bool
	notes       map[string]bool // the checks that it made or skipped
}

func (m *match) run(base *scripting.Pack) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	if err := m.load(base); err != nil {
		return err
	}
	var plainErr error
	m.fast, err = m.pack.NewGame(m.setup)
	m.plain, plainErr = m.pack.Rulebook().Plain().NewGame(m.setup)
	if m.expects(err) && m.expects(plainErr) {
		m.notes["skipped every check, for a fault in the set-up"] = true
		return nil
	} else if err != nil || plainErr != nil {
		return errors.Join(err, plainErr)
	}
	m.census = takeCensus(m.fast.KeepingMemory())
	if err := m.play(); err != nil {
		return err
	}
	if m.withBots {
		err = m.greedyPlaysAlike()
	}
	return errors.Join(err, same("the cards of the game", m.census, takeCensus(m.fast)), m.notationReplays(), m.playMatchesApply(), m.trailHolds())
}

func (m *match) load(base *scripting.Pack) (err error) {
	files := fstest.MapFS{}
	for path, text := range m.files {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	m.pack, err = base.With(scripting.Overlay(files), scripting.Profile(m.profile), scripting.Set(m.set...))
	if err != nil || len(m.setup.A.Cards) > 0 {
		return err
	}
	suffix := map[string]string{"demo": "-demo"}[m.profile]
	if m.setup.A, err = m.pack.Deck("red" + suffix); err == nil {
		m.setup.B, err = m.pack.Deck("blue" + suffix)
	}
	return err
}

func (m *match) play() error {
	var before *core.Game // the position before the move that is resolving
	for _, pick := range m.picks {
		g, r := m.fast, rand.New(rand.NewPCG(pick, 2))
		if g.Over() {
			break
		}
		if len(g.Moves()) == 0 {
			return errors.New("a live game has no move")
		}
		if !asking(g) {
			before = g.Clone()
		}
		if err := errors.Join(m.probe(r), m.sketchesHold()); err != nil {
			return err
		}
		move := pickMove(g.Moves(), pick)
		m.moves = append(m.moves, move)
		err, plainErr := g.Apply(move), m.plain.Apply(move)
		m.log = append(m.log, events(g.View(core.Judge))...)
		if err != nil && !m.expects(err) {
			return err
		}
		m.faulted = m.faulted || err != nil
		if err != nil && before != nil {
			if err := same("the position after a fault", snapshot(before.View(core.Judge)), snapshot(g.View(core.Judge))); err != nil {
				return err
			}
		}
		if isLoop(err) && isLoop(plainErr) {
			m.notes["skipped the rest of the game, for a loop"] = true
			return nil
		}
		if err := errors.Join(inLockStep(g, m.plain, err, plainErr), g.Audit(), zonesHold(g)); err != nil {
			return err
		}
		if g.TakesShortCuts() {
			m.notes["listed moves by the short cuts"] = true
		}
	}
	return nil
}

// pickMove gives each move a lot of its own, so that a pick mostly keeps its move as a trial shrinks.
func pickMove(moves []core.Move, pick uint64) (picked core.Move) {
	var best, nth uint64
	for i, m := range moves {
		if nth++; i == 0 || m.Kind != moves[i-1].Kind || m.Card != moves[i-1].Card {
			nth = 0
		}
		key := uint64(m.Kind)<<48 | uint64(m.Card.Owner)<<40 | uint64(m.Card.Zone)<<32 | uint64(m.Card.Index)<<16 | nth
		if lot := rand.NewPCG(pick, key).Uint64(); lot >= best {
			picked, best = m, lot
		}
	}
	return picked
}

func inLockStep(fast, plain *core.Game, fastErr, plainErr error) error {
	f, p := fast.View(core.Judge), plain.View(core.Judge)
	if err := same("the fast engine's fault", fmt.Sprint(plainErr), fmt.Sprint(fastErr)); err != nil {
		return err
	}
	if err := same("the fast engine's events", slices.Collect(p.Events()), slices.Collect(f.Events())); err != nil {
		return errors.Join(same("the fast engine's log", events(p), events(f)), err)
	}
	return same("the fast engine's position", snapshot(p), snapshot(f))
}

func faultSays(err error, phrases ...string) bool {
	var fault *core.Fault
	return errors.As(err, &fault) && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(fault.Message, p) })
}

func isLoop(err error) bool {
	return faultSays(err, "never ends", "too many", "nest more than", "ran out of", "asks more than", "would hold more than")
}

// expects reports whether an error is a fault that generated cards may rightly meet.
func (m *match) expects(err error) bool {
	return m.mayFault && (isLoop(err) || faultSays(err, "under itself", "on itself"))
}

// scenario writes the match as far as it got.
func (m *match) scenario() string {
	text := []string{"rules " + m.profile, fmt.Sprint("seed ", m.setup.Seed), "first " + m.setup.First.String()}
	for _, assignment := range m.set {
		text = append(text, "set "+assignment)
	}
	for p, deck := range []core.DeckList{m.setup.A, m.setup.B} {
		var list []string
		for _, entry := range deck.Cards {
			list = append(list, fmt.Sprintf("%dx %s", entry.Count, entry.ID))
		}
		text = append(text, fmt.Sprintf("deck %s: %s", core.Player(p), strings.Join(list, ", ")))
	}
	text = append(text, m.lines()...)
	for _, event := range m.log[max(len(m.log)-15, 0):] {
		text = append(text, "# "+event)
	}
	for _, path := range slices.Sorted(maps.Keys(m.files)) {
		text = append(text, "-- "+path+" --", strings.TrimSpace(m.files[path]))
	}
	return strings.Join(text, "\n")
}

func (m *match) lines() (lines []string) {
	defer func() {
		if recover() != nil {
			lines = []string{fmt.Sprintf("# These moves end in the panic: %v", m.moves)}
		}
	}()
	if m.fast != nil {
		lines, _ = notation.Write(m.start(), m.moves)
	}
	return lines
}

// start begins the game again, which has succeeded once.
func (m *match) start() *core.Game {
	g, err := m.pack.NewGame(m.setup)
	if err != nil {
		panic(err)
	}
	return g
}

func (m *match) notationReplays() error {
	g := m.start()
	lines, err := notation.Write(g, m.moves)
	if err != nil {
		return err
	}
	for _, line := range lines {
		if err := notation.Play(g, core.Judge, line); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	if q, open := m.fast.View(core.Judge).Question(); open && (len(q.Picked) > 0 || q.Kind == core.TargetQuestion) {
		m.notes["skipped the end of the notation's replay, for half an answer"] = true
		return nil
	}
	return same("the replay of the notation", snapshot(m.fast.View(core.Judge)), snapshot(g.View(core.Judge)))
}

// recital makes the moves that were not forced, and then one that is illegal.
type recital struct{ moves []core.Move }

func (r *recital) Choose(core.View, []core.Move) core.Move {
	if len(r.moves) == 0 {
		return core.Move{}
	}
	m := r.moves[0]
	r.moves = r.moves[1:]
	return m
}

// playMatchesApply holds Play to Apply, as far as the first fault or the first choice that the match did not make.
func (m *match) playMatchesApply() error {
	var unforced recital
	var log []string
	var fault error
	want := m.start()
	for i := 0; fault == nil && (i < len(m.moves) || len(want.Moves()) == 1); i++ {
		move := want.Moves()[0]
		if len(want.Moves()) > 1 {
			move = m.moves[i]
			unforced.moves = append(unforced.moves, move)
		}
		fault = want.Apply(move)
		log = append(log, events(want.View(core.Judge))...)
	}
	g, count := m.start().KeepingMemory(), len(unforced.moves)
	decisions, err := g.Play(context.Background(), &unforced, &unforced)
	if err := same("the end of Play", snapshot(want.View(core.Judge)), snapshot(g.View(core.Judge))); err != nil || fault != nil {
		return err
	}
	if errors.Is(err, core.ErrIllegal) && !want.Over() {
		err, decisions = nil, decisions-1
	}
	return errors.Join(err, same("the number of decisions", count, decisions), same("the events of Play", log, events(g.View(core.Judge))))
}

// position is all that a view shows.
type position struct {
	Numbers  []any
	Cards    [][]core.Card
	Chain    []core.Link
	Combat   core.Combat
	Question core.Question
	Effects  []core.Effect
	Moves    []core.Move
}

func snapshot(v core.View) position {
	s := position{Chain: v.Chain(), Effects: v.Effects(), Moves: append([]core.Move{}, v.Moves()...)}
	s.Numbers = []any{v.Turn(), v.TurnPlayer(), v.PhaseName(), v.Waiting(), v.Winner(), v.Ending(), v.InWindow()}
	s.Combat, _ = v.Combat()
	s.Question, _ = v.Question()
	for p := core.A; p <= core.B; p++ {
		up, down := v.Chakra(p)
		s.Numbers = append(s.Numbers, v.Life(p), up, down, v.SummonRested(p), v.Counters(p))
		for _, z := range v.Rulebook().Zones() {
			s.Cards = append(s.Cards, v.Cards(p, z.Zone))
		}
	}
	return s
}

func events(v core.View) (lines []string) {
	for e := range v.Events() {
		lines = append(lines, e.String())
	}
	return lines
}

func asking(g *core.Game) bool {
	_, open := g.View(core.Judge).Question()
	return open
}

var inBrief = cmp.Options{
	cmp.Exporter(func(reflect.Type) bool { return true }),
	cmp.Transformer("id", func(d *core.Definition) string { return fmt.Sprintf("%.4v", d) }),
	cmp.Transformer("name", func(a *core.Ability) string { return fmt.Sprintf("%.12v", a) }),
}

func same[T any](what string, want, got T) error {
	if !reflect.DeepEqual(want, got) {
		return fmt.Errorf("%s differs (-want +got):\n%s", what, cmp.Diff(want, got, inBrief))
	}
	return nil
}
