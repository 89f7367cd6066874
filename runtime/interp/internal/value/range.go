package value

import (
	"fmt"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Range is a lazy sequence of evenly spaced ints.
type Range struct {
	Start, Stop, Step int64
	Count             uint64
}

// MakeRange returns range(args...), for one to three arguments.
func MakeRange(args []Value) (Range, error) {
	for _, arg := range args {
		if !arg.IsInt() {
			return Range{}, fault.New("range needs ints, not %s", arg.Noun()).WithHint(intHint(arg))
		}
	}
	r := Range{Stop: args[0].Int(), Step: 1}
	if len(args) > 1 {
		r.Start, r.Stop = r.Stop, args[1].Int()
	}
	if len(args) > 2 {
		r.Step = args[2].Int()
	}
	if r.Step == 0 {
		return r, fault.New("the step of a range cannot be 0")
	}
	r.Count = countSteps(r.Start, r.Stop, r.Step)
	return r, nil
}

// intHint says how to make an int of v, where that is a likely slip.
func intHint(v Value) msg.Text {
	switch v.Kind() {
	case KindFloat:
		return "/ always gives a float; // divides ints, and int(x) cuts a float down"
	case KindString:
		return "int(s) reads a number from a string"
	case KindList, KindTuple:
		return "len(xs) gives the number of items"
	}
	return ""
}

// countSteps returns how many of start, start+step, ... come before stop.
func countSteps(start, stop, step int64) uint64 {
	switch {
	case step > 0 && start < stop:
		return (uint64(stop-start)-1)/uint64(step) + 1
	case step < 0 && start > stop:
		return (uint64(start-stop)-1)/uint64(-step) + 1
	}
	return 0
}

// at returns item i. The arithmetic may wrap on the way, but the result is in range.
func (r *Range) at(i uint64) Value { return Int(r.Start + int64(i)*r.Step) }

// find returns the index of v among the range's numbers, if it is one of them.
func (r *Range) find(v Value) (uint64, bool) {
	n, whole := v.Whole()
	if !whole {
		return 0, false
	}
	i := countSteps(r.Start, n, r.Step)
	return i, i < r.Count && r.at(i).Int() == n
}

// canonical is the same for ranges that hold the same numbers.
func (r *Range) canonical() Range {
	switch r.Count {
	case 0:
		return Range{}
	case 1:
		return Range{Start: r.Start, Count: 1}
	}
	return Range{Start: r.Start, Step: r.Step, Count: r.Count}
}

func (r *Range) String() string {
	if r.Step == 1 {
		return fmt.Sprintf("range(%d, %d)", r.Start, r.Stop)
	}
	return fmt.Sprintf("range(%d, %d, %d)", r.Start, r.Stop, r.Step)
}
