package scripting

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
)

func filesOf(t *testing.T, fsys fs.FS) files {
	t.Helper()
	p, err := Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	all, flat := files{}, p.Files()
	err = fs.WalkDir(flat, ".", func(path string, _ fs.DirEntry, err error) error {
		if data, err := fs.ReadFile(flat, path); err == nil {
			all[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

var (
	aNumber = regexp.MustCompile(`\b\d\b`)
	aText   = regexp.MustCompile(`"[^"\n]+"`)
)

// edited changes one file at random. It knows no key by name, so it reaches whatever the pack uses.
func edited(pack files, rng *rand.Rand) files {
	paths := slices.Sorted(maps.Keys(pack))
	if rng.IntN(4) == 0 {
		paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(path, "sets/") })
	}
	path := paths[rng.IntN(len(paths))]
	replace := func(pattern *regexp.Regexp, with string) files {
		text := pack[path]
		if all := pattern.FindAllStringIndex(text, -1); len(all) > 0 {
			at := all[rng.IntN(len(all))]
			text = text[:at[0]] + with + text[at[1]:]
		}
		return pack.with(files{path: text})
	}
	switch n := rng.IntN(1000); n % 8 {
	case 0:
		return pack.without(path)
	case 1:
		return pack.with(files{fmt.Sprintf("sets/a/%d.toml", n): plainCard(fmt.Sprint("A-", n), "red")})
	case 2:
		return pack.with(files{"rules/a.lua": fmt.Sprintf("field { name = 'f%d', default = %d } keyword { name = 'K%d' } zone { name = 'z%d' }", n, n, n, n)})
	case 3, 4:
		return replace(aText, `"Other"`)
	}
	return replace(aNumber, fmt.Sprint(1+rng.IntN(9)))
}

// story is all that happens in a random game.
func story(p *Pack, seed uint64) (lines []string) {
	g, err := p.NewGame(core.Setup{Seed: seed})
	for rng := rand.New(rand.NewPCG(seed, 0)); err == nil && !g.Over(); {
		moves := g.Moves()
		err = g.Apply(moves[rng.IntN(len(moves))])
		for e := range g.View(core.Judge).Events() {
			lines = append(lines, e.String())
		}
	}
	return append(lines, fmt.Sprint(err))
}

func TestAReloadIsAFullLoad(t *testing.T) {
	books := cmp.Options{
		cmp.Exporter(func(reflect.Type) bool { return true }),
		cmp.Comparer(func(a, b effect.Func) bool { return (a == nil) == (b == nil) }),
	}
	pack, rng, loads := filesOf(t, cards.FS), rand.New(rand.NewPCG(1, 0)), 0
	before := pack.load(t)
	for round := range uint64(60) {
		next := edited(pack, rng)
		story(before, round)
		opts := [][]Option{nil, nil, nil, {Set("N-009.pow=1")}, {Profile("demo")}}[rng.IntN(5)]
		reloaded, reloadErr := Load(next.fs(), append(opts, Reuse(before))...)
		full, err := Load(next.fs(), opts...)
		if fmt.Sprint(err) != fmt.Sprint(reloadErr) {
			t.Fatalf("round %d: a reload says\n%v\nand a full load\n%v", round, reloadErr, err)
		}
		if err != nil {
			continue
		}
		diff := cmp.Diff(full.Warnings(), reloaded.Warnings()) + cmp.Diff(story(full, round), story(reloaded, round))
		if round%8 == 0 {
			diff += cmp.Diff(full.inner().Book(), reloaded.inner().Book(), books)
		}
		if diff != "" || !reflect.DeepEqual(full.Rulebook().Cards(), reloaded.Rulebook().Cards()) {
			t.Fatalf("round %d: a reload differs from a full load\n%s", round, diff)
		}
		if loads++; opts == nil {
			pack, before = next, reloaded
		}
	}
	if loads < 20 {
		t.Errorf("only %d of the packs load", loads)
	}
}

func TestAnEditThatKeepsSizeAndTimeIsRead(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("this system keeps no time of a file's last change")
	}
	dir := t.TempDir()
	file := filepath.Join(dir, kakashiFile)
	if err := errors.Join(os.CopyFS(dir, small.fs()), os.Chtimes(file, time.Time{}, time.Unix(1, 0))); err != nil {
		t.Fatal(err)
	}
	time.Sleep(100 * time.Millisecond) // until the loader trusts the file's stamp
	before, err := LoadDir(dir)
	if err := errors.Join(err, os.WriteFile(file, []byte(stronger("8")[kakashiFile]), 0o644), os.Chtimes(file, time.Time{}, time.Unix(1, 0))); err != nil {
		t.Fatal(err)
	}
	after, err := LoadDir(dir, Reuse(before))
	if err != nil || len(after.Changes(before)) != 1 {
		t.Errorf("the edit is missed: %v", err)
	}
}
