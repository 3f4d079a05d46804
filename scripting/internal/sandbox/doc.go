// Package sandbox runs Lua 5.1 that is safe, correct and deterministic. It knows no cards.
//
// The parser, the values and the virtual machine are gopher-lua's. Its code generator is not used,
// because it gets ordinary programs wrong (miscompile_test.go holds the cases). The generator here
// emits a small subset of the same instructions, and turns every operation whose cost or result the
// machine cannot be trusted with into a call of a Go operator.
//
// Invariants:
//   - A script reaches nothing but its arguments, the globals in [Builtins] and what the host gives it.
//   - A step stands for a bounded amount of time and of memory, so the step budget bounds both.
//   - The result of a call, and the steps it takes, depend only on the function and on what Go
//     functions return to it: never on the machine, or on what else the [VM] has run.
//   - Every write to a table, an outer local or a global passes the check that [VM.Freeze] arms.
//   - No upvalue stays open. A closure copies the locals it uses, and a local that is both captured
//     and assigned lives in a cell. A call can therefore be abandoned at any instruction.
//   - A script's failure is a [*Fault] with a file and a line, and leaves the VM usable.
package sandbox
