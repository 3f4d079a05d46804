package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// playByTapping summons what it can and attacks the Leader with everything, until the game ends.
func (p tab) playByTapping() (moves int) {
	p.t.Helper()
	for ; ; moves++ {
		p.see(".strip.deciding, #curtain .result", "")
		version := *p.MustElement("body").MustAttribute("data-version")
		switch {
		case p.has("#curtain .result"):
			return moves
		case p.has("#tray .item:not([aria-disabled])"):
			p.tap("#tray .item:not([aria-disabled])")
		case p.has("#tray .target"):
			p.tap("#tray .target")
			p.tap("#menu [data-move=choose_card]")
		case p.has("#tray [data-move=done]"):
			p.tap("#tray [data-move=done]")
		case p.has("#board .target"):
			p.tap("#board .target")
			p.tap("#menu [data-move=choose_card]")
		case p.has("[data-move=end]") && p.has(".near .summon:not(.used)") && p.tries(`.near .fan .playable:has([data-type=character])`, "#menu [data-move=summon]:not([aria-disabled])"):
		case p.has("[data-move=end]") && (p.tries(".near .front .playable", ".far .leader .target") || p.tries(".near .leader .playable", ".far .leader .target")):
		case p.has(".strip .primary"):
			p.tap(".strip .primary")
		default:
			p.tap(".others [data-move]:not([aria-disabled])")
		}
		p.gone(`body[data-version="` + version + `"]`)
	}
}

// tries taps a card and then one of its moves, or puts the card back if it lacks that move.
func (p tab) tries(card, move string) bool {
	p.t.Helper()
	if !p.has(card) {
		return false
	}
	p.tap(card)
	p.see("#menu .large", "")
	if !p.has(move) {
		p.tap("#menu .close")
		p.gone("#menu .large")
		return false
	}
	p.tap(move)
	return true
}

func TestTwoGamesOnAPhoneTheSecondWithADeckBuiltThere(t *testing.T) {
	t.Parallel()
	browser := newBrowser(t)
	// Little Life keeps the games short.
	pack := must(must(shipped()).With(demoRules, shortGames))
	tb := serve(t, must(playtest.New(pack, playtest.Config{Seed: 4, Bots: []core.Player{core.B}})), againstBot("greedy"))
	p := openPhone(t, browser, tb.url("A"))
	moves := p.playByTapping()

	p.tap("[data-tool=cards]")
	for _, e := range must(pack.Deck("blue-demo")).Cards {
		for range e.Count {
			p.tap(fmt.Sprintf(`.exhibit[data-id=%q] [data-step=add]`, e.ID))
		}
	}
	p.see(".summary", "Deck: 30 cards")
	p.see(".summary .legal", "")
	downloads := t.TempDir()
	downloaded := browser.WaitDownload(downloads)
	p.tap(`#gallery [data-focus=Download]`)
	if _, err := pack.ReadDeck("my-deck.deck", must(os.ReadFile(filepath.Join(downloads, downloaded().GUID)))); err != nil {
		t.Errorf("the download does not read: %v", err)
	}
	p.tap("#gallery > footer .primary")
	p.see(".verdict", "30 cards and a Leader: legal")
	p.choose("first", "A")
	p.tap("#lobby .primary")
	p.see(".near .leader", "Sasuke")
	time.Sleep(pause)
	moves = min(moves, p.playByTapping())
	if score := p.MustElement(".result .tally b").MustText(); moves < 4 || !strings.Contains("2 – 0, 1 – 1, 0 – 2", score) {
		t.Errorf("the score is %q, and the shorter game took %d moves", score, moves)
	}
}
