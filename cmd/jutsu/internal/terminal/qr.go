package terminal

import (
	"io"
	"strings"

	"github.com/skip2/go-qrcode"
)

// WriteQR draws a link as a QR code, with two of its rows to a line. Where out takes colour it is black
// on white; elsewhere the blocks are its light squares, as on a dark screen.
func WriteQR(out io.Writer, link string) error {
	code, err := qrcode.New(link, qrcode.Low)
	if err != nil {
		return err
	}
	s, restore := newScreen(out)
	defer restore()
	for row := range strings.Lines(code.ToSmallString(false)) {
		s.print(say("97;40", "%s", strings.TrimSuffix(row, "\n")))
	}
	return s.err
}
