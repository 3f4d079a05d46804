//go:build !linux && !darwin

package packfile

import (
	"io/fs"
	"time"
)

func lastChange(info fs.FileInfo) time.Time { return info.ModTime() }
