// Package tomlfile reads a TOML file into tables that know the line of each key.
//
// The text is cut into statements, and the TOML library decodes each alone. So a fault costs only
// its own statement, one run reports them all, and nesting is bounded before the library sees it.
// Keys keep their letter case and their order, and no key replaces another. A File is immutable.
//
// [Set] changes one key in the text of a file, and keeps its comments and layout.
package tomlfile
