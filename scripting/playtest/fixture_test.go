package playtest_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
	"github.com/jutsu/jutsu/scripting/scenario"
)

const (
	medicTOML = "sets/test/t-1.toml"
	medicLua  = "sets/test/t-1.lua"
)

func medic(pow int) string {
	return fmt.Sprintf("id = \"T-1\"\nname = \"Medic\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = %d\nhp = 5\n", pow)
}

// heals is an ability that asks for a target, and then gains Life.
func heals(amount string) string {
	return "activated { target = character {}, effect = function(ctx) ctx.you:gain_life(" + amount + ") end }\n"
}

// desk is a designer's folder: the shipped pack with one more card, and a session that saves beside it.
type desk struct {
	testing.TB
	*playtest.Session
	dir, save string
}

func newDesk(t testing.TB) *desk {
	t.Helper()
	d := &desk{TB: t, dir: filepath.Join(t.TempDir(), "pack"), save: filepath.Join(t.TempDir(), "game.scenario")}
	shipped, err := scripting.Load(cards.FS)
	d.must(err)
	d.must(os.CopyFS(d.dir, shipped.Files()))
	d.write(medicTOML, medic(2))
	d.write(medicLua, heals("1"))
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) config() playtest.Config { return playtest.Config{Seed: 7, Save: d.save, Dir: d.dir} }

func (d *desk) load() (*scripting.Pack, error) { return scripting.LoadDir(d.dir) }

func (d *desk) pack(opts ...scripting.Option) *scripting.Pack {
	d.Helper()
	pack, err := scripting.LoadDir(d.dir, opts...)
	d.must(err)
	return pack
}

// open starts from a scenario, with "; " between its lines.
func (d *desk) open(text string) *desk {
	d.Helper()
	var err error
	d.Session, err = playtest.Open(d.Context(), "test", []byte(strings.ReplaceAll(text, "; ", "\n")), d.pack(), d.config())
	d.must(err)
	return d
}

func (d *desk) deal(cfg playtest.Config) *desk {
	d.Helper()
	var err error
	d.Session, err = playtest.New(d.pack(), cfg)
	d.must(err)
	return d
}

func (d *desk) write(name, text string) {
	d.Helper()
	name = filepath.Join(d.dir, name)
	d.must(os.MkdirAll(filepath.Dir(name), 0o755))
	d.must(os.WriteFile(name, []byte(text), 0o644))
}

func (d *desk) read(file string) string {
	d.Helper()
	data, err := os.ReadFile(file)
	d.must(err)
	return string(data)
}

func (d *desk) edit(name, text string) {
	d.Helper()
	d.write(name, text)
	d.must(d.Reload(d.pack()))
}

// judge gives lines, with "; " between them.
func (d *desk) judge(text string) {
	d.Helper()
	for line := range strings.SplitSeq(text, "; ") {
		if _, err := d.Do(core.Judge, line); err != nil {
			d.Fatalf("%s: %v", line, err)
		}
	}
}

func (d *desk) told(viewer core.Player) string {
	var text strings.Builder
	for _, e := range d.Session.Log(viewer, 0) {
		fmt.Fprintln(&text, e)
	}
	return text.String()
}

func (d *desk) wants(text string, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if absent, ok := strings.CutPrefix(part, "no "); strings.Contains(text, absent) == ok {
			d.Errorf("want %q in:\n%.3000s", part, text)
		}
	}
}

func (d *desk) picture(s *playtest.Session) string {
	var data []byte
	var err error
	s.Read(core.Judge, func(v core.View) { data, err = json.Marshal(v) })
	d.must(err)
	return string(data)
}

// replays holds the saved file, with no pack beside it, to the session's position.
func (d *desk) replays() {
	d.Helper()
	again, err := playtest.Resume(d.Context(), d.save, nil, playtest.Config{})
	d.must(err)
	if d.picture(again) != d.picture(d.Session) {
		head, _, _ := strings.Cut(d.read(d.save), "\n-- ")
		d.Fatalf("the saved game replays to another position:\n%s", head)
	}
}

func (d *desk) passes(file string) {
	d.Helper()
	scenario.Test(d, d.pack(), file, scenario.Options{})
}
