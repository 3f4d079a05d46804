package docs_test

import (
	"go/build"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// libraryImports gives what each package of the library imports. The module's own paths are without its name.
func libraryImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for _, root := range []string{"core", "scripting", "cards"} {
		err := fs.WalkDir(os.DirFS(".."), root, func(dir string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() || len(must(fs.Glob(os.DirFS("../"+dir), "*.go"))) == 0 {
				return err
			}
			pkg, err := build.ImportDir("../"+dir, 0)
			imports[dir] = strings.Fields(strings.ReplaceAll(strings.Join(pkg.Imports, " "), module, ""))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return imports
}

func within(name, root string) bool { return name == root || strings.HasPrefix(name, root+"/") }

func TestImportsFollowThePage(t *testing.T) {
	rows := map[string][]string{}
	for _, row := range tables(read(t, "architecture.md"))["Packages"] {
		rows[spans(row[0])[0]] = spans(row[2])
	}
	rowOf := func(name string) string {
		if _, ok := rows[name]; ok {
			return name
		}
		parent, _, _ := strings.Cut(name, "/internal/")
		return parent
	}
	var may func(row, name string) bool
	may = func(row, name string) bool {
		return rowOf(name) == row || slices.ContainsFunc(rows[row], func(allowed string) bool {
			return name == allowed || strings.Contains(allowed, ".") && within(name, allowed) || may(allowed, name)
		})
	}
	for pkg, imports := range libraryImports(t) {
		if _, ok := rows[rowOf(pkg)]; !ok {
			t.Errorf("the page has no row for %s", pkg)
		}
		for _, name := range imports {
			first, _, _ := strings.Cut(name, "/")
			standard := !strings.Contains(first, ".") && !slices.Contains([]string{"core", "scripting", "cards", "cmd", "examples", "docs"}, first)
			if !standard && !may(rowOf(pkg), name) {
				t.Errorf("%s may not import %s", pkg, name)
			}
		}
	}
}
