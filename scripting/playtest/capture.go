package playtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/statement"
)

// Capture keeps this moment as a test for the live pack: scenarios/NAME.scenario and its golden file,
// in Config.Dir. The scenario starts from the latest position that `given` can state and that leads
// here, or else from the game's start. If the moves go differently with the live pack, it holds the
// files as they were and their reload. It is run before it is written, and replaces no file.
func (s *Session) Capture(name string) (file string, err error) {
	err = s.change(func() error {
		file, _, err = s.capture(name)
		return err
	})
	return file, err
}

func (s *Session) capture(name string) (file string, note []string, err error) {
	name = strings.TrimSuffix(strings.Join(strings.Fields(name), "-"), ".scenario")
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '-' && r != '_' }
	base := filepath.Join(s.cfg.Dir, "scenarios", name)
	switch {
	case name == "" || strings.ContainsFunc(name, odd):
		return "", nil, statement.Unclear("a test's name has only letters, digits, - and _, as in `capture kakashi-negates`")
	case s.cfg.Dir == "":
		return "", nil, errors.New("this pack has no folder to keep a test in; `jutsu init DIR` makes one, and `save FILE` keeps the game")
	case statement.Asking(s.game):
		return "", nil, fmt.Errorf("a test cannot end here: %w", core.ErrQuestionOpen)
	}
	for _, file := range []string{base + ".scenario", base + ".golden"} {
		if _, err := os.Lstat(file); err == nil {
			return "", nil, fmt.Errorf("%s is there already; choose another name", file)
		}
	}
	text, golden, note, err := s.moment(name)
	if err != nil {
		return "", nil, err
	}
	if err := os.MkdirAll(filepath.Dir(base), 0o755); err != nil {
		return "", nil, err
	}
	if err := gamefile.WriteFile(base+".golden", []byte(golden)); err != nil {
		return "", nil, err
	}
	if err := gamefile.WriteFile(base+".scenario", text); err != nil {
		_ = os.Remove(base + ".golden") // the error to report is the first
		return "", nil, err
	}
	return base + ".scenario", note, nil
}

// replayHint says how to get a test that depends on the live pack alone.
const replayHint = "for a test of the live pack, `undo` to before the move, make it again, and then capture"

// moment tries the starts in order of worth: the nearest position with a move to show, the same with
// the reloads since, this very position, and the game's own start. The note says what the test lacks.
func (s *Session) moment(name string) (text []byte, golden string, note []string, err error) {
	if err := s.recall(noStep); err != nil {
		return nil, "", nil, err
	}
	const mostPositions = 12
	var starts []int
	moved := false
	for i := len(s.steps) - 1; i >= 0 && len(starts) < mostPositions; i-- {
		moved = moved || slices.ContainsFunc(s.steps[i].lines, isMove)
		if moved && s.steps[i].reload == nil && statable(s.steps[i].game.View(core.Judge)) {
			starts = append(starts, i)
		}
	}
	var packs gamefile.Packs
	leadsHere := func(scenario []byte) bool {
		if scenario == nil {
			return false
		}
		text = scenario
		golden, err = s.verify(&packs, name+".scenario", text)
		return err == nil
	}
	for _, from := range starts {
		if leadsHere(s.scenarioFrom(from)) {
			return text, golden, nil, nil
		}
	}
	reloaded := slices.ContainsFunc(s.steps, func(st *step) bool { return st.reload != nil })
	if reloaded && len(starts) == 0 && leadsHere(s.scenarioFrom(-1)) {
		return text, golden, nil, nil
	}
	const mostWithReloads = 2
	for _, from := range append(slices.Clip(starts[:min(len(starts), mostWithReloads)]), -1) {
		if moved && leadsHere(s.scenarioWithReloads(from)) {
			return text, golden, []string{"its moves go differently with the live pack, so it holds the files that they were played with", replayHint}, nil
		}
	}
	if statable(s.game.View(core.Judge)) && leadsHere(s.scenarioFrom(len(s.steps))) {
		if moved {
			note = []string{"it holds this position and no moves, since those do not lead here from a position", replayHint}
		}
		return text, golden, note, nil
	}
	if leadsHere(s.scenarioFrom(-1)) {
		return text, golden, nil, nil
	}
	hint := replayHint
	if s.status[core.Judge].Refused != nil {
		hint = "mend the pack so that it reloads"
	}
	return nil, "", nil, fmt.Errorf("this moment cannot be played again with the live pack, so no test is written; %s, or keep the game with `save FILE`\n%w", hint, err)
}

// before is the game before a step, or after the last.
func (s *Session) before(i int) *core.Game {
	if i == len(s.steps) {
		return s.game
	}
	return s.steps[i].game
}

// isMove tells the lines that show something from a turn's bare changes of phase, edits and faults.
func isMove(line string) bool {
	st, _ := statement.Parse(line, core.Judge)
	return st.Kind.Plays() && st.Verb != core.Battle
}

// statable reports whether `given` can say all of a position.
func statable(v core.View) bool {
	_, asked := v.Question()
	return v.Turn() > 0 && v.Ending() == core.NotOver && !asked && !v.InWindow() && v.Phase() != core.PackPhase &&
		len(v.Counters(core.A))+len(v.Counters(core.B)) == 0 &&
		!slices.ContainsFunc(v.Effects(), func(e core.Effect) bool { return e.Kind != "continuous" && e.Kind != "inherited" })
}

// scenarioFrom writes the game from before a step, or with -1 from its start. Reloads are left out,
// since the live pack has them.
func (s *Session) scenarioFrom(from int) []byte {
	return gamefile.AppendFiles(s.scenarioLines(from, s.pack.options, nil), "", latest(s.source.overlay))
}

