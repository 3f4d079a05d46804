package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting/notation"
)

// maxSavedFaults is the most scenarios that one run writes.
const maxSavedFaults = 10

// faulty is a run that may have met faults.
type faulty struct {
	*matchup
	result *sim.Result
}

// saveFaults explains the faults of some runs, and saves games that met them. Each fault gets a first
// file before any gets a second. A file that cannot be written costs a warning, and not the report.
func (s *simFlags) saveFaults(ctx context.Context, runs ...faulty) report.Failures {
	type source struct {
		*matchup
		games []int
	}
	failures, most := report.Failures{}, 0
	var sources []source
	for _, run := range runs {
		for _, f := range run.result.Faults {
			failures = append(failures, report.Failure{Explained: run.pack.Explain(f.Fault).String(), Change: run.change, Games: f.Count, Saved: []string{}})
			sources, most = append(sources, source{run.matchup, f.Games}), max(most, len(f.Games))
		}
	}
	left := maxSavedFaults
	for round := range most {
		for i, from := range sources {
			if round >= len(from.games) || left == 0 {
				continue
			}
			left--
			// Games that finished before a Ctrl-C are saved too.
			file, err := s.saveFault(context.WithoutCancel(ctx), from.matchup, from.games[round])
			if err != nil {
				s.app.printError(fmt.Errorf("cannot save game %d in %s: %w", from.games[round], s.faults, cause(err)))
				return failures
			}
			failures[i].Saved = append(failures[i].Saved, file)
		}
	}
	return failures
}

func (s *simFlags) saveFault(ctx context.Context, m *matchup, number int) (string, error) {
	cfg := s.config(m)
	record, err := sim.Replay(ctx, cfg, number)
	if err != nil {
		return "", err
	}
	text, err := scenarioOf(m, record)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Clean(s.faults), 0o777); err != nil {
		return "", err
	}
	return writeNewScenario(filepath.Join(s.faults, fmt.Sprintf("fault-seed-%d-game-%d", cfg.Seed, number)), text)
}

// scenarioOf writes a game as a test that fails with its fault, and passes once the script is mended.
func scenarioOf(m *matchup, record *sim.Record) ([]byte, error) {
	if record.Fault == nil {
		return nil, errors.New("it met no fault when it was played again")
	}
	lines := []string{
		fmt.Sprintf("# A game between bots, up to a fault at %s:%d.", record.Fault.File, record.Fault.Line),
		"format 1", "rules " + m.pack.Profile(),
	}
	var archive txtar.Archive
	if m.foreign {
		lines = append(lines, "pack inline")
		files := m.pack.Files()
		if err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(files, name)
			archive.Files = append(archive.Files, txtar.File{Name: name, Data: data})
			return err
		}); err != nil {
			return nil, err
		}
	}
	for _, assignment := range m.pack.Overrides() {
		lines = append(lines, "set "+strings.NewReplacer("\r", "", "\n", " ").Replace(assignment))
	}
	lines = append(lines, fmt.Sprint("seed ", record.Seed), fmt.Sprint("first ", record.First))
	for p, deck := range m.decks {
		var entries []string
		for _, entry := range deck.Cards {
			entries = append(entries, fmt.Sprintf("%dx %s", entry.Count, entry.ID))
		}
		lines = append(lines, fmt.Sprintf("deck %s: %s", core.Player(p), strings.Join(entries, ", ")))
	}
	moves, err := linesToFault(m, record)
	archive.Comment = []byte(strings.Join(append(append(lines, ""), moves...), "\n") + "\n")
	return txtar.Format(&archive), err
}

// linesToFault are a record's moves, with a check before the last so that the scenario needs no golden file.
func linesToFault(m *matchup, record *sim.Record) ([]string, error) {
	if len(record.Moves) == 0 {
		return []string{"expect winner: none"}, nil
	}
	game, err := m.newGame(record.Seed, record.First)
	if err != nil {
		return nil, err
	}
	lines, err := notation.Write(game, record.Moves)
	if err != nil {
		return nil, err
	}
	last := len(lines) - 1
	return append(lines[:last], "expect winner: none", strings.TrimPrefix(lines[last], "fails ")), nil
}

// writeNewScenario never overwrites a file. It numbers the name until that is free, or already holds this text.
func writeNewScenario(stem string, text []byte) (string, error) {
	name := stem + ".scenario"
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.Write(text)
			if err = errors.Join(err, file.Close()); err != nil {
				_ = os.Remove(name)
			}
			return name, err
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		if info, err := os.Stat(name); err == nil && info.Size() == int64(len(text)) {
			if old, err := os.ReadFile(name); err == nil && bytes.Equal(old, text) {
				return name, nil
			}
		}
		name = fmt.Sprintf("%s-%d.scenario", stem, n)
	}
}
