// Browser is a page that loads a pack and plays it against a bot, with no server.
//
//	go run ./examples/browser site
//
// That writes the folder site: open its index.html, or put it on any web host.
//
// The package is two programs. Compiled for js/wasm, it is the engine that the page calls (main_js.go and
// table.go). Compiled for anything else, it builds that engine and writes the site (main.go).
package main
