package sandbox

import "strings"

// Missing returns what to do instead of a name that other Luas have and scripts do not, such as "os",
// "os.time" or "math.random". It returns "" for any other name.
func Missing(name string) (hint string) {
	switch name {
	case "os":
		return "a script cannot reach the computer or its clock; for the time in the game, read ctx.turn"
	case "io":
		return "a script cannot reach files; use print to write to the log, and [values] for a card's numbers"
	case "require", "dofile", "loadfile", "module", "package":
		return `put shared code in lib/name.lua, and write: local name = use "name"`
	case "load", "loadstring", "string.dump":
		return "a script cannot make code from text; write a function"
	case "pcall", "xpcall":
		return "an error always undoes the whole move; test with if before you act"
	case "setmetatable", "getmetatable", "newproxy":
		return "scripts have no metatables; use plain tables and functions"
	case "rawget", "rawset", "rawequal", "rawlen":
		return "scripts have no metatables, so write t[key], a == b or #t"
	case "_G", "_ENV", "getfenv", "setfenv":
		return `name each variable directly; share code with use "name"`
	case "coroutine":
		return "a question such as ctx.you:choose waits for its answer by itself; for a later effect, use ctx:later"
	case "debug":
		return "use print to write to the log"
	case "collectgarbage", "gcinfo":
		return "memory is managed for you; remove this"
	case "_VERSION":
		return "scripts are always Lua 5.1"
	case "arg":
		return "write ... for a function's extra arguments, or {...} for a list of them"
	case "math.random", "math.randomseed":
		return "use ctx:random, which follows the game's seed so that a game can be replayed"
	case "math.sin", "math.cos", "math.tan", "math.asin", "math.acos", "math.atan", "math.atan2",
		"math.sinh", "math.cosh", "math.tanh", "math.deg", "math.rad":
		return "trigonometry differs between computers; list the numbers that you need in a table"
	case "math.frexp", "math.ldexp":
		return "multiply or divide by 2 ^ n"
	case "math.mod":
		return "write a % b, or math.fmod(a, b)"
	case "math.round":
		return "write math.floor(x + 0.5)"
	case "string.gsub", "string.gmatch", "string.gfind", "string.match":
		return "patterns can run for too long; use string.find(s, text, 1, true) and string.sub"
	case "table.foreach", "table.foreachi":
		return "write a for loop with pairs or ipairs"
	case "table.setn":
		return "a list keeps its own length; read it with #list"
	case "table.unpack":
		return "in Lua 5.1 it is unpack(list)"
	case "table.pack":
		return "in Lua 5.1, write {...}"
	}
	if library, _, isMember := strings.Cut(name, "."); isMember {
		return Missing(library)
	}
	return ""
}
