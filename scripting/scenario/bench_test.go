package scenario_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/jutsu/jutsu/scripting/scenario"
)

// BenchmarkThousandScenarios runs 1,000 files, copies of the acceptance scenarios, with their golden files.
func BenchmarkThousandScenarios(b *testing.B) {
	files, err := filepath.Glob("testdata/acceptance/*.scenario")
	if err != nil {
		b.Fatal(err)
	}
	for name, extra := range map[string]func(int) string{
		"shared packs":    func(int) string { return "" },
		"a pack for each": func(i int) string { return fmt.Sprintf("set turn.move_limit = %d\n", 1000+i) },
	} {
		b.Run(name, func(b *testing.B) {
			dir := b.TempDir()
			for i := range 1000 {
				write(b, dir, fmt.Sprintf("%d.scenario", i), extra(i)+read(b, ".", files[i%len(files)]))
			}
			run(b, shipped(b), dir, update)
			for b.Loop() {
				if report := run(b, shipped(b), dir, scenario.Options{}); report.Failed() > 0 {
					b.Fatal(report)
				}
			}
		})
	}
}
