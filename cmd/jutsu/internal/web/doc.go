// Package web is the browser table of `jutsu serve`: an HTTP server around an evening of playtest
// sessions, and the embedded page. It holds no rule of the game.
//
// Its routes and their JSON are kept from release to release: they gain keys, and lose none.
//
// The invariants:
//   - Every route lies under a link's token, and the token alone decides who is asking.
//   - All that a link is sent about the game comes from the session as its viewer sees it.
//   - A click names the version of the game that it was made on, and is refused on any other.
//   - A link lasts for the whole evening, and a new game needs the consent of each person who plays.
//   - Each stream starts with the whole table and log, so the page keeps nothing that could be lost.
//   - Only the judge's link makes the session write a file, and no request names a file to read.
package web
