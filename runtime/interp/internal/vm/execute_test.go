package vm

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// owner is the least that a machine needs of a run.
type owner struct{ *Machine }

func (owner) Flush() error                             { return nil }
func (owner) AllowChange(value.Value) error            { return nil }
func (owner) AllowAssignment(*value.Module, int) error { return nil }

func machineWith(t *testing.T, limits value.Limits) *Machine {
	m := new(Machine)
	m.Account = value.NewAccount(t.Context(), limits, owner{m})
	return m
}

func newMachine(t *testing.T) *Machine { return machineWith(t, value.Limits{Memory: 1 << 20}) }

// function returns a function of two parameters that runs code, in which register 2 is free, and returns that register.
func function(code ...Instruction) value.Value {
	code = slices.Concat([]Instruction{{Opcode: Enter}}, code, []Instruction{{Opcode: Return, A: 2}})
	routine := &Routine{Params: []string{"x", "y"}, Registers: 3, Code: code, Spans: make([]diag.Span, len(code))}
	routine.Finish()
	return (&value.Function{Code: routine, Module: new(value.Module)}).Value()
}

// jumps returns a function that gives 1 if an instruction jumps, and 0 if not.
func jumps(in Instruction) value.Value {
	in.C = 4
	return function(Instruction{Opcode: LoadInt, A: 2, B: 1}, in, Instruction{Opcode: LoadInt, A: 2})
}

// operands returns values at the edges of every fast path.
func operands(t *testing.T, a *value.Account) []value.Value {
	all := []value.Value{value.None(), value.Bool(true), value.Bool(false), value.Tuple(), value.NewList(a, nil)}
	for _, n := range []int64{0, 1, -1, 2, -2, 3, -7, 63, 64, 1 << 26, 1<<32 - 1, 1 << 32, -1 << 32, 1 << 53, 1<<53 + 1, -1<<53 - 1, math.MaxInt64, math.MinInt64,
		// These have the bits of a list, a map and a character.
		int64(value.KindList), int64(value.KindMap), 1<<16 | 1<<8 | int64(value.KindString)} {
		all = append(all, value.Int(n), value.Float(float64(n)), value.Pair(n, 1))
	}
	for _, f := range []float64{0.5, -2.5, math.Copysign(0, -1), math.MaxFloat64, math.Float64frombits(uint64(value.KindList))} {
		all = append(all, value.Float(f), value.Tuple(value.Float(f), value.Int(1)))
	}
	for _, s := range []string{"", "a", "b", "ab", "é", "è", "ba", "€", "aéb", "fifteen letters", "sixteen letters a"} {
		all = append(all, value.String(s), value.String(strings.Clone(s)))
	}
	all = append(all, value.Tuple(value.Float(1), value.Int(1)), value.Tuple(all[5:8]...), value.NewList(a, slices.Clone(all[5:14])))
	keys, random := slices.DeleteFunc(slices.Clone(all), func(v value.Value) bool { return v.Is(value.KindList) }), rand.New(rand.NewPCG(5, 6))
	for _, size := range []int{0, 3, 8, 8, 40, 200} {
		m, _ := value.NewMap(a)
		set, _ := value.NewSet(a)
		for i := range size {
			key := keys[random.IntN(len(keys))]
			if err := cmp.Or(m.Map().Set(a, key, value.Int(i)), value.Push(a, set, key)); err != nil {
				t.Fatal(err)
			}
		}
		all = append(all, m, set)
	}
	all = append(all, value.NewQueue(a, nil), value.NewQueue(a, slices.Clone(all[5:7])))
	return all
}

