package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

func newSimCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play many games between bots, and report the results",
		Long: `Play many games between bots, and report the win rates, the length of the games,
how they end and how each card fares.

The first turn alternates. The results depend on --seed (default 1) and never on
--workers. A game that meets a script's fault is counted and saved as a scenario,
the run goes on, and the exit code is 1. Ctrl-C reports what has finished.`,
		Example: `  jutsu sim
  jutsu sim --deck-a my.deck --games 10000 --html report.html
  jutsu sim --a search --b greedy --deck-b red --games 200`,
		Args: cobra.NoArgs,
	}
	s := app.addSimFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		base, err := s.load()
		if err != nil {
			return err
		}
		var result *sim.Result
		return s.run(base, func(cfg sim.Config) (err error) {
			result, err = sim.Run(cmd.Context(), cfg)
			return err
		}, func(setting report.Setting) (report.Report, report.Failures) {
			setting.Failures = s.saveFaults(cmd.Context(), faulty{base, result})
			return report.Sim{Result: result, Setting: setting}, setting.Failures
		})
	}
	return cmd
}

// simFlags are the flags of sim and compare.
type simFlags struct {
	*gameFlags
	app            *app
	games, workers int
	json           bool
	html, faults   string
}

func (a *app) addSimFlags(cmd *cobra.Command) *simFlags {
	s := &simFlags{app: a, gameFlags: a.addGameFlags(cmd, "greedy", "greedy")}
	flags := cmd.Flags()
	flags.IntVar(&s.games, "games", 1000, "play `N` games")
	flags.IntVar(&s.workers, "workers", 0, "play `N` games at a time (default: one for each core)")
	flags.BoolVar(&s.json, "json", false, "print JSON instead of tables")
	flags.StringVar(&s.html, "html", "", "also write the report to `FILE`, as one web page with charts")
	flags.StringVar(&s.faults, "save", ".", "save games that meet a script's fault in the folder `DIR`")
	_ = cmd.MarkFlagFilename("html", "html")
	_ = cmd.MarkFlagDirname("save")
	return s
}

// matchup is a pack, and the two decks that play under it.
type matchup struct {
	pack    *scripting.Pack
	decks   [2]core.DeckList
	change  string // how it differs from the pack as it is, or ""
	foreign bool   // its files are not those of the pack as it is
}

func (m *matchup) setup(seed uint64, first core.Player) core.Setup {
	return core.Setup{A: m.decks[core.A], B: m.decks[core.B], Seed: seed, First: first}
}

func (m *matchup) newGame(seed uint64, first core.Player) (*core.Game, error) {
	return m.pack.NewGame(m.setup(seed, first))
}

// load checks the flags, and reads the pack as it is.
func (s *simFlags) load() (*matchup, error) {
	switch {
	case s.games < 1:
		return nil, usagef("--games must be 1 or more, not %d", s.games)
	case s.workers < 0:
		return nil, usagef("--workers must be 1 or more, or 0 for one on each core, not %d", s.workers)
	case s.html == "" && s.given("html"):
		return nil, usagef("--html needs the name of a file")
	}
	pack, err := s.app.loadPack()
	if err != nil {
		return nil, err
	}
	decks, err := s.decks(pack)
	return &matchup{pack: pack, decks: decks}, err
}

func (s *simFlags) config(m *matchup) sim.Config {
	return sim.Config{
		NewGame: m.newGame, A: sim.Bot{Name: s.who[core.A]}, B: sim.Bot{Name: s.who[core.B]},
		Games: s.games, Seed: s.seedOr(1), Workers: s.workers,
	}
}

// run is all that sim and compare share around their games: the progress bar, the clock and the output.
func (s *simFlags) run(base *matchup, play func(sim.Config) error, describe func(report.Setting) (report.Report, report.Failures)) error {
	if s.html != "" {
		if err := outfile.Check(s.html, reportPage); err != nil {
			return err
		}
	}
	defer collectLess()()
	cfg := s.config(base)
	closeBar := s.showProgress(&cfg)
	start := time.Now()
	err := play(cfg)
	seconds := time.Since(start).Seconds()
	closeBar()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	r, failures := describe(report.Setting{
		Rules: base.pack.Profile(), Overrides: append([]string{}, base.pack.Overrides()...),
		DeckA: base.decks[core.A].Name, DeckB: base.decks[core.B].Name,
		Asked: s.games, Interrupted: err != nil, Seconds: seconds,
	})
	if s.json {
		err = errors.Join(report.JSON(s.app.stdout, r), report.Faults(s.app.stderr, failures))
	} else {
		err = report.Text(s.app.stdout, r)
	}
	if err = errors.Join(err, s.writePage(r)); err == nil && len(failures) > 0 {
		return errReported
	}
	return err
}

// collectLess makes the collector wait for more garbage, since games make much and keep little, up to a
// soft limit that leaves room for the pack. GOGC or GOMEMLIMIT, if set, has the last word.
func collectLess() (restore func()) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	var loaded runtime.MemStats
	runtime.ReadMemStats(&loaded)
	percent, limit := debug.SetGCPercent(600), debug.SetMemoryLimit(56<<20+3*int64(loaded.HeapAlloc))
	return func() {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}

// showProgress draws a bar while the games run, if stderr is a terminal.
func (s *simFlags) showProgress(cfg *sim.Config) (erase func()) {
	if !terminal.IsTerminal(s.app.stderr) {
		return func() {}
	}
	bar := s.app.newBar(s.games)
	cfg.Progress = func(done int) { _ = bar.Set(done) }
	return func() { _ = bar.Clear() }
}

// reportPage is what --html writes. The first release's pages name no generator, and are known by their colours.
var reportPage = outfile.Marked("a report of jutsu", `<meta name="generator" content="jutsu report">`, "--above: #1769c2; --below: #c2500a;")

func (s *simFlags) writePage(r report.Report) error {
	if s.html == "" {
		return nil
	}
	var page bytes.Buffer
	if err := report.HTML(&page, r); err != nil {
		return err
	}
	if err := outfile.Write(s.html, reportPage, page.Bytes()); err != nil {
		return err
	}
	fmt.Fprintln(s.app.stderr, "Wrote", terminal.Printable(s.html))
	return nil
}
