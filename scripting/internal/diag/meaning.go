package diag

import (
	"slices"
	"strings"
)

var (
	// negations turn the words beside them around.
	negations = strings.Fields("not no non never without except excluding cannot cant lacks isnt")
	// negatingPrefixes do so as part of a word.
	negatingPrefixes = strings.Fields("un non not no dis de in")
	// fillers may stand before a name and leave its meaning alone, as in is_rested.
	fillers = strings.Fields("is has get on when the a my your this current card cards do make")

	// opposites pairs the words that say one thing with those that say the reverse.
	opposites = [][2]string{
		{
			"add adds added gain gains gained give put recover recovered heal healed increase raise",
			"remove removes removed lose loses lost take spend spent pay paid decrease reduce lower",
		},
		{"can", "cannot cant"},
		{"min minimum least above over more", "max maximum most below under less"},
		{"start starts begin first before", "end ends last after"},
		{"enter enters", "leave leaves"},
		{"rest rested", "stand standing"},
		{"include included", "exclude excluded"},
		{"you your yours own", "opponent opponents enemy"},
		{"to", "from"},
		{"top", "bottom"},
		{"with", "without"},
		{"always", "never"},
	}
)

// Negated is the name that word denies, such as "trait" for not_trait and "rested" for unrested, if that
// is among the names.
func Negated(word string, names []string) (string, bool) {
	parts := words(loose(word))
	plain := strings.Join(slices.DeleteFunc(slices.Clone(parts), func(w string) bool { return isNegation(w) || w == "exclude" }), "_")
	for _, name := range names {
		if negates(loose(word), name) || plain != strings.Join(parts, "_") && (plain == name || plain == name+"s") {
			return name, true
		}
	}
	return "", false
}

// misleads reports whether meant looks like word and says something else: its denial, its opposite, or
// a thing where the other is what is done to that thing.
func misleads(word, meant string) bool {
	a, b := words(loose(word)), words(loose(meant))
	if strings.Join(a, "") == strings.Join(b, "") {
		return false
	}
	onlyA, onlyB := without(a, b), without(b, a)
	for _, x := range onlyA {
		if slices.ContainsFunc(onlyB, func(y string) bool { return negates(x, y) || negates(y, x) || opposed(x, y) }) {
			return true
		}
	}
	if adds(a, b) || adds(b, a) {
		return true
	}
	// Whatever stands before a whole name, as in max_hp or steal_chakra, makes another name of it.
	front, qualified := strings.CutSuffix(strings.ToLower(word), "_"+strings.ToLower(meant))
	return qualified && len(without(words(front), fillers)) > 0
}

// adds reports whether the longer name has a denial or a direction that the shorter says nothing of.
func adds(longer, shorter []string) bool {
	extra, lacking := without(longer, shorter), without(shorter, longer)
	return len(longer) > len(shorter) && slices.ContainsFunc(extra, func(w string) bool {
		misspelt := slices.ContainsFunc(lacking, func(other string) bool { return strings.HasPrefix(other, w[:min(len(w), 2)]) })
		return !misspelt && (isNegation(w) || among(w, opposites[0][0]) || among(w, opposites[0][1]))
	})
}

func isNegation(word string) bool { return slices.Contains(negations, word) }

func negates(word, plain string) bool {
	prefix, ok := strings.CutSuffix(word, plain)
	return ok && slices.Contains(negatingPrefixes, prefix)
}

func opposed(a, b string) bool {
	return slices.ContainsFunc(opposites, func(pair [2]string) bool {
		return among(a, pair[0]) && among(b, pair[1]) || among(a, pair[1]) && among(b, pair[0])
	})
}

func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

func words(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '.' })
}

func without(list, others []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(w string) bool { return slices.Contains(others, w) })
}
