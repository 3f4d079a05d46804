package mutant

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"github.com/jutsu/jutsu/scripting/internal/sandbox"
)

// token is a word or a sign of a script.
type token struct {
	kind       int    // a character, or one of parse's constants
	text       string // of a string, its content
	line       int
	start, end int // in bytes
}

// scan splits a script into tokens, and ends them with parse.EOF. A script that does not compile has no others.
func scan(source string) []token {
	var tokens []token
	if _, faults := sandbox.Parse("", source); len(faults) == 0 {
		lineStarts := []int{0}
		for line := range strings.Lines(source) {
			lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
		}
		scanner := parse.NewScanner(strings.NewReader(source), "")
		var lexer parse.Lexer
		for t, err := scanner.Scan(&lexer); err == nil && t.Type != parse.EOF; t, err = scanner.Scan(&lexer) {
			start, end := lineStarts[t.Pos.Line-1]+t.Pos.Column-1, lineStarts[scanner.Pos.Line-1]+scanner.Pos.Column
			tokens = append(tokens, token{t.Type, t.Str, t.Pos.Line, start, end})
		}
	}
	return append(tokens, token{kind: parse.EOF, start: len(source), end: len(source)})
}

// span is the tokens from first to last, both included.
type span struct{ first, last int }

// node is an expression. gopher-lua's own tree knows only lines, and a mutant needs the exact place.
type node struct {
	span
	kind     kind
	name     string
	of       *node
	parts    []*node
	position position
}

type kind uint8

// Those up to brackets can have a colon after them.
const (
	word      kind = iota // a name or a literal
	field                 // of.name
	call                  // of(parts)
	method                // of:name(parts)
	index                 // of[parts]
	brackets              // (of)
	table                 // { parts }
	entry                 // name = of, in a table
	function              // function(name, ...) parts end, with the expressions of all its statements
	unary                 // its first token, then of
	operators             // parts, with one operator between each two
	all                   // parts, joined by `and`
	either                // parts, joined by `or`
)

// position is what an expression is to its statement.
type position uint8

const (
	operand   position = iota
	statement          // it starts one: a call, or what is assigned to
	condition          // of an `if`, a `while` or an `until`
	returned
)

// parser reads tokens that are known to compile, so it has no errors.
type parser struct {
	tokens []token
	next   int
}

func (p *parser) at(kinds ...int) bool { return slices.Contains(kinds, p.tokens[p.next].kind) }

func (p *parser) take() token {
	t := p.tokens[p.next]
	if t.kind != parse.EOF {
		p.next++
	}
	return t
}

func (p *parser) skip(kinds ...int) bool {
	found := p.at(kinds...)
	if found {
		p.take()
	}
	return found
}

// done ends a node at the latest token.
func (p *parser) done(first int, n node) *node {
	n.span = span{first, p.next - 1}
	return &n
}

// block reads to the end of a function or of the script, and lists the expressions of its statements.
func (p *parser) block() (found []*node) {
	next := statement
	for depth := 0; !p.at(parse.EOF) && (depth > 0 || !p.at(parse.TEnd)); {
		if p.at(parse.TIdent, parse.TNumber, parse.TString, parse.TTrue, parse.TFalse, parse.TNil, parse.T3Comma,
			parse.TFunction, parse.TNot, '(', '{', '-', '#') {
			n := p.expression()
			n.position, next = next, statement
			found = append(found, n)
			continue
		}
		switch p.take().kind {
		case parse.TIf:
			depth, next = depth+1, condition
		case parse.TElseIf, parse.TWhile, parse.TUntil:
			next = condition
		case parse.TDo:
			depth++
		case parse.TEnd:
			depth, next = depth-1, statement
		case parse.TReturn:
			next = returned
		case parse.TLocal:
			p.skip(parse.TIdent)
		case '=', ',', parse.TIn:
			next = operand
		default:
			next = statement
		}
	}
	return found
}

func (p *parser) expression() *node {
	return p.joined(either, []int{parse.TOr}, func() *node {
		return p.joined(all, []int{parse.TAnd}, func() *node {
			return p.joined(operators, []int{
				'+', '-', '*', '/', '%', '^', '<', '>', parse.TLte, parse.TGte, parse.TEqeq, parse.TNeq, parse.T2Comma,
			}, p.operand)
		})
	})
}

func (p *parser) joined(k kind, signs []int, part func() *node) *node {
	parts := []*node{part()}
	for p.skip(signs...) {
		parts = append(parts, part())
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.done(parts[0].first, node{kind: k, parts: parts})
}

func (p *parser) operand() *node {
	first := p.next
	switch t := p.take(); t.kind {
	case parse.TNot, '-', '#':
		return p.done(first, node{kind: unary, of: p.operand()})
	case parse.TFunction:
		return p.function(first)
	case '{':
		return p.table(first)
	case '(':
		inner := p.expression()
		p.take()
		return p.suffixes(p.done(first, node{kind: brackets, of: inner}))
	case parse.TIdent:
		return p.suffixes(p.done(first, node{name: t.text}))
	}
	return p.done(first, node{})
}

func (p *parser) function(first int) *node {
	for !p.skip('(', parse.EOF) {
		p.take()
	}
	parameter := p.tokens[p.next].text
	for !p.skip(')', parse.EOF) {
		p.take()
	}
	body := p.block()
	p.take()
	return p.done(first, node{kind: function, name: parameter, parts: body})
}

func (p *parser) table(first int) *node {
	var items []*node
	for !p.skip('}', parse.EOF) {
		start := p.next
		switch {
		case p.skip('['):
			key := p.tokens[p.expression().last]
			if p.next != start+2 || key.kind != parse.TString {
				key.text = "[]"
			}
			p.take()
			p.take()
			items = append(items, p.done(start, node{kind: entry, name: key.text, of: p.expression()}))
		case p.at(parse.TIdent) && p.tokens[start+1].kind == '=':
			p.next += 2
			items = append(items, p.done(start, node{kind: entry, name: p.tokens[start].text, of: p.expression()}))
		default:
			items = append(items, p.expression())
		}
		p.skip(',', ';')
	}
	return p.done(first, node{kind: table, parts: items})
}

func (p *parser) suffixes(n *node) *node {
	for {
		switch {
		case p.skip('.'):
			n = p.done(n.first, node{kind: field, of: n, name: p.take().text})
		case p.skip(':'):
			n = p.done(n.first, node{kind: method, of: n, name: p.take().text, parts: p.arguments()})
		case p.skip('['):
			key := p.expression()
			p.take()
			n = p.done(n.first, node{kind: index, of: n, parts: []*node{key}})
		case p.at('(', '{', parse.TString):
			n = p.done(n.first, node{kind: call, of: n, parts: p.arguments()})
		default:
			return n
		}
	}
}

func (p *parser) arguments() (found []*node) {
	if !p.skip('(') {
		return []*node{p.operand()}
	}
	for !p.skip(')', parse.EOF) {
		found = append(found, p.expression())
		p.skip(',')
	}
	return found
}
