package web

import (
	"context"
	"net/http"

	"github.com/coder/websocket"
)

// socket sends what `events` does over a WebSocket. A browser allows six connections to a host, and
// does not count these among them.
func (s *Server) socket(w http.ResponseWriter, r *http.Request, l *link) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }() // an error means that the browser has gone
	ctx := conn.CloseRead(r.Context())
	s.follow(ctx, l, func(data []byte) bool {
		ctx, cancel := context.WithTimeout(ctx, slowestWrite)
		defer cancel()
		if data == nil {
			return conn.Ping(ctx) == nil
		}
		return conn.Write(ctx, websocket.MessageText, data) == nil
	})
}
