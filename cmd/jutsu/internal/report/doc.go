// Package report shows the results of sim, compare, rank and tune: as text, as JSON, or as one web page.
//
// The text and the page are two renderings of one outline, so they say the same. Each names the bots,
// gives every rate with its interval, and says in words when the games cannot tell. The page needs no
// other file, no network and no script. What a pack wrote is escaped in both.
package report
