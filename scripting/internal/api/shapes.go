package api

import (
	"slices"

	"github.com/jutsu/jutsu/core/effect"
)

// Object is something that a running function gets from ctx.
type Object struct {
	Name    string
	Noun    string // as a message calls it
	Doc     string
	Members []Member
	// Open says what else the object has, by the pack's own names.
	Open Opening
}

// Opening is a family of members or keys that a pack extends.
type Opening uint8

// The openings.
const (
	Closed       Opening = iota
	NumberFields         // every number field
	BaseFields           // every number field, and each again after "base_"
	Zones                // every zone of the pack's own
	AnyName              // a name that the script chose
)

// Member is a field or a method of an Object.
type Member struct {
	Name    string
	Method  bool
	Params  []Param
	Returns string // a type; "" for a method that returns nothing
	Doc     string

	// Op does the work, with N as its operand unless a Param gives one. A member that is Free needs none.
	Op   effect.Code
	N    int32
	Free bool
	// Yields says that a pack's own field or zone of this name takes its place, since packs had that name first.
	Yields bool
}

// Verb reports whether the member changes the game or asks a question, which a condition may not.
func (m *Member) Verb() bool { return !m.Free && m.Op.IsVerb() }

// Param is an argument of a method or a global function.
type Param struct {
	Name     string
	Type     string
	Optional bool
	Default  string // for a prompt
}

// Table is a table of named keys that a script writes.
type Table struct {
	Name string
	Doc  string
	Keys []Key
	Open Opening
}

// Key is a key of a Table.
type Key struct {
	Name     string
	Type     string
	Doc      string
	Required bool
	Yields   bool // as a Member does
}

// Global is a global function or table.
type Global struct {
	Name    string
	Role    Role
	Params  []Param
	Rest    bool   // the last Param repeats
	Returns string // for a table, its type
	Doc     string
	Yields  bool // a script may assign this name, and then has its own
}

// Role says where a global may be used.
type Role uint8

// The roles.
const (
	Declaration     Role = iota // at the top level of any script
	RuleDeclaration             // at the top level of a rule script
	Constructor                 // anywhere; it makes one of Values
	Function
	Data
)

// Enum is a set of words. An open one holds the built-in words, and a pack adds more.
type Enum struct {
	Name  string
	Doc   string
	Words []string
	Open  bool
}

// Value is a type that scripts only pass on.
type Value struct{ Name, Doc string }

func find[T any](list []T, is func(*T) bool) *T {
	for i := range list {
		if is(&list[i]) {
			return &list[i]
		}
	}
	return nil
}

// ObjectNamed finds one of Objects, or gives nil.
func ObjectNamed(name string) *Object {
	return find(Objects, func(o *Object) bool { return o.Name == name })
}

// TableNamed finds one of Tables, or gives nil.
func TableNamed(name string) *Table {
	return find(Tables, func(t *Table) bool { return t.Name == name })
}

// GlobalNamed finds one of Globals, or gives nil.
func GlobalNamed(name string) *Global {
	return find(Globals, func(g *Global) bool { return g.Name == name })
}

// Member finds a member, or gives nil.
func (o *Object) Member(name string) *Member {
	return find(o.Members, func(m *Member) bool { return m.Name == name })
}

// Names lists the members.
func (o *Object) Names() (names []string) {
	for _, m := range o.Members {
		names = append(names, m.Name)
	}
	return names
}

// Has reports whether the table has a key.
func (t *Table) Has(name string) bool {
	return slices.ContainsFunc(t.Keys, func(k Key) bool { return k.Name == name })
}

// Names lists the keys.
func (t *Table) Names() (names []string) {
	for _, k := range t.Keys {
		names = append(names, k.Name)
	}
	return names
}

// Reserved lists the members that no field or zone of a pack may be named for.
func (o *Object) Reserved() []string {
	return slices.DeleteFunc(o.Names(), func(name string) bool { return o.Member(name).Yields })
}

// Reserved lists the keys that no field of a pack may be named for.
func (t *Table) Reserved() (names []string) {
	for _, k := range t.Keys {
		if !k.Yields {
			names = append(names, k.Name)
		}
	}
	return names
}
