package core

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jutsu/jutsu/core/effect"
)

func TestRulesUseNoViewOrText(t *testing.T) {
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	// Without an importer only the package's own names resolve, which is all that this needs.
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	_, _ = (&types.Config{Error: func(error) {}}).Check("core", fset, files, info)

	shown, plumbing := regexp.MustCompile(`^(view|text)[_.]`), regexp.MustCompile(`^(view|text|game|script|fast)[_.]`)
	kinds := 0
	for use, object := range info.Uses {
		at, declared := fset.Position(use.Pos()), fset.Position(object.Pos())
		switch {
		case plumbing.MatchString(at.Filename) || !shown.MatchString(declared.Filename):
		case object.Type().String() == "core.EventKind":
			kinds++
		default:
			t.Errorf("%s: a rule uses %s, which %s declares", at, use.Name, declared.Filename)
		}
	}
	if kinds == 0 {
		t.Error("no rule was seen to emit an event, so the names did not resolve")
	}
}

func TestEveryOperationHasAHandler(t *testing.T) {
	for code, h := range handlerTable() {
		if h == nil {
			t.Errorf("the operation %d of %d has no handler", code, effect.Codes)
		}
	}
}
