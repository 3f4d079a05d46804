package textfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/jutsu/jutsu/scripting/internal/diag"
)

const (
	mark     = "\ufeff"
	saveHint = "save it as plain text, in UTF-8"
)

// notText names the formats that a file may be saved in by mistake, by their first bytes.
var notText = []struct{ prefix, what string }{
	{`{\rtf`, "a Rich Text document"},
	{"PK\x03\x04", "a zip archive or an office document"},
	{"\xd0\xcf\x11\xe0", "an office document"},
	{"%PDF-", "a PDF document"},
	{"\xff\xfe\x00\x00", "UTF-32"},
	{"\x00\x00\xfe\xff", "UTF-32"},
}

// Decode turns a saved file into clean text. It reads UTF-8 and UTF-16, each with or without a
// byte-order mark, and Windows-1252, with any kind of line end. Anything else gets a diagnostic
// that names the cause.
func Decode(file string, data []byte) (string, *diag.Diagnostic) {
	for _, kind := range notText {
		if bytes.HasPrefix(data, []byte(kind.prefix)) {
			return "", &diag.Diagnostic{File: file, Line: 1, Message: "this file is saved as " + kind.what, Hint: saveHint}
		}
	}
	var text string
	switch order := utf16Order(data); {
	case order != nil && len(data)%2 != 0:
		return "", &diag.Diagnostic{File: file, Line: 1, Message: "this UTF-16 file ends in the middle of a character", Hint: saveHint}
	case order != nil:
		text = fromUTF16(data, order)
	case utf8.Valid(data):
		text = string(data)
	default:
		text = fromWindows1252(data)
	}
	// Files that were joined end to end carry marks in the middle, and DOS tools end one with Ctrl-Z.
	text = strings.TrimRight(strings.ReplaceAll(text, mark, ""), "\x1a")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", &diag.Diagnostic{
			File: file, Line: 1 + strings.Count(text[:i], "\n"),
			Message: "this is not a text file: it holds a zero byte", Hint: saveHint,
		}
	}
	return norm.NFC.String(text), nil
}

// utf16Order is the byte order of UTF-16 text, or nil for anything else. Without a mark, the zero
// halves of its Latin letters give it away.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return binary.BigEndian
	case bytes.IndexByte(data, 0) < 0:
		return nil
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(data) / 6; {
	case zeros[1] > enough && zeros[1] > 4*zeros[0]:
		return binary.LittleEndian
	case zeros[0] > enough && zeros[0] > 4*zeros[1]:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// fromWindows1252 keeps what is valid UTF-8, since a file that two editors saved may hold both.
func fromWindows1252(data []byte) string {
	var b strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		b.WriteRune(r)
		data = data[size:]
	}
	return b.String()
}
