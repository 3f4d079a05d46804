package scripting

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/effect"
)

func stronger(pow string) files {
	return files{kakashiFile: strings.Replace(kakashi, "pow = 7", "pow = "+pow, 1)}
}

func TestWith(t *testing.T) {
	base := small.with(files{"rules/short.toml": "extends = \"standard\"\nturn.limit = 9\n"}).load(t, Set("N-009.hp=5"))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			short, err := base.With(Profile("short"))
			if err != nil {
				t.Error(err)
				return
			}
			p, err := short.With(Overlay(stronger("8").fs()), Overlay(stronger("9").fs()), Set("N-009.dmg=2"))
			if err != nil {
				t.Error(err)
				return
			}
			want := []string{"profile standard → short", "setting turn.limit 200 → 9", "N-009 Kakashi Hatake: dmg 1 → 2, pow 7 → 9"}
			if diff := cmp.Diff(want, p.Changes(base)); diff != "" {
				t.Error(diff)
			}
		})
	}
	group.Wait()
	if n := base.inner().Book().Card("N-009").Numbers; n[effect.POW] != 7 || n[effect.HP] != 5 || len(base.Overrides()) != 1 {
		t.Errorf("the base pack changed: %v", n)
	}
}

func TestAPackIsASnapshot(t *testing.T) {
	fsys := small.with(files{"scenarios/a.scenario": "", "art/a.png": "png"}).fs()
	p, err := Load(fsys, Overlay(files{kakashiFile: "\ufeff" + stronger("8")[kakashiFile]}.fs()))
	if err != nil {
		t.Fatal(err)
	}
	clear(fsys)
	got := files{}
	err = fs.WalkDir(p.Files(), ".", func(path string, _ fs.DirEntry, err error) error {
		if data, err := fs.ReadFile(p.Files(), path); err == nil {
			got[path] = string(data)
		}
		return err
	})
	if diff := cmp.Diff(small.with(stronger("8")), got); diff != "" || err != nil {
		t.Error(diff, err)
	}
	if _, err := p.With(Set("deck.copies=4")); err != nil {
		t.Errorf("With reads the files again: %v", err)
	}
}

func TestChanges(t *testing.T) {
	old := small.with(files{"lib/a.lua": "return 1", "lib/b.lua": "return 2"})
	now := old.without("sets/demo/n-019.toml").without("lib/b.lua").
		with(files{otherFile: plainCard("T-1", "red"), "lib/a.lua": "return 3", "rules/more.lua": "", "rules/other.toml": "deck.size = 1"}).
		edit("rules/standard.toml", "size = 6", "size = 7 # more\n[combat]\ntargets = \"any\"").
		edit(kakashiFile, "life = 2", "life = 3").edit(kakashiFile, "chakra = 1", "chakra = 2").edit(kakashiLua, "you", "opponent").
		edit("sets/demo/n-002.toml", "hp = 3", "hp = 6\ntext = \"Big.\"").edit("sets/demo/n-001.toml", "pow = 3", "pow = 3 # a comment").
		edit("decks/red.deck", "3x N-002", "2x N-002")
	want := []string{
		`setting combat.targets "rested" → "any"`,
		"setting deck.size 6 → 7 (waits for the next game)",
		"rule script rules/more.lua added",
		"helper lib/a.lua changed",
		"helper lib/b.lua removed",
		"N-002 Jūgo: hp 3 → 6, text changed",
		"N-009 Kakashi Hatake: support.chakra 1 → 2, values.life 2 → 3, script changed",
		"N-019 Jūgo: removed",
		"T-1 Jūgo: added",
		"deck decks/red.deck changed (waits for the next game)",
	}
	if diff := cmp.Diff(want, now.load(t).Changes(old.load(t))); diff != "" {
		t.Error(diff)
	}
}

func TestExplain(t *testing.T) {
	d := small.load(t).Explain(&core.Fault{
		File: kakashiLua, Line: 3, Message: "too much", Hint: "less", Card: "N-009 Kakashi Hatake", Ability: "support", Move: "B pass",
	})
	expect(t, Diagnostics{d}, kakashiLua+":3: too much…support…N-009 Kakashi Hatake…B pass…3 |   effect = …less")
}

