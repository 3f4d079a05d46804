package compat_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const module = "github.com/jutsu/jutsu/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(file string) string { return string(must(os.ReadFile(file))) }

// listed is a package as `go list` gives it. The module's own paths are without the module's name.
type listed struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
	Standard                bool
}

func list(t *testing.T, args ...string) (packages []listed) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", "-buildvcs=false", "-json"}, args...)...)
	cmd.Dir, cmd.Stderr = "../../..", os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(string(out), `"`+module, `"`))); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		for _, name := range p.GoFiles {
			if !p.Standard {
				must(os.Stat(filepath.Join(p.Dir, name))) // so that `go test` caches no result past a change
			}
		}
		packages = append(packages, p)
	}
	return packages
}

func library(t *testing.T) []listed { return list(t, "./core/...", "./scripting/...", "./cards/...") }

func within(name, root string) bool { return name == root || strings.HasPrefix(name, root+"/") }
