package vm

import "github.com/gridlang/gridlang/runtime/interp/internal/value"

// execute runs the top frame until a return leaves only floor frames.
func (m *Machine) execute(floor int) error {
	defer func(outer int) { m.floor = outer }(m.floor)
	m.floor = floor
	for m.sprint() {
		if err := m.step(); err != nil {
			return err
		}
	}
	return nil
}

// sprint runs instructions for as long as each can take a quick way: ints,
// lists, plain calls, and fuel to spare. It returns true at the first that
// cannot, leaving it for step, and false when the frames are down to the floor.
//
// It calls no function that is not inlined, which lets Go keep its state in
// the processor's registers. A case ends in continue if it has done its
// instruction; one that falls out of the switch must have changed nothing.
func (m *Machine) sprint() bool {
	f := &m.frames[len(m.frames)-1]
	in, r := f.at, window{&m.stack[f.base]}
	for {
		in = in.plus(1)
		switch in.Opcode {
		case Move:
			*r.at(in.A) = *r.at(in.B)
			continue
		case LoadInt:
			r.at(in.A).SetInt(int64(in.B))
			continue
		case LoadConst:
			*r.at(in.A) = f.routine.Constants[in.B]
			continue
		case GetGlobal:
			if v := f.function.Module.Globals[in.B]; !v.IsUnset() {
				*r.at(in.A) = v
				continue
			}
		case SetGlobal:
			f.function.Module.Globals[in.B] = *r.at(in.A)
			continue
		case GetBoxed:
			if v := r.at(in.B).Variable().Content; !v.IsUnset() {
				*r.at(in.A) = v
				continue
			}
		case SetBoxed:
			r.at(in.B).Variable().Content = *r.at(in.A)
			continue
		case GetCaptured:
			if v := f.function.Captured[in.B].Content; !v.IsUnset() {
				*r.at(in.A) = v
				continue
			}
		case SetCaptured:
			f.function.Captured[in.B].Content = *r.at(in.A)
			continue

		case Add:
			x, y := *r.at(in.B), *r.at(in.C)
			if n, fits := value.AddInts(x.Int(), y.Int()); fits && x.IsInt() && y.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case AddInt:
			x := *r.at(in.B)
			if n, fits := value.AddInts(x.Int(), int64(in.C)); fits && x.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case Subtract:
			x, y := *r.at(in.B), *r.at(in.C)
			if n, fits := value.SubtractInts(x.Int(), y.Int()); fits && x.IsInt() && y.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case SubtractInt:
			x := *r.at(in.B)
			if n, fits := value.SubtractInts(x.Int(), int64(in.C)); fits && x.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case Multiply:
			x, y := *r.at(in.B), *r.at(in.C)
			if n, fits := value.MultiplyInts(x.Int(), y.Int()); fits && x.IsInt() && y.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case MultiplyInt:
			x := *r.at(in.B)
			if n, fits := value.MultiplyInts(x.Int(), int64(in.C)); fits && x.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}
		case Divide:
			if x, y := *r.at(in.B), *r.at(in.C); x.IsInt() && y.IsInt() && x.Int() >= 0 && y.Int() > 0 {
				r.at(in.A).SetInt(divide(in.Operator, x.Int(), y.Int()))
				continue
			}
		case DivideInt:
			if x := *r.at(in.B); x.IsInt() && x.Int() >= 0 {
				r.at(in.A).SetInt(divide(in.Operator, x.Int(), int64(in.C)))
				continue
			}
		case Bitwise:
			x, y := *r.at(in.B), *r.at(in.C)
			if n, fits := bitwise(in.Operator, x.Int(), y.Int()); fits && x.IsInt() && y.IsInt() {
				r.at(in.A).SetInt(n)
				continue
			}

		case Jump:
			in = in.plus(in.C)
			continue
		case JumpIf:
			x := *r.at(in.A)
			if isTrue := x == value.Bool(true); isTrue || x == value.Bool(false) || x.IsInt() {
				if (isTrue || x.IsInt() && x.Int() != 0) == (in.N != 0) {
					in = in.plus(in.C)
				}
				continue
			}
		case JumpIfOrdered:
			if x, y := *r.at(in.A), *r.at(in.B); x.IsInt() && y.IsInt() {
				if outcome(x.Int(), y.Int())&in.N != 0 {
					in = in.plus(in.C)
				}
				continue
			}
		case JumpIfOrderedInt:
			if x := *r.at(in.A); x.IsInt() {
				if outcome(x.Int(), int64(in.B))&in.N != 0 {
					in = in.plus(in.C)
				}
				continue
			}
		case Loop:
			if m.Fuel >= int64(in.N) {
				m.Fuel -= int64(in.N)
				in = in.plus(in.C)
				continue
			}
		case NextInRange:
			next, left := r.at(in.A+rangeNext), r.at(in.A+rangeLeft)
			if left.Int() == 0 {
				continue
			}
			if m.Fuel >= int64(in.N) {
				m.Fuel -= int64(in.N)
				r.at(in.A + rangeItem).SetInt(next.Int())
				next.SetInt(next.Int() + r.at(in.A+rangeStep).Int())
				left.SetInt(left.Int() - 1)
				in = in.plus(in.C)
				continue
			}
		case NextItem:
			if x, at := *r.at(in.A), r.at(in.A+1); x.Is(value.KindList) && m.Fuel >= int64(in.N) {
				if items := x.List().Items; at.Int() < int64(len(items)) {
					m.Fuel -= int64(in.N)
					*r.at(in.A + rangeItem) = items[at.Int()]
					at.SetInt(at.Int() + 1)
					in = in.plus(in.C)
				}
				continue
			}

		case GetIndex:
			if x, key := *r.at(in.B), *r.at(in.C); key.IsInt() {
				if items := x.StoredItems(); uint64(key.Int()) < uint64(len(items)) {
					*r.at(in.A) = items[key.Int()]
					continue
				}
			}
		case SetIndex:
			if x, key := *r.at(in.B), *r.at(in.C); key.IsInt() && x.Is(value.KindList) {
				if items := x.List().Items; uint64(key.Int()) < uint64(len(items)) {
					items[key.Int()] = *r.at(in.A)
					continue
				}
			}
		case Len:
			if x := *r.at(in.B); x.Is(value.KindList) {
				r.at(in.A).SetInt(int64(len(x.List().Items)))
				continue
			}
		case Push:
			if x := *r.at(in.A); x.Is(value.KindList) {
				if list, n := x.List(), len(x.List().Items); n < cap(list.Items) {
					list.Items = list.Items[:n+1]
					list.Items[n] = *r.at(in.B)
					continue
				}
			}

		case Call:
			if !r.at(in.A).Is(value.KindFunction) {
				break
			}
			function, base, depth := r.at(in.A).Function(), f.base+int(in.A)+1, len(m.frames)
			routine, compiled := function.Code.(*Routine)
			if compiled && len(routine.Params) == int(in.B) && m.Fuel >= routine.Cost &&
				base+routine.Registers <= len(m.stack) && depth < cap(m.frames) && depth <= value.MaxDepth {
				m.Fuel -= routine.Cost
				f.at = in
				m.frames = m.frames[:depth+1]
				f = &m.frames[depth]
				f.function, f.routine, f.base = function, routine, base
				in, r = &routine.Code[0], window{&m.stack[base]}
				continue
			}
		case Return:
			m.stack[f.base-1] = *r.at(in.A)
			for i := range int32(f.routine.Registers) { // what the call held must not count as in use, nor stay so
				r.at(i).SetInt(0)
			}
			m.frames = m.frames[:len(m.frames)-1]
			if len(m.frames) == m.floor {
				return false
			}
			f = &m.frames[len(m.frames)-1]
			in, r = f.at, window{&m.stack[f.base]}
			continue
		}
		f.at = in
		return true
	}
}

