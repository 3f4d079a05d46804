package decklist

import (
	"slices"
	"strings"

	"github.com/jutsu/jutsu/scripting/internal/diag"
	"github.com/jutsu/jutsu/scripting/internal/textfile"
)

// What the keys of other tools' JSON mean, without their case and separators.
var (
	idKeys = strings.Fields("id code card cardid cardcode cardnumber cardno number no")
	// Those that describe a deck or a card, and so neither list nor count one.
	aboutKeys = strings.Fields(`name title description note notes comment author url link image img art cover thumbnail text
		set format version date year cost chakra pow power dmg damage hp life level rarity price index order total size`)
)

var keySeparators = strings.NewReplacer("_", "", "-", "", " ", "")

func (n *node) plainKey() string { return keySeparators.Replace(textfile.Fold(n.key)) }

func (n *node) keyIn(keys []string) bool { return slices.Contains(keys, n.plainKey()) }

func (n *node) isNumber() bool {
	return n.delim == 0 && badCountForm.MatchString(strings.TrimSpace(n.text))
}

// idIn reads text that is one id, perhaps with a name, and no count.
func (p *parser) idIn(text string) (token, bool) {
	words := tokens(text)
	for i := range words {
		words[i].classify(p.cards)
	}
	if len(words) > 1 && len(words) <= maxWords {
		markPrinted(words)
		words = slices.DeleteFunc(dropNames(words), func(t token) bool { return t.kind == word || t.kind == cardID && t.card.ID == "" })
	}
	if len(words) != 1 {
		return token{}, false
	}
	return words[0], words[0].kind == cardID && !words[0].counted
}

func (p *parser) findIDs(n *node) {
	for _, text := range []string{n.key, n.text} {
		for _, t := range tokens(text) {
			t.classify(p.cards)
			n.hasID = n.hasID || t.card.ID != ""
		}
	}
	for _, child := range n.children {
		p.findIDs(child)
		n.hasID = n.hasID || child.hasID
	}
}

func (p *parser) readNode(n *node) {
	p.line = n.line
	outer := p.sideboard
	if namesSideboard(tokens(strings.ReplaceAll(n.key, "_", " "))) {
		p.sideboard = n.line
		defer func() { p.sideboard = outer }()
	}
	switch {
	case n.delim == '[':
		p.readArray(n)
	case n.delim == '{' && !p.readEntry(n):
		for _, member := range n.children {
			p.readMember(member)
		}
	case n.isText:
		for line := range strings.Lines(n.text) {
			p.readLine(line)
		}
	}
}

// readArray reads each item by itself, unless some are numbers, as in ["N-002", 3].
func (p *parser) readArray(n *node) {
	counts := slices.ContainsFunc(n.children, (*node).isNumber)
	var row []string
	for _, item := range n.children {
		if counts && item.delim == 0 {
			text, _ := uncomment(item.text)
			row = append(row, text)
		} else {
			p.readNode(item)
		}
	}
	if len(row) > 0 {
		p.line = n.line
		p.readLine(strings.Join(row, ", "))
	}
}

// readMember reads a key of an object that is not itself an entry.
func (p *parser) readMember(m *node) {
	p.line = m.line
	id, keyed := p.idIn(m.key)
	switch {
	case keyed && (id.card.ID != "" || !m.hasID):
		p.addNode(id, m)
		p.checkName(slices.DeleteFunc(tokens(m.key), func(t token) bool { return t.text == id.text }), id)
	case m.delim != 0:
		if m.hasID || !m.keyIn(aboutKeys) && m.plainKey() != "tags" {
			p.readNode(m)
		}
	case m.keyIn(aboutKeys) || m.plainKey() == "id" && !m.hasID:
	case m.isNumber():
		// A key such as "Gamabunta" is an entry, and one such as "wins" is not.
		if words := tokens(m.key); m.hasID || len(words) > 0 && len(p.namedAt(words)) > 0 {
			p.readLine(m.text + " " + m.key)
		}
	case m.hasID && countForm.MatchString(m.key):
		p.readLine(m.key + " " + m.text)
	case m.hasID || serialNumber.MatchString(m.text) && m.plainKey() == "leader":
		p.readNode(m)
	}
}

