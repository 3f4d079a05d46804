package tabletop

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/cardface"
)

const (
	// sheetSide is the most pixels across or down a sheet.
	sheetSide = 4096
	// perSheet leaves the last of 10 × 7 slots for the picture of a hidden card.
	perSheet = 69
)

// grid is the columns of an export's sheets, and the pixels of one card.
type grid struct {
	columns int
	card    image.Point
}

// gridFor gives fewer cards fewer columns, and so more pixels each.
func gridFor(cards int) (g grid) {
	for g.columns = 5; ; g.columns++ {
		width := sheetSide / g.columns
		g.card = image.Pt(width, int(float64(width)*cardface.Height/cardface.Width))
		if g.rows(min(cards, perSheet))*g.card.Y <= sheetSide {
			return g
		}
	}
}

// rows leaves the last slot free. The game takes no sheet of one row.
func (g grid) rows(cards int) int { return max(2, cards/g.columns+1) }

// PixelsPerMM is how fine the pictures of an export of so many different cards can be.
func PixelsPerMM(cards int) float64 { return float64(gridFor(cards).card.X) / cardface.Width }

// sheet draws the faces in reading order, and the back in every slot that is left.
func (g grid) sheet(ctx context.Context, faces []*cardface.Face, back *cardface.Face) ([]byte, error) {
	rows := g.rows(len(faces))
	img := image.NewRGBA(image.Rect(0, 0, g.columns*g.card.X, rows*g.card.Y))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for slot := range g.columns * rows {
		face := back
		if slot < len(faces) {
			face = faces[slot]
		}
		corner := image.Pt(slot%g.columns*g.card.X, slot/g.columns*g.card.Y)
		workers.Go(func() error {
			face.Draw(&canvas{img: img.SubImage(image.Rectangle{corner, corner.Add(g.card)}).(*image.RGBA)})
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return encode(img)
}

// single draws one face on its own.
func single(face *cardface.Face) ([]byte, error) {
	img := image.NewRGBA(image.Rectangle{Max: gridFor(1).card})
	face.Draw(&canvas{img: img})
	return encode(img)
}

func encode(img *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 92})
	return file.Bytes(), err
}
