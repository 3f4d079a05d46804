//go:build !windows

package terminal

import "os"

// enableEscapes has nothing to do where every terminal takes escapes.
func enableEscapes(*os.File) (restore func(), ok bool) { return func() {}, true }
