package web

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// maxRequest is far more than any click or typed line needs.
const maxRequest = 16 << 10

// contentPolicy lets the page load only its own files, and never turn a string into markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// ServeHTTP turns away a request for another host or from another origin, and routes the rest.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "same-origin") // the URL holds the token
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	switch {
	case !s.answersTo(r.Host):
		http.Error(w, "This table does not answer to that host name. Use a link as it was printed, or start it with --addr NAME:PORT.", http.StatusForbidden)
	case !sameOrigin(r):
		http.Error(w, "This table takes requests from its own page only.", http.StatusForbidden)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// answersTo accepts localhost, the name that the server was given, and IP addresses. Another site
// can point its own name at this machine, but its requests then carry that name.
func (s *Server) answersTo(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if ip, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		return ip.IsLoopback() || s.options.Remote
	}
	return host != "" && (strings.EqualFold(host, "localhost") || strings.EqualFold(host, s.options.Host))
}

// sameOrigin accepts a request with no Origin, which browsers leave out only when they read.
func sameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin != "" && !strings.EqualFold(origin, "http://"+r.Host) && !strings.EqualFold(origin, "https://"+r.Host) {
		return false
	}
	return r.Method != http.MethodPost || slices.Contains([]string{"", "same-origin"}, r.Header.Get("Sec-Fetch-Site"))
}

// linked finds the link whose token is in the path.
func (s *Server) linked(handle func(http.ResponseWriter, *http.Request, *link)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		links := s.links
		s.mu.Unlock()
		for _, l := range links {
			if subtle.ConstantTimeCompare([]byte(r.PathValue("token")), []byte(l.token)) == 1 {
				handle(w, r, l)
				return
			}
		}
		unknownLink(w, r)
	}
}

func unknownLink(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "There is no table at this link. Open one that `jutsu serve` printed; they change each time it starts.", http.StatusNotFound)
}

// readRequest decodes one small JSON object. If it cannot, it gives the status to answer with.
func readRequest(w http.ResponseWriter, r *http.Request) (req request, status int, err error) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return req, http.StatusUnsupportedMediaType, errors.New("a request must be application/json")
	}
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&req); err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return req, http.StatusOK, nil
		} else if err == nil {
			err = errors.New("more follows its end")
		}
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return req, http.StatusRequestEntityTooLarge, fmt.Errorf("a request may hold at most %d bytes", maxRequest)
	}
	return req, http.StatusBadRequest, fmt.Errorf("cannot read the request: %w", err)
}
