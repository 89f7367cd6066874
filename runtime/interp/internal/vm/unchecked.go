package vm

import (
	"unsafe"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Checking each register's and instruction's index takes a third of the time of
// a tight loop, so sprint reaches them by address. That is safe because Finish
// has checked every instruction once, and a frame is entered only when the
// stack has room for all its registers.

// window is a frame's registers.
type window struct{ first *value.Value }

func (w window) at(register int32) *value.Value {
	return (*value.Value)(unsafe.Add(unsafe.Pointer(w.first), uintptr(register)*value.Size))
}

// plus returns the instruction that stands so many further on.
func (in *Instruction) plus(count int32) *Instruction {
	return (*Instruction)(unsafe.Add(unsafe.Pointer(in), int(count)*int(unsafe.Sizeof(*in))))
}

// index returns an instruction's place in its routine's code.
func (in *Instruction) index(code []Instruction) int {
	return int((uintptr(unsafe.Pointer(in)) - uintptr(unsafe.Pointer(&code[0]))) / unsafe.Sizeof(*in))
}

// Finish readies a routine whose code is complete, from its Enter to a last
// Return. It turns the target of each jump into a distance, and panics if any
// instruction could reach outside the routine's code or registers.
func (r *Routine) Finish() {
	sound := r.Code[0].Opcode == Enter && r.Code[len(r.Code)-1].Opcode == Return
	for i := range r.Code {
		in := &r.Code[i]
		registers, jumps := in.reach()
		for _, register := range registers {
			sound = sound && register >= 0 && int(register) < r.Registers
		}
		if jumps {
			sound = sound && in.C > 0 && int(in.C) < len(r.Code)
			in.C -= int32(i) + 1
		}
	}
	if !sound {
		panic("the compiler made unsound code for " + r.Name)
	}
}

// reach returns the registers that sprint may touch for an instruction, and whether it jumps.
func (in *Instruction) reach() (registers [3]int32, jumps bool) {
	switch in.Opcode {
	case Enter, Jump, Loop:
		return registers, in.Opcode != Enter
	case NextInRange, NextItem:
		return [3]int32{in.A, in.A + rangeItem}, true
	case JumpIf, JumpIfGiven, JumpIfOrderedInt:
		return [3]int32{in.A}, true
	case JumpIfOrdered, JumpIfHolds:
		return [3]int32{in.A, in.B}, true
	case Add, Subtract, Multiply, Divide, Bitwise, GetIndex, SetIndex:
		return [3]int32{in.A, in.B, in.C}, false
	case Move, GetBoxed, SetBoxed, AddInt, SubtractInt, MultiplyInt, DivideInt, Len, Push:
		return [3]int32{in.A, in.B}, false
	}
	return [3]int32{in.A}, false
}
