package scenario_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/scenario"
)

var loadShipped = sync.OnceValues(func() (*scripting.Pack, error) { return scripting.Load(cards.FS) })

func shipped(t testing.TB) *scripting.Pack {
	t.Helper()
	pack, err := loadShipped()
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// runText runs one scenario, named t.scenario, and gives its failure.
func runText(t testing.TB, text string) error {
	t.Helper()
	fsys := fstest.MapFS{"t.scenario": {Data: []byte(text)}}
	return run(t, shipped(t), ".", scenario.Options{FS: fsys}).Results[0].Err
}

func run(t testing.TB, pack *scripting.Pack, path string, opts scenario.Options) *scenario.Report {
	t.Helper()
	report, err := scenario.Run(context.Background(), pack, []string{path}, opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func write(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
