package examples_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	// Other modules are built offline, from the dependencies that these imports have had downloaded.
	_ "github.com/jutsu/jutsu/scripting/playtest"
	_ "github.com/jutsu/jutsu/scripting/scenario"
)

func TestAnotherModuleRunsGoldenScenarios(t *testing.T) {
	p := outside(t)
	if _, err := os.Stat("scenariotest"); err != nil {
		t.Skip("a downloaded module has no nested module in it")
	}
	root, _ := p.checkout()
	p.must(os.CopyFS(p.dir, os.DirFS("scenariotest")))
	p.run("", "go", "mod", "edit", "-replace", module+"="+root)
	p.run("--- PASS: TestCards", "go", "test", "-v", "./...")

	const card = "pack/sets/mine/shizune.toml"
	p.write(card, strings.Replace(p.read(filepath.Join(p.dir, card)), "life = 2", "life = 3", 1))
	if out, err := p.try("go", "test", "./..."); err == nil || !strings.Contains(out, "+     A gains 3 Life (now 13)") {
		t.Errorf("with a changed card, go test gives %v:\n%s", err, out)
	}
	p.run("ok", "go", "test", ".", "-update")
	if golden := p.read(filepath.Join(p.dir, "pack/scenarios/shizune.golden")); !strings.Contains(golden, "A life: 13") {
		t.Errorf("after -update, the golden file is:\n%s", golden)
	}
}
