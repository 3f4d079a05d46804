package packfile

import (
	"fmt"
	"io/fs"
	"os"
	"time"
)

// A file system's clock moves in ticks, and two writes within one tick get the same time.
const (
	fineTick   = 50 * time.Millisecond
	coarseTick = 2 * time.Second // where times are whole seconds
)

// Stamp tells one state of a file on disk from another, without reading it. The zero Stamp is a file
// that is not there.
type Stamp struct {
	info fs.FileInfo
	// unsure says that its time is in whole seconds, and so recent that another write may get the same.
	unsure bool
}

// StampOf is the stamp of a file as it is now. info may be nil.
func StampOf(info fs.FileInfo) Stamp {
	return Stamp{info: info, unsure: info != nil && lastChange(info).Nanosecond() == 0 && isRecent(info, coarseTick)}
}

// Same reports whether both are stamps of one file on disk in one state, or both are of no file.
func (s Stamp) Same(o Stamp) bool {
	if s.info == nil || o.info == nil {
		return s.info == o.info
	}
	return s.unsure == o.unsure && s.info.Size() == o.info.Size() && s.info.ModTime().Equal(o.info.ModTime()) &&
		lastChange(s.info).Equal(lastChange(o.info)) && os.SameFile(s.info, o.info)
}

// String is the same for two stamps of a file that has not changed, on a disk or anywhere else.
func (s Stamp) String() string {
	if s.info == nil {
		return ""
	}
	return fmt.Sprint(s.info.Size(), s.info.ModTime().UnixNano(), lastChange(s.info).UnixNano())
}

// settled is the stamp of a file on disk that any later write will alter, or else nil.
func settled(info fs.FileInfo) *Stamp {
	if s := StampOf(info); !s.unsure && !isRecent(info, fineTick) && s.Same(s) {
		return &s
	}
	return nil
}

func isRecent(info fs.FileInfo, tick time.Duration) bool {
	return time.Since(lastChange(info)).Abs() < tick
}
