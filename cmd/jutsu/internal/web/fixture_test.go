package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/core/bot"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/playtest"
)

// patience bounds every wait, so that a failure is not a hang.
const patience = 30 * time.Second

var shipped = sync.OnceValues(func() (*scripting.Pack, error) { return scripting.Load(cards.FS) })

var demoRules, shortGames = scripting.Profile("demo"), scripting.Set("N-001.life=4", "N-012.life=4")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// table is a server on a free loopback port.
type table struct {
	*Server
	t    testing.TB
	base string
	wire *cuttable
}

// cuttable is a listener whose connections can all be lost at once.
type cuttable struct {
	net.Listener
	conns sync.Map
}

func (l *cuttable) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.conns.Store(conn, nil)
	}
	return conn, err
}

func (l *cuttable) cut() {
	for conn := range l.conns.Range {
		conn.(net.Conn).Close()
	}
}

func serve(t testing.TB, session *playtest.Session, options Options) *table {
	t.Helper()
	if options.Keeper == nil {
		options.Keeper = seeded
	}
	listener := &cuttable{Listener: must(net.Listen("tcp", "127.0.0.1:0"))}
	tb := &table{New(session, options), t, "http://" + listener.Addr().String(), listener}
	background(t, func(ctx context.Context) error { return tb.Serve(ctx, listener) })
	return tb
}

// seeded shuffles each further game alike in every run.
func seeded(who [2]string, start func(playtest.Config) (*playtest.Session, error)) error {
	return unsaved(who, func(cfg playtest.Config) (*playtest.Session, error) {
		cfg.Seed = 5
		return start(cfg)
	})
}

func background(t testing.TB, run func(context.Context) error) {
	done := make(chan error)
	go func() { done <- run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

// serveScenario starts from the end of a scenario, with the shipped pack.
func serveScenario(t testing.TB, text string, options Options) *table {
	t.Helper()
	return serve(t, must(playtest.Open(t.Context(), "test.scenario", []byte(text), must(shipped()), config(options))), options)
}

func config(options Options) (cfg playtest.Config) {
	for _, p := range players {
		if options.Bots[p].Chooser != nil {
			cfg.Bots = append(cfg.Bots, p)
		}
	}
	return cfg
}

func againstBot(name string) Options {
	return Options{Bots: [2]Bot{core.B: {name, must(bot.New(name, 1))}}}
}

// folder is a copy of the shipped pack on disk.
type folder string

func newFolder(t testing.TB, files map[string]string) folder {
	t.Helper()
	dir := folder(t.TempDir())
	if err := os.CopyFS(string(dir), must(shipped()).Files()); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		dir.write(t, name, text)
	}
	return dir
}

func (f folder) write(t testing.TB, name, text string) {
	t.Helper()
	name = filepath.Join(string(f), name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Error(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Error(err)
	}
}

func (f folder) load() (*scripting.Pack, error) { return scripting.LoadDir(string(f)) }

// serve starts from the end of a scenario, and reloads as the folder changes.
func (f folder) serve(t testing.TB, text string, options Options) *table {
	t.Helper()
	cfg := config(options)
	cfg.Dir, cfg.Save = string(f), filepath.Join(t.TempDir(), "game.scenario")
	cfg.Load = func(*scripting.Pack) (*scripting.Pack, error) { return f.load() } // before the watch has begun
	session := must(playtest.Open(t.Context(), "test.scenario", []byte(text), must(f.load()), cfg))
	background(t, func(ctx context.Context) error { return session.Watch(ctx, string(f), f.load) })
	return serve(t, session, options)
}

func (tb *table) url(name string) string {
	for _, l := range tb.Links() {
		if l.Name == name {
			return tb.base + l.Path
		}
	}
	tb.t.Fatalf("there is no link %q", name)
	return ""
}

func fetch(req *http.Request) (status int, body string, header http.Header) {
	resp := must(http.DefaultClient.Do(req))
	defer resp.Body.Close()
	return resp.StatusCode, string(must(io.ReadAll(resp.Body))), resp.Header
}

func get(url string) *http.Request { return must(http.NewRequest(http.MethodGet, url, nil)) }

func post(url, body string) *http.Request {
	req := must(http.NewRequest(http.MethodPost, url, strings.NewReader(body)))
	req.Header.Set("Content-Type", "application/json")
	return req
}

// seen is a snapshot as a page reads it.
type seen struct {
	Version  int
	Viewer   string
	HandOver string
	Waiting  string
	AutoPass bool
	Result   *struct{ Winner string }
	Sides    [2]side
	Actions  []action
	Alerts   []entry
	LogFrom  int
	Log      []entry
	Can      playtest.Takebacks
	Edition  int
	Evening  evening
}

func (s seen) legal() (moves []core.Move) {
	for _, a := range s.Actions {
		if a.Why == "" {
			moves = append(moves, a.Move)
		}
	}
	return moves
}

// client is a page without a browser. It keeps every byte that it is sent.
type client struct {
	*table
	link     string
	events   *bufio.Reader
	now      seen
	log      []entry
	received bytes.Buffer
}

func (tb *table) open(name string) *client {
	tb.t.Helper()
	ctx, cancel := context.WithTimeout(tb.t.Context(), 4*patience)
	tb.t.Cleanup(cancel)
	resp := must(http.DefaultClient.Do(get(tb.url(name) + "events").WithContext(ctx)))
	c := &client{table: tb, link: tb.url(name), events: bufio.NewReader(resp.Body)}
	c.next()
	return c
}

func (c *client) next() {
	c.t.Helper()
	for {
		line, err := c.events.ReadBytes('\n')
		if err != nil {
			c.t.Fatalf("the stream ends: %v; the log was %+v", err, c.log)
		}
		c.received.Write(line)
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); ok {
			c.now = seen{}
			if err := json.Unmarshal(data, &c.now); err != nil {
				c.t.Fatal(err)
			}
			if c.now.LogFrom == 0 {
				c.log = nil
			}
			c.log = append(c.log, c.now.Log...)
			return
		}
	}
}

func (c *client) until(done func(seen) bool) {
	c.t.Helper()
	for !done(c.now) {
		c.next()
	}
}

func (c *client) catchUp() {
	c.t.Helper()
	c.until(func(s seen) bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return s.Version >= c.version()
	})
}

