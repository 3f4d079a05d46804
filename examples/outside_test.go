package examples_test

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const module = "github.com/jutsu/jutsu"

// place is a folder outside the checkout, where the go command has no network.
type place struct {
	*testing.T
	dir string
	env []string
}

func outside(t *testing.T) *place {
	t.Parallel()
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	return &place{t, t.TempDir(), []string{
		"GOPROXY=off", "GOSUMDB=off", "GOPRIVATE=", "GONOPROXY=", "GOWORK=off", "GOFLAGS=-buildvcs=false",
		"XDG_STATE_HOME=" + t.TempDir(),
	}}
}

// in is the same place, but in another folder.
func (p *place) in(dir string) *place { return &place{p.T, dir, p.env} }

func (p *place) try(program string, args ...string) (string, error) {
	cmd := exec.CommandContext(p.Context(), program, args...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

// run wants a program to succeed, and to print a text among the rest.
func (p *place) run(want, program string, args ...string) string {
	p.Helper()
	out, err := p.try(program, args...)
	if err != nil || !strings.Contains(out, want) {
		p.Fatalf("%s %s: %v; want %q in:\n%s", program, strings.Join(args, " "), cmp.Or(err, errors.New("ok")), want, out)
	}
	return out
}

func (p *place) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *place) read(file string) string {
	p.Helper()
	data, err := os.ReadFile(file)
	p.must(err)
	return string(data)
}

func (p *place) write(name, text string) {
	p.Helper()
	file := filepath.Join(p.dir, name)
	p.must(os.MkdirAll(filepath.Dir(file), 0o777))
	p.must(os.WriteFile(file, []byte(text), 0o666))
}

// checkout is the module's folder. Every file is looked at, so that `go test` caches no result past a change.
func (p *place) checkout() (root string, files []string) {
	root, err := filepath.Abs("..")
	p.must(err)
	for _, top := range []string{"go.mod", "go.sum", "cards", "cmd", "core", "scripting"} {
		p.must(fs.WalkDir(os.DirFS(root), top, func(name string, e fs.DirEntry, err error) error {
			if err == nil && !e.IsDir() {
				files = append(files, name)
				_, err = os.Stat(filepath.Join(root, name))
			}
			return err
		}))
	}
	return root, files
}

func fileURL(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}).String()
}