// Each fast path must give the result, the error and the work of the plain operation that it stands for.
func TestFastPathsAgreeWithThePlainOperations(t *testing.T) {
	type operation = func(a *value.Account, x, y value.Value) (value.Value, error)
	setup := newMachine(t)
	values := operands(t, &setup.Account)
	m := newMachine(t)
	if err := m.growStack(8); err != nil { // which would count as the first call's work
		t.Fatal(err)
	}
	check := func(name string, fast value.Value, plain operation) {
		for _, x := range values {
			for _, y := range values {
				if err := m.Work(0); err != nil { // as the next loop or call would, after a power on credit
					t.Fatal(err)
				}
				start := m.Steps()
				got, gotErr := m.Call(fast, x, y)
				m.frames = m.frames[:0]
				middle := m.Steps()
				want, wantErr := plain(&m.Account, x, y)
				if fmt.Sprint(gotErr) != fmt.Sprint(wantErr) || gotErr == nil && (value.Brief(got) != value.Brief(want) || middle-start != m.Steps()-middle) {
					t.Fatalf("%s on %s and %s gives %s, %v in %d steps; want %s, %v in %d", name, value.Brief(x), value.Brief(y),
						value.Brief(got), gotErr, middle-start, value.Brief(want), wantErr, m.Steps()-middle)
				}
			}
		}
	}
	binary := func(op value.Op) operation {
		return func(a *value.Account, x, y value.Value) (value.Value, error) { return value.Binary(a, op, x, y) }
	}
	holds := func(op value.Op) operation {
		return func(a *value.Account, x, y value.Value) (value.Value, error) {
			result, err := value.Holds(a, op, x, y)
			if result {
				return value.Int(1), err
			}
			return value.Int(0), err
		}
	}
	with := func(n int32, plain operation) operation {
		return func(a *value.Account, x, _ value.Value) (value.Value, error) { return plain(a, x, value.Int(int64(n))) }
	}
	for op, opcodes := range map[value.Op][2]Opcode{
		value.Add: {Add, AddInt}, value.Subtract: {Subtract, SubtractInt}, value.Multiply: {Multiply, MultiplyInt},
		value.FloorDivide: {Divide, DivideInt}, value.Modulo: {Divide, DivideInt}, value.Divide: {Binary}, value.Power: {Binary},
		value.BitAnd: {Bitwise}, value.BitOr: {Bitwise}, value.BitXor: {Bitwise}, value.ShiftLeft: {Bitwise}, value.ShiftRight: {Bitwise},
	} {
		check(op.String(), function(Instruction{Opcode: opcodes[0], Operator: op, A: 2, B: 0, C: 1}), binary(op))
		if opcodes[1] != Enter {
			check(op.String()+" 3", function(Instruction{Opcode: opcodes[1], Operator: op, A: 2, C: 3}), with(3, binary(op)))
		}
	}
	for op := value.Equals; op <= value.GreaterOrEqual; op++ {
		check(op.String(), jumps(Instruction{Opcode: JumpIfOrdered, Operator: op, N: op.Outcomes(), B: 1}), holds(op))
		check(op.String()+" 2", jumps(Instruction{Opcode: JumpIfOrderedInt, Operator: op, N: op.Outcomes(), B: 2}), with(2, holds(op)))
	}
	for _, op := range []value.Op{value.In, value.NotIn} {
		check(op.String(), jumps(Instruction{Opcode: JumpIfHolds, Operator: op, N: 1, B: 1}), holds(op))
	}
	check("truth", jumps(Instruction{Opcode: JumpIf, N: 1}), func(_ *value.Account, x, _ value.Value) (value.Value, error) {
		if x.Truth() {
			return value.Int(1), nil
		}
		return value.Int(0), nil
	})
	for _, op := range []value.Op{value.Add, value.Subtract, value.Invert} {
		check("unary "+op.String(), function(Instruction{Opcode: Unary, Operator: op, A: 2}),
			func(_ *value.Account, x, _ value.Value) (value.Value, error) { return value.Unary(op, x) })
	}
	check("a range's length", function(Instruction{Opcode: StartRange, B: 2}, Instruction{Opcode: Move, A: 2, B: rangeLeft}),
		func(_ *value.Account, x, y value.Value) (value.Value, error) {
			numbers, err := value.MakeRange([]value.Value{x, y})
			return value.Int(int64(numbers.Count)), err
		})
	check("index", function(Instruction{Opcode: GetIndex, A: 2, C: 1}), value.Index)
	for i := range int32(3) {
		check("a constant index", function(Instruction{Opcode: GetIndexInt, A: 2, C: i}), with(i, value.Index))
	}
	get := function(Instruction{Opcode: LoadInt, A: 2, B: -1}, Instruction{Opcode: GetOr, A: 2, C: 1})
	needsMap := []Need{{Kinds: 1 << value.KindMap, What: "a map"}}
	get.Function().Code.(*Routine).Natives = []*Native{{Name: "get", Needs: needsMap}}
	check("get", get, func(a *value.Account, x, y value.Value) (value.Value, error) {
		if !x.Is(value.KindMap) {
			return x, WrongType("get", "a map", x)
		}
		v, found, err := x.Map().Get(a, y)
		if !found {
			v = value.Int(-1)
		}
		return v, err
	})
	check("len", function(Instruction{Opcode: Len, A: 2}), func(a *value.Account, x, _ value.Value) (value.Value, error) {
		n, err := value.Len(a, x)
		return value.Int(n), err
	})
	check("a tuple", function(Instruction{Opcode: MakePair, A: 2, C: 1}), func(a *value.Account, x, y value.Value) (value.Value, error) {
		return value.TupleFrom(a, []value.Value{x, y})
	})
	check("unpacking", function(Instruction{Opcode: Unpack, A: 1, C: 2}), func(a *value.Account, x, _ value.Value) (value.Value, error) {
		targets := make([]value.Value, 2)
		err := value.Unpack(a, x, targets)
		return targets[1], err
	})
}

