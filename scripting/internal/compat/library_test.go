package compat_test

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// compiled reads the types of the library and its dependencies from the compiler's output.
func compiled(t *testing.T, positions *token.FileSet) types.Importer {
	exports := map[string]string{}
	for _, p := range list(t, "-export", "-deps", "./core/...", "./scripting/...", "./cards/...") {
		exports[p.ImportPath] = p.Export
	}
	return importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[strings.TrimPrefix(path, module)])
	})
}

// processWide matches what prints, exits, or reads or changes the state of the whole process.
var processWide = regexp.MustCompile(`^(print(ln)?|fmt\.Print.*|(log|log/slog|flag|os/signal)\..*|` +
	`os\.(Exit|Std(in|out|err)|Args|Chdir|(Get|Set|Unset|Lookup)env)|runtime/debug\.(Set|Print).*)$`)

func TestTheLibraryIsQuietAndHasNoGlobalState(t *testing.T) {
	positions := token.NewFileSet()
	config := types.Config{Importer: compiled(t, positions)}
	for _, p := range library(t) {
		var files []*ast.File
		for _, name := range p.GoFiles {
			files = append(files, must(parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, 0)))
		}
		info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
		scope := must(config.Check(module+p.ImportPath, positions, files, info)).Scope()

		for name, object := range info.Uses {
			if processWide.MatchString(globalName(object)) {
				t.Errorf("%s: uses %s", positions.Position(name.Pos()), globalName(object))
			}
		}
		for _, name := range scope.Names() {
			if v, ok := scope.Lookup(name).(*types.Var); ok && regexp.MustCompile(`\b(sync|atomic)\.|chan `).MatchString(v.Type().String()) {
				t.Errorf("%s: %s is shared state", positions.Position(v.Pos()), name)
			}
		}
		for _, file := range files {
			for node := range ast.Preorder(file) {
				for _, target := range written(node) {
					if v := globalUnder(info, target); v != nil {
						t.Errorf("%s: writes to the global %s", positions.Position(target.Pos()), v.Name())
					}
				}
			}
		}
	}
}

// globalName is "path.Name" for what a package declares, the name of a built-in, or else "".
func globalName(object types.Object) string {
	switch {
	case object.Pkg() == nil:
		return object.Name()
	case object.Parent() == object.Pkg().Scope():
		return object.Pkg().Path() + "." + object.Name()
	}
	return ""
}

func written(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{node.X}
	}
	return nil
}

// globalUnder is the package's variable that an expression is a part of, if there is one.
func globalUnder(info *types.Info, e ast.Expr) *types.Var {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := info.Uses[e].(*types.Var); ok && v.Kind() == types.PackageVar {
			return v
		}
	case *ast.SelectorExpr:
		if v := globalUnder(info, e.Sel); v != nil {
			return v
		}
		return globalUnder(info, e.X)
	case *ast.IndexExpr:
		return globalUnder(info, e.X)
	case *ast.StarExpr:
		return globalUnder(info, e.X)
	}
	return nil
}

func TestTheKernelHasNoFilesClockOrChance(t *testing.T) {
	for _, p := range list(t, "./core", "./core/effect", "./core/bot") {
		for _, name := range p.Imports {
			if slices.ContainsFunc([]string{"os", "io/fs", "time", "math/rand", "crypto"}, func(root string) bool { return within(name, root) }) {
				t.Errorf("%s imports %s", p.ImportPath, name)
			}
		}
	}
}

func TestNoPublicPackageLinksAFrontsLibrary(t *testing.T) {
	allowed := []string{
		"core", "scripting", "cards", "github.com/yuin/gopher-lua", "github.com/BurntSushi/toml", "golang.org/x/text",
		"golang.org/x/sys", "github.com/fsnotify/fsnotify", "github.com/google/go-cmp", "golang.org/x/tools/txtar",
	}
	for _, p := range list(t, "-deps", "./core/...", "./scripting/...", "./cards") {
		front := within(p.ImportPath, "net") || within(p.ImportPath, "image")
		if front || !p.Standard && !slices.ContainsFunc(allowed, func(root string) bool { return within(p.ImportPath, root) }) {
			t.Errorf("an embedder would get %s", p.ImportPath)
		}
	}
}

func TestAnEmbedderGetsNoFront(t *testing.T) {
	allowed := []string{"core", "scripting", "cards", "github.com/yuin/gopher-lua", "github.com/BurntSushi/toml", "golang.org/x/text"}
	for _, p := range list(t, "-deps", "./core/...", "./scripting", "./scripting/notation", "./scripting/sheet", "./cards") {
		front := within(p.ImportPath, "net") || p.ImportPath == "flag" || p.ImportPath == "testing"
		if front || !p.Standard && !slices.ContainsFunc(allowed, func(root string) bool { return within(p.ImportPath, root) }) {
			t.Errorf("an embedder would get %s", p.ImportPath)
		}
	}
}
