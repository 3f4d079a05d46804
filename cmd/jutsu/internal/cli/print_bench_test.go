package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// BenchmarkExport500 exports 500 cards: bare, and each with a JPEG of its own at a card's 300 dpi.
func BenchmarkExport500(b *testing.B) {
	for _, pack := range []string{"bare", "pictured"} {
		b.Run(pack, func(b *testing.B) {
			b.Chdir(b.TempDir())
			if err := writeLargeSet(500, pack == "pictured"); err != nil {
				b.Fatal(err)
			}
			for _, to := range []string{"set.pdf", "set.html", "--tts=tts"} {
				b.Run(to[len(to)-3:], func(b *testing.B) {
					for b.Loop() {
						if Main([]string{"export", to, "set:large"}, nil, io.Discard, os.Stderr) != exitFine {
							b.FailNow()
						}
					}
				})
			}
		})
	}
}

func writeLargeSet(cards int, pictured bool) error {
	if err := os.MkdirAll("sets/large", 0o777); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 2))
	canvas := image.NewYCbCr(image.Rect(0, 0, 750+cards, 1050), image.YCbCrSubsampleRatio420)
	for _, plane := range [][]uint8{canvas.Y, canvas.Cb, canvas.Cr} {
		for i := range plane {
			plane[i] = uint8(60 + i%canvas.YStride/10 + random.IntN(16)) // grain gives a photograph's size
		}
	}
	for i := range cards {
		text := strings.Repeat("When this attacks, draw a card, then trash a card from your hand. ", 1+i%4)
		card := fmt.Sprintf("id = 'L-%d'\nname = 'Ninja %d'\ntype = 'character'\ncolor = %q\ndmg = 1\npow = 5\nhp = 4\ntext = %q\n",
			i, i, []string{"red", "blue", "green", "yellow", "purple"}[i%5], text)
		if pictured {
			var file bytes.Buffer
			if err := jpeg.Encode(&file, canvas.SubImage(image.Rect(i, 0, i+750, 1050)), &jpeg.Options{Quality: 85}); err != nil {
				return err
			}
			if err := os.WriteFile(fmt.Sprintf("sets/large/%d.jpg", i), file.Bytes(), 0o666); err != nil {
				return err
			}
			card += fmt.Sprintf("image = '%d.jpg'\n", i)
		}
		if err := os.WriteFile(fmt.Sprintf("sets/large/%d.toml", i), []byte(card), 0o666); err != nil {
			return err
		}
	}
	return nil
}
