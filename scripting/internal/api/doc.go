// Package api describes the Lua vocabulary once, as data. The bindings, the checks of `jutsu check`,
// the editor's stubs and the reference page all read it, so they cannot drift apart.
//
// A type is a LuaCATS expression over Lua's own types, the names of [Objects], [Tables] and [Enums],
// and the opaque [Values]. Nothing here is changed after start-up.
package api
