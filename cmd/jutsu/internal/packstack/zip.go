package packstack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The loader holds a zip to a pack's limits as it reads. These two of them are also checked against the
// zip's own index, so that a bomb is refused before any of it is inflated.
const (
	maxEntries  = 150_000
	maxTextSize = 64 << 20
)

// maxPath is the most bytes in a path, as in a folder on Linux.
const maxPath = 4096

const zipAgain = "unpack it and give the folder, or zip that folder again"

// archive is a zip that is open. Its file is closed when the last pack that reads pictures from it is gone.
type archive struct {
	*zip.Reader
	info fs.FileInfo
}

// archives holds the latest *archive of each path, so that a reload opens only a zip that has changed.
var archives sync.Map

func openZip(layer string) (fs.FS, error) {
	if known, ok := archives.Load(layer); ok && known.(*archive).isAt(layer) {
		return known.(*archive), nil
	}
	file, err := os.Open(layer)
	if err != nil {
		return nil, fault(layer, fmt.Sprint("cannot read this file: ", errors.Unwrap(err)), "")
	}
	a, err := readZip(layer, file)
	if err != nil {
		file.Close()
		return nil, err
	}
	archives.Store(layer, a)
	return a, nil
}

func (a *archive) isAt(layer string) bool {
	info, err := os.Stat(layer)
	return err == nil && os.SameFile(info, a.info) && info.Size() == a.info.Size() && info.ModTime().Equal(a.info.ModTime())
}

func readZip(layer string, file *os.File) (_ *archive, err error) {
	a := &archive{}
	if a.info, err = file.Stat(); err == nil {
		a.Reader, err = zip.NewReader(file, a.info.Size())
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fault(layer, "this is neither a folder nor a whole zip file", "a pack is a folder with rules/ and sets/ in it, or a .zip of one")
	}
	for _, f := range a.File {
		f.Name = plainName(f.Name)
	}
	a.File = slices.DeleteFunc(a.File, func(f *zip.File) bool { return f.Name == "" || isHidden(f.Name) })
	if err := a.vet(); err != nil {
		return nil, fault(layer, err.Error(), zipAgain)
	}
	if !a.unwrap() {
		return nil, fault(layer, noPackFolder, "zip the pack's folder, and no other beside it")
	}
	return a, nil
}

// plainName spells a path in UTF-8 with slashes. A name that is not UTF-8 is in the zip format's own code page.
func plainName(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
	}
	return strings.TrimPrefix(strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/"), "./")
}

// isHidden reports whether a path leads through a hidden name, or macOS's folder of file attributes.
func isHidden(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == "__MACOSX" || strings.HasPrefix(part, ".") && part != "." && part != ".." {
			return true
		}
	}
	return false
}

// vet reads the index alone.
func (a *archive) vet() error {
	entries := map[string]bool{".": true}
	textLeft, bytesLeft := uint64(maxTextSize), uint64(a.info.Size())
	for _, f := range a.File {
		const encrypted = 1
		name := strings.TrimSuffix(f.Name, "/")
		switch {
		case len(name) > maxPath:
			return fmt.Errorf("the path %.40q is longer than the limit of %d bytes", name, maxPath)
		case !fs.ValidPath(name):
			return fmt.Errorf("the path %q is not a plain one inside the pack", name)
		case f.Flags&encrypted != 0:
			return errors.New("this zip has a password")
		case f.Method != zip.Store && f.Method != zip.Deflate:
			return fmt.Errorf("%q is compressed by another method than Deflate", name)
		case f.CompressedSize64 > bytesLeft:
			return errors.New("this zip is damaged: its files overlap")
		}
		bytesLeft -= f.CompressedSize64
		if slices.Contains([]string{".toml", ".lua", ".deck"}, strings.ToLower(path.Ext(name))) {
			if f.UncompressedSize64 > textLeft {
				return fmt.Errorf("with %q, the pack's text files come to more than the limit of %d MiB", name, maxTextSize>>20)
			}
			textLeft -= f.UncompressedSize64
		}
		for ; !entries[name]; name = path.Dir(name) {
			entries[name] = true
		}
		if len(entries) > maxEntries {
			return fmt.Errorf("the pack has more than the limit of %d files and folders", maxEntries)
		}
	}
	return nil
}

// unwrap goes down through single folders, and reports whether it comes to a pack's own.
func (a *archive) unwrap() bool {
	const mostWrappers = 12
	for range mostWrappers {
		folders := map[string]bool{}
		for _, f := range a.File {
			top, _, inFolder := strings.Cut(f.Name, "/")
			if inFolder && slices.Contains(packFolders, strings.ToLower(top)) {
				return true
			} else if inFolder {
				folders[top] = true
			}
		}
		if len(folders) != 1 {
			break
		}
		for _, f := range a.File {
			_, f.Name, _ = strings.Cut(f.Name, "/")
		}
		a.File = slices.DeleteFunc(a.File, func(f *zip.File) bool { return f.Name == "" })
	}
	return false
}

// Lstat and ReadLink let the loader follow a link as it does in a folder. A zip itself follows none.
func (a *archive) Lstat(name string) (fs.FileInfo, error) { return fs.Stat(a.Reader, name) }

func (a *archive) ReadLink(name string) (string, error) {
	link, err := a.Open(name)
	if err != nil {
		return "", err
	}
	defer link.Close()
	target, err := io.ReadAll(io.LimitReader(link, maxPath))
	return string(target), err
}
