package tomlfile

import "time"

// Plain is a copy of the table as maps and lists, in which a date is its text.
func (t *Table) Plain() map[string]any {
	plain := make(map[string]any, len(t.Entries))
	for _, e := range t.Entries {
		plain[e.Key] = plainValue(e.Value)
	}
	return plain
}

func plainValue(value any) any {
	switch v := value.(type) {
	case *Table:
		return v.Plain()
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = plainValue(item)
		}
		return items
	case time.Time:
		// The library tells the kinds of date apart by the name of their zone.
		switch v.Location().String() {
		case "date-local":
			return v.Format(time.DateOnly)
		case "time-local":
			return v.Format("15:04:05.999999999")
		case "datetime-local":
			return v.Format("2006-01-02T15:04:05.999999999")
		}
		return v.Format(time.RFC3339Nano)
	}
	return value
}