// scenarioWithReloads is scenarioFrom with the files that each move was played with, where they differ
// from the live pack's. It is nil if there is no reload, or too many for a test.
func (s *Session) scenarioWithReloads(from int) []byte {
	const mostReloads = 20
	start := s.steps[max(from, 0)].pack
	files := gamefile.Difference(gamefile.FilesOf(s.source.live), start.files(), gamefile.Options{}, gamefile.Options{})
	var reloads []byte
	lines, pack := map[int]string{}, start
	for i := max(from, 0); i < len(s.steps); i++ {
		next, runGoesOn := s.pack, false
		if i+1 < len(s.steps) {
			next, runGoesOn = s.steps[i+1].pack, s.steps[i+1].reload != nil
		}
		// Reloads with no move between them are one.
		if s.steps[i].reload == nil || runGoesOn {
			continue
		}
		if changes := pack.difference(next); len(changes) > 0 {
			name := fmt.Sprint("r", len(lines)+1)
			lines[i], reloads, pack = "reload "+name, gamefile.AppendFiles(reloads, "@"+name+"/", changes), next
		}
	}
	if len(lines) > mostReloads || len(lines) == 0 {
		return nil
	}
	return append(gamefile.AppendFiles(s.scenarioLines(from, start.options, lines), "", files), reloads...)
}

// scenarioLines is a scenario without its files. reloads has the line to write for a step that is one.
func (s *Session) scenarioLines(from int, o gamefile.Options, reloads map[int]string) []byte {
	setup, view := s.setup, s.game.View(core.Judge)
	var givens, moves []string
	if from >= 0 {
		start := s.before(from).View(core.Judge)
		setup, givens = core.Setup{Seed: setup.Seed, First: start.TurnPlayer(), Turn: start.Turn()}, statement.Givens(start)
		if start.Turn()%2 == 0 { // after an extra turn, it is not the game's own first player
			setup.First = setup.First.Opponent()
		}
		if rolls := s.rollsFrom(from); len(rolls) > 0 {
			givens = append(givens, statement.GivenRolls(rolls))
		}
		if start.Phase() == core.BattlePhase {
			moves = append(moves, start.TurnPlayer().String()+" battle")
		}
	}
	moves = append(moves, s.linesFrom(from, reloads)...)
	var text []byte
	for _, part := range [][]string{gamefile.StartLines(o, setup), givens, moves, statement.Expectations(view)} {
		if len(part) > 0 {
			text = append(text, strings.Join(part, "\n")+"\n\n"...)
		}
	}
	return text[:len(text)-1]
}

// rollsFrom lists what was rolled from a step on, since a game that starts from a position rolls differently.
func (s *Session) rollsFrom(from int) (rolls []int) {
	for _, st := range s.steps[from:] {
		rolls = append(rolls, st.rolls...)
	}
	return rolls
}

// linesFrom leaves out the moves that a fault rewound, unless a `skip` went on from them or the fault is
// this very moment. A game that starts from a position shuffles differently, so there a deck is given
// again after each shuffle that it could matter for.
func (s *Session) linesFrom(from int, reloads map[int]string) []string {
	var lines []string
	var shuffled [2]bool
	began := 0 // where the lines of the move that is being resolved start
	for i := max(from, 0); i < len(s.steps); i++ {
		if line, ok := reloads[i]; ok {
			lines = append(lines, line)
		}
		for p := range shuffled {
			if g := s.steps[i].game; shuffled[p] && from >= 0 && len(s.steps[i].lines) > 0 && !statement.Asking(g) {
				lines, shuffled[p] = append(lines, statement.GivenDeck(g.View(core.Judge), core.Player(p))), false
			}
			shuffled[p] = shuffled[p] || s.steps[i].shuffled[p]
		}
		for j, line := range s.steps[i].lines {
			if st, _ := statement.Parse(line, core.Judge); from >= 0 && st.FixesRolls() {
				continue // the position states every roll
			}
			if j > 0 || !statement.Asking(s.steps[i].game) {
				began = len(lines)
			}
			lines = append(lines, line)
			kept := i == len(s.steps)-1 || slices.ContainsFunc(s.steps[i+1].lines, func(l string) bool { return strings.TrimPrefix(l, "fails ") == "skip" })
			if strings.HasPrefix(line, "fails ") && !kept {
				lines = lines[:began]
			}
		}
	}
	return lines
}

// latest keeps the last of the files at each path.
func latest(files []gamefile.File) []gamefile.File {
	var kept []gamefile.File
	for i, f := range files {
		if !slices.ContainsFunc(files[i+1:], func(later gamefile.File) bool { return later.Path == f.Path }) {
			kept = append(kept, f)
		}
	}
	return kept
}

// verify runs a scenario with the live pack, and gives its golden file if it ends where the game is.
func (s *Session) verify(packs *gamefile.Packs, name string, text []byte) (string, error) {
	script, err := gamefile.Parse(name, text)
	if err != nil {
		return "", err
	}
	// The test states its own options, so the host's do not count.
	if len(s.source.live.Overrides()) > 0 {
		script.Start.Inline, script.Files = true, append(gamefile.FilesOf(s.source.live), script.Files...)
	}
	run, err := gamefile.Play(context.Background(), script, packs, s.source.live, nil)
	if err != nil {
		return "", err
	}
	for _, words := range []func(core.View) []string{statement.Position, statement.Legal} {
		if v := s.game.View(core.Judge); !slices.Equal(words(run.Game().View(core.Judge)), words(v)) {
			return "", errors.New("its moves lead to another position")
		}
	}
	return run.Golden(), nil
}
