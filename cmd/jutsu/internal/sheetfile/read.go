package sheetfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/sheet"
)

// maxFile is the most bytes of a sheet's file.
const maxFile = 64 << 20

// File is a sheet that has been read.
type File struct {
	sheet.Sheet
	workbook bool
	extra    string // something of a workbook's that no import takes, such as "formulas"
}

// Read reads a workbook or a CSV file, whatever its ending. Of a workbook it takes the named
// worksheet, or else the one that has cards.
func Read(path, worksheet string) (File, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, maxFile+1))
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	switch {
	case err != nil:
		return File{}, fault(path, "", "cannot read this sheet: %v", err)
	case len(data) > maxFile:
		return File{}, fault(path, "is it the right file?", "this sheet is larger than the limit of %d MiB", maxFile>>20)
	case len(data) == 0:
		return File{}, fault(path, "save it again", "this file is empty")
	case bytes.Contains(data[:min(len(data), 100)], []byte("mimetypeapplication/vnd.oasis")):
		return File{}, fault(path, "save it as .xlsx or as CSV", "this file is saved as OpenDocument")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(path, data, worksheet)
	case worksheet != "":
		return File{}, fault(path, "leave out --sheet", "this is no workbook, so it has no worksheet %q", worksheet)
	}
	s, err := sheet.ReadCSV(path, data)
	return File{Sheet: s}, err
}

func fault(path, hint, format string, args ...any) error {
	return scripting.Diagnostics{{File: path, Message: fmt.Sprintf(format, args...), Hint: hint}}
}
