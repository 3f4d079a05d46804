package apidoc

import (
	"bytes"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/api"
)

//go:embed introduction.md
var introduction string

// page is a Markdown file.
type page struct{ bytes.Buffer }

// Reference is the page docs/api.md.
func Reference() []byte {
	p := &page{}
	p.WriteString("<!-- Generated from scripting/internal/api and apidoc/introduction.md: go test ./scripting/internal/apidoc -update -->\n\n")
	p.WriteString(introduction)

	p.heading("## Globals", "A `?` marks an argument that may be left out.")
	p.globals("Declarations", "These stand at the top level of a script.", api.Declaration)
	p.globals("Rule declarations", "These stand at the top level of a rule script.", api.RuleDeclaration)
	p.globals("Filters and numbers", "", api.Constructor)
	p.globals("Other globals", "", api.Function, api.Data)

	p.heading("## Objects", "Read a field with a dot, and call a method with a colon. A **verb** changes the game or asks a question, so a condition cannot use it.")
	for _, o := range api.Objects {
		p.object(o)
	}
	p.heading("## Tables", "A key in **bold** is needed.")
	for i, t := range api.Tables {
		p.table(t, api.Tables[:i])
	}
	p.heading("## Words", "")
	for _, e := range api.Enums {
		p.enum(e)
	}
	p.heading("## Values", "Scripts only pass these on.")
	p.columns("Type", "What it is")
	for _, v := range api.Values {
		p.row(v.Name, v.Doc)
	}
	return p.Bytes()
}

func (p *page) heading(title, doc string) {
	fmt.Fprintf(p, "\n%s\n", title)
	if doc != "" {
		fmt.Fprintf(p, "\n%s\n", doc)
	}
}

func (p *page) columns(titles ...string) {
	p.WriteString("\n")
	p.row(titles...)
	p.WriteString(strings.Repeat("|---", len(titles)) + "|\n")
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(p, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
	}
	p.WriteString("|\n")
}

var typeName = regexp.MustCompile(`\b[A-Z]\w*`)

// linked is a type, with each name in it leading to its section.
func linked(typ string) string {
	typ = strings.NewReplacer("|", " | ", "<", `\<`, "[]", `\[\]`).Replace(strings.ReplaceAll(typ, "ctx: Context", "ctx"))
	return typeName.ReplaceAllStringFunc(typ, func(name string) string {
		if slices.ContainsFunc(api.Values, func(v api.Value) bool { return v.Name == name }) {
			return "[" + name + "](#values)"
		}
		return "[" + name + "](#" + strings.ToLower(name) + ")"
	})
}

// call is how a function is written, and the types that it takes.
func call(name string, params []api.Param, rest bool) (written, takes string) {
	var names, types []string
	for _, param := range params {
		if param.Optional {
			param.Name += "?"
		}
		names, types = append(names, param.Name), append(types, linked(param.Type))
	}
	if rest {
		names = append(names, "...")
	}
	if len(params) == 1 && strings.HasPrefix(params[0].Name, "keys") {
		return "`" + name + " { ... }`", types[0]
	}
	return "`" + name + "(" + strings.Join(names, ", ") + ")`", strings.Join(types, ", ")
}

func (p *page) globals(title, doc string, roles ...api.Role) {
	p.heading("### "+title, doc)
	p.columns("Name", "Takes", "Gives", "Meaning")
	for _, g := range api.Globals {
		if !slices.Contains(roles, g.Role) {
			continue
		}
		written, takes := call(g.Name, g.Params, g.Rest)
		if g.Role == api.Data {
			written = "`" + g.Name + "`"
		}
		p.row(written, takes, linked(g.Returns), g.Doc)
	}
}

func (p *page) object(o api.Object) {
	p.heading("### "+o.Name, o.Doc)
	if len(o.Members) == 0 {
		return
	}
	p.columns("Member", "Takes", "Gives", "Meaning")
	for _, m := range o.Members {
		written, takes := "`."+m.Name+"`", ""
		if m.Method {
			written, takes = call(":"+m.Name, m.Params, false)
		}
		if m.Verb() {
			m.Doc = "**Verb.** " + m.Doc
		}
		p.row(written, takes, linked(m.Returns), m.Doc)
	}
	if o.Open == api.BaseFields {
		p.row(numberFields("."), "", "integer", numberFieldsDoc)
	}
}

const numberFieldsDoc = "The number fields. A rule script's `field` adds one."

func numberFields(prefix string) string {
	var names []string
	for _, f := range (Pack{}).declared().fields {
		names = append(names, "`"+prefix+f.name+"`")
	}
	return strings.Join(names, " ")
}

func (p *page) table(t api.Table, earlier []api.Table) {
	if i := slices.IndexFunc(earlier, func(other api.Table) bool { return slices.Equal(other.Keys, t.Keys) }); i >= 0 {
		p.heading("### "+t.Name, t.Doc+" They are the same as "+linked(earlier[i].Name)+".")
		return
	}
	p.heading("### "+t.Name, t.Doc)
	p.columns("Key", "Takes", "Meaning")
	for _, k := range t.Keys {
		name := "`" + k.Name + "`"
		if k.Required {
			name = "**" + name + "**"
		}
		p.row(name, linked(k.Type), k.Doc)
	}
	if t.Open != api.Closed {
		p.row(numberFields(""), linked(numberKey(t)), numberFieldsDoc)
	}
}

func (p *page) enum(e api.Enum) {
	if len(e.Words) == 0 {
		p.heading("### "+e.Name, e.Doc)
		return
	}
	if e.Open {
		e.Doc += " A rule script can add more."
	}
	p.heading("### "+e.Name, "`"+strings.Join(e.Words, "` `")+"`\n\n"+e.Doc)
}
