package outfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
)

// Kind is a sort of file that a command writes, and so may replace.
type Kind struct {
	Name string                               // completes "FILE is not ...", as "a report" does
	Is   func(content *io.SectionReader) bool // recognises a file that is not empty
}

// headSize is how much of a file Marked looks at.
const headSize = 4 << 10

// Marked is the kind of file that has any of these marks in its first 4 KiB.
func Marked(name string, marks ...string) Kind {
	return Kind{name, func(content *io.SectionReader) bool {
		head, _ := io.ReadAll(io.LimitReader(content, headSize)) // what cannot be read has no mark
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(head, []byte(mark)) })
	}}
}

// Check reports why [Write] would fail, as far as that can be known beforehand. It changes nothing.
func Check(name string, kind Kind) error {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkFolder(name)
	case err != nil:
		return cannotWrite(name, err)
	case isStream(info):
		return nil
	}
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer file.Close()
	if info.Size() > 0 && !kind.Is(io.NewSectionReader(file, 0, info.Size())) {
		return fmt.Errorf("%s is not %s, so it is left as it is; choose another name", name, kind.Name)
	}
	return nil
}

func checkFolder(name string) error {
	trial, err := os.CreateTemp(filepath.Dir(name), ".jutsu-*.tmp")
	if err != nil {
		return cannotWrite(name, err)
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// isStream reports whether a file is a pipe or a device, such as /dev/stdout, which has nothing to lose.
func isStream(info fs.FileInfo) bool {
	return info.Mode()&(fs.ModeNamedPipe|fs.ModeCharDevice) != 0
}

// Write makes a file, or replaces one of the same kind.
func Write(name string, kind Kind, data []byte) error {
	if err := Check(name, kind); err != nil {
		return err
	}
	return Replace(name, data)
}

// Replace is [Write] for a caller that has read the file, and knows that it may go.
func Replace(name string, data []byte) error {
	write, target := maybe.WriteFile, name
	if info, err := os.Stat(name); err == nil && isStream(info) {
		write = os.WriteFile
	} else if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	} else if _, err := os.Readlink(name); err == nil { // a link to a file that is not there yet
		write = os.WriteFile
	}
	if err := write(target, data, 0o666); err != nil {
		return cannotWrite(name, err)
	}
	return nil
}

// Create writes the file stem+ending, and replaces none. It numbers the name until that is free. With
// data, a file that already holds just that will do.
func Create(stem, ending string, data []byte) (name string, err error) {
	name = stem + ending
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		switch {
		case err == nil:
			return name, fill(file, data)
		case !errors.Is(err, fs.ErrExist):
			return "", cannotWrite(name, err)
		case len(data) > 0 && holds(name, data):
			return name, nil
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// fill writes the file whose name has just been claimed, or else removes it.
func fill(claimed *os.File, data []byte) error {
	err := claimed.Close()
	if err == nil && len(data) > 0 {
		err = Replace(claimed.Name(), data)
	}
	if err != nil {
		_ = os.Remove(claimed.Name()) // the error to report is the first
	}
	return err
}

func holds(name string, data []byte) bool {
	if info, err := os.Stat(name); err != nil || info.Size() != int64(len(data)) {
		return false
	}
	old, err := os.ReadFile(name)
	return err == nil && bytes.Equal(old, data)
}

// cannotWrite names the file that was asked for, and not the temporary one that failed.
func cannotWrite(name string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