// send posts a request for the latest snapshot that has been read.
func (c *client) send(route string, req request) (status int, answer reply) {
	c.t.Helper()
	req.Version = &c.now.Version
	body := map[string]any{"version": req.Version, "line": req.Line, "on": req.On}
	if req.Move.Kind != 0 {
		body["move"] = req.Move
	}
	status, text, _ := fetch(post(c.link+route, string(must(json.Marshal(body)))))
	c.received.WriteString(text)
	if err := json.Unmarshal([]byte(text), &answer); err != nil {
		c.t.Fatalf("%s answers %d %q", route, status, text)
	}
	return status, answer
}

// say types a line that must be accepted.
func (c *client) say(line string) string {
	c.t.Helper()
	c.catchUp()
	status, answer := c.send("line", request{Line: line})
	if status != http.StatusOK {
		c.t.Fatalf("%s: %d %s", line, status, answer.Error)
	}
	c.catchUp()
	return answer.Text
}

func (c *client) logged(text string) (n int) {
	for _, e := range c.log {
		if strings.Contains(e.Text+strings.Join(e.Details, "\n"), text) {
			n++
		}
	}
	return n
}

// medicCard and medicScript are a card with a support that heals.
const (
	medicCard = `id = "WEB-1"
name = "Medic"
type = "character"
color = "red"
dmg = 1
pow = 2
hp = 8
[support]
name = "First Aid"
chakra = 1
`
	medicScript = `support {
  timing = "Quick",
  effect = function(ctx)
    ctx.you:gain_life(1)
  end,
}
`
)

// brokenMedic loads, and fails at line 4 when it resolves.
var brokenMedic = strings.Replace(medicScript, "ctx.you:gain_life(1)", `if ctx.you.life > 0 then error("no bandages") end`, 1)
