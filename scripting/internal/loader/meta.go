package loader

import (
	"fmt"
	"math"

	"github.com/jutsu/jutsu/scripting/internal/tomlfile"
)

// metaKey names a card's free table. It is not among cardKeys, since a pack may have a field of that name.
const metaKey = "meta"

// isMeta reports whether a key that is no field in force is the card's [meta].
func (r *cardReader) isMeta(e tomlfile.Entry) bool {
	if e.Key != metaKey {
		return false
	}
	_, isTable := e.Value.(*tomlfile.Table)
	_, isField := r.b.dormantSource("field", metaKey)
	return isTable || !isField
}

// readMeta checks the designer's own notes on a card, which no rule reads.
func (r *cardReader) readMeta(e tomlfile.Entry) {
	t := r.report.table(e)
	if t == nil {
		return
	}
	for _, inner := range t.Entries {
		inner.Key = metaKey + "." + inner.Key
		for _, item := range asList(inner.Value) {
			switch v := item.(type) {
			case *tomlfile.Table, map[string]any, []any, []map[string]any:
				r.wrong(inner, "a text, a number, a date, true or false, or a list of those", "give each note a key of its own")
			case float64:
				if math.IsNaN(v) || math.IsInf(v, 0) {
					r.wrong(inner, "a finite number", "put it in quotes")
				}
			case string:
				if len(v) > maxText {
					r.fault(inner.Line, fmt.Sprintf("%s is longer than the limit of %d bytes", inner.Key, maxText), "shorten it")
				}
			}
		}
	}
}

// CardData is the card's TOML with its assignments, or nil if there is no such card.
func (p *Pack) CardData(cardID string) map[string]any {
	if c := p.card(cardID); c != nil {
		return c.table.Plain()
	}
	return nil
}
