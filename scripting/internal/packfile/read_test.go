package packfile

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

const cardText = "id = \"X\"\ntype = \"ex\"\n"

func folder(names ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for _, name := range names {
		fsys[name] = &fstest.MapFile{}
	}
	return fsys
}

func read(t *testing.T, fsys fs.FS) *Snapshot {
	t.Helper()
	s, refusal := Read(fsys, nil)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return s
}

func TestLayout(t *testing.T) {
	s := read(t, folder(
		"rules/demo.toml", "rules/keywords.lua", "rules/optional/ban.lua", "lib/a/b.lua", "sets/s/Jūgo.TOML", "sets/s/deep/c.Lua", "decks/red.deck",
		"sets/s/.c.toml.swp", "sets/s/c.toml~", "sets/s/#c.toml#", "sets/s/._c.toml", "sets/s/c.toml.bak", "sets/s/c.orig.toml", "sets/s/~$c.toml",
		"sets/s/c.lua___jb_tmp___", "sets/.git/c.toml", "sets/__MACOSX/c.toml", "sets/s/4913", "sets/s/Thumbs.db", "sets/s/desktop.ini",
		"sets/s/c.png", "sets/s/notes.txt", "decks/README.txt", "scenarios/a.scenario", "README.md", "mine.deck", "stubs/jutsu.lua", "embed.go",
	))
	var got [kinds][]string
	for k := range kinds {
		got[k] = s.Names(k)
	}
	want := [kinds][]string{{"demo"}, {"keywords"}, {"ban"}, {"a/b"}, {"s/Jūgo"}, {"s/deep/c"}, {"red"}}
	if diff := cmp.Diff(want, got); diff != "" || len(s.Findings) > 0 {
		t.Error(diff, s.Findings)
	}
	if s.Find(Deck, " RED.deck") == nil || s.Find(Card, "s/jugo") == nil || s.Find(Deck, "blue") != nil {
		t.Error("Find takes a name as people type it, and no other")
	}
}

func TestStrayFiles(t *testing.T) {
	for name, want := range map[string]string{
		"sets/s/c.lua.txt": `rename it to "c.lua"`, "sets/s/c.tml": `"c.toml"`, "sets/s/c.toml ": `"c.toml"`, "decks/red.txt": `"red.deck"`,
		"sets/c.toml": "sets/SET/", "rules/c.toml": "sets/SET/", "c.toml": "sets/SET/", "cards/red/c.toml": "sets/SET/", "lib/c.toml": "sets/SET/",
		"rules/extra/r.lua": "rules/optional/", "r.lua": "rules/", "sets/s/red.deck": "decks/", "Sets/s/c.toml": `did you mean "sets"?`,
	} {
		s := read(t, fstest.MapFS{name: {Data: []byte(cardText)}})
		if len(s.All()) > 0 || len(s.Findings) != 1 || s.Findings.HasErrors() || !strings.Contains(s.Findings.Error(), want) {
			t.Errorf("%s: got %v, want one warning with %q", name, s.Findings, want)
		}
	}
}

func TestOnlyOrdinaryFilesInsideThePack(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	s := read(t, fstest.MapFS{
		"lib/real.lua": {Data: []byte("return 1")}, "lib/inside.lua": link("../lib/real.lua"),
		"lib/up.lua": link("../../secret"), "lib/absolute.lua": link("/secret"), "lib/hop.lua": link("../out/secret"), "out": link(".."),
		"lib/loop.lua": link("loop.lua"), "lib/pipe.lua": {Mode: fs.ModeNamedPipe}, "lib/dangling.lua": link("gone"),
		"lib/huge.lua": {Data: make([]byte, MaxFileSize+1)}, "sets": link("."),
	})
	if f := s.At("lib/inside.lua"); f.Text != "return 1" {
		t.Errorf("a link inside the pack gives %v", f.Fault)
	}
	for name, want := range map[string]string{
		"up": "outside the pack", "absolute": "outside the pack", "hop": "outside the pack", "loop": "circle",
		"pipe": "not an ordinary file", "dangling": "not exist", "huge": "limit of 1 MiB",
	} {
		if f := s.Find(Helper, name); f.Fault == nil || !strings.Contains(f.Fault.Message, want) {
			t.Errorf("%s: got %v, want %q", name, f.Fault, want)
		}
	}
	if !s.Findings.HasErrors() || s.Findings[0].File != "sets" {
		t.Errorf("a link to a folder gives %v", s.Findings)
	}
}

// endless is a folder that lists one entry, width times or for ever, at every depth.
type endless struct {
	fs.File
	entry fs.DirEntry
	width int
}

func (e endless) Open(string) (fs.File, error) { return &e, nil }
func (endless) Close() error                   { return nil }

func (e *endless) ReadDir(int) ([]fs.DirEntry, error) {
	if e.width--; e.width == -1 {
		return nil, nil
	}
	return []fs.DirEntry{e.entry}, nil
}

func TestLimits(t *testing.T) {
	entries, err := fs.ReadDir(folder("sets/x"), ".")
	if err != nil {
		t.Fatal(err)
	}
	heavy, data := fstest.MapFS{}, []byte(strings.Repeat(" ", MaxFileSize))
	for i := range MaxPackSize/MaxFileSize + 1 {
		heavy["lib/"+strings.Repeat("a", i+1)+".lua"] = &fstest.MapFile{Data: data}
	}
	for want, fsys := range map[string]fs.FS{
		"nest more than": endless{entry: entries[0], width: 1}, "files and folders": endless{entry: entries[0], width: -1},
		"64 MiB": heavy, "nil": nil,
	} {
		if _, refusal := Read(fsys, nil); refusal == nil || !strings.Contains(refusal.Message, want) {
			t.Errorf("got %v, want %q", refusal, want)
		}
	}
}

func TestAnOverlayKeepsWhatItDoesNotChange(t *testing.T) {
	base := read(t, folder("lib/a.lua", "lib/b.lua", "lib/c.lua"))
	both := base.Under(read(t, fstest.MapFS{"lib/b.lua": {}, "lib/c.lua": {Data: []byte("new")}}))
	if both.At("lib/a.lua") != base.At("lib/a.lua") || both.At("lib/b.lua") != base.At("lib/b.lua") {
		t.Error("an unchanged file is not shared")
	}
	if both.At("lib/c.lua").Text != "new" || base.At("lib/c.lua").Text != "" {
		t.Error("the overlay is not on top, or changed the base")
	}
}

func TestIsPack(t *testing.T) {
	for name, want := range map[string]bool{"rules/standard.toml": true, "sets/s/c.toml": true, "rules/lint.toml": false, "sets/a.txt": false} {
		if IsPack(folder(name)) != want {
			t.Errorf("with %s, IsPack is not %v", name, want)
		}
	}
}
