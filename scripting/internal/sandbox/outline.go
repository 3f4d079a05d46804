package sandbox

import "github.com/yuin/gopher-lua/parse"

// Outline is what Lua's scanner shows of a script. A script with a fault of syntax has no tree, but it
// still has this.
type Outline struct {
	Texts []string // all that stands between quotes
	Named []NamedCall
}

// NamedCall is a call such as keyword { name = "Rush" }.
type NamedCall struct{ Function, Name string }

// OutlineOf reads a script as far as it can.
func OutlineOf(src string) Outline {
	var o Outline
	tokens := scan(blankMisread(src))
	at := func(i int) token {
		if i < 0 || i >= len(tokens) {
			return token{}
		}
		return tokens[i]
	}
	var callers []string // for each open table, the function that it is given to, or ""
	for i, t := range tokens {
		switch t.kind {
		case '{':
			caller := at(i - 1)
			if caller.kind == '(' {
				caller = at(i - 2)
			}
			if caller.kind != parse.TIdent {
				caller.text = ""
			}
			callers = append(callers, caller.text)
		case '}':
			callers = callers[:max(len(callers)-1, 0)]
		case parse.TIdent:
			if t.text == "name" && len(callers) > 0 && at(i+1).kind == '=' && at(i+2).kind == parse.TString {
				o.Named = append(o.Named, NamedCall{callers[len(callers)-1], at(i + 2).text})
			}
		case parse.TString:
			o.Texts = append(o.Texts, t.text)
		}
	}
	return o
}
