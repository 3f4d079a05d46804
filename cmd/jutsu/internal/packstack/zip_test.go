package packstack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/packstack"
)

const card = "id = \"Z-1\"\nname = \"Zipped\"\ntype = \"character\"\ncolor = \"red\"\ndmg = 1\npow = 1\nhp = 1\nimage = \"art/z.png\"\n"

// zipOf makes a zip of names and texts in turn. A text that starts with "->" is a link.
func zipOf(t *testing.T, edit func(*zip.FileHeader), files ...string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(files); i += 2 {
		header, create := &zip.FileHeader{Name: files[i]}, w.CreateHeader
		text, link := strings.CutPrefix(files[i+1], "->")
		if link {
			header.SetMode(fs.ModeSymlink | 0o777)
		}
		if edit != nil {
			edit(header)
			create = w.CreateRaw
		}
		f, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(f, text)
	}
	name := filepath.Join(t.TempDir(), "set.zip")
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	for name, files := range map[string][]string{
		"flat":       {"sets/z/z.toml", card, "art/z.png", "PNG"},
		"dotted":     {"./", "", "./sets/z/z.toml", card, "./art/z.png", "PNG"},
		"one folder": {"v1/", "", "v1/sets/z/z.toml", card, "v1/art/z.png", "PNG", "README.txt", "hello"},
		"twice over": {"v1/v1/sets/z/z.toml", card, "v1/v1/art/z.png", "PNG"},
		"macOS": {
			"v1/sets/z/ju\u0304go.toml", card, "v1/art/z.png", "PNG", ".DS_Store", "\x00",
			"__MACOSX/v1/sets/z/._ju\u0304go.toml", "\x00\x05", "__MACOSX/", "",
		},
		"Windows": {`v1\`, "", `v1\sets\`, "", "v1\\sets\\z\\caf\x82.toml", card, `v1\art\z.png`, "PNG"},
		"linked":  {"sets/z/z.toml", "->../../art/z.txt", "art/z.txt", card, "art/z.png", "PNG"},
	} {
		pack, err := packstack.Stack{zipOf(t, nil, files...)}.Load()
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if picture, err := pack.Picture("Z-1"); string(picture) != "PNG" || len(pack.Warnings()) > 0 || pack.Rulebook().Card("N-001") == nil {
			t.Errorf("%s: the picture is %q (%v), with the warnings %v", name, picture, err, pack.Warnings())
		}
	}
}

func TestBadZipsAreRefusedByCause(t *testing.T) {
	one := []string{"sets/z/z.toml", card}
	var crowd []string
	for i := range 1600 {
		crowd = append(crowd, fmt.Sprint("sets/", i, strings.Repeat("/d", 100)), "")
	}
	cut := zipOf(t, nil, one...)
	if err := os.Truncate(cut, 100); err != nil {
		t.Fatal(err)
	}
	for want, layer := range map[string]string{
		"nor a whole zip":        cut,
		"no sets, rules":         zipOf(t, nil, "v1/sets/z/z.toml", card, "v2/sets/z/z.toml", card),
		"not a plain one inside": zipOf(t, nil, "sets/../../z.toml", card),
		"outside the pack":       zipOf(t, nil, "sets/z/z.toml", "->../../../z.toml"),
		"duplicate":              zipOf(t, nil, append(one, one...)...),
		"limit of 1 MiB":         zipOf(t, nil, "sets/z/z.toml", strings.Repeat(" ", 2<<20)),
		"12 deep":                zipOf(t, nil, "sets/"+strings.Repeat("d/", 13)+"z.toml", card),
		"limit of 150000":        zipOf(t, nil, crowd...),
		"limit of 64 MiB":        zipOf(t, func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 40 }, one...),
		"overlap":                zipOf(t, func(h *zip.FileHeader) { h.CompressedSize64 = 1 << 20 }, one...),
		"password":               zipOf(t, func(h *zip.FileHeader) { h.Flags = 1 }, one...),
		"another method":         zipOf(t, func(h *zip.FileHeader) { h.Method = 9 }, one...),
	} {
		stack := packstack.Stack{layer}
		if _, err := stack.Load(); err == nil || !strings.Contains(err.Error(), want) || !stack.Check().HasErrors() {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
