package art

import (
	"context"
	"crypto/sha256"
	"image"
	"image/color"
	"runtime"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// pixelsAtOnce bounds memory: a picture waits until those being decoded leave room for it, and a
// larger one is decoded alone.
const pixelsAtOnce = 14_000_000

// Window is the place on a card that a picture fills.
type Window struct {
	Size     image.Point // in pixels
	Backdrop color.RGBA  // shows through a picture that is transparent
}

// Order asks for one card's picture. [Fill] sets either Picture or Err.
type Order struct {
	Read    func() ([]byte, error)
	Window  Window
	Picture *Picture
	Err     error
}

// Fill carries out the orders on every core. Cards with the same file share the work, and with the
// same window too they share the Picture. The error is the context's.
func Fill(ctx context.Context, orders []*Order) error {
	byFile := map[[sha256.Size]byte][]*Order{}
	for _, o := range orders {
		if err := ctx.Err(); err != nil {
			return err
		}
		var file []byte
		if file, o.Err = o.Read(); o.Err == nil {
			sum := sha256.Sum256(file)
			byFile[sum] = append(byFile[sum], o)
		}
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	room := semaphore.NewWeighted(pixelsAtOnce)
	for _, same := range byFile {
		workers.Go(func() error {
			if err := fillFromOneFile(ctx, room, same); err != nil {
				for _, o := range same {
					o.Err = err
				}
			}
			return ctx.Err()
		})
	}
	return workers.Wait()
}

// fillFromOneFile reads the file afresh, so that a pack's files are never all in memory.
func fillFromOneFile(ctx context.Context, room *semaphore.Weighted, orders []*Order) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file, err := orders[0].Read()
	if err != nil {
		return err
	}
	n, format, err := pixels(file)
	if err != nil {
		return err
	}
	n = min(n, pixelsAtOnce)
	if err := room.Acquire(ctx, n); err != nil {
		return err
	}
	defer room.Release(n)
	img, err := decode(file, format)
	if err != nil {
		return err
	}
	done := map[Window]*Picture{}
	for _, o := range orders {
		if done[o.Window] == nil {
			done[o.Window] = cut(img, o.Window)
		}
		o.Picture = done[o.Window]
	}
	return nil
}
