package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// File is a file to write.
type File struct {
	Path string // with slashes, inside the folder
	Data []byte
}

// Files lists every file of some trees.
func Files(trees ...fs.FS) (files []File, err error) {
	for _, tree := range trees {
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(tree, name)
			files = append(files, File{name, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// In is the file's path on disk.
func (f File) In(dir string) string { return filepath.Join(dir, filepath.FromSlash(f.Path)) }

// Taken reports whether something in dir has the file's path, be it a broken link.
func (f File) Taken(dir string) bool {
	_, err := os.Lstat(f.In(dir))
	return err == nil
}

func exists(path string) error {
	return fmt.Errorf("%s already exists, and no file is ever overwritten", path)
}

// Write makes the files in dir, and any folder that they need.
func Write(ctx context.Context, dir string, files []File) error {
	if i := slices.IndexFunc(files, func(f File) bool { return f.Taken(dir) }); i >= 0 {
		return exists(files[i].In(dir))
	}
	var made trail
	err := made.write(ctx, filepath.Clean(dir), files)
	if err != nil {
		for _, path := range slices.Backward(made) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// trail is the files and folders made so far, in order.
type trail []string

func (t *trail) write(ctx context.Context, dir string, files []File) error {
	if err := t.folder(dir, os.Stat, os.Mkdir, ""); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return cannotMake(dir, err)
	}
	defer root.Close()
	for _, f := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := t.folder(filepath.Dir(f.In("")), root.Stat, root.Mkdir, dir); err != nil {
			return err
		}
		file, err := root.OpenFile(f.In(""), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return cannotMake(f.In(dir), err)
		}
		*t = append(*t, f.In(dir))
		_, err = file.Write(f.Data)
		if err := errors.Join(err, file.Close()); err != nil {
			return cannotMake(f.In(dir), err)
		}
	}
	return nil
}

// folder makes a folder and its parents, with functions whose paths start at base.
func (t *trail) folder(name string, stat func(string) (fs.FileInfo, error), mkdir func(string, fs.FileMode) error, base string) error {
	full := filepath.Join(base, name)
	info, err := stat(name)
	switch {
	case err == nil && info.IsDir():
		return nil
	case err == nil:
		return fmt.Errorf("%s is a file, and a folder is needed there", full)
	case filepath.Dir(name) == name:
		return cannotMake(full, err)
	}
	if err := t.folder(filepath.Dir(name), stat, mkdir, base); err != nil {
		return err
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return cannotMake(full, err)
	}
	if err := mkdir(name, 0o777); err != nil {
		return cannotMake(full, err)
	}
	*t = append(*t, full)
	return nil
}

func cannotMake(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot make %s: %w", path, err)
}
