package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/jutsu/jutsu/core"
)

const under = "under"

// readPile reads the "CARD: LIST" after `under`. It tries each colon, since a name may hold one.
func readPile(v core.View, text string) (host string, entries []entry, first error) {
	const mostTries = 8
	parts := strings.SplitN(text, ":", mostTries)
	for i := 1; i < len(parts); i++ {
		host = strings.Join(parts[:i], ":")
		_, err := readPhrase(v, host)
		if err == nil {
			entries, err = readEntries(v, strings.TrimSpace(strings.Join(parts[i:], ":")))
		}
		if err == nil {
			return host, entries, nil
		}
		first = cmp.Or(first, err)
	}
	return "", nil, cmp.Or(first, Unclear("a pile is written top first, as in `under A's N-007: N-004, N-002`, or as `under A's N-007: none`"))
}

func givePile(g *core.Game, text, line string) error {
	v := g.View(core.Judge)
	words, entries, err := readPile(v, text)
	if err != nil {
		return err
	}
	host, err := Card(v, words, true)
	if err != nil {
		return err
	}
	cards, err := placedIn(v.Rulebook(), core.Ref{Owner: host.Owner, Zone: core.Under}, entries, line)
	if err != nil {
		return err
	}
	return g.SetUnder(host, cards)
}

func checkPile(v core.View, text string) error {
	words, entries, err := readPile(v, text)
	if err != nil {
		return err
	}
	host, err := Card(v, words, false)
	if err != nil {
		return err
	}
	return checkList(v, "the pile under "+Locate(v, host), v.Card(host).Under, entries, true)
}

// hosts lists a player's cards that have others under them.
func hosts(v core.View, p core.Player) (cards []core.Card) {
	if v.Count(p, core.Under) == 0 {
		return nil
	}
	for _, z := range v.Rulebook().Zones() {
		if z.InPlay {
			cards = append(cards, v.Cards(p, z.Zone)...)
		}
	}
	return slices.DeleteFunc(cards, func(c core.Card) bool { return len(c.Under) == 0 })
}
