package pdfsheet

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
)

// poppler gives the PDF to one of poppler-utils' programs, as a reader other than our own.
func poppler(t *testing.T, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("JUTSU_REQUIRE_TOOLS") == "" {
		t.Skip(err)
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(pdf), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s", program, err, &complaints)
	}
	return out
}

func leaders(t *testing.T, paper Paper, lowInk bool) []byte {
	t.Helper()
	pack, err := scripting.Load(cards.FS, scripting.Set("N-001.name=Ōnoki (a) 😀"))
	if err != nil {
		t.Fatal(err)
	}
	list := cardface.Describe(pack.Rulebook(), []core.DeckEntry{{ID: "N-001", Count: 10}})
	faces, err := cardface.Lay(t.Context(), list, cardface.Options{PixelsPerMM: 1, LowInk: lowInk})
	if err != nil {
		t.Fatal(err)
	}
	pdf, err := Render("test", faces, paper)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

func TestCopiesFillPagesOfNine(t *testing.T) {
	pages := strings.Split(string(poppler(t, leaders(t, Papers["a4"], false), "pdftotext", "-", "-")), "\f")
	if len(pages) != 3 || strings.Count(pages[0], "Ōnoki (a)") != 9 || strings.Count(pages[1], "N-001") != 1 {
		t.Errorf("the pages are %q", pages)
	}
}

func TestCardsLieBetweenTheCropMarks(t *testing.T) {
	for name, paper := range Papers {
		page, err := png.Decode(bytes.NewReader(poppler(t, leaders(t, paper, false), "pdftoppm", "-r", "127", "-png", "-singlefile", "-")))
		if err != nil {
			t.Fatal(err)
		}
		left, top := (paper.Width-189)/2, (paper.Height-264)/2
		// darkest is the least blue within a pixel of a point, which is measured from the grid's corner.
		darkest := func(x, y float64) (least uint32) {
			least = 255
			for i := range 9 {
				_, _, blue, _ := page.At(int((left+x)*5)+i%3-1, int((top+y)*5)+i/3-1).RGBA()
				least = min(least, blue>>8)
			}
			return least
		}
		for i := range 4 {
			x, y := 63*float64(i), 88*float64(i)
			if max(darkest(x, -3), darkest(x, 267), darkest(-3, y), darkest(192, y)) > 130 {
				t.Errorf("%s lacks a crop mark of cut %d", name, i)
			}
		}
		if max(darkest(1, 1), darkest(188, 263)) > 130 || min(darkest(-1, 9), darkest(9, -1), darkest(190, 255), darkest(180, 265)) < 255 {
			t.Errorf("on %s, the golden borders do not end at the marks", name)
		}
	}
}

func TestLowInkUsesAQuarterOfTheInk(t *testing.T) {
	ink := func(lowInk bool) (sum int) {
		for _, grey := range poppler(t, leaders(t, Papers["a4"], lowInk), "pdftoppm", "-r", "100", "-gray", "-singlefile", "-") {
			sum += 255 - int(grey)
		}
		return sum
	}
	if low, full := ink(true), ink(false); 4*low > full {
		t.Errorf("low ink takes %d, against %d", low, full)
	}
}
