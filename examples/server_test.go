package examples_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheServerIsTestedOutsideTheCheckout(t *testing.T) {
	p := outside(t)
	root, _ := p.checkout()
	p.must(os.CopyFS(p.dir, os.DirFS("server")))
	// Offline, `go mod tidy` cannot find the dependencies' versions, so they are the checkout's.
	p.write("go.mod", p.read(filepath.Join(root, "go.mod")))
	p.write("go.sum", p.read(filepath.Join(root, "go.sum")))
	p.run("", "go", "mod", "edit", "-module", "example.com/server", "-require", module+"@v0.0.0", "-replace", module+"="+root)
	p.run("--- PASS: TestGamesSurviveARestart", "go", "test", "-v", ".")
}
