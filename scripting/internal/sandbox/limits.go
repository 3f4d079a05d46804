package sandbox

// Limits on a source file.
const (
	maxSource    = 256 << 10 // bytes
	maxNesting   = 200       // levels of the syntax tree
	maxLocals    = 200       // in one function, as in Lua 5.1
	maxRegisters = 250       // as in Lua 5.1
	maxUpvalues  = 61        // Lua 5.1's 60, and the environment
	maxFaults    = 20        // reported for one file
)

// Limits on a running script.
const (
	defaultSteps = 1_000_000
	maxCalls     = 1000    // nested calls
	maxStack     = 1 << 17 // values held by all those calls
	maxValues    = 8000    // in one argument or result list, as in Lua 5.1
	maxString    = 1 << 20 // bytes
	maxKey       = 1000    // bytes of a string that is a table's key
	maxMessage   = 2000    // bytes of a script's own error message
)

// Prices in steps, beyond the one that every instruction takes. They keep a step under about 100
// bytes and 300 nanoseconds.
const (
	tableSteps    = 2  // an empty table
	firstKeySteps = 3  // the two maps behind a constructor's named fields
	fieldSteps    = 1  // each of those fields
	newKeySteps   = 6  // a key added later, which may be the one that makes the maps
	bytesPerStep  = 64 // making or comparing a string
	scanPerStep   = 8  // going through a string byte by byte
	skipsPerStep  = 8  // passing over empty list slots
	powerSteps    = 8  // a logarithm, or a power that is more than a few multiplications
)
