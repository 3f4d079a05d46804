package web

import (
	"testing"
)

func TestTheLogInChromium(t *testing.T) {
	long(t)
	t.Parallel()
	browser := newBrowser(t)

	t.Run("a price stands with its move, and steps are folded", func(t *testing.T) {
		tb := serveVocabulary(t, `given A hand: N-014, N-007
given A field: N-010, N-016
given A chakra: 2
A summon N-007
A summon N-014
A choose Karin, Shisui
A choose Minato
A battle
A next
A attack leader with leader
B pass
B pass`, Options{})
		p := openTab(t, browser, tb.url("A"), 1280, 720)
		p.see("#log [data-event=summoned]", "Sasuke Uchiha A's N-010 Karin goes from the field to the trash as a cost")
		p.see("#log [data-event=attacked]", "B passes in the block step. B passes in the counter step.")
		if n := len(p.MustElements("#log .edit")); n != 1 {
			t.Errorf("the position takes %d paragraphs", n)
		}
	})

	t.Run("the card that asks is that very copy, and a completion has its name", func(t *testing.T) {
		tb := serveVocabulary(t, "given A field: T-7, T-7 counters sand 2\ngiven B field: N-007\nA activate 2nd T-7: Doom", Options{})
		p := openTab(t, browser, tb.url("A"), 1280, 720)
		p.click(".chain .link")
		p.see("#inspector .chip", "sand ×2")
		p.click("#line")
		p.MustInsertText("explain nami")
		p.see("#completions", "N-007 Minato Namikaze")
	})
}
