// Package packfile takes a snapshot of the text files of a pack, and says what each is for.
//
// It reads only regular files, only inside the pack, and only within the limits that it declares.
// A Snapshot and its Files are immutable, so packs that differ by an overlay share the rest.
package packfile
