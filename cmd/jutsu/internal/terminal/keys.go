package terminal

import (
	"bytes"
	"io"
	"strings"
	"unicode"
)

const (
	keyCtrlC  = 0x03
	keyEscape = 0x1b
	// keyCancel stands in for Ctrl-C, which term.Terminal would take for the end of input.
	keyCancel = 0x1c
	// maxSequence is longer than what any key sends.
	maxSequence = 32
)

// keys is the keyboard as term.Terminal can take it. That reads on from an Esc to the next letter, and
// drops it all, so keys passes on only whole sequences. It turns Ctrl-C into keyCancel, and ends the
// input once that has come on an empty line.
type keys struct {
	in        io.Reader
	cancelled *bool
	sequence  []byte // since an Esc, which one read may not bring whole
	ready     bytes.Buffer
}

func (k *keys) Read(p []byte) (int, error) {
	if *k.cancelled {
		return 0, io.EOF
	}
	for k.ready.Len() == 0 {
		n, err := k.in.Read(p)
		for i, b := range p[:n] {
			k.take(b, p[i+1:n])
		}
		if err != nil && k.ready.Len() == 0 {
			return 0, err
		}
	}
	return k.ready.Read(p)
}

func (k *keys) take(b byte, following []byte) {
	afterEscape, inSequence := len(k.sequence) == 1, len(k.sequence) > 1
	// Some terminals send Esc O A for an arrow. Typed by hand, those would not come in one read.
	arrow := b == 'O' && len(following) > 0 && strings.IndexByte("ABCDFHPQRS", following[0]) >= 0
	switch {
	case b == keyEscape:
		k.sequence = []byte{b}
	case afterEscape && (b == '[' || arrow):
		k.sequence = append(k.sequence, '[')
	case inSequence && b >= ' ' && b < '@' && len(k.sequence) < maxSequence:
		k.sequence = append(k.sequence, b)
	case inSequence && b >= '@' && b <= '~':
		if b == '~' || unicode.IsLetter(rune(b)) {
			k.ready.Write(append(k.sequence, b))
		}
		k.sequence = nil
	case b == keyCtrlC:
		k.sequence = nil
		k.ready.WriteByte(keyCancel)
	default:
		k.sequence = nil
		k.ready.WriteByte(b)
	}
}
