package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"net/http"

	"github.com/jutsu/jutsu/core"
	"github.com/jutsu/jutsu/scripting/notation"
)

// handler answers with JSON, or with an error as far as a player may know it.
type handler func(*http.Request) (any, error)

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch reply, err := h(r); {
	case err == nil:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(reply)
	case errors.Is(err, core.ErrIllegal), errors.Is(err, notation.ErrUnclear), errors.Is(err, notation.ErrCheck):
		http.Error(w, err.Error(), http.StatusBadRequest)
	case errors.Is(err, fs.ErrNotExist):
		http.NotFound(w, r)
	default:
		log.Print(err) // a script's fault can name a hidden card
		http.Error(w, "the server has a fault", http.StatusInternalServerError)
	}
}
