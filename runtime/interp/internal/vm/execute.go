package vm

import (
	"math"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// execute runs the top frame until a return leaves only m.floor frames.
//
// The inner loop holds the fast paths: numbers, pairs, lists, ASCII strings and
// plain calls, while there is fuel. A case ends in continue if it has done its
// instruction. One that falls out of the switch must have changed nothing, and
// leaves the instruction to step, which takes any operands and words the errors.
// Only a turn of a loop may fall out when it is done but for its jump, having overdrawn the fuel.
//
// The inner loop calls no function that is not inlined, so that Go keeps its
// state in the processor's registers. After a call the outer loop loads that state anew.
//
//nolint:gocritic // a chain of ifs cannot be a switch here, where break leaves the fast path
func (m *Machine) execute() error {
	for {
		f := &m.frames[len(m.frames)-1]
		in, r := f.at.plus(1), window{&m.stack[f.base]}
		for ; ; in = in.plus(1) {
			switch in.Opcode {
			case Move:
				r.at(in.A).Set(*r.at(in.B))
				continue
			case LoadInt:
				r.at(in.A).SetInt(int64(in.B))
				continue
			case LoadConst:
				r.at(in.A).Set(f.routine.Constants[in.B])
				continue
			case LoadTuple:
				if m.Fuel >= int64(in.N) {
					m.Fuel -= int64(in.N)
					r.at(in.A).Set(f.routine.Constants[in.B])
					continue
				}
			case GetGlobal:
				if v := f.function.Module.Globals[in.B]; !v.IsUnset() {
					r.at(in.A).Set(v)
					continue
				}
			case SetGlobal:
				if m.Stamp == 0 {
					f.function.Module.Globals[in.B].Set(*r.at(in.A))
					continue
				}
			case GetBoxed:
				if v := r.at(in.B).Variable().Content; !v.IsUnset() {
					r.at(in.A).Set(v)
					continue
				}
			case SetBoxed:
				r.at(in.B).Variable().Content = *r.at(in.A)
				continue
			case GetCaptured:
				if v := f.function.Captured[in.B].Content; !v.IsUnset() {
					r.at(in.A).Set(v)
					continue
				}
			case SetCaptured:
				if variable := f.function.Captured[in.B]; variable.Stamp == m.Stamp {
					variable.Content = *r.at(in.A)
					continue
				}

			case Add:
				x, y := *r.at(in.B), *r.at(in.C)
				if value.AreInts(x, y) {
					if n, fits := value.AddInts(x.Int(), y.Int()); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if value.AreFloats(x, y) {
					if z := x.Float() + y.Float(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				} else if x.IsNumber() && y.IsNumber() {
					if z := x.AsFloat() + y.AsFloat(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case AddInt:
				if x := *r.at(in.B); x.IsInt() {
					if n, fits := value.AddInts(x.Int(), int64(in.C)); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if x.IsFloat() {
					if z := x.Float() + float64(in.C); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case Subtract:
				x, y := *r.at(in.B), *r.at(in.C)
				if value.AreInts(x, y) {
					if n, fits := value.SubtractInts(x.Int(), y.Int()); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if value.AreFloats(x, y) {
					if z := x.Float() - y.Float(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				} else if x.IsNumber() && y.IsNumber() {
					if z := x.AsFloat() - y.AsFloat(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case SubtractInt:
				if x := *r.at(in.B); x.IsInt() {
					if n, fits := value.SubtractInts(x.Int(), int64(in.C)); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if x.IsFloat() {
					if z := x.Float() - float64(in.C); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case Multiply:
				x, y := *r.at(in.B), *r.at(in.C)
				if value.AreInts(x, y) {
					if n, fits := value.MultiplyInts(x.Int(), y.Int()); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if value.AreFloats(x, y) {
					if z := x.Float() * y.Float(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				} else if x.IsNumber() && y.IsNumber() {
					if z := x.AsFloat() * y.AsFloat(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case MultiplyInt:
				if x := *r.at(in.B); x.IsInt() {
					if n, fits := value.MultiplyInts(x.Int(), int64(in.C)); fits {
						r.at(in.A).SetInt(n)
						continue
					}
				} else if x.IsFloat() {
					if z := x.Float() * float64(in.C); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case Divide:
				if x, y := *r.at(in.B), *r.at(in.C); value.AreInts(x, y) && y.Int() > 0 {
					r.at(in.A).SetInt(divide(in.Operator, x.Int(), y.Int()))
					continue
				}
			case DivideInt:
				if x := *r.at(in.B); x.IsInt() {
					r.at(in.A).SetInt(divide(in.Operator, x.Int(), int64(in.C)))
					continue
				}
			case Binary:
				x, y := *r.at(in.B), *r.at(in.C)
				if in.Operator == value.Divide && x.IsExactFloat() && y.IsExactFloat() {
					if z := x.AsFloat() / y.AsFloat(); isFinite(z) {
						r.at(in.A).SetFloat(z)
						continue
					}
				} else if in.Operator == value.Power && y == value.Int(2) {
					if n, fits := value.MultiplyInts(x.Int(), x.Int()); fits && x.IsInt() {
						r.at(in.A).SetInt(n)
						continue
					} else if z := x.Float() * x.Float(); x.IsFloat() && isFinite(z) && m.Fuel >= value.FloatPowerSteps {
						m.Fuel -= value.FloatPowerSteps
						r.at(in.A).SetFloat(z)
						continue
					}
				}
			case Unary:
				if in.Operator != value.Subtract {
					break
				}
				if x := *r.at(in.B); x.IsInt() && x.Int() != math.MinInt64 {
					r.at(in.A).SetInt(-x.Int())
					continue
				} else if x.IsFloat() {
					r.at(in.A).SetFloat(-x.Float())
					continue
				}
			case Abs:
				if x := *r.at(in.B); x.IsInt() && x.Int() != math.MinInt64 {
					r.at(in.A).SetInt(max(x.Int(), -x.Int()))
					continue
				} else if x.IsFloat() {
					r.at(in.A).SetFloat(math.Abs(x.Float()))
					continue
				}
			case Extreme:
				if x, y := *r.at(in.B), *r.at(in.C); value.AreInts(x, y) {
					n := max(x.Int(), y.Int())
					if in.Operator == value.Less {
						n = min(x.Int(), y.Int())
					}
					r.at(in.A).SetInt(n)
					continue
				} else if x.IsExactFloat() && y.IsExactFloat() && m.Fuel >= 2 {
					if x.AsFloat() != y.AsFloat() && (y.AsFloat() < x.AsFloat()) == (in.Operator == value.Less) {
						x = y
					}
					m.Fuel -= 2 // as the built-in pays
					r.at(in.A).Set(x)
					continue
				}
			case Bitwise:
				x, y := *r.at(in.B), *r.at(in.C)
				if n, fits := bitwise(in.Operator, x.Int(), y.Int()); fits && value.AreInts(x, y) {
					r.at(in.A).SetInt(n)
					continue
				}

			case Jump:
				in = in.plus(in.C)
				continue
			case JumpIf:
				x := *r.at(in.A)
				isTrue := x == value.Bool(true)
				if x.IsInt() {
					isTrue = x.Int() != 0
				} else if x.Is(value.KindList) {
					isTrue = len(x.List().Items) != 0
				} else if x.Is(value.KindQueue) {
					isTrue = x.Queue().Len() != 0
				} else if !isTrue && !x.IsEmpty() {
					break
				}
				if isTrue == (in.N != 0) {
					in = in.plus(in.C)
				}
				continue
			case JumpIfOrdered:
				x, y := *r.at(in.A), *r.at(in.B)
				var result uint16
				if value.AreInts(x, y) {
					result = outcome(x.Int(), y.Int())
				} else if value.AreFloats(x, y) {
					result = outcome(x.Float(), y.Float())
				} else if x.IsExactFloat() && y.IsExactFloat() {
					result = outcome(x.AsFloat(), y.AsFloat())
				} else if x.IsCharacter() && y.IsCharacter() {
					result = outcome(int64(x.Character()), int64(y.Character()))
				} else if in.Operator > value.NotEquals {
					break
				} else if x == y {
					result = equal
				} else if x.IsPair() && y.IsPair() {
					if m.Fuel < 1 {
						break
					}
					m.Fuel-- // as comparing any two tuples costs
					result = unequal
				} else if x.IsCanonical() && y.IsCanonical() || y == value.None() || x.IsShortString() && y.Is(value.KindString) && len(x.Str()) != len(y.Str()) {
					result = unequal
				} else {
					break
				}
				if result&in.N != 0 {
					in = in.plus(in.C)
				}
				continue
			case JumpIfOrderedInt:
				if x := *r.at(in.A); x.IsInt() {
					if outcome(x.Int(), int64(in.B))&in.N != 0 {
						in = in.plus(in.C)
					}
					continue
				} else if x.IsFloat() {
					if outcome(x.Float(), float64(in.B))&in.N != 0 {
						in = in.plus(in.C)
					}
					continue
				}
			case JumpIfHolds:
				if key, x := *r.at(in.A), *r.at(in.B); x.IsMapOrSet() && key.IsCharacter() && x.Map().IsSmall() {
					if ((x.Map().Scan(key) != nil) == (in.Operator == value.In)) == (in.N != 0) {
						in = in.plus(in.C)
					}
					continue
				} else if x.IsMapOrSet() && key.HasQuickHash() {
					hash, steps := key.QuickHash()
					if place, sure := x.Map().Probe(key, hash); sure && m.Fuel >= steps {
						m.Fuel -= steps
						if ((place != nil) == (in.Operator == value.In)) == (in.N != 0) {
							in = in.plus(in.C)
						}
						continue
					}
				} else if text := x.ASCII(); key.IsCharacter() && text != "" && len(text) < value.FreeSearch {
					at := 0
					for at < len(text) && text[at] != key.Character() {
						at++
					}
					if ((at < len(text)) == (in.Operator == value.In)) == (in.N != 0) {
						in = in.plus(in.C)
					}
					continue
				}
			case NextInRange:
				state := window{r.at(in.A)}
				if state.at(rangeLeft).Int() == 0 {
					continue
				}
				state.at(loopItem).SetInt(state.at(rangeNext).Int())
				state.at(rangeNext).AddInt(state.at(rangeStep).Int())
				state.at(rangeLeft).AddInt(-1)
				fallthrough
			case Loop:
				if m.Fuel -= int64(in.N); m.Fuel >= 0 {
					in = in.plus(in.C)
					continue
				}
			case NextItem:
				x, at := *r.at(in.A), r.at(in.A+cursorAt)
				var item value.Value
				if m.Fuel < int64(in.N) {
					break
				} else if items := x.StoredItems(); uint64(at.Int()) < uint64(len(items)) {
					item = items[at.Int()]
				} else if text := x.ASCII(); uint64(at.Int()) < uint64(len(text)) {
					item = value.Character(text[at.Int()])
				} else if len(items)+len(text) > 0 {
					continue
				} else if !x.IsMapOrSet() {
					break
				} else if item = x.Map().KeyAt(at.Int(), r.at(in.A+cursorVersion).Int()); item.IsUnset() {
					break
				} else {
					at.AddInt(1) // past the key's value
				}
				m.Fuel -= int64(in.N)
				at.AddInt(1)
				r.at(in.A + loopItem).Set(item)
				in = in.plus(in.C)
				continue
			case NextRow:
				items, at := r.at(in.A).List().Items, r.at(in.A+cursorAt)
				if at.Int() >= int64(len(items)) {
					continue
				}
				for i := range in.B {
					r.at(in.A + loopItem + i).Set(items[at.Int()+int64(i)])
				}
				at.AddInt(int64(in.B))
				if m.Fuel -= int64(in.N); m.Fuel >= 0 {
					in = in.plus(in.C)
					continue
				}
			case NextNumbered:
				x, at := *r.at(in.A), r.at(in.A+cursorAt)
				items, text := x.StoredItems(), x.ASCII()
				if at.Int() >= int64(len(items)+len(text)) {
					continue
				}
				if text == "" {
					r.at(in.A + loopItem + 1).Set(items[at.Int()])
				} else {
					r.at(in.A + loopItem + 1).Set(value.Character(text[at.Int()]))
				}
				r.at(in.A + loopItem).SetInt(at.Int())
				at.AddInt(1)
				if m.Fuel -= int64(in.N); m.Fuel >= 0 {
					in = in.plus(in.C)
					continue
				}
			case StartRange:
				start, stop := value.Int(0), *r.at(in.A)
				if in.B == 2 {
					start, stop = stop, *r.at(in.A + 1)
				}
				if in.B <= 2 && start.IsInt() && stop.IsInt() {
					r.at(in.A + rangeNext).SetInt(start.Int())
					r.at(in.A + rangeLeft).SetInt(max(start.Int(), stop.Int()) - start.Int())
					r.at(in.A + rangeStep).SetInt(1)
					continue
				}
			case StartItems:
				if x := *r.at(in.A); x.Is(value.KindList) || x.Is(value.KindTuple) || x.Is(value.KindString) {
					r.at(in.A + cursorAt).SetInt(0)
					continue
				}

			case MakePair:
				if pair, ok := value.PackPair(*r.at(in.B), *r.at(in.C)); ok && m.Fuel > 0 {
					m.Fuel-- // as any tuple of two costs
					r.at(in.A).Set(pair)
					continue
				}
			case MakeKey:
				if m.Fuel >= int64(in.N) {
					m.Fuel -= int64(in.N)
					r.at(in.A).Set(value.TupleAt(r.at(in.B), in.C))
					continue
				}
			case Unpack:
				if x := *r.at(in.B); x.IsPair() && in.C == 2 {
					first, second := x.Pair()
					r.at(in.A).SetInt(first)
					r.at(in.A + 1).SetInt(second)
					continue
				} else if items := x.StoredItems(); len(items) == int(in.C) && in.C > 0 {
					for i := range items {
						r.at(in.A + int32(i)).Set(items[i])
					}
					continue
				}
			case GetIndex:
				x, key := *r.at(in.B), *r.at(in.C)
				if x.Is(value.KindMap) {
					if key.HasQuickHash() && (!key.IsCharacter() || !x.Map().IsSmall()) {
						hash, steps := key.QuickHash()
						if place, sure := x.Map().Probe(key, hash); sure && place != nil && m.Fuel >= steps {
							m.Fuel -= steps
							r.at(in.A).Set(*place)
							continue
						}
					} else if place := x.Map().Scan(key); place != nil && key.IsShortString() {
						r.at(in.A).Set(*place)
						continue
					} else if place := m.FoundLast(x.Map(), key); place != nil {
						r.at(in.A).Set(*place)
						continue
					}
					break
				}
				if !key.IsInt() {
					break
				}
				i := key.Int()
				if items := x.StoredItems(); uint64(i) < uint64(len(items)) {
					r.at(in.A).Set(items[i])
					continue
				} else if fromEnd := i + int64(len(items)); uint64(fromEnd) < uint64(len(items)) {
					r.at(in.A).Set(items[fromEnd])
					continue
				} else if x.IsPair() && uint64(i) < 2 {
					r.at(in.A).Set(x.PairItem(i))
					continue
				} else if text := x.ASCII(); uint64(i) < uint64(len(text)) {
					r.at(in.A).Set(value.Character(text[i]))
					continue
				}
			case GetIndexInt:
				x := *r.at(in.B)
				if items := x.StoredItems(); uint(in.C) < uint(len(items)) {
					r.at(in.A).Set(items[in.C])
					continue
				} else if x.IsPair() && uint(in.C) < 2 {
					r.at(in.A).Set(x.PairItem(int64(in.C)))
					continue
				} else if text := x.ASCII(); uint(in.C) < uint(len(text)) {
					r.at(in.A).Set(value.Character(text[in.C]))
					continue
				}
			case GetOr:
				if x, key := *r.at(in.B), *r.at(in.C); x.Is(value.KindMap) && key.HasQuickHash() {
					hash, steps := key.QuickHash()
					if place, sure := x.Map().Probe(key, hash); sure && m.Fuel >= steps {
						if m.Fuel -= steps; place != nil {
							r.at(in.A).Set(*place)
						}
						continue
					}
				}
			case SetIndex:
				if x, key := *r.at(in.B), *r.at(in.C); key.IsInt() && x.Is(value.KindList) {
					if items := x.List().Items; uint64(key.Int()) < uint64(len(items)) && x.List().Stamp == m.Stamp {
						items[key.Int()] = *r.at(in.A) // Set would first wait for the old item, which in a long list is not in the cache
						continue
					}
				} else if !x.Is(value.KindMap) || x.Map().Stamp != m.Stamp {
					break
				} else if key.HasQuickHash() {
					hash, steps := key.QuickHash()
					if place, sure := x.Map().Probe(key, hash); sure && place != nil && m.Fuel >= steps {
						m.Fuel -= steps
						*place = *r.at(in.A)
						continue
					}
				} else if key.IsShortString() {
					if place := m.FoundLast(x.Map(), key); place != nil {
						*place = *r.at(in.A)
						continue
					} else if place := x.Map().Scan(key); place != nil {
						*place = *r.at(in.A)
						continue
					}
				}
			case Len:
				if x := *r.at(in.B); x.Is(value.KindList) {
					r.at(in.A).SetInt(int64(len(x.List().Items)))
					continue
				} else if text := x.ASCII(); text != "" {
					r.at(in.A).SetInt(int64(len(text)))
					continue
				} else if x.IsMapOrSet() {
					r.at(in.A).SetInt(int64(x.Map().Len()))
					continue
				}
			case Push:
				if x := *r.at(in.A); x.Is(value.KindList) {
					if list, n := x.List(), len(x.List().Items); n < cap(list.Items) && list.Stamp == m.Stamp {
						list.Items = list.Items[:n+1]
						list.Items[n] = *r.at(in.B)
						continue
					}
				}
			case Pop:
				if x := *r.at(in.B); x.Is(value.KindList) && len(x.List().Items) > 0 && x.List().Stamp == m.Stamp {
					r.at(in.A).Set(x.List().PopLast())
					continue
				} else if x.Is(value.KindQueue) && x.Queue().Len() > 0 && x.Queue().Stamp == m.Stamp {
					r.at(in.A).Set(x.Queue().PopFirst())
					continue
				}

			case Call:
				if !r.at(in.A).Is(value.KindFunction) {
					break
				}
				function, base, depth := r.at(in.A).Function(), f.base+int(in.A)+1, len(m.frames)
				routine, compiled := function.Code.(*Routine)
				if compiled && len(routine.Params) == int(in.B) && m.Fuel >= routine.Cost &&
					base+routine.Registers <= len(m.stack) && depth < cap(m.frames) {
					m.Fuel -= routine.Cost
					f.at = in
					m.frames = m.frames[:depth+1]
					f = &m.frames[depth]
					f.function, f.routine, f.base = function, routine, base
					in, r = &routine.Code[0], window{&m.stack[base]}
					continue
				}
			case Return:
				r.at(-1).Set(*r.at(in.A))
				for i := range int32(f.routine.Registers) { // what the call held must not count as in use, nor stay so
					r.at(i).SetInt(0)
				}
				m.frames = m.frames[:len(m.frames)-1]
				if len(m.frames) == m.floor {
					return nil
				}
				f = &m.frames[len(m.frames)-1]
				in, r = f.at, window{&m.stack[f.base]}
				continue
			}
			break
		}
		f.at = in
		var err error
		if in.Opcode == CallNative { // which is common enough to skip step's second dispatch
			err = m.callNative(f, in)
		} else {
			err = m.step(f, in)
		}
		if err != nil {
			return err
		}
	}
}

// isFinite reports whether f is neither infinite nor NaN, which have every bit of the exponent set.
func isFinite(f float64) bool { return math.Float64bits(f)<<1>>53 != 0x7FF }

// divide returns x // y or x % y, for a y above 0.
func divide(op value.Op, x, y int64) int64 {
	var quotient, remainder int64
	if (x|y)>>32 == 0 { // many processors divide 32 bits several times as fast as 64
		quotient, remainder = int64(uint32(x)/uint32(y)), int64(uint32(x)%uint32(y))
	} else if quotient, remainder = x/y, x%y; remainder < 0 {
		quotient, remainder = quotient-1, remainder+y
	}
	if op == value.Modulo {
		return remainder
	}
	return quotient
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

// The bits of value.Op.Outcomes.
const (
	less uint16 = 1 << iota
	equal
	greater

	unequal = less // for == and !=, either of the other two will do
)

// outcome returns the bit that comparing x with y gives.
func outcome[N int64 | float64](x, y N) uint16 {
	bit := equal
	if x < y {
		bit = less
	}
	if x > y {
		bit = greater
	}
	return bit
}

// The registers of a loop, counted from the instruction's A. A loop over items keeps a value.Cursor in the first three.
const (
	rangeNext = iota
	rangeLeft // how many numbers are to come, as an unsigned number
	rangeStep
	loopItem

	cursorAt      = 1 // how far the cursor is
	cursorVersion = 2 // of a map
)
