package web

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestARefusedReloadKeepsAHiddenCardsSecret(t *testing.T) {
	support := func(when string) string {
		return `support { timing = "Quick", when = function(ctx) ` + when + ` end, effect = function(ctx) end }`
	}
	dir := newFolder(t, map[string]string{"sets/web/medic.toml": medicCard, "sets/web/medic.lua": support("return true")})
	tb := dir.serve(t, "turn 4\ngiven B hand: WEB-1", Options{})
	a, judge := tb.open("A"), tb.open("judge")
	refused := func(cause string) {
		t.Helper()
		judge.until(func(seen) bool { return strings.Contains(judge.received.String(), cause) })
		if status, _ := a.send("line", request{Line: "reload"}); status == http.StatusOK {
			t.Errorf("%s: the reload is accepted", cause)
		}
	}
	dir.write(t, "sets/web/medic.lua", support(`error("no bandages")`))
	refused("no bandages")
	if err := os.RemoveAll(filepath.Join(string(dir), "sets/web")); err != nil {
		t.Fatal(err)
	}
	refused("still uses the card WEB-1")

	judge.say("given B life: 9")
	a.catchUp()
	sent := strings.ToLower(a.received.String())
	for _, secret := range []string{"web-1", "medic", "bandages"} {
		if strings.Contains(sent, secret) {
			t.Errorf("A is sent %q", secret)
		}
	}
	if a.logged("a hidden card") != 1 {
		t.Errorf("A is not told, once, of the refusal: %+v", a.log)
	}
	judge.say("given B hand: none")
	if said := a.say("reload"); !strings.Contains(said, "nothing to reload") {
		t.Errorf("with the card gone, a seat's reload says %q", said)
	}
}