// The instructions that change a container get a copy of it, as does the plain operation.
func TestFastChangesAgreeWithThePlainOperations(t *testing.T) {
	m := machineWith(t, value.Limits{Memory: 1 << 40})
	a := &m.Account
	if err := m.growStack(8); err != nil {
		t.Fatal(err)
	}
	values := operands(t, a)
	for _, c := range []struct {
		in    Instruction
		plain func(x, y value.Value) error
	}{
		{Instruction{Opcode: SetIndex, A: 1, C: 1}, func(x, y value.Value) error { return value.SetIndex(a, x, y, y) }},
		{Instruction{Opcode: Push, B: 1}, func(x, y value.Value) error { return value.Push(a, x, y) }},
		{Instruction{Opcode: Pop, A: 2}, func(x, _ value.Value) error { _, err := value.Pop(a, x); return err }},
	} {
		fast := function(c.in)
		for _, x := range values {
			for _, y := range values {
				if x.IsNumber() && !y.IsInt() { // one refusal is like another
					continue
				}
				outcome := func(change func(x, y value.Value) error) string {
					x, _ := value.Copy(a, x)
					start := m.Steps()
					err := change(x, y)
					m.frames = m.frames[:0]
					return fmt.Sprint(value.Excerpt(x, 2000), err, m.Steps()-start)
				}
				got := outcome(func(x, y value.Value) error { _, err := m.Call(fast, x, y); return err })
				if want := outcome(c.plain); got != want {
					t.Fatalf("opcode %d with %s gives %s, want %s", c.in.Opcode, value.Brief(y), got, want)
				}
			}
		}
	}
}

func TestALoopOverItemsAgreesWithACursor(t *testing.T) {
	m := machineWith(t, value.Limits{Memory: 1 << 40})
	code := []Instruction{
		{Opcode: Enter}, {Opcode: Move, A: 2}, {Opcode: StartItems, A: 2}, {Opcode: Jump, C: 5},
		{Opcode: Push, A: 1, B: 2 + loopItem}, {Opcode: NextItem, A: 2, N: 700, C: 4}, {Opcode: Return, A: 1}, // which often runs out of fuel
	}
	routine := &Routine{Params: []string{"items", "met"}, Registers: 3 + loopItem, Code: code, Spans: make([]diag.Span, len(code))}
	routine.Finish()
	for _, x := range operands(t, &m.Account) {
		got, gotErr := m.Call((&value.Function{Code: routine}).Value(), x, value.NewList(&m.Account, nil))
		m.frames = m.frames[:0]
		if want, wantErr := value.Collect(&m.Account, x); fmt.Sprint(gotErr) != fmt.Sprint(wantErr) ||
			gotErr == nil && !slices.EqualFunc(got.List().Items, want, value.SameKey) {
			t.Errorf("a loop over %s meets %s: %v", value.Brief(x), value.Brief(got), gotErr)
		}
	}
}

func TestCallFromGoAllocatesNothing(t *testing.T) {
	m, add := newMachine(t), function(Instruction{Opcode: Add, A: 2, C: 1})
	if n := testing.AllocsPerRun(100, func() {
		if sum, err := m.Call(add, value.Int(2), value.Int(3)); err != nil || sum != value.Int(5) {
			t.Fatal(sum, err)
		}
	}); n != 0 {
		t.Errorf("a call allocates %v times", n)
	}
}
