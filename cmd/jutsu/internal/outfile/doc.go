// Package outfile writes the files that a command makes.
//
//	page := outfile.Marked("a report", `<meta name="generator" content="jutsu report">`)
//	err := outfile.Check(name, page) // before the long work
//	err = outfile.Write(name, page, data)
//
// The invariants:
//   - A file is replaced only if it is empty, or of the [Kind] that is being written.
//   - A write that fails leaves no cut-off file. Outside Windows, it leaves the old file whole.
//   - A new file's mode follows the umask, a replaced file keeps its mode, and a link stays a link.
//   - An error names the file and the cause, and is ready to be shown.
package outfile
