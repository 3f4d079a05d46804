package mutant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"github.com/jutsu/jutsu/scripting/internal/api"
	"github.com/jutsu/jutsu/scripting/internal/diag"
)

// otherSigns are the mistakes for each operator. An order is both off by one and reversed.
var otherSigns = map[string][]string{
	"==": {"~="}, "~=": {"=="}, "<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">=", "<"}, ">=": {">", "<="},
	"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"},
}

// planter walks a script, and makes a mutant of each mistake that fits.
type planter struct {
	source   string
	tokens   []token
	timings  []string
	contexts []string // what the script calls ctx
	planted  map[edit]bool
	mutants  []Mutant
}

// edit replaces some bytes of a script.
type edit struct {
	start, end int
	text       string
}

// ofScript lists a script's mutants, given the timings that it may name.
func ofScript(source string, timings []string) []Mutant {
	p := &planter{source: source, tokens: scan(source), timings: timings, contexts: []string{"ctx"}, planted: map[edit]bool{}}
	p.block((&parser{tokens: p.tokens}).block(), "")
	slices.SortStableFunc(p.mutants, func(a, b Mutant) int { return a.Line - b.Line })
	return p.mutants
}

func (p *planter) text(s span) string { return p.source[p.tokens[s.first].start:p.tokens[s.last].end] }

// maxShown is how much code a change quotes.
const maxShown = 60

func oneLine(code string) string {
	return diag.Shorten(strings.Join(strings.Fields(code), " "), maxShown)
}

func (p *planter) show(s span) string { return oneLine(p.text(s)) }

// plant replaces some tokens, and reports the change at the line of another.
func (p *planter) plant(s span, text string, at int, change string) {
	e, source := edit{p.tokens[s.first].start, p.tokens[s.last].end, text}, p.source
	if p.planted[e] {
		return
	}
	p.planted[e] = true
	// The spaces keep the new text from running into its neighbours, as two minus signs would.
	p.mutants = append(p.mutants, Mutant{Line: p.tokens[at].line, Change: change, text: func() string {
		return source[:e.start] + " " + e.text + " " + source[e.end:]
	}})
}

// swap replaces one token, and shows it with those around it if they are few.
func (p *planter) swap(at int, text string, shown span) {
	if len(p.text(shown)) > maxShown-len(text) && text != "" {
		shown = span{at, at}
	}
	before, after := p.source[p.tokens[shown.first].start:p.tokens[at].start], p.source[p.tokens[at].end:p.tokens[shown.last].end]
	p.plant(span{at, at}, text, at, p.show(shown)+" → "+oneLine(before+text+after))
}

// drop puts other text in place of s, and says that what is shown was dropped.
func (p *planter) drop(s span, text string, shown span) {
	p.plant(s, text, shown.first, "dropped "+p.show(shown))
}

// dropPart drops one of a node's parts, with the sign that joins it to the rest.
func (p *planter) dropPart(n *node, i int) {
	s := n.parts[i].span
	switch next := p.tokens[s.last+1].kind; {
	case i+1 < len(n.parts), n.kind == table && (next == ',' || next == ';'):
		s.last++
	case i > 0:
		s.first--
	}
	p.drop(s, "", n.parts[i].span)
}

func (p *planter) block(expressions []*node, result expected) {
	for _, n := range expressions {
		switch n.position {
		case condition:
			if keyword := p.tokens[n.first-1].kind; n.kind != word && (keyword == parse.TIf || keyword == parse.TElseIf) {
				p.plant(n.span, "true", n.first, p.show(n.span)+" → true")
				p.plant(n.span, "false", n.first, p.show(n.span)+" → false")
			}
			p.walk(n, boolean)
		case returned:
			p.walk(n, result)
		default:
			p.walk(n, "")
		}
	}
}

func (p *planter) walk(n *node, want expected) {
	switch n.kind {
	case word:
		p.literal(n.first, want, n.span)
	case field:
		p.side(n)
		p.walk(n.of, "")
	case call:
		p.call(n)
	case method:
		p.method(n)
	case index:
		p.walk(n.of, "")
		p.walk(n.parts[0], prose)
	case brackets:
		p.walk(n.of, want)
	case table:
		p.table(n, want)
	case function:
		if want.allows(api.Context) && !want.allows(api.Cards) {
			p.contexts = append(p.contexts, n.name)
		}
		p.block(n.parts, want.result())
	case unary:
		p.unary(n)
	case operators:
		p.operators(n)
	case all, either:
		p.alternatives(n, want)
	}
}

// within walks a part of something, which is shown with it if it is a single word.
func (p *planter) within(whole span, part *node, want expected) {
	if part.kind == word {
		p.literal(part.first, want, whole)
	} else {
		p.walk(part, want)
	}
}

func (p *planter) literal(at int, want expected, shown span) {
	switch t := p.tokens[at]; t.kind {
	case parse.TNumber:
		for _, other := range otherNumbers(t.text) {
			p.swap(at, other, shown)
		}
	case parse.TTrue:
		p.swap(at, "false", shown)
	case parse.TFalse:
		p.swap(at, "true", shown)
	case parse.TString:
		for _, other := range otherWords(t.text, want, p.timings) {
			p.swap(at, quote(other), shown)
		}
		if space := strings.LastIndexByte(t.text, ' '); space > 0 && want.allows("KeywordName") {
			for _, other := range otherNumbers(t.text[space+1:]) {
				p.swap(at, quote(t.text[:space+1]+other), shown)
			}
		}
	}
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// otherNumbers is one more and one less. Nothing in a game is counted below 0.
func otherNumbers(text string) []string {
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || n+1 == n:
		return nil
	case n >= 0 && n < 1:
		return []string{fmt.Sprint(n + 1)}
	}
	return []string{strconv.FormatFloat(n+1, 'f', -1, 64), strconv.FormatFloat(n-1, 'f', -1, 64)}
}

