package compat_test

import (
	"flag"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is newly exported to testdata/api.txt")

// exported lists a package's API, with a line for each name, method and field. It leaves out what may
// change without breaking a program: the names of parameters and the values of constants.
func exported(pkg *types.Package) (lines []string) {
	spell := func(t types.Type) string {
		if s, ok := t.(*types.Signature); ok {
			t = types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
		}
		return types.TypeString(t, (*types.Package).Name)
	}
	add := func(words ...string) { lines = append(lines, pkg.Name()+"."+strings.Join(words, " ")) }
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() || name == "NewRulebook" || name == "Inside" {
			continue
		}
		switch object.(type) {
		case *types.Const:
			add(name, "const", spell(object.Type()))
		case *types.Var:
			add(name, "var", spell(object.Type()))
		case *types.Func:
			add(name, spell(object.Type()))
		case *types.TypeName:
			if fields, ok := object.Type().Underlying().(*types.Struct); ok {
				add(name, "type struct")
				for i := range fields.NumFields() {
					if field := fields.Field(i); field.Exported() {
						add(strings.TrimSpace(name + "." + field.Name() + " " + spell(field.Type()) + " " + fields.Tag(i)))
					}
				}
			} else {
				add(name, "type", spell(object.Type().Underlying()))
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if method.Obj().Exported() {
					add(name+"."+method.Obj().Name(), spell(method.Type()))
				}
			}
		}
	}
	return lines
}

func unnamed(list *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range list.Variables() {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}

func TestTheAPIOnlyGrows(t *testing.T) {
	const file = "testdata/api.txt"
	importer := compiled(t, token.NewFileSet())
	var now []string
	for _, p := range library(t) {
		if !strings.Contains(p.ImportPath, "/internal/") && p.ImportPath != "core/effect" {
			now = append(now, exported(must(importer.Import(module+p.ImportPath)))...)
		}
	}
	promised := strings.FieldsFunc(read(file), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a release has promised: %s", line)
		}
	}
	if *update && !t.Failed() {
		slices.Sort(now)
		if err := os.WriteFile(file, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("to support this for good, run `go test ./scripting/internal/compat -update`: %s", line)
		}
	}
}
