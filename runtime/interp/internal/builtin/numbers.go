package builtin

import (
	"math"
	"math/big"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

func abs(_ *run.Run, args []value.Value) (value.Value, error) {
	switch v := args[0]; {
	case v.IsFloat():
		return value.Float(math.Abs(v.Float())), nil
	case v.Int() < 0:
		return value.Unary(value.Subtract, v)
	}
	return args[0], nil
}

// round rounds the number's exact value, and a half to the even neighbour.
func round(r *run.Run, args []value.Value) (value.Value, error) {
	v, f := args[0], args[0].AsFloat()
	switch {
	case len(args) == 1 && v.IsFloat():
		return wholeFloat(math.RoundToEven(f))
	case len(args) == 1:
		return v, nil
	}
	const allDigits = 350 // no float has any further from the point that matter
	digits := max(-allDigits, min(args[1].Int(), allDigits))
	if err := r.Work(8 + max(digits, -digits) + decimalsSteps(f, max(digits, 0))); err != nil {
		return v, err
	}
	if digits < 0 && v.IsFloat() && math.Abs(f) < 1 { // spares a tiny float its exact fraction
		return value.Float(math.Copysign(0, f)), nil
	}
	if digits < 0 {
		return roundToTens(v, -digits)
	}
	if v.IsInt() {
		return v, nil
	}
	if rounded, ok := roundByScaling(f, digits); ok {
		return value.Float(rounded), nil
	}
	f, err := strconv.ParseFloat(strconv.FormatFloat(f, 'f', int(digits), 64), 64)
	return value.Float(f), err
}

// roundByScaling is the fast path of rounding f to so many decimals. It declines where the scaled
// number is huge, or seems to lie halfway between two whole ones: only there can its own rounding matter.
func roundByScaling(f float64, decimals int64) (rounded float64, ok bool) {
	const mostExact = 22 // the last power of ten that a float holds
	if decimals > mostExact {
		return 0, false
	}
	scale := math.Pow10(int(decimals))
	scaled := float64(f * scale)
	whole := math.RoundToEven(scaled)
	return whole / scale, math.Abs(scaled) < 1<<51 && math.Abs(scaled-whole) != 0.5
}

// exactDigitsSteps returns the extra work of turning a float into its exact decimal
// digits, or back. That takes long arithmetic for one that is huge or tiny, and
// nothing extra is counted for one between about 1e-100 and 1e100.
func exactDigitsSteps(f float64) int64 {
	const ordinary = 340 // as a power of two
	_, exponent := math.Frexp(f)
	return 2 * int64(max(exponent-ordinary, -exponent-ordinary, 0))
}

// floatDigits is how many significant digits tell any float from the next. Writing up to so many is quick.
const floatDigits = 17

// decimalsSteps returns the extra work of writing f with so many digits after the point.
func decimalsSteps(f float64, decimals int64) int64 {
	if _, exponent := math.Frexp(f); int64(exponent)*3/10+decimals <= floatDigits {
		return 0
	}
	return exactDigitsSteps(f)
}

// roundToTens rounds a number to a multiple of 10 ** zeros.
func roundToTens(v value.Value, zeros int64) (value.Value, error) {
	exact := big.NewRat(v.Int(), 1)
	if v.IsFloat() {
		exact.SetFloat64(v.Float())
	}
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(zeros), nil)
	divisor := new(big.Int).Mul(unit, exact.Denom())
	result, rest := new(big.Int).DivMod(exact.Num(), divisor, new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(divisor); half > 0 || half == 0 && result.Bit(0) == 1 {
		result.Add(result, big.NewInt(1))
	}
	result.Mul(result, unit)
	f, _ := result.Float64()
	switch {
	case v.IsFloat() && !math.IsInf(f, 0):
		return value.Float(math.Copysign(f, v.Float())), nil
	case result.IsInt64():
		return value.Int(result.Int64()), nil
	}
	return v, fault.New("overflow: the result is too large for %s", v.Noun())
}

func sum(r *run.Run, args []value.Value) (value.Value, error) {
	total := value.Int(0)
	if len(args) == 2 {
		total = args[1]
	}
	if quick, ok := sumNumbers(total, args[0].StoredItems()); ok {
		return quick, r.Work(int64(len(args[0].StoredItems())))
	}
	err := value.Each(&r.Account, args[0], func(item value.Value) (err error) {
		if !item.IsNumber() {
			var hint msg.Text
			if item.Is(value.KindString) {
				hint = "join(items, separator) joins strings"
			} else if item.Is(value.KindBool) {
				hint = "sum(1 for x in xs if condition) counts, and so does count(xs, true)"
			}
			return fault.New("sum adds numbers, but one item is %s", item.Noun()).WithHint(hint)
		}
		total, err = value.Binary(&r.Account, value.Add, total, item)
		return err
	})
	return total, err
}

// sumNumbers is the fast path of sum, for a list that is not empty and meets no error.
func sumNumbers(start value.Value, items []value.Value) (total value.Value, ok bool) {
	if len(items) == 0 || !start.IsNumber() {
		return start, false
	}
	if whole := start.Int(); start.IsInt() {
		for ; len(items) > 0 && items[0].IsInt(); items = items[1:] {
			if whole, ok = value.AddInts(whole, items[0].Int()); !ok {
				return start, false
			}
		}
		if start = value.Int(whole); len(items) == 0 {
			return start, true
		}
	}
	f := start.AsFloat()
	for _, item := range items {
		if !item.IsNumber() {
			return start, false
		}
		f += item.AsFloat()
	}
	return value.Float(f), !math.IsInf(f, 0)
}

func random(r *run.Run, args []value.Value) (value.Value, error) {
	numbers, err := r.Random()
	switch {
	case err != nil:
		return value.None(), err
	case len(args) == 0:
		const choices = 1 << 53 // the evenly spaced floats from 0 up to 1
		return value.Float(float64(numbers.Below(choices)) / choices), nil
	case len(args) == 1:
		return args[0], fault.New("random takes 2 arguments or none, but is given 1").Hinting(vm.UsageHint("random"))
	}
	for _, arg := range args {
		if !arg.IsInt() {
			return value.None(), vm.WrongType("random", "ints", arg)
		}
	}
	low, high := args[0].Int(), args[1].Int()
	if low > high {
		return args[0], fault.New("there is no number from %d to %d", low, high).WithHint("the lower end comes first")
	}
	return value.Int(low + int64(numbers.Below(uint64(high-low)+1))), nil
}

func shuffled(r *run.Run, args []value.Value) (value.Value, error) {
	numbers, err := r.Random()
	if err != nil {
		return args[0], err
	}
	items, err := value.Collect(&r.Account, args[0])
	for i := len(items) - 1; i > 0 && err == nil; i-- {
		j := numbers.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
		err = r.Work(1)
	}
	return value.NewList(&r.Account, items), err
}
