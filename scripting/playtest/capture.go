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
// here, or else from the game's start. It is run before it is written, and replaces no file.
func (s *Session) Capture(name string) (file string, err error) {
	err = s.change(func() error {
		file, err = s.capture(name)
		return err
	})
	return file, err
}

func (s *Session) capture(name string) (string, error) {
	name = strings.TrimSuffix(strings.Join(strings.Fields(name), "-"), ".scenario")
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '-' && r != '_' }
	base := filepath.Join(s.cfg.Dir, "scenarios", name)
	switch {
	case name == "" || strings.ContainsFunc(name, odd):
		return "", statement.Unclear("a test's name has only letters, digits, - and _, as in `capture kakashi-negates`")
	case s.cfg.Dir == "":
		return "", errors.New("this pack has no folder to keep a test in; `jutsu init DIR` makes one, and `save FILE` keeps the game")
	case statement.Asking(s.game):
		return "", fmt.Errorf("a test cannot end here: %w", core.ErrQuestionOpen)
	}
	for _, file := range []string{base + ".scenario", base + ".golden"} {
		if _, err := os.Lstat(file); err == nil {
			return "", fmt.Errorf("%s is there already; choose another name", file)
		}
	}
	text, golden, err := s.moment(name)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(base), 0o755); err != nil {
		return "", err
	}
	if err := gamefile.WriteFile(base+".golden", []byte(golden)); err != nil {
		return "", err
	}
	if err := gamefile.WriteFile(base+".scenario", text); err != nil {
		_ = os.Remove(base + ".golden") // the error to report is the first
		return "", err
	}
	return base + ".scenario", nil
}

// moment tries the starts in order of worth: the nearest position with a move to show, then this very
// position, then the game's own start.
func (s *Session) moment(name string) (text []byte, golden string, err error) {
	const mostPositions = 12
	var starts []int
	moved := false
	for i := len(s.steps) - 1; i >= 0 && len(starts) < mostPositions; i-- {
		moved = moved || slices.ContainsFunc(s.steps[i].lines, isMove)
		if moved && statable(s.steps[i].game.View(core.Judge)) {
			starts = append(starts, i)
		}
	}
	if statable(s.game.View(core.Judge)) {
		starts = append(starts, len(s.steps))
	}
	var packs gamefile.Packs
	for _, from := range append(starts, -1) {
		text = s.scenarioFrom(from)
		if golden, err = s.verify(&packs, name+".scenario", text); err == nil {
			return text, golden, nil
		}
	}
	return nil, "", fmt.Errorf("this moment cannot be played again with the live pack, so no test is written; `save FILE` keeps the game with its own packs\n%w", err)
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
	return v.Turn() > 0 && v.Ending() == core.NotOver && !asked && !v.InWindow() &&
		len(v.Counters(core.A))+len(v.Counters(core.B)) == 0 &&
		!slices.ContainsFunc(v.Effects(), func(e core.Effect) bool { return e.Kind != "continuous" })
}

// scenarioFrom writes the game from before a step, or with -1 from its start. Reloads are left out,
// since the live pack has them.
func (s *Session) scenarioFrom(from int) []byte {
	setup, view := s.setup, s.game.View(core.Judge)
	var givens, moves []string
	if from >= 0 {
		start := s.before(from).View(core.Judge)
		setup, givens = core.Setup{Seed: setup.Seed, First: setup.First, Turn: start.Turn()}, statement.Givens(start)
		if start.Phase() == core.BattlePhase {
			moves = append(moves, start.TurnPlayer().String()+" battle")
		}
	}
	moves = append(moves, s.linesFrom(from)...)
	var text []byte
	for _, part := range [][]string{gamefile.StartLines(gamefile.OptionsOf(s.pack.Pack), setup), givens, moves, statement.Expectations(view)} {
		if len(part) > 0 {
			text = append(text, strings.Join(part, "\n")+"\n\n"...)
		}
	}
	return gamefile.AppendFiles(text[:len(text)-1], "", latest(s.source.overlay))
}

// linesFrom leaves out the moves that a fault rewound, unless a `skip` went on from them or the fault is
// this very moment. A game that starts from a position shuffles differently, so there a deck is given
// again after each shuffle that it could matter for.
func (s *Session) linesFrom(from int) []string {
	var lines []string
	var shuffled [2]bool
	began := 0 // where the lines of the move that is being resolved start
	for i := max(from, 0); i < len(s.steps); i++ {
		for p := range shuffled {
			if g := s.steps[i].game; shuffled[p] && from >= 0 && len(s.steps[i].lines) > 0 && !statement.Asking(g) {
				lines, shuffled[p] = append(lines, statement.GivenDeck(g.View(core.Judge), core.Player(p))), false
			}
			shuffled[p] = shuffled[p] || s.steps[i].shuffled[p]
		}
		for j, line := range s.steps[i].lines {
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
