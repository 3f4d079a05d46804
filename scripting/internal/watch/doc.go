// Package watch waits for the files in a folder to be saved.
//
// The system's events make it quick, and a slow look at every file makes it sure. Events can be missing
// in many ways (a network drive, a full table of watches, a link's target, a folder that has been
// renamed), and none of those is told apart: the next look finds the change, and sets the events up afresh.
package watch
