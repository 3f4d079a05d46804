// Package lint finds the mistakes inside a script's functions without running them.
//
// [Scan] walks the syntax tree once. It follows ctx through fields, methods and locals that are never
// reassigned, and keeps only [Facts], which do not depend on the pack and are cached with the compiled
// script. [Facts.Check] then holds them against one pack's fields, zones, keywords, values and settings.
// The facts also answer what others would ask of the source: the line of a key, and the counters, keywords
// and permissions that a script names.
//
// What it cannot follow it leaves alone, for the bindings to check when it runs.
package lint
