// Server hosts any number of games on one pack. Each is a file that holds its record, so a restart loses none.
//
//	POST /games                    starts one, and gives its id and a key for each seat
//	GET  /games/ID?key=KEY         the seat's view, or without a key a spectator's
//	POST /games/ID?key=KEY         plays the line in the body, such as "keep" or "concede"
package main

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	chance "math/rand/v2"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/jutsu/jutsu/cards"
	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting"
	"github.com/jutsu/jutsu/scripting/record"
)

func main() {
	addr, dir := flag.String("addr", "127.0.0.1:8080", "where to listen"), flag.String("dir", "games", "where to store the games")
	flag.Parse()
	pack, errPack := scripting.Load(cards.FS)
	errDir := os.MkdirAll(*dir, 0o700)
	games, errRoot := os.OpenRoot(*dir)
	if err := errors.Join(errPack, errDir, errRoot); err != nil {
		log.Fatal(err)
	}
	log.Printf("POST http://%s/games starts a game", *addr)
	log.Fatal((&http.Server{Addr: *addr, Handler: routes(pack, games), ReadTimeout: time.Minute}).ListenAndServe())
}

type server struct {
	pack  *scripting.Pack // shared by every game
	games *os.Root
	mu    sync.Mutex // from reading a game to storing it; a database would lock its row
}

func routes(pack *scripting.Pack, games *os.Root) http.Handler {
	s, mux := &server{pack: pack, games: games}, http.NewServeMux()
	mux.Handle("POST /games", handler(s.start))
	mux.Handle("GET /games/{id}", handler(s.visit))
	mux.Handle("POST /games/{id}", handler(s.visit))
	return mux
}

func (s *server) start(*http.Request) (any, error) {
	game, err := record.New(s.pack, core.Setup{Seed: chance.Uint64()}) // a seed that can be guessed gives both decks away
	if err != nil {
		return nil, err
	}
	id, keys := rand.Text(), [2]string{rand.Text(), rand.Text()}
	return map[string]string{"id": id, "A": keys[core.A], "B": keys[core.B]}, s.store(id, keys, game)
}

func (s *server) visit(r *http.Request) (any, error) {
	line, err := io.ReadAll(io.LimitReader(r.Body, 1<<17)) // the notation refuses a line of half that
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var file struct {
		Keys   [2]string // A's and B's
		Record json.RawMessage
	}
	data, err := s.games.ReadFile(r.PathValue("id") + ".json")
	if err = errors.Join(err, json.Unmarshal(data, &file)); err != nil {
		return nil, err
	}
	game, err := record.Restore(r.Context(), s.pack, file.Record)
	if err != nil {
		return nil, errors.New(err.Error()) // a line that is refused here is no fault of the request
	}
	seat := core.Nobody
	for p, key := range file.Keys {
		if subtle.ConstantTimeCompare([]byte(key), []byte(r.URL.Query().Get("key"))) == 1 {
			seat = core.Player(p)
		}
	}
	if r.Method == http.MethodPost {
		if err = game.Play(seat, string(line)); err == nil {
			err = s.store(r.PathValue("id"), file.Keys, game)
		}
	}
	return game.View(seat), err
}

// store replaces a game's file in one step.
func (s *server) store(id string, keys [2]string, game *record.Game) error {
	data, err := json.Marshal(map[string]any{"keys": keys, "record": game})
	if err == nil {
		err = s.games.WriteFile(id+".tmp", data, 0o600)
	}
	if err != nil {
		return err
	}
	return s.games.Rename(id+".tmp", id+".json")
}
