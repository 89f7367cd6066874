package vm

import (
	"fmt"
	"unsafe"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// execute reaches registers and instructions by address. With Go's check of each
// index, a loop of int arithmetic takes 1.6 times as long and one over a list 1.4
// times; code that mostly calls, or makes strings, is as fast either way.
//
// It is safe because Finish has checked every instruction once, and a frame is
// entered only when the stack has room for all its registers.

// window is a frame's registers.
type window struct{ first *value.Value }

func (w window) at(register int32) *value.Value {
	return (*value.Value)(unsafe.Add(unsafe.Pointer(w.first), uintptr(register)*unsafe.Sizeof(*w.first)))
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
	sound := r.Code[0].Opcode == Enter && r.Code[len(r.Code)-1].Opcode == Return && len(r.Params) <= r.Registers
	for i := range r.Code {
		in := &r.Code[i]
		spans, jumps := in.reach()
		for _, span := range spans {
			sound = sound && span.first >= 0 && span.count >= 0 && (span.count == 0 || int64(span.first)+int64(span.count) <= int64(r.Registers))
		}
		if jumps {
			sound = sound && in.C > 0 && int(in.C) < len(r.Code)
			in.C -= int32(i) + 1
		}
	}
	for _, function := range r.Functions { // a top level runs only once
		function.countRegisters()
	}
	if !sound {
		panic("the compiler made unsound code for " + r.Name)
	}
}

// registerSpan is so many registers in a row.
type registerSpan struct{ first, count int32 }

// uses is the registers of an instruction.
type uses [3]registerSpan

// reach returns the registers that an instruction uses, and whether it jumps. It has no
// default: an opcode that is not listed here cannot get past Finish, and a test tries them all.
func (in *Instruction) reach() (spans uses, jumps bool) {
	a, b, c := registerSpan{in.A, 1}, registerSpan{in.B, 1}, registerSpan{in.C, 1}
	switch in.Opcode {
	case Enter:
		return uses{}, false
	case Jump, Loop:
		return uses{}, true
	case JumpIf, JumpIfGiven, JumpIfOrderedInt:
		return uses{a}, true
	case JumpIfOrdered, JumpIfHolds:
		return uses{a, b}, true
	case StartRange, StartItems:
		return uses{{in.A, loopItem}}, false
	case NextInRange, NextItem:
		return uses{{in.A, loopItem + 1}}, true
	case NextNumbered:
		return uses{{in.A, loopItem + 2}}, true
	case NextRow:
		return uses{{in.A, loopItem}, {in.A + loopItem, in.B}}, true
	case MakeListForRange, MakeListForItems:
		return uses{{in.A, loopItem}, b}, false
	case LoadInt, LoadConst, LoadTuple, GetGlobal, SetGlobal, GetSubmitted, SetSubmitted, Box, GetCaptured, SetCaptured,
		MakeFunction, MakeBuiltin, MakeMap, MakeSet, Return:
		return uses{a}, false
	case Move, GetBoxed, SetBoxed, AddInt, SubtractInt, MultiplyInt, DivideInt, Unary, Not, Abs, GetIndexInt, Len, Push, Pop:
		return uses{a, b}, false
	case Binary, Add, Subtract, Multiply, Divide, Bitwise, Extreme, MakePair, GetIndex, GetOr, SetIndex:
		return uses{a, b, c}, false
	case MakeList, MakeTuple, MakeKey:
		return uses{a, {in.B, in.C}}, false
	case Unpack:
		return uses{{in.A, in.C}, b}, false
	case Call:
		return uses{a, {in.A + 1, in.B}}, false
	case CallNative:
		return uses{a, {in.B, int32(in.N)}}, false
	}
	panic(fmt.Sprintf("opcode %d is missing from reach", in.Opcode))
}
