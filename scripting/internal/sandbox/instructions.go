package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// An instruction of gopher-lua is, from the high bits, an opcode (6 bits) and the operands A (8), C (9)
// and B (9). A wide operand takes the place of C and B.
const (
	maxOperand  = 1<<9 - 1
	constantBit = 1 << 8 // in B or C: a constant rather than a register
	maxWide     = 1<<18 - 1
	jumpBias    = maxWide >> 1
	allValues   = -1 // as a number of arguments or results: however many there are
)

var cellSlot lua.LValue = lua.LNumber(1)

func decode(instruction uint32) (op, a, b, c int) {
	return int(instruction >> 26), int(instruction >> 18 & 0xff), int(instruction & maxOperand), int(instruction >> 9 & maxOperand)
}

func (c *compiler) emitWord(word uint32) int {
	c.code, c.lines = append(c.code, word), append(c.lines, c.line)
	return len(c.code) - 1
}

func (c *compiler) emitWide(op, a, wide int) int {
	if wide < 0 || wide > maxWide {
		c.refuse("this function is too long", "split it into smaller functions")
	}
	return c.emitWord(uint32(op)<<26 | uint32(a)<<18 | uint32(wide))
}

func (c *compiler) emit(op, a, b, cc int) { c.emitWide(op, a, cc<<9|b) }

// pay spends steps on the instruction that follows.
func (c *compiler) pay(steps int) {
	for range steps {
		c.emit(lua.OP_NOP, 0, 0, 0)
	}
}

// name records how the source spells the operands of the last instruction.
func (c *compiler) name(operands ...string) {
	for len(operands) > 0 && operands[len(operands)-1] == "" {
		operands = operands[:len(operands)-1]
	}
	for _, operand := range operands {
		c.operands = append(c.operands, lua.DbgCall{Pc: len(c.code) - 1, Name: operand})
	}
}

// jump emits a jump that aim or land completes.
func (c *compiler) jump() int { return c.emitWide(lua.OP_JMP, 0, 0) }

func (c *compiler) aim(jump, target int) {
	wide := target - jump - 1 + jumpBias
	if wide < 0 || wide > maxWide {
		c.refuse("this block is too long", "split it into smaller functions")
	}
	c.code[jump] |= uint32(wide)
}

// land makes the jumps arrive at the next instruction.
func (c *compiler) land(jumps ...int) {
	for _, jump := range jumps {
		c.aim(jump, len(c.code))
	}
}

func (c *compiler) reserve() int {
	if c.free == maxRegisters {
		c.refuse("this line holds too many values at once", "put them in a table, or split the line")
	}
	c.free++
	c.registers = max(c.registers, c.free)
	return c.free - 1
}

// constant returns the index of a constant. Only those that fit in an operand are worth sharing.
func (c *compiler) constant(v lua.LValue) int {
	if i := slices.Index(c.constants[:min(len(c.constants), constantBit)], v); i >= 0 {
		return i
	}
	c.constants = append(c.constants, v)
	return len(c.constants) - 1
}

func (c *compiler) pushConstant(v lua.LValue) int {
	r := c.reserve()
	c.emitWide(lua.OP_LOADK, r, c.constant(v))
	return r
}

// constantOperand returns an operand for a constant, which may take a register.
func (c *compiler) constantOperand(v lua.LValue) int {
	i := c.constant(v)
	if i < constantBit {
		return i | constantBit
	}
	r := c.reserve()
	c.emitWide(lua.OP_LOADK, r, i)
	return r
}

// emitCall calls the function in register base, and leaves its results there.
func (c *compiler) emitCall(op, base, args, results int) {
	c.pay(results / skipsPerStep)
	c.emit(op, base, args+1, results+1)
	c.free = base
	for range results {
		c.reserve()
	}
}

// operate calls the operator in register base with everything above it.
func (c *compiler) operate(base, results int) {
	c.emitCall(lua.OP_CALL, base, c.free-base-1, results)
}