func TestPicture(t *testing.T) {
	pack := small.with(files{"art/k.png": "top", "sets/demo/own.png": "beside"})
	for image, want := range map[string]string{`art\k.png`: "top", "./own.png": "beside", "../../art/k.png": "top"} {
		p := pack.edit(kakashiFile, "hp = 4", "hp = 4\nimage = '"+image+"'").load(t)
		if got, err := p.Picture("n-009"); string(got) != want {
			t.Errorf("%s: got %q, %v", image, got, err)
		}
	}
	p := pack.load(t, Set("N-009.image=art/k.png", "N-002.image=gone.png"), Overlay(files{"art/k.png": "laid over"}.fs()))
	if got, err := p.Picture("N-009"); string(got) != "laid over" {
		t.Errorf("got %q, %v", got, err)
	}
	for _, id := range []string{"N-001", "N-002", "art/k.png"} {
		if _, err := p.Picture(id); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", id, err)
		}
	}
}

func TestAPackCannotReadOutsideItsFolder(t *testing.T) {
	top := t.TempDir()
	dir := filepath.Join(top, "pack")
	outside := files{"other/secret.toml": "secret", "other/secret.png": "secret"}
	if err := errors.Join(os.CopyFS(dir, small.fs()), os.CopyFS(top, outside.fs())); err != nil {
		t.Fatal(err)
	}
	link := func(target, name string) {
		if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
			t.Skip("this system has no symbolic links:", err)
		}
	}
	loaders := []func(...Option) (*Pack, error){
		func(opts ...Option) (*Pack, error) { return LoadDir(dir, opts...) },
		func(opts ...Option) (*Pack, error) { return Load(os.DirFS(dir), opts...) },
	}
	link("../other", "art")
	for _, load := range loaders {
		p, err := load(Set("N-009.image=art/secret.png"))
		if err != nil {
			t.Fatal(err)
		}
		if data, err := p.Picture("N-009"); err == nil {
			t.Errorf("the picture is %q", data)
		}
	}
	link("../../../other/secret.toml", "sets/demo/x.toml")
	link(filepath.Join(top, "other"), "sets/more")
	for _, load := range loaders {
		_, err := load()
		found := asDiagnostics(t, err)
		expect(t, found, "sets/demo/x.toml:1: …outside the pack", "sets/more: this is a link")
		if slices.ContainsFunc(found, func(d Diagnostic) bool { return d.Source != "" }) {
			t.Errorf("a diagnostic quotes the file: %v", found)
		}
	}
	_, err := LoadDir(filepath.Join(top, "nowhere"))
	expect(t, asDiagnostics(t, err), "nowhere: cannot open the pack's folder")
}

func FuzzLoad(f *testing.F) {
	f.Add(kakashi, small["rules/standard.toml"], "N-009.values.life=3")
	f.Add("id = 1\n[values]\n\"\" = []\n[support.x]", "extends = \"standard\"\nscripts = \"cost\"\n[house]\na = [1]", "house.a=[2]")
	base := small.load(f)
	f.Fuzz(func(t *testing.T, card, profile, assignment string) {
		opts := []Option{Overlay(files{kakashiFile: card, "rules/standard.toml": profile}.fs())}
		if assignment != "" {
			opts = append(opts, Set(assignment))
		}
		p, err := base.With(opts...)
		checked := Check(small.fs(), opts...)
		if err != nil {
			if text := asDiagnostics(t, err).Error(); !checked.HasErrors() || strings.ContainsAny(text, "\x1b\r") {
				t.Errorf("Check misses this, or it is not printable: %q", text)
			}
			return
		}
		again, err := Load(p.Files(), Set(p.Overrides()...))
		if err != nil || len(again.Changes(p)) > 0 {
			t.Errorf("the snapshot does not load as the same pack: %v", err)
		}
	})
}
