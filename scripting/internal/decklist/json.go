package decklist

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

// node is a JSON value with its place. The library's maps keep neither order, lines nor a repeated key.
type node struct {
	key      string // in the object that holds it
	text     string // of a scalar
	isText   bool
	delim    json.Delim // '{' or '[', or 0 for a scalar
	children []*node
	line     int
	hasID    bool // some text or key in it is a card's id
}

const maxDepth = 32

var (
	startsJSON = regexp.MustCompile(`^\s*[\[{][\s\[{\d,]*(?:"|$|#|//)`)
	// People who edit JSON leave comments in it, and a comma after the last item.
	textOrComment   = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|#.*|//.*`)
	textOrLastComma = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|,\s*[\]}]`)
)

// strictJSON blanks what JSON does not allow, and keeps every byte's place.
func strictJSON(text string) string {
	text = textOrComment.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '"' {
			return s
		}
		return strings.Repeat(" ", len(s))
	})
	return textOrLastComma.ReplaceAllStringFunc(text, func(s string) string {
		if s[0] == '"' {
			return s
		}
		return " " + s[1:]
	})
}

// readJSON reads the JSON value that starts on the line at an offset, and gives the length of its lines.
// It gives 0 if that line is to be read as text.
func (p *parser) readJSON(text string, offset int) int {
	if p.strict == "" {
		p.strict = strictJSON(text)
	}
	d := decoder{Decoder: json.NewDecoder(strings.NewReader(p.strict[offset:])), text: p.strict[offset:], line: p.line}
	d.UseNumber()
	root, err := d.value(0)
	if err != nil {
		p.notJSON = true
		p.warn(d.line, "look for a missing comma, quote or bracket", "this looks like JSON but is not, so it is read line by line: %v", err)
		return 0
	}
	rest, _, _ := strings.Cut(d.text[d.offset:], "\n")
	if strings.Trim(rest, " \t,;") != "" {
		p.notJSON = true
		return 0
	}
	p.findIDs(root)
	p.readNode(root)
	p.line = d.line
	return min(d.offset+len(rest)+1, len(d.text))
}

type decoder struct {
	*json.Decoder
	text         string
	offset, line int // of the end of the last token
}

func (d *decoder) next() (json.Token, error) {
	t, err := d.Token()
	end := int(d.InputOffset())
	d.line += strings.Count(d.text[d.offset:end], "\n")
	d.offset = end
	return t, err
}

func (d *decoder) value(depth int) (*node, error) {
	t, err := d.next()
	n := &node{line: d.line}
	switch t := t.(type) {
	case string:
		n.text, n.isText = t, true
	case json.Number:
		n.text = strings.TrimSuffix(t.String(), ".0")
	case bool:
		if t {
			n.text = "true"
		}
	case json.Delim:
		if depth == maxDepth {
			return nil, errors.New("it nests too deeply")
		}
		n.delim = t
		err = d.children(n, depth)
	}
	return n, err
}

func (d *decoder) children(n *node, depth int) error {
	for d.More() {
		var key json.Token
		var err error
		if n.delim == '{' {
			if key, err = d.next(); err != nil {
				return err
			}
		}
		child, err := d.value(depth + 1)
		if err != nil {
			return err
		}
		child.key, _ = key.(string)
		n.children = append(n.children, child)
	}
	_, err := d.next()
	return err
}