// divide returns x // y or x % y, for x at least 0 and y above 0.
func divide(op value.Op, x, y int64) int64 {
	quotient, remainder := uint64(x)/uint64(y), uint64(x)%uint64(y)
	if op == value.Modulo {
		return int64(remainder)
	}
	return int64(quotient)
}

// bitwise returns x op y, unless that is an error or an unusually long shift.
func bitwise(op value.Op, x, y int64) (result int64, fits bool) {
	switch op {
	case value.BitAnd, value.BitAndInPlace:
		return x & y, true
	case value.BitOr, value.BitOrInPlace:
		return x | y, true
	case value.BitXor, value.BitXorInPlace:
		return x ^ y, true
	case value.ShiftRight:
		return x >> (y & 63), uint64(y) < 64
	}
	result = x << (y & 63)
	return result, uint64(y) < 64 && result>>(y&63) == x
}

// outcome returns the bit of value.Op.Outcomes that comparing x with y gives.
func outcome(x, y int64) uint16 {
	bit := uint16(0b010)
	if x < y {
		bit = 0b001
	}
	if x > y {
		bit = 0b100
	}
	return bit
}

// The state of a loop over a range.
const (
	rangeNext = iota
	rangeLeft // how many numbers are to come, as an unsigned number
	rangeStep
	rangeItem
)
