package art

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var backdrop = color.RGBA{0, 120, 0, 255}

func order(file []byte, width, height int) *Order {
	return &Order{Read: func() ([]byte, error) { return file, nil }, Window: Window{image.Pt(width, height), backdrop}}
}

func fill(t *testing.T, orders ...*Order) *Order {
	t.Helper()
	if err := Fill(t.Context(), orders); err != nil {
		t.Fatal(err)
	}
	return orders[0]
}

func asPNG(img image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, img)
	return file.Bytes()
}

func wantColour(t *testing.T, o *Order, x, y int, want color.RGBA) {
	t.Helper()
	if o.Err != nil {
		t.Fatal(o.Err)
	}
	img, err := jpeg.Decode(bytes.NewReader(o.Picture.JPEG))
	if err != nil {
		t.Fatal(err)
	}
	got := color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 8 }
	if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
		t.Errorf("the pixel %d, %d is %v, want %v", x, y, got, want)
	}
}

// Each file shows, in a browser, a square that is white above and red below.
func TestEveryFormatComesOutAsABrowserShowsIt(t *testing.T) {
	names, _ := filepath.Glob("testdata/*")
	if len(names) == 0 {
		t.Fatal("there are no pictures")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			file, _ := os.ReadFile(name)
			o := fill(t, order(file, 32, 32))
			if errors.Is(o.Err, ErrAVIF) {
				t.Skip(o.Err)
			}
			for _, x := range []int{4, 28} {
				wantColour(t, o, x, 4, color.RGBA{255, 255, 255, 255})
				wantColour(t, o, x, 28, color.RGBA{200, 40, 40, 255})
			}
		})
	}
}

func TestAnyShapeFillsItsWindow(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {5000, 1}, {1, 5000}, {100, 100}, {700, 900}} {
		o := fill(t, order(asPNG(image.NewNRGBA(image.Rectangle{Max: size})), 60, 30))
		wantColour(t, o, 59, 29, backdrop) // since the picture is transparent
		if o.Picture.Size != image.Pt(60, 30) {
			t.Errorf("%v became %v", size, o.Picture.Size)
		}
	}
	if got, want := Cover(image.Rect(0, 0, 100, 150), image.Pt(2, 1), 0.2), image.Rect(0, 20, 100, 70); got != want {
		t.Errorf("a tall picture shows %v, want %v", got, want)
	}
}

func TestCardsShareAPicture(t *testing.T) {
	file := asPNG(image.NewGray(image.Rect(0, 0, 9, 9)))
	a, b, other := order(file, 8, 8), order(bytes.Clone(file), 8, 8), order(file, 8, 4)
	fill(t, a, b, other)
	if a.Picture == nil || a.Picture != b.Picture || a.Picture == other.Picture {
		t.Errorf("the pictures are %p, %p and %p", a.Picture, b.Picture, other.Picture)
	}
}

func TestABadFileIsExplained(t *testing.T) {
	sound := asPNG(image.NewGray(image.Rect(0, 0, 90, 90)))
	huge, _ := os.ReadFile("testdata/animated.gif")
	binary.LittleEndian.PutUint32(huge[6:], 30000<<16|30000)
	for want, file := range map[string][]byte{
		"it is not a PNG": []byte("<svg/>"), "it is damaged": sound[:len(sound)-30], "30000 × 30000, which is over 64 megapixels": huge,
	} {
		if o := fill(t, order(file, 8, 8)); o.Err == nil || !strings.Contains(o.Err.Error(), want) {
			t.Errorf("the error is %v, want %q", o.Err, want)
		}
	}
}
