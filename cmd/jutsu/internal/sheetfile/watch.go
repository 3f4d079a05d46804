package sheetfile

import (
	"context"
	"os"
	"time"
)

// lookEvery is how often a watched sheet is looked at. Looking, unlike a watch on its folder, also
// works on the network drives and synced folders where sheets are kept.
const lookEvery = 100 * time.Millisecond

// Watch calls saved at once, and then after each save of the file, until ctx ends. A save counts
// once the file has stayed the same for a moment, so a half-written one is passed over.
func Watch(ctx context.Context, path string, saved func()) {
	done, _ := os.Stat(path) // a file that is missing is reported by saved
	saved()
	last, tick := done, time.Tick(lookEvery)
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		now, err := os.Stat(path)
		if err == nil && now.Size() > 0 && unchanged(last, now) && !unchanged(done, now) {
			done = now
			saved()
		}
		last = now
	}
}

func unchanged(was, is os.FileInfo) bool {
	return was != nil && os.SameFile(was, is) && was.Size() == is.Size() && was.ModTime().Equal(is.ModTime())
}
