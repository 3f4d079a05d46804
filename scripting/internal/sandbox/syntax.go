package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"
)

// diagnose turns the parser's bare "syntax error" into faults that name a cause: the first mistake of
// grammar, and the first misspelt sign on every line.
func diagnose(src string, err *parse.Error) []*Fault {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n").Replace(src), "\n")
	tokens := scan(src)
	var faults []*Fault
	for _, t := range tokens {
		if len(faults) == maxFaults || len(faults) > 0 && faults[len(faults)-1].Line == t.line {
			continue
		}
		if f := misspelling(t, lines[t.line-1][t.column-1:]); f != nil {
			faults = append(faults, f)
		}
	}
	at := slices.IndexFunc(tokens, func(t token) bool {
		return t.endLine == err.Pos.Line && t.endColumn == err.Pos.Column
	})
	if strings.HasPrefix(err.Message, "ambiguous") {
		return append([]*Fault{{
			Line:    err.Pos.Line,
			Message: "a line that starts with ( would continue the line before it",
			Hint:    "end the line before with ;",
		}}, faults...)
	}
	if len(faults) > 0 && (at < 0 || faults[0].Line <= tokens[at].line) {
		return faults
	}
	return append([]*Fault{grammarFault(tokens, at, lines)}, faults...)
}

// grammarFault explains why the parser stops at tokens[at], or at the end of the file if at is -1.
func grammarFault(tokens []token, at int, lines []string) *Fault {
	if at < 0 {
		if f := missingEnd(tokens, lines); f != nil {
			return f
		}
		if open := innermost(tokens); open.kind != 0 {
			return unclosed(open)
		}
		last := tokens[len(tokens)-1]
		return &Fault{Line: last.line, Message: "the script stops short after " + last.quoted(), Hint: "finish this line"}
	}
	t, open := tokens[at], innermost(tokens[:at])
	before := token{line: t.line}
	if at > 0 {
		before = tokens[at-1]
	}
	named := before.kind == '.' || before.kind == ':' || before.kind == parse.TLocal ||
		open.kind == '{' && at+1 < len(tokens) && tokens[at+1].kind == '='
	if named && t.isWord() && t.kind != parse.TIdent && (!t.startsLine || open.kind == '{') {
		return &Fault{Line: t.line, Message: t.quoted() + " is a word of Lua, so it cannot be a name", Hint: "choose another name"}
	}
	// A function without its end takes in the next field of the table that holds it.
	unended := missingEnd(tokens, lines)
	if f := commonSlip(before, t, open); f != nil && (unended == nil || t.kind != '=' || !before.startsLine) {
		return f
	}
	if unended != nil && !open.isBracket() && (before.endsValue() || !before.wantsMore()) {
		return unended
	}
	fault := &Fault{Line: t.line, Message: fmt.Sprintf("%s is not expected after %s", t.quoted(), before.quoted())}
	switch {
	case open.isBracket() && before.endsValue() && !balanced(tokens, open.kind):
		return unclosed(open)
	case open.kind == '{' && before.endsValue() && t.startsValue():
		fault.Line, fault.Message = before.line, "a comma is missing after "+before.quoted()
		fault.Hint = "put a comma between the entries of a table"
	case open.kind == '(' && before.endsValue() && t.startsValue():
		fault.Line, fault.Message = before.line, "a comma is missing after "+before.quoted()
		fault.Hint = "put a comma between arguments, or .. between texts to join them"
	case t.kind == parse.TEnd && open.kind == 0 && !before.wantsMore(), t.kind == parse.TEnd && (open.kind == 0 || open.isBracket()) && before.endsValue():
		fault.Message, fault.Hint = `this "end" has no block to close`, `remove it, or look above for an "end" too many`
	case before.kind == parse.TIdent && !open.isBracket() && at > 1 && tokens[at-2].kind == ':':
		fault.Line, fault.Message = before.line, "the method "+before.quoted()+" is not called"
		fault.Hint = fmt.Sprintf("write :%s() to call it, or .%[1]s to read a field", before.text)
	case before.kind == parse.TIdent && before.text == "continue":
		fault.Line, fault.Message, fault.Hint = before.line, "Lua has no continue", "put the rest of the loop's body in an if"
	case before.kind == parse.TIdent && !open.isBracket() && (t.startsLine || t.isWord()):
		fault.Line, fault.Message = before.line, before.quoted()+" alone does nothing"
		fault.Hint = "call it with (), assign to it with =, or check its spelling"
	case before.kind == parse.TBreak || afterReturn(tokens[:at]) && before.endsValue() && t.startsLine:
		fault.Hint = "return and break must come last in their block"
	case at == 0:
		fault.Message = "a script cannot start with " + t.quoted()
	}
	if fault.Hint == "" {
		fault.Hint = "look for something missing or left over just before it"
	}
	return fault
}

