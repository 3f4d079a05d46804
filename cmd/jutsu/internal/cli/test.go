package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/scenario"
)

// testOptions are the flags of `jutsu test`.
type testOptions struct {
	scenario.Options
	asJSON bool
}

func newTestCommand(app *app) *cobra.Command {
	var opts testOptions
	watch := false
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run scenarios",
		Long: `Run scenarios, and hold them to their golden files.

A PATH is a scenario or a folder of them, inside the pack or not. The default is
the pack's scenarios folder.`,
		Example: `  jutsu test
  jutsu test --update scenarios/cards/n-009-kakashi.scenario
  jutsu test --set N-009.values.life=3
  jutsu test --watch
  jutsu test --mutate`,
		ValidArgsFunction: completeFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			switch {
			case opts.Mutate && opts.Update:
				return usagef("--mutate writes no file, so it cannot go with --update; update first")
			case opts.asJSON && (!opts.Mutate || opts.Cover || watch):
				return usagef("--json prints the result of --mutate, so it needs that flag, and neither --cover nor --watch")
			}
			switch stack := app.packStack(); {
			case len(paths) > 0:
			case len(stack) > 0:
				paths, opts.FS = stack.Scenarios()
				if !stack.Has("scenarios") && !watch {
					_, err := app.loadPack()
					return cmp.Or(err, errors.New("this pack has no scenarios/ yet: write scenarios/NAME.scenario, or type `capture NAME` in `jutsu play`"))
				}
				if opts.FS != nil && (opts.Update || watch) {
					return usagef("the scenarios in a zip cannot change; name a PATH, or unpack it")
				}
			case opts.Update || watch:
				return usagef("the built-in pack's scenarios cannot change; name a PATH, or get a copy with `jutsu init DIR`")
			default:
				paths, opts.FS = []string{"scenarios"}, cards.FS
			}
			if watch {
				return app.watchTests(cmd.Context(), paths, opts)
			}
			return app.test(cmd.Context(), paths, opts)
		},
	}
	cmd.Flags().BoolVar(&opts.Update, "update", false, "write the golden files")
	cmd.Flags().BoolVar(&watch, "watch", false, "run again whenever a file is saved")
	cmd.Flags().BoolVar(&opts.Cover, "cover", false, "list the abilities and modes that no scenario resolves")
	cmd.Flags().BoolVar(&opts.Mutate, "mutate", false, "plant small mistakes in the scripts, and list those that no scenario notices")
	cmd.Flags().BoolVar(&opts.asJSON, "json", false, "print the result of --mutate as JSON")
	return cmd
}

func (a *app) test(ctx context.Context, paths []string, opts testOptions) error {
	pack, err := a.loadPack()
	if err != nil {
		return err
	}
	a.mentionWarnings(pack)
	if expansions := a.packStack().Expansions(); len(expansions) > 0 {
		opts.CoverOnly, opts.MutateOnly = expansions.Has, expansions[len(expansions)-1:].Has
	}
	erase := a.showMutants(&opts.Options)
	report, err := scenario.Run(ctx, pack, paths, opts.Options)
	erase()
	if err != nil {
		return err
	}
	return a.printTests(report, opts)
}

// watchTests runs the tests now and after each save, until ctx ends. A fault in the pack does not end it.
func (a *app) watchTests(ctx context.Context, paths []string, opts testOptions) error {
	folders := map[string]bool{}
	for _, layer := range a.packStack() {
		folders[layer] = true
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			path = filepath.Dir(path)
		}
		folders[path] = true
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	saved, ended := make(chan struct{}, 1), make(chan error, len(folders))
	for dir := range folders {
		go func() {
			ended <- playtest.WatchDir(ctx, dir, func() {
				select {
				case saved <- struct{}{}:
				default:
				}
			})
		}()
	}
	// One save can reach two watchers, which also need a moment to begin.
	const together = 40 * time.Millisecond
	for {
		time.Sleep(together)
		select {
		case <-saved:
		default:
		}
		if err := a.test(ctx, paths, opts); ctx.Err() != nil {
			return nil
		} else if errors.Is(err, scripting.ErrBadSetting) {
			return err
		} else if err != nil {
			a.printError(err)
		}
		fmt.Fprintln(a.stdout, "Watching for changes. Ctrl-C stops.")
		select {
		case err := <-ended:
			return err
		case <-saved:
			fmt.Fprintf(a.stdout, "\n── %s ──\n", time.Now().Format(time.TimeOnly))
		}
	}
}
