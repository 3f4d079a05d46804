package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/report"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/core/sim"
	"github.com/jutsu/jutsu/scripting"
)

// simFlags are the flags of sim and its kin.
type simFlags struct {
	*gameFlags
	app            *app
	games, workers int
	json           bool
	html, faults   string
	lesson         *bot.Lesson // what the bots have learned, once they have
}

func (a *app) addSimFlags(cmd *cobra.Command, games int, gamesHelp string) *simFlags {
	s := &simFlags{app: a, gameFlags: a.addGameFlags(cmd, "greedy", "greedy")}
	flags := cmd.Flags()
	flags.IntVar(&s.games, "games", games, gamesHelp)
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
	change  string        // how it differs from the pack as it is, or ""
	dead    *report.Worth // the card whose copies are dead cards, if any
	foreign bool          // its files are not those of the pack as it is
}

func (m *matchup) setup(seed uint64, first core.Player) core.Setup {
	return core.Setup{A: m.decks[core.A], B: m.decks[core.B], Seed: seed, First: first}
}

func (m *matchup) newGame(seed uint64, first core.Player) (*core.Game, error) {
	return m.pack.NewGame(m.setup(seed, first))
}

func (m *matchup) factory() sim.Factory {
	if m.dead != nil {
		return sim.Without(m.newGame, m.dead.Player, m.dead.ID)
	}
	return m.newGame
}

// load checks the flags, and reads the pack as it is, with its two decks.
func (s *simFlags) load() (*matchup, error) {
	pack, err := s.loadPack()
	if err != nil {
		return nil, err
	}
	decks, err := s.decks(pack)
	return &matchup{pack: pack, decks: decks}, err
}

func (s *simFlags) loadPack() (*scripting.Pack, error) {
	switch {
	case s.games < 1:
		return nil, usagef("--games must be 1 or more, not %d", s.games)
	case s.workers < 0:
		return nil, usagef("--workers must be 1 or more, or 0 for one on each core, not %d", s.workers)
	case s.html == "" && s.given("html"):
		return nil, usagef("--html needs the name of a file")
	}
	collectLate()
	return s.app.loadPack()
}

func (s *simFlags) config(m *matchup) sim.Config {
	return sim.Config{
		NewGame: m.factory(), A: sim.Bot{Name: s.who[core.A]}, B: sim.Bot{Name: s.who[core.B]},
		Games: s.games, Seed: s.seedOr(1), Workers: s.workers, Lesson: s.lesson,
	}
}

// job is what one command plays and reports.
type job struct {
	arms  []*matchup // all that its bots should have seen, the pack as it is first
	steps int        // what its Progress counts up to
	play  func(sim.Config) error
	// runs are the games whose faults are shown, and describe makes the report.
	runs     func() []faulty
	describe func(report.Setting) report.Report
}

// run is all that sim and its kin share around their games: learning, the progress bar, the clock and the output.
func (s *simFlags) run(ctx context.Context, j job) (err error) {
	if s.html != "" {
		if err := outfile.Check(s.html, reportPage); err != nil {
			return err
		}
	}
	defer collectLess()()
	if s.lesson, err = s.app.lessonFor(ctx, s.who, s.workers, j.arms); err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	base := j.arms[0]
	cfg, bar := s.config(base), s.app.newProgress("")
	cfg.Progress = func(done int) { bar.set(done, j.steps) }
	start := time.Now()
	err = j.play(cfg)
	seconds := time.Since(start).Seconds()
	bar.erase()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	runs := j.runs()
	failures := s.saveFaults(ctx, runs...)
	setting := report.Setting{
		Rules: base.pack.Profile(), Overrides: append([]string{}, base.pack.Overrides()...),
		DeckA: base.decks[core.A].Name, DeckB: base.decks[core.B].Name,
		Asked: s.games, Interrupted: err != nil, Seconds: seconds, Failures: failures,
	}
	for _, run := range runs {
		setting.SlowScript = cmp.Or(setting.SlowScript, run.result.SlowScript)
	}
	r := j.describe(setting)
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

// progress is a bar on stderr, if that is a terminal.
type progress struct {
	app   *app
	label string
	bar   *progressbar.ProgressBar
}

func (a *app) newProgress(label string) *progress { return &progress{app: a, label: label} }

func (p *progress) set(done, total int) {
	if p.bar == nil && terminal.IsTerminal(p.app.stderr) {
		p.bar = p.app.newBar(total)
		p.bar.Describe(p.label)
	}
	if p.bar != nil {
		_ = p.bar.Set(min(done, total))
	}
}

func (p *progress) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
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
