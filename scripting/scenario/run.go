package scenario

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/internal/gamefile"
	"github.com/jutsu/jutsu/scripting/internal/packfile"
)

const (
	scenarioExt = ".scenario"
	goldenExt   = ".golden"
)

// Options change how scenarios run.
type Options struct {
	Update bool // write the golden file of each scenario whose lines pass
	Cover  bool // find the abilities and modes that no scenario resolves
	Mutate bool // if every scenario passes, find the small mistakes in the pack that none would notice
	// CoverOnly, if it is not nil, narrows Cover to some scripts, such as an expansion's. It gets their paths in the pack.
	CoverOnly func(file string) bool
	// MutateOnly does the same for Mutate.
	MutateOnly func(file string) bool
	// Progress, if it is not nil, is told how many mutants have been tried, by one goroutine at a time.
	Progress func(done, total int)
	// FS holds the paths, if they are not on the disk. It cannot be updated.
	FS fs.FS
}

// Run runs the scenarios at paths on every core. A path is a file, or a folder to search for
// *.scenario. A scenario that fails is in the report; the error is for a run that cannot be made: a
// path that is not there, no scenario at all, or the end of ctx.
func Run(ctx context.Context, pack *scripting.Pack, paths []string, opts Options) (*Report, error) {
	switch {
	case pack == nil:
		return nil, errors.New("scenarios need a pack to run with")
	case opts.Update && opts.FS != nil:
		return nil, errors.New("these golden files are not on the disk, so they cannot be updated")
	}
	files, err := find(opts.FS, paths)
	if err != nil {
		return nil, err
	}
	r := &runner{pack: pack, opts: opts}
	if opts.Cover {
		r.cover = newCoverage(pack)
	}
	if opts.Mutate {
		r.mutation = &mutation{pack: pack, opts: opts}
	}
	report := &Report{Results: make([]Result, len(files))}
	onEveryCore(ctx, len(files), func(i int) {
		result := &report.Results[i]
		result.File = files[i]
		result.Err = r.run(ctx, result)
	})
	if opts.Mutate && ctx.Err() == nil && report.Failed() == 0 {
		report.Mutation = r.mutation.run(ctx)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if opts.Cover {
		report.Coverage = r.cover.report(opts.CoverOnly)
	}
	return report, nil
}

// onEveryCore does the jobs from 0 to n-1, or as many as it can before ctx ends.
func onEveryCore(ctx context.Context, n int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
}

// TB is the part of testing.TB that [Test] needs.
type TB interface {
	Helper()
	Errorf(format string, args ...any)
}

// Test runs the scenarios under dir, and fails t with the report if any fails. With Options.Cover, so
// does an ability that no scenario resolves, and with Options.Mutate a mutant that survives.
func Test(t TB, pack *scripting.Pack, dir string, opts Options) {
	t.Helper()
	if report, err := Run(context.Background(), pack, []string{dir}, opts); err != nil {
		t.Errorf("%v", err)
	} else if report.Failed() > 0 || opts.Cover && len(report.Coverage.Missed) > 0 || opts.Mutate && len(report.Mutation.Survivors) > 0 {
		t.Errorf("\n%s", report)
	}
}

func find(fsys fs.FS, paths []string) ([]string, error) {
	var files []string
	for _, root := range paths {
		found, err := search(fsys, root)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %s", root, packfile.Cause(err))
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("there is no scenario in %s; a scenario's name ends in %s", root, scenarioExt)
		}
		files = append(files, found...)
	}
	if len(paths) == 0 {
		return nil, errors.New("there is no scenario to run")
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func search(fsys fs.FS, root string) ([]string, error) {
	start, full := root, func(name string) string { return name }
	if fsys == nil {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		} else if !info.IsDir() {
			if strings.EqualFold(filepath.Ext(root), goldenExt) {
				root = root[:len(root)-len(goldenExt)] + scenarioExt
			}
			return []string{filepath.Clean(root)}, nil
		}
		fsys, start, full = os.DirFS(root), ".", func(name string) string { return filepath.Join(root, name) }
	}
	var files []string
	err := fs.WalkDir(fsys, start, func(name string, e fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != start && packfile.Skipped(e.Name()) && e.IsDir():
			return fs.SkipDir
		case e.IsDir() || name != start && packfile.Skipped(e.Name()):
		case name == start, strings.HasSuffix(bare(name), scenarioExt):
			files = append(files, full(name))
		}
		return nil
	})
	return files, err
}

// bare is a file's name in lower case, without the ending that Notepad adds.
func bare(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".txt") }

func goldenOf(file string) string {
	if strings.HasSuffix(bare(file), scenarioExt) && strings.EqualFold(filepath.Ext(file), ".txt") {
		file = file[:len(file)-len(".txt")]
	}
	return strings.TrimSuffix(file, filepath.Ext(file)) + goldenExt
}

type runner struct {
	pack     *scripting.Pack
	opts     Options
	packs    gamefile.Packs
	cover    *coverage
	mutation *mutation
}

func (r *runner) run(ctx context.Context, result *Result) error {
	data, err := gamefile.ReadFile(r.opts.FS, result.File)
	if err != nil {
		return err
	}
	script, err := gamefile.Parse(result.File, data)
	if err != nil {
		return err
	}
	var observers []gamefile.Observer
	if r.cover != nil {
		observers = append(observers, r.cover.observer(script))
	}
	trial := newTrial(script, data)
	if r.mutation != nil {
		observers = append(observers, trial.observe)
	}
	run, err := gamefile.Play(ctx, script, &r.packs, r.pack, func(pack *scripting.Pack, v core.View) {
		for _, observe := range observers {
			observe(pack, v)
		}
	})
	if err == nil {
		err = r.holdToGolden(result, script, run.Golden())
	}
	if err == nil && r.mutation != nil {
		r.mutation.add(trial, run)
	}
	return err
}
