package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"math"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/image/draw"
)

// maxPixels is the size of the largest picture that is decoded. A small file can claim any size.
const maxPixels = 64_000_000

// ErrAVIF is the error for an AVIF picture in a build that has no decoder for it.
var ErrAVIF = errors.New("this build of jutsu cannot read AVIF; save it as PNG or JPEG")

// Picture is a JPEG file.
type Picture struct {
	JPEG []byte
	Size image.Point
}

// pixels is the size of a picture's file once decoded, with the name of its format.
func pixels(file []byte) (n int64, format string, err error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	n = int64(config.Width) * int64(config.Height)
	switch {
	case errors.Is(err, image.ErrFormat) && len(file) > 11 && string(file[4:11]) == "ftypavi":
		err = ErrAVIF
	case errors.Is(err, image.ErrFormat):
		err = errors.New("it is not a PNG, JPEG, GIF, WebP or AVIF picture")
	case err != nil:
		err = damaged(err)
	case n == 0:
		err = errors.New("it has no pixels")
	case n > maxPixels:
		err = fmt.Errorf("it is %d × %d, which is over %d megapixels; scale it down", config.Width, config.Height, maxPixels/1_000_000)
	}
	return n, format, err
}

func damaged(cause any) error { return fmt.Errorf("it is damaged (%v); save it again", cause) }

// decode reads a picture as a browser shows it: upright, in sRGB, and at its first frame.
func decode(file []byte, format string) (img image.Image, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(cause)
		}
	}()
	inGo := imaging.Backends(imaging.GO_IMAGE)
	if format == "gif" {
		img, err = gif.Decode(bytes.NewReader(file)) // imaging would decode every frame
	} else {
		img, err = imaging.Decode(bytes.NewReader(file), inGo)
	}
	if err != nil { // a browser ignores a colour profile or camera data that it cannot read
		img, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return nil, damaged(err)
	}
	if format == "webp" {
		widenRange(img)
	}
	return img, nil
}

// widenRange mends a lossy WebP. Its samples run from 16 to 235, as in video, but Go reads them as a
// JPEG's, from 0 to 255, and so would print white as grey.
func widenRange(img image.Image) {
	if withAlpha, ok := img.(*image.NYCbCrA); ok {
		img = &withAlpha.YCbCr
	}
	planes, ok := img.(*image.YCbCr)
	if !ok {
		return
	}
	widen := func(plane []uint8, from, to, span int) {
		for i, sample := range plane {
			plane[i] = uint8(min(255, max(0, to+(int(sample)-from)*255/span)))
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}

// Cover is the largest part of bounds that has the shape of window. It is centred from side to side,
// and has the share top of what is left over above it.
func Cover(bounds image.Rectangle, window image.Point, top float64) image.Rectangle {
	scale := min(float64(bounds.Dx())/float64(window.X), float64(bounds.Dy())/float64(window.Y))
	size := image.Pt(max(1, int(math.Round(scale*float64(window.X)))), max(1, int(math.Round(scale*float64(window.Y)))))
	at := bounds.Min.Add(image.Pt((bounds.Dx()-size.X)/2, int(top*float64(bounds.Dy()-size.Y))))
	return image.Rectangle{at, at.Add(size)}
}

// cut fills a window with a picture. Like the browser table, it favours the top, where a face is.
func cut(img image.Image, w Window) *Picture {
	part := Cover(img.Bounds(), w.Size, 0.2)
	if sub, ok := img.(interface {
		SubImage(image.Rectangle) image.Image
	}); ok {
		img = sub.SubImage(part)
	} else {
		img = imaging.Crop(img, part)
	}
	switch ratio := float64(part.Dx()) / float64(w.Size.X); {
	case ratio > 2 || ratio < 0.5:
		img = imaging.Resize(img, w.Size.X, w.Size.Y, imaging.Linear)
	case ratio > 1.25: // the quick way skips no pixel down to half size, and a nearer size is left alone
		scaled := image.NewRGBA(image.Rectangle{Max: w.Size})
		draw.ApproxBiLinear.Scale(scaled, scaled.Rect, img, img.Bounds(), draw.Src, nil)
		img = scaled
	}
	if photo, ok := img.(*image.YCbCr); ok { // it is opaque, and already in a JPEG's colours
		return encode(photo)
	}
	flat := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(flat, flat.Rect, image.NewUniform(w.Backdrop), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, img, img.Bounds().Min, draw.Over)
	return encode(flat)
}

func encode(img image.Image) *Picture {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 85}) // only a side over 65,535 fails, and a window is far smaller
	return &Picture{bytes.Clone(file.Bytes()), img.Bounds().Size()}
}

// Mix is the colour that lies a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 255}
}
