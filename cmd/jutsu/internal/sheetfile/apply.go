package sheetfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/jutsu/jutsu/cmd/jutsu/internal/outfile"
	"github.com/jutsu/jutsu/cmd/jutsu/internal/scaffold"
)

// anyFile is the kind of a file that has been read, and found fit to be replaced.
var anyFile = outfile.Kind{Is: func(*io.SectionReader) bool { return true }}

// Apply writes files by their paths in the pack's folder. If one fails, the others are put back.
func Apply(ctx context.Context, dir string, files map[string][]byte) (err error) {
	var added, before []scaffold.File
	for _, path := range slices.Sorted(maps.Keys(files)) {
		f := scaffold.File{Path: path}
		var err error
		if f.Data, err = os.ReadFile(f.In(dir)); errors.Is(err, fs.ErrNotExist) {
			added = append(added, scaffold.File{Path: path, Data: files[path]})
			continue
		}
		if err == nil {
			err = outfile.Check(f.In(dir), anyFile)
		}
		if err != nil {
			return err
		}
		before = append(before, f)
	}
	replaced := 0
	for _, f := range before {
		if err = outfile.Replace(f.In(dir), files[f.Path]); err != nil {
			break
		}
		replaced++
	}
	if err == nil {
		err = scaffold.Write(ctx, dir, added)
	}
	if err != nil {
		for _, f := range before[:replaced] {
			err = errors.Join(err, outfile.Replace(f.In(dir), f.Data))
		}
	}
	return err
}
