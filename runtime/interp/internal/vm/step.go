package vm

import (
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// step does an instruction for which execute has no fast path, whatever its operands.
func (m *Machine) step(f *frame, in *Instruction) (err error) {
	r, a := m.stack[f.base:], &m.Account
	var result value.Value
	switch in.Opcode {
	case LoadTuple:
		result, err = f.routine.Constants[in.B], a.Work(int64(in.N))
	case GetGlobal, GetBoxed, GetCaptured:
		return resolve.NoValueYet(f.site().Text())
	case GetSubmitted:
		if result = f.function.Module.Submission.Globals[in.B]; result.IsUnset() {
			return resolve.NoValueYet(f.site().Text())
		}
	case SetGlobal:
		return m.assign(f.function.Module, int(in.B), r[in.A])
	case SetSubmitted:
		return m.assign(f.function.Module.Submission, int(in.B), r[in.A])
	case SetCaptured:
		variable := f.function.Captured[in.B]
		if err = a.MayChange(variable.Value()); err == nil {
			variable.Content = r[in.A]
		}
		return err
	case Box:
		result, err = value.NewVariable(a, r[in.A])
	case MakeFunction:
		result, err = makeFunction(a, f.routine.Functions[in.B], f.function, r)
	case MakeBuiltin:
		var function *value.Function
		function, err = value.NewFunction(a, f.routine.Natives[in.B], 0, f.function.Module)
		result = function.Value()

	case Binary, Add, Subtract, Multiply, Divide, Bitwise:
		result, err = value.Binary(a, in.Operator, r[in.B], r[in.C])
	case AddInt, SubtractInt, MultiplyInt, DivideInt:
		result, err = value.Binary(a, in.Operator, r[in.B], value.Int(int64(in.C)))
	case Unary:
		result, err = value.Unary(in.Operator, r[in.B])
	case Not:
		result = value.Bool(!r[in.B].Truth())
	case Abs:
		result, err = f.routine.Natives[in.C].call(m, r[in.B:in.B+1])
	case Extreme:
		base := f.base // the second argument may be a key, whose calls can move the frame and the stack
		m.Module = f.function.Module
		result, err = f.routine.Natives[in.N].Run(m, []value.Value{r[in.B], r[in.C]})
		r = m.stack[base:]

	case JumpIf:
		f.jumpIf(r[in.A].Truth() == (in.N != 0), in)
		return nil
	case JumpIfGiven:
		f.jumpIf(!r[in.A].IsUnset(), in)
		return nil
	case JumpIfHolds:
		found, err := value.Contains(a, r[in.B], r[in.A])
		f.jumpIf(err == nil && (found == (in.Operator == value.In)) == (in.N != 0), in)
		return err
	case JumpIfOrdered:
		return f.jumpIfOrdered(a, in, r[in.A], r[in.B])
	case JumpIfOrderedInt:
		return f.jumpIfOrdered(a, in, r[in.A], value.Int(int64(in.B)))
	case StartRange:
		numbers, err := value.MakeRange(r[in.A : in.A+in.B])
		state := r[in.A:]
		state[rangeNext], state[rangeLeft], state[rangeStep] = value.Int(numbers.Start), value.Int(int64(numbers.Count)), value.Int(numbers.Step)
		return err
	case StartItems:
		*(*value.Cursor)(r[in.A:]), err = value.Iterate(a, r[in.A])
		return err
	case NextItem:
		item, ok, err := (*value.Cursor)(r[in.A:]).Next(a)
		if !ok {
			return err
		}
		r[in.A+loopItem], a.Fuel = item, a.Fuel-int64(in.N)
		fallthrough
	case Loop, NextInRange, NextRow, NextNumbered:
		err = a.Work(0)
		f.jumpIf(err == nil, in)
		return err

	case MakeListForRange:
		r[in.B], err = value.ListWithRoom(a, min(uint64(r[in.A+rangeLeft].Int()), uint64(in.C)))
		return err
	case MakeListForItems:
		r[in.B], err = value.ListWithRoom(a, min((*value.Cursor)(r[in.A:]).Remaining()/uint64(in.N), uint64(in.C)))
		return err

	case MakeList:
		result, err = value.ListFrom(a, r[in.B:in.B+in.C])
	case MakeTuple, MakeKey:
		result, err = value.TupleFrom(a, r[in.B:in.B+in.C])
	case MakePair:
		result, err = value.TupleFrom(a, []value.Value{r[in.B], r[in.C]})
	case MakeMap:
		result, err = value.NewMapFor(a, int(in.B))
	case MakeSet:
		result, err = value.NewSet(a)
	case GetIndex:
		result, err = value.Index(a, r[in.B], r[in.C])
	case GetOr:
		if !r[in.B].Is(value.KindMap) {
			_, err = f.routine.Natives[in.N].call(m, r[in.B:in.B+1]) // which words the error
			return err
		}
		var found bool
		if result, found, err = r[in.B].Map().Get(a, r[in.C]); !found {
			return err
		}
	case SetIndex:
		return value.SetIndex(a, r[in.B], r[in.C], r[in.A])
	case GetIndexInt:
		result, err = value.Index(a, r[in.B], value.Int(int64(in.C)))
	case Unpack:
		return value.Unpack(a, r[in.B], r[in.A:in.A+in.C])
	case Len:
		var n int64
		n, err = value.Len(a, r[in.B])
		result = value.Int(n)
	case Push:
		return value.Push(a, r[in.A], r[in.B])
	case Pop:
		result, err = value.Pop(a, r[in.B])

	case Call:
		return m.enter(f.base+int(in.A)+1, int(in.B))
	}
	if err == nil { // the register may be a variable, which the error is about to show
		r[in.A] = result
	}
	return err
}

// assign gives a global a value, if the running code may.
func (m *Machine) assign(module *value.Module, slot int, v value.Value) error {
	if m.Stamp != 0 {
		if err := m.MayAssign(module, slot); err != nil {
			return err
		}
	}
	module.Globals[slot] = v
	return nil
}

// callNative does a CallNative. Inlined, it would push the state of execute out of the processor's registers.
//
//go:noinline
func (m *Machine) callNative(f *frame, in *Instruction) error {
	if module := f.function.Module; m.Module != module {
		m.Module = module
	}
	base := f.base // a call back into the script may move both the frame and the stack
	native, args := f.routine.Natives[in.C], m.stack[base+int(in.B):][:in.N]
	if i := native.misfit(args); i >= 0 { // as native.call does, without its cost
		return WrongType(native.Name, native.Needs[i].What, args[i])
	}
	result, err := native.Run(m, args)
	if err == nil {
		m.stack[base+int(in.A)] = result
	}
	return err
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

func makeFunction(a *value.Account, routine *Routine, maker *value.Function, r []value.Value) (value.Value, error) {
	function, err := value.NewFunction(a, routine, len(routine.Captures), maker.Module)
	for i, capture := range routine.Captures {
		if capture.Local {
			function.Captured[i] = r[capture.Index].Variable()
		} else {
			function.Captured[i] = maker.Captured[capture.Index]
		}
	}
	return function.Value(), err
}
