package packfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The limits of a pack.
const (
	MaxFileSize = 1 << 20  // one text file
	MaxPackSize = 64 << 20 // all its text files
	MaxEntries  = 150_000  // files and folders
	MaxFolders  = 12       // folders within folders
	maxLinks    = 16       // links on the way to one file
)

var errOutside = errors.New("it is a link that leads outside the pack")

// ReadFile reads a regular file of at most limit bytes. It follows links only inside fsys.
func ReadFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	name, err := resolve(fsys, name)
	if err != nil {
		return nil, err
	}
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	return readRegular(fsys, name, info.Mode(), limit)
}

// readRegular takes the file's mode, since opening a pipe waits for a writer.
func readRegular(fsys fs.FS, name string, mode fs.FileMode, limit int) ([]byte, error) {
	// Windows calls the files of a folder that is kept in the cloud irregular.
	if mode.Type()&^fs.ModeIrregular != 0 {
		return nil, errors.New("it is not an ordinary file")
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return data, err
}

// resolve spells a path without links.
func resolve(fsys fs.FS, name string) (string, error) {
	if !fs.ValidPath(name) {
		return "", fs.ErrInvalid
	}
	done, rest := ".", strings.Split(name, "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(done, rest[0])
		rest = rest[1:]
		if !fs.ValidPath(next) {
			return "", errOutside
		}
		info, err := fs.Lstat(fsys, next)
		if err != nil {
			return "", err
		}
		if info.Mode()&fs.ModeSymlink == 0 {
			done = next
			continue
		}
		target, err := fs.ReadLink(fsys, next)
		if err != nil {
			return "", err
		}
		if target = strings.ReplaceAll(target, `\`, "/"); path.IsAbs(target) || strings.Contains(target, ":") {
			return "", errOutside
		}
		if links++; links > maxLinks {
			return "", errors.New("it is a link that leads round in a circle")
		}
		rest = append(strings.Split(target, "/"), rest...)
	}
	return done, nil
}

// list reads a folder in name order. It stops soon after limit entries.
func list(fsys fs.FS, dir string, limit int) ([]fs.DirEntry, error) {
	f, err := fsys.Open(dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	folder, ok := f.(fs.ReadDirFile)
	if !ok {
		return fs.ReadDir(fsys, dir)
	}
	var entries []fs.DirEntry
	for len(entries) <= limit {
		batch, err := folder.ReadDir(1024)
		entries = append(entries, batch...)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if err != nil || len(batch) == 0 {
			break
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

// Cause is an error's reason, without the operation and the path.
func Cause(err error) string {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err.Error()
	}
	return err.Error()
}