// side turns ctx.you into ctx.opponent and back, and a player's opponent into that player.
func (p *planter) side(n *node) {
	switch other := otherPlayer(n.name); {
	case other == "":
	case n.of.kind == word && slices.Contains(p.contexts, n.of.name), api.ObjectNamed(api.Player).Member(n.name) == nil:
		p.swap(n.last, other, n.span)
	default:
		p.drop(span{n.last - 1, n.last}, "", span{n.last - 1, n.last})
	}
}

func (p *planter) unary(n *node) {
	switch p.tokens[n.first].kind {
	case parse.TNot:
		p.plant(span{n.first, n.first}, "not not", n.first, p.show(n.span)+" → "+p.show(n.of.span))
		p.walk(n.of, boolean)
		return
	case '-':
		p.swap(n.first, "", n.span)
	}
	p.walk(n.of, "")
}

func (p *planter) operators(n *node) {
	for i, part := range n.parts {
		if i > 0 {
			sign := part.first - 1
			for _, other := range otherSigns[p.text(span{sign, sign})] {
				p.swap(sign, other, span{n.parts[i-1].first, part.last})
			}
		}
		p.within(n.span, part, "")
	}
}

// alternatives drops each part of an `and` or an `or` that is a test. Outside a test the two pick a
// value, as in `rules.house.limit or 7`, and only what comes before an `and` is one.
func (p *planter) alternatives(n *node, want expected) {
	for i, part := range n.parts {
		if want == boolean || n.kind == all && (i+1 < len(n.parts) || n.position == returned && want == "") {
			p.dropPart(n, i)
			p.walk(part, boolean)
		} else {
			p.within(n.span, part, want)
		}
	}
}

func (p *planter) call(n *node) {
	var g api.Global
	if known := api.GlobalNamed(n.of.name); known != nil && n.of.kind == word {
		g = *known
	}
	if g.Role == api.Function {
		return // what is printed is no part of the game, and another helper is no small change
	}
	// A helper's call stands for its verbs, and a declaration of one thing for that thing.
	single := len(n.parts) == 1 && n.parts[0].kind == table && len(n.parts[0].parts) == 1
	if n.position == statement && (g.Name == "" || single) {
		p.drop(n.span, "do end", n.span)
	}
	for _, other := range counterparts(&g) {
		p.swap(n.first, other, n.span)
	}
	p.walk(n.of, "")
	for i := range n.parts {
		if g.Rest && len(n.parts) > 1 {
			p.dropPart(n, i)
		}
	}
	p.arguments(n, g.Params, n.span)
}

// method drops a verb, or a step that narrows a group, so that what is left still has the right type.
func (p *planter) method(n *node) {
	a, link := actionNamed(n.name), span{n.of.last + 1, n.last}
	switch {
	case n.position == statement:
		p.drop(n.span, "do local _ = "+p.text(n.of.span)+" end", link)
	case a.chains:
		p.drop(link, "", link)
	case a.draws && argument(a.params, 0) == api.Cards && len(n.parts) > 0 && n.parts[0].kind <= brackets:
		p.drop(n.span, p.text(n.parts[0].span), link)
	case a.draws:
		p.drop(link, ":top(0)", link)
	}
	p.walk(n.of, "")
	p.arguments(n, a.params, link)
}

func (p *planter) arguments(n *node, params []api.Param, shown span) {
	for i, part := range n.parts {
		p.within(shown, part, argument(params, i))
	}
}

func (p *planter) table(n *node, want expected) {
	var keys []string
	for _, part := range n.parts {
		if part.kind == entry {
			keys = append(keys, part.name)
		}
	}
	shape := shapesOf(want, keys)
	for i, part := range n.parts {
		switch {
		case part.kind != entry:
			if len(n.parts) > 1 {
				p.dropPart(n, i)
			}
			p.walk(part, want)
		case len(shape) == 0:
			p.within(part.span, part.of, want)
		default:
			key := shape.key(part.name)
			if p.droppable(shape, key, part.of) {
				p.dropPart(n, i)
			}
			// Outside a filter, false is what dropping a key gives.
			if shape.isFilter() && key.Name != "other" || p.tokens[part.of.first].kind != parse.TTrue {
				p.within(part.span, part.of, expected(key.Type))
			}
		}
	}
}

// droppable reports whether leaving a key out is a small mistake of its own.
func (p *planter) droppable(shape shapes, key api.Key, value *node) bool {
	want, first := expected(key.Type), p.tokens[value.first]
	switch {
	case key.Required, want == prose, slices.Contains([]string{"effect", "target", "modes"}, key.Name):
		return false
	case first.kind == parse.TString && first.text == bothSides, value.kind == table && len(value.parts) == 0:
		return false
	case shape.isFilter():
		return true
	case value.kind == table && len(shapesOf(want, nil)) > 0: // its own keys are dropped
		return false
	}
	// Without the key it may well mean the same, and swapping the word covers the rest.
	return first.kind != parse.TFalse && !want.allows("TimingName")
}
