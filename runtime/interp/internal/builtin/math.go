package builtin

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// toWhole returns floor or ceil, which give ints.
func toWhole(round func(float64) float64) run.Action {
	return func(_ *run.Run, args []value.Value) (value.Value, error) {
		if args[0].IsInt() {
			return args[0], nil
		}
		return wholeFloat(round(args[0].Float()))
	}
}

func sqrt(_ *run.Run, args []value.Value) (value.Value, error) {
	if args[0].AsFloat() < 0 {
		return args[0], noSquareRoot(args[0])
	}
	return value.Float(math.Sqrt(args[0].AsFloat())), nil
}

func noSquareRoot(v value.Value) error {
	return fault.New("a negative number, %s, has no square root", value.Brief(v))
}

func isqrt(_ *run.Run, args []value.Value) (value.Value, error) {
	n := args[0].Int()
	if n < 0 {
		return args[0], noSquareRoot(args[0])
	}
	root := uint64(math.Sqrt(float64(n)))
	if root*root > uint64(n) { // n, or its root, was rounded up
		root--
	}
	return value.Int(int64(root)), nil
}

func gcd(r *run.Run, args []value.Value) (value.Value, error) {
	var divisor uint64
	var divisions int64
	for _, arg := range args {
		if !arg.IsInt() {
			return value.None(), vm.WrongType("gcd", "ints", arg)
		}
		for n := value.Magnitude(arg.Int()); n != 0; divisions++ {
			divisor, n = n, divisor%n
		}
	}
	if divisor > math.MaxInt64 {
		return args[0], value.Overflow()
	}
	return value.Int(int64(divisor)), r.Work(divisions / 2)
}

func pow(r *run.Run, args []value.Value) (value.Value, error) {
	for _, arg := range args {
		if len(args) == 2 && !arg.IsNumber() {
			return value.None(), vm.WrongType("pow", "numbers", arg)
		} else if len(args) == 3 && !arg.IsInt() {
			return arg, fault.New("pow needs ints when it is given a modulus, not %s", arg.Noun()).Hinting(vm.UsageHint("pow"))
		}
	}
	if len(args) == 2 {
		return value.Binary(&r.Account, value.Power, args[0], args[1])
	}
	return modularPower(&r.Account, args[0].Int(), args[1].Int(), args[2].Int())
}

// modularPower returns base ** exponent % modulus. A negative exponent stands for a power of the base's inverse.
func modularPower(a *value.Account, base, exponent, modulus int64) (value.Value, error) {
	if modulus == 0 {
		return value.None(), fault.New("the modulus of pow cannot be 0")
	}
	size := value.Magnitude(modulus)
	square, steps := value.Magnitude(base)%size, int64(bits.Len64(value.Magnitude(exponent)))
	if base < 0 {
		square = (size - square) % size
	}
	if exponent < 0 && size > 1 {
		inverse := new(big.Int).ModInverse(new(big.Int).SetUint64(square), new(big.Int).SetUint64(size))
		if inverse == nil {
			return value.None(), fault.New("%d has no inverse modulo %d", base, modulus).
				WithHint("a negative power needs gcd(base, modulus) == 1")
		}
		square, steps = inverse.Uint64(), steps+64
	}
	times := func(x, y uint64) uint64 {
		high, low := bits.Mul64(x, y)
		_, remainder := bits.Div64(high, low, size)
		return remainder
	}
	result := 1 % size
	for rest := value.Magnitude(exponent); rest > 0; rest, square = rest>>1, times(square, square) {
		if rest&1 != 0 {
			result = times(result, square)
		}
	}
	if modulus < 0 && result != 0 { // as with %, the result has the modulus's sign
		result -= size
	}
	return value.Int(int64(result)), a.Work(steps)
}

// seriesSteps is the work of an exponential or a logarithm.
const seriesSteps = 4

func exp(r *run.Run, args []value.Value) (value.Value, error) {
	result := value.Exp(args[0].AsFloat())
	if math.IsInf(result, 0) {
		return args[0], value.FloatOverflow()
	}
	return value.Float(result), r.Work(seriesSteps)
}

// logarithm divides two natural logarithms to change the base, as Python does, and so has the same last digit.
func logarithm(r *run.Run, args []value.Value) (value.Value, error) {
	logs := [2]float64{1, 1}
	for i, arg := range args {
		x, isNumber := arg.Number()
		switch {
		case !isNumber:
			return value.None(), vm.WrongType("log", "a number", arg)
		case i == 1 && (x <= 0 || x == 1):
			return arg, fault.New("the base of log must be above 0 and not 1, but is %s", value.Brief(arg))
		case x <= 0:
			return arg, fault.New("log needs a number above 0, not %s", value.Brief(arg))
		}
		logs[i] = value.Log(x)
	}
	return value.Float(logs[0] / logs[1]), r.Work(seriesSteps * int64(len(args)))
}
