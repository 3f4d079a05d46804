package packstack

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Scenarios lists the folders of the stack's own scenarios: those of its expansions, or with none, of
// its whole pack. They are in files, or on the disk if that is nil.
func (s Stack) Scenarios() (folders []string, files fs.FS) {
	own := s.Expansions()
	if len(own) == 0 {
		own = s
	}
	tested := slices.DeleteFunc(slices.Clone(own), func(layer string) bool { return !Stack{layer}.Has("scenarios") })
	if len(tested) == 0 {
		tested = own // the run says that it finds none
	}
	if !slices.ContainsFunc(tested, IsZip) {
		for _, layer := range tested {
			folders = append(folders, filepath.Join(layer, "scenarios"))
		}
		return folders, nil
	}
	layers := sideBySide{}
	for _, layer := range tested {
		full, _ := filepath.Abs(layer) // "." has no name of its own
		name := filepath.Base(full)
		for layers[name] != "" {
			name += "+"
		}
		layers[name], folders = layer, append(folders, name+"/scenarios")
	}
	return folders, layers
}

// sideBySide shows layers as folders, by their names.
type sideBySide map[string]string

func (s sideBySide) Open(name string) (fs.File, error) {
	top, rest, _ := strings.Cut(name, "/")
	if s[top] == "" {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	files, err := Open(s[top])
	if err != nil {
		return nil, err
	}
	return files.Open(path.Clean(rest))
}
