package packfile

import (
	"io/fs"
	"syscall"
	"time"
)

// lastChange is the time that no program can set back, as `cp -p` does that of the last write.
func lastChange(info fs.FileInfo) time.Time {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return time.Unix(stat.Ctim.Unix())
	}
	return info.ModTime()
}
