package vm

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// step does the instruction at which sprint stopped, whatever its operands.
func (m *Machine) step() (err error) {
	f := &m.frames[len(m.frames)-1]
	in, r, a := f.at, m.stack[f.base:], &m.Account
	var result value.Value
	switch in.Opcode {
	case GetGlobal, GetBoxed, GetCaptured:
		return NoValueYet(f.site().Text())
	case GetSubmitted:
		if result = f.function.Module.Submission.Globals[in.B]; result.IsUnset() {
			return NoValueYet(f.site().Text())
		}
	case SetSubmitted:
		f.function.Module.Submission.Globals[in.B] = r[in.A]
		return nil
	case Box:
		result, err = value.NewVariable(a, r[in.A])
	case MakeFunction:
		result, err = makeFunction(a, f.routine.Functions[in.B], f.function, r)
	case MakeBuiltin:
		result, err = value.NewFunction(a, f.routine.Natives[in.B], nil, f.function.Module)

	case Binary, Add, Subtract, Multiply, Divide, Bitwise:
		result, err = value.Binary(a, in.Operator, r[in.B], r[in.C])
	case AddInt, SubtractInt, MultiplyInt, DivideInt:
		result, err = value.Binary(a, in.Operator, r[in.B], value.Int(int64(in.C)))
	case Unary:
		result, err = value.Unary(in.Operator, r[in.B])
	case Not:
		result = value.Bool(!r[in.B].Truth())

	case JumpIf:
		f.jumpIf(r[in.A].Truth() == (in.N != 0), in)
		return nil
	case JumpIfGiven:
		f.jumpIf(!r[in.A].IsUnset(), in)
		return nil
	case JumpIfHolds:
		holds, err := value.Holds(a, in.Operator, r[in.A], r[in.B])
		f.jumpIf(err == nil && holds == (in.N != 0), in)
		return err
	case JumpIfOrdered:
		return f.jumpIfOrdered(a, in, r[in.A], r[in.B])
	case JumpIfOrderedInt:
		return f.jumpIfOrdered(a, in, r[in.A], value.Int(int64(in.B)))
	case Loop, StartRange, NextInRange, StartItems, NextItem:
		return f.loop(a, in, r)

	case MakeList, MakeTuple:
		result, err = makeSequence(a, in.Opcode, r[in.B:in.B+in.C])
	case MakeMap:
		result, err = value.NewMap(a)
	case MakeSet:
		result, err = value.NewSet(a)
	case GetIndex:
		result, err = value.Index(a, r[in.B], r[in.C])
	case SetIndex:
		return value.SetIndex(a, r[in.B], r[in.C], r[in.A])
	case Unpack:
		return value.Unpack(a, r[in.B], r[in.A:in.A+in.C])
	case Len:
		var n int64
		n, err = value.Len(a, r[in.B])
		result = value.Int(n)
	case Push:
		return value.Push(a, r[in.A], r[in.B])

	case Call:
		return m.enter(f.base+int(in.A)+1, int(in.B))
	case CallNative:
		m.Module = f.function.Module
		base := f.base
		result, err = f.routine.Natives[in.C].Run(m, r[in.B:in.B+int32(in.N)])
		r = m.stack[base:] // a call back into the script may have moved the stack
	}
	if err == nil { // the register may be a variable, which the error is about to show
		r[in.A] = result
	}
	return err
}

// NoValueYet returns the error for reading a variable before its let has run.
func NoValueYet(name string) error {
	return fault.Hinted("move its let up, before it is used", "%s has no value yet: its let has not run", name)
}

func (f *frame) jumpIf(jumps bool, in *Instruction) {
	if jumps {
		f.at = in.plus(in.C)
	}
}

func (f *frame) jumpIfOrdered(a *value.Account, in *Instruction, x, y value.Value) error {
	holds, err := value.Holds(a, in.Operator, x, y)
	f.jumpIf(err == nil && holds == (in.N == in.Operator.Outcomes()), in)
	return err
}

// loop does the instructions that start a loop or its next turn.
func (f *frame) loop(a *value.Account, in *Instruction, r []value.Value) (err error) {
	switch in.Opcode {
	case StartRange:
		numbers, err := value.MakeRange(r[in.A : in.A+in.B])
		state := r[in.A:]
		state[rangeNext], state[rangeStep] = value.Int(numbers.Start), value.Int(numbers.Step)
		state[rangeLeft] = value.Int(int64(numbers.Count))
		return err
	case StartItems:
		*(*value.Cursor)(r[in.A:]), err = value.Iterate(a, r[in.A])
		return err
	case NextInRange: // sprint found a number left, but no fuel
		state := r[in.A:]
		state[rangeItem] = state[rangeNext]
		state[rangeNext].SetInt(state[rangeNext].Int() + state[rangeStep].Int())
		state[rangeLeft].SetInt(state[rangeLeft].Int() - 1)
	case NextItem:
		item, ok, err := (*value.Cursor)(r[in.A:]).Next(a)
		if !ok {
			return err
		}
		r[in.A+rangeItem] = item
	}
	err = a.Work(int64(in.N))
	f.jumpIf(err == nil, in)
	return err
}

func makeFunction(a *value.Account, routine *Routine, maker *value.Function, r []value.Value) (value.Value, error) {
	captured := make([]*value.Variable, len(routine.Captures))
	for i, capture := range routine.Captures {
		if capture.Local {
			captured[i] = r[capture.Index].Variable()
		} else {
			captured[i] = maker.Captured[capture.Index]
		}
	}
	return value.NewFunction(a, routine, captured, maker.Module)
}

func makeSequence(a *value.Account, opcode Opcode, from []value.Value) (value.Value, error) {
	items, err := value.MakeItems(a, len(from))
	copy(items, from)
	if opcode == MakeTuple {
		return value.Tuple(items...), err
	}
	return value.NewList(items), err
}
