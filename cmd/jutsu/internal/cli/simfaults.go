package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting/playtest"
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
		seed  uint64
		games []int
	}
	failures, most := report.Failures{}, 0
	var sources []source
	for _, run := range runs {
		for _, f := range run.result.Faults {
			failures = append(failures, report.Failure{Explained: run.pack.Explain(f.Fault).String(), Change: run.change, Games: f.Count, Saved: []string{}})
			sources, most = append(sources, source{run.matchup, run.result.Seed, f.Games}), max(most, len(f.Games))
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
			file, err := s.saveFault(context.WithoutCancel(ctx), from.matchup, from.seed, from.games[round])
			if err != nil {
				s.app.printError(fmt.Errorf("cannot save game %d in %s: %w", from.games[round], s.faults, cause(err)))
				return failures
			}
			failures[i].Saved = append(failures[i].Saved, file)
		}
	}
	return failures
}

func (s *simFlags) saveFault(ctx context.Context, m *matchup, seed uint64, number int) (string, error) {
	cfg := s.config(m)
	cfg.Seed, cfg.Games = seed, number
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
	return outfile.Create(filepath.Join(s.faults, fmt.Sprintf("fault-seed-%d-game-%d", cfg.Seed, number)), ".scenario", text)
}

// scenarioOf writes a game as a test that fails with its fault, and passes once the script is mended.
// So it holds no pack of its own, unless it was played with another than the one that tests run with.
func scenarioOf(m *matchup, record *sim.Record) ([]byte, error) {
	if record.Fault == nil {
		return nil, errors.New("it met no fault when it was played again")
	}
	saved, err := playtest.Transcript(m.pack, m.setup(record.Seed, record.First), record.Moves)
	if err != nil {
		return nil, err
	}
	archive := txtar.Parse(saved)
	lines := strings.Split(strings.TrimSpace(string(archive.Comment)), "\n")
	if !m.foreign {
		archive.Files, lines = nil, slices.DeleteFunc(lines, func(line string) bool { return line == "pack inline" })
	}
	// With a check, the scenario needs no golden file.
	const check = "expect winner: none"
	last := len(lines) - 1
	if move, ok := strings.CutPrefix(lines[last], "fails "); ok {
		lines = append(lines[:last], check, move)
	} else {
		lines = append(lines, check)
	}
	archive.Comment = fmt.Appendf(nil, "# A game between bots, up to a script's fault.\n%s\n", strings.Join(lines, "\n"))
	return txtar.Format(archive), nil
}
