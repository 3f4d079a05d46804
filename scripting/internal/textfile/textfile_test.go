package textfile

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

func inUTF16(s string, order binary.AppendByteOrder) string {
	var data []byte
	for _, u := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, u)
	}
	return string(data)
}

func TestDecode(t *testing.T) {
	const clean = "name = \"Invocación’s\"\nhp = 4\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, saved := range map[string]string{
		"clean":          clean,
		"mark":           mark + clean,
		"CRLF":           crlf,
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"Notepad":        inUTF16(mark+crlf, binary.LittleEndian),
		"big-endian":     inUTF16(mark+clean, binary.BigEndian),
		"bare UTF-16":    inUTF16(clean, binary.LittleEndian),
		"bare UTF-16 BE": inUTF16(clean, binary.BigEndian),
		"Windows-1252":   "name = \"Invocaci\xf3n\x92s\"\nhp = 4\n",
		"mixed":          "name = \"Invocación\x92s\"\nhp = 4\n",
		"decomposed":     strings.ReplaceAll(clean, "ó", "o\u0301"),
		"Ctrl-Z":         clean + "\x1a",
	} {
		if got, d := Decode("f", []byte(saved)); got != clean || d != nil {
			t.Errorf("%s: got %q, %v", name, got, d)
		}
	}
}

func TestDecodeNamesWhatItCannotRead(t *testing.T) {
	for saved, want := range map[string]string{
		`{\rtf1\ansi id}`:               "f:1: this file is saved as a Rich Text document",
		"\xff\xfe\x00\x00a\x00\x00\x00": "UTF-32",
		"\xff\xfea\x00b":                "middle of a character",
		"id = 1\nname = 2\x00\x00":      "f:2: this is not a text file",
	} {
		if _, d := Decode("f", []byte(saved)); d == nil || !strings.Contains(d.String(), want) {
			t.Errorf("%q: got %v, want %q", saved, d, want)
		}
	}
}

func TestFold(t *testing.T) {
	for s, want := range map[string]string{
		"N-009": "n-009", "Jūgo": "jugo", "INVOCACIO\u0301N": "invocacion", " Team\u00a0 7\t": "team 7", "a  b": "a b",
		"Opponent’s": "opponent's", "Opponent´s": "opponent's", "N–009": "n-009", "Ｎ‑009\u200b": "n-009", "ガアラ": "ガアラ", "": "",
	} {
		if got := Fold(s); got != want || Fold(got) != got {
			t.Errorf("Fold(%q) = %q, want %q", s, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Add([]byte("J\xfago\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, _ := Decode("f", data); !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00"+mark) {
			t.Errorf("%q is not clean", text)
		}
	})
}