// readEntry reads an object such as {"id": "N-002", "count": 3}, and reports whether it is one.
func (p *parser) readEntry(n *node) bool {
	var ids []token
	name, listsCards := "", false
	for _, m := range n.members() {
		id, isID := p.idIn(m.text)
		_, keyed := p.idIn(m.key)
		switch {
		case isID && m.keyIn(idKeys):
			ids = slices.Insert(ids, 0, id)
		case m.delim != 0 && m.hasID || keyed && m.hasID || m.plainKey() == "leader" && m.hasID:
			listsCards = true
		case isID && id.card.ID != "" && (len(tokens(m.text)) == 1 || !m.keyIn(aboutKeys)):
			ids = append(ids, id)
		case m.plainKey() == "name" || m.plainKey() == "cardname":
			name = m.text
		case m.hasID && !m.keyIn(aboutKeys):
			listsCards = true
		}
	}
	counted := slices.IndexFunc(n.children, func(m *node) bool { return m.keyIn(countWords) && m.delim == 0 })
	known := slices.IndexFunc(ids, func(id token) bool { return id.card.ID != "" })
	switch {
	case listsCards && (known < 0 || counted < 0 || !n.namesItsID()), len(ids) > 1 && known >= 0 && !n.namesItsID():
		return false
	case len(ids) == 0 && counted >= 0 && name != "":
		p.readLine(n.children[counted].text + "x " + name)
	case len(ids) == 0 && len(n.children) == 1 && n.hasID && name != "":
		p.readLine(name)
	case len(ids) == 0, known < 0 && n.hasID:
		return false
	default:
		id := ids[max(known, 0)]
		p.addNode(id, n)
		p.checkName(tokens(name), id)
	}
	return true
}

// members takes those of an inner "card" as the object's own.
func (n *node) members() (all []*node) {
	for _, m := range n.children {
		if m.delim == '{' && m.plainKey() == "card" {
			all = append(all, m.children...)
		} else {
			all = append(all, m)
		}
	}
	return all
}

func (n *node) namesItsID() bool {
	return slices.ContainsFunc(n.members(), func(m *node) bool { return m.keyIn(idKeys) && m.hasID })
}

// addNode adds a card with the count that a value gives it.
func (p *parser) addNode(id token, value *node) {
	outer := p.sideboard
	defer func() { p.sideboard = outer }()
	var sure, unsure []*node
	if value.isNumber() {
		sure = append(sure, value)
	}
	for _, m := range value.children {
		switch {
		case m.keyIn(countWords):
			sure = append(sure, m)
		case m.isNumber() && !m.hasID && !m.keyIn(aboutKeys) && m.plainKey() != "id":
			unsure = append(unsure, m)
		case m.text == "true" && namesSideboard(tokens(m.key)), m.isText && !m.keyIn(aboutKeys) && namesSideboard(tokens(m.text)):
			p.sideboard = m.line
		}
	}
	if len(sure) == 0 {
		sure = unsure
	}
	if len(sure) > 0 {
		typed := strings.TrimSpace(sure[0].text)
		digits := countForm.FindStringSubmatch(typed)
		switch {
		case slices.ContainsFunc(sure, func(m *node) bool { return m.text != sure[0].text }):
			p.fault("", "this entry has several numbers, and it is not clear which counts %s: call that one \"count\"", diag.Shorten(id.typed, 40))
			return
		case digits == nil:
			p.line = sure[0].line
			p.notACount(typed)
			return
		}
		id.n, id.counted = number(digits[2]), true
	}
	p.add(id)
}