// commonSlip recognises the mistakes that show in two tokens and in what is open around them.
func commonSlip(before, t, open token) *Fault {
	inCondition := open.kind == parse.TIf || open.kind == parse.TElseIf || open.kind == parse.TWhile
	switch {
	case t.kind == parse.TGoto || t.kind == parse.T2Colon || before.kind == parse.TGoto:
		return noGoto(t.line)
	case t.kind == '=' && open.kind == '{' && before.kind == parse.TString:
		return &Fault{Line: t.line, Message: "a key is written without quotes", Hint: `write name = value, or ["two words"] = value`}
	case before.kind == ':' && open.kind == '{' && t.kind != parse.TIdent:
		return &Fault{Line: t.line, Message: "a key is not followed by a colon in Lua", Hint: "write name = value"}
	case t.kind == '=' && before.endsValue() && open.kind != '{':
		hint := "write == to compare; a single = assigns"
		if open.kind == '(' {
			hint += ", and named values go between { and }"
		}
		return &Fault{Line: t.line, Message: "= cannot stand here", Hint: hint}
	case t.kind == parse.TEqeq && !inCondition && !open.isBracket() && before.endsValue():
		return &Fault{Line: t.line, Message: "== compares, but nothing uses the answer", Hint: "write a single = to assign"}
	case open.kind == parse.TFor && t.kind == parse.TDo:
		return &Fault{Line: t.line, Message: `this "for" is not complete`, Hint: "write for i = 1, 3 do, or for _, x in ipairs(list) do"}
	case (inCondition || open.kind == parse.TFor) && before.endsValue():
		word := "then"
		if open.kind == parse.TWhile || open.kind == parse.TFor {
			word = "do"
		}
		return &Fault{
			Line:    before.line,
			Message: fmt.Sprintf("%q is missing from this %s", word, open.quoted()),
			Hint:    fmt.Sprintf("write %s ... %s ... end", open.text, word),
		}
	}
	return nil
}

func noGoto(line int) *Fault {
	return &Fault{Line: line, Message: "Lua 5.1 has no goto or labels, and goto cannot be a name", Hint: "use if, a loop with break, or return"}
}

func afterReturn(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.kind == parse.TReturn || t.startsLine {
			return t.kind == parse.TReturn
		}
	}
	return false
}

func (t token) quoted() string {
	if t.kind == parse.TString {
		return fmt.Sprintf("the text %q", clip(t.text, 40))
	}
	return fmt.Sprintf("%q", clip(t.text, 40))
}

func (t token) isBracket() bool { return t.kind == '(' || t.kind == '{' || t.kind == '[' }

func (t token) isWord() bool {
	return t.kind == parse.TIdent || t.kind >= parse.TAnd && t.kind <= parse.TGoto
}

func (t token) isValue() bool {
	switch t.kind {
	case parse.TIdent, parse.TNumber, parse.TString, parse.TNil, parse.TTrue, parse.TFalse, parse.T3Comma:
		return true
	}
	return false
}

func (t token) endsValue() bool {
	return t.isValue() || t.kind == ')' || t.kind == '}' || t.kind == ']' || t.kind == parse.TEnd
}

func (t token) startsValue() bool {
	return t.isValue() || t.isBracket() || t.kind == parse.TFunction || t.kind == parse.TNot || t.kind == '#'
}

// wantsMore reports whether a statement cannot stop after this token, which ends no value.
func (t token) wantsMore() bool {
	switch t.kind {
	case parse.TThen, parse.TDo, parse.TElse, parse.TReturn, parse.TBreak, ';':
		return false
	}
	return true
}
