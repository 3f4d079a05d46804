package tabletop

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/art"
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

// sheets draws the faces on as many sheets as they need.
func (g grid) sheets(ctx context.Context, faces []*cardface.Face) ([][]byte, error) {
	parts := slices.Collect(slices.Chunk(faces, perSheet))
	files := make([][]byte, len(parts))
	var workers errgroup.Group
	workers.SetLimit(2) // a full sheet holds 65 MB of pixels
	for i, part := range parts {
		workers.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				files[i], err = g.draw(part, g.rows(len(part)))
			}
			return err
		})
	}
	return files, workers.Wait()
}

// draw makes a JPEG of the faces in reading order, with the back in every slot that is left.
func (g grid) draw(faces []*cardface.Face, rows int) ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, g.columns*g.card.X, rows*g.card.Y))
	c, back := &canvas{pictures: map[*art.Picture]image.Image{}}, cardface.Back()
	for slot := range g.columns * rows {
		face := back
		if slot < len(faces) {
			face = faces[slot]
		}
		corner := image.Pt(slot%g.columns*g.card.X, slot/g.columns*g.card.Y)
		c.img = img.SubImage(image.Rectangle{corner, corner.Add(g.card)}).(*image.RGBA)
		face.Draw(c)
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 92})
	return file.Bytes(), err
}

// drawBack makes a JPEG of the back alone.
func drawBack() ([]byte, error) { return grid{1, gridFor(1).card}.draw(nil, 1) }
