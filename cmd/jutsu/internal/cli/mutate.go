package cli

import (
	"fmt"

	"github.com/schollz/progressbar/v3"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/terminal"
	"github.com/jutsu/jutsu/scripting/scenario"
)

// showMutants draws a bar while mutants are tried, if stderr is a terminal.
func (a *app) showMutants(opts *scenario.Options) (erase func()) {
	var bar *progressbar.ProgressBar
	if terminal.IsTerminal(a.stderr) {
		opts.Progress = func(done, total int) {
			if bar == nil {
				bar = a.newBar(total)
			}
			_ = bar.Set(done)
		}
	}
	return func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}

// newBar counts jobs on stderr.
func (a *app) newBar(jobs int) *progressbar.ProgressBar {
	return progressbar.NewOptions(jobs,
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetWidth(30), progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(true), progressbar.OptionClearOnFinish())
}

// printTests writes a report. With --json, failures go to stderr.
func (a *app) printTests(report *scenario.Report, opts testOptions) error {
	out, passed := a.stdout, report.Failed() == 0
	if opts.asJSON && passed {
		return a.printJSON(report.Mutation)
	} else if opts.asJSON {
		out = a.stderr
	}
	if err := terminal.PrintReport(out, report.String(), passed); err != nil || passed {
		return err
	}
	if opts.Mutate {
		fmt.Fprintln(a.stderr, "jutsu: no mutant was tried, because every scenario must pass first")
	}
	return errReported
}
