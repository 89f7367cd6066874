package value

import (
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Overflow returns the error for an int that does not fit.
func Overflow() error {
	return fault.New("overflow: the result is too large for an int").
		WithHint("an int goes up to 9_223_372_036_854_775_807, either side of 0")
}

// FloatOverflow returns the error for a float that would be infinite.
func FloatOverflow() error { return fault.New("overflow: the result is too large for a float") }

func divisionByZero() error { return fault.New("division by zero") }

// AddInts returns x + y, and whether it fits.
func AddInts(x, y int64) (int64, bool) {
	sum := x + y
	return sum, (sum^x)&(sum^y) >= 0
}

// SubtractInts returns x - y, and whether it fits.
func SubtractInts(x, y int64) (int64, bool) {
	difference := x - y
	return difference, (x^y)&(x^difference) >= 0
}

// MultiplyInts returns x * y, and whether it fits.
func MultiplyInts(x, y int64) (int64, bool) {
	high, low := bits.Mul64(uint64(x), uint64(y))
	return int64(low), int64(high)-x>>63&y-y>>63&x == int64(low)>>63
}

func intArithmetic(op Op, x, y int64) (Value, error) {
	result, fits := int64(0), true
	switch op {
	case Add:
		result, fits = AddInts(x, y)
	case Subtract:
		result, fits = SubtractInts(x, y)
	case Multiply:
		result, fits = MultiplyInts(x, y)
	case Divide, FloorDivide, Modulo:
		return divideInts(op, x, y)
	case Power:
		if y < 0 {
			return floatArithmetic(Power, float64(x), float64(y))
		}
		result, fits = powerOfInts(x, y)
	case BitAnd:
		result = x & y
	case BitOr:
		result = x | y
	case BitXor:
		result = x ^ y
	default:
		if y < 0 {
			return Value{}, fault.New("cannot shift by a negative count, %d", y)
		}
		if result = x >> y; op == ShiftLeft {
			result, fits = x<<y, x<<y>>y == x
		}
	}
	if !fits {
		return Value{}, Overflow()
	}
	return Int(result), nil
}

func divideInts(op Op, x, y int64) (Value, error) {
	const exact = 1 << 53 // every int up to here is a float too
	switch {
	case y == 0:
		return Value{}, divisionByZero()
	case op == Divide && (x == 0 || min(x, y) >= -exact && max(x, y) <= exact):
		return Float(float64(x) / float64(y)), nil
	case op == Divide:
		return Float(divideLargeInts(x, y)), nil
	case op == FloorDivide && x == math.MinInt64 && y == -1:
		return Value{}, Overflow()
	}
	quotient, remainder := x/y, x%y
	if remainder != 0 && remainder^y < 0 {
		quotient, remainder = quotient-1, remainder+y
	}
	if op == Modulo {
		return Int(remainder), nil
	}
	return Int(quotient), nil
}

// Magnitude returns n without its sign. Unlike an int, it can hold that of the least int.
func Magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// divideLargeInts returns the float nearest to x / y, where neither is 0. Turning
// them into floats first would round twice.
func divideLargeInts(x, y int64) float64 {
	top, bottom := Magnitude(x), Magnitude(y)
	topShift, bottomShift := bits.LeadingZeros64(top), bits.LeadingZeros64(bottom)
	top, bottom = top<<topShift, bottom<<bottomShift
	quotient, remainder := bits.Div64(top>>2, top<<62, bottom)
	if remainder != 0 {
		quotient |= 1 // far below a float's last place, this bit only keeps a near tie from being one
	}
	result := math.Ldexp(float64(int64(quotient)), bottomShift-topShift-62)
	if x^y < 0 {
		return -result
	}
	return result
}

func powerOfInts(base, exponent int64) (int64, bool) {
	result, fits := int64(1), true
	for exponent > 0 && fits {
		if exponent&1 == 1 {
			result, fits = MultiplyInts(result, base)
		}
		if exponent >>= 1; exponent > 0 && fits {
			base, fits = MultiplyInts(base, base)
		}
	}
	return result, fits
}

// FloatPowerSteps is the work of ** with a float on either side.
const FloatPowerSteps = 16

// floatSteps returns the work of the operations on floats that are slow.
func floatSteps(op Op, x, y float64) int64 {
	switch op {
	case Power:
		return FloatPowerSteps
	case FloorDivide, Modulo: // an exact remainder takes a turn for each bit of the quotient
		_, larger := math.Frexp(x)
		_, smaller := math.Frexp(y)
		return int64(max(larger-smaller, 0) / 2)
	}
	return 0
}

func floatArithmetic(op Op, x, y float64) (Value, error) {
	var result float64
	switch {
	case op == Add:
		result = x + y
	case op == Subtract:
		result = x - y
	case op == Multiply:
		result = x * y
	case op == Power && x == 0 && y < 0, op != Power && y == 0:
		return Value{}, divisionByZero()
	case op == Power && x < 0 && y != math.Trunc(y):
		return Value{}, fault.New("a negative number has no power %s: the result is not a number", formatFloat(y))
	case op == Power:
		result = power(x, y)
	case op == Divide:
		result = x / y
	case op == FloorDivide:
		result, _ = divideFloats(x, y)
	default:
		_, result = divideFloats(x, y)
	}
	if math.IsInf(result, 0) {
		return Value{}, FloatOverflow()
	}
	return Float(result), nil
}

// truncatedRemainder is math.Mod, which takes a turn for each bit of the quotient, with a short cut for a quotient that a float can hold.
func truncatedRemainder(x, y float64) float64 {
	size := math.Abs(y)
	quotient := math.Trunc(math.Abs(x) / size)
	if quotient >= 1<<52 {
		return math.Mod(x, y)
	}
	remainder := math.FMA(-quotient, size, math.Abs(x)) // which is exact
	if remainder < 0 {                                  // the quotient was rounded up to a whole number
		remainder += size
	}
	return math.Copysign(remainder, x)
}

// divideFloats returns x // y and x % y. The remainder is exact, and the
// quotient is derived from it, so that the two always agree.
func divideFloats(x, y float64) (quotient, remainder float64) {
	remainder = truncatedRemainder(x, y)
	quotient = (x - remainder) / y
	if remainder == 0 {
		remainder = math.Copysign(0, y)
	} else if (remainder < 0) != (y < 0) {
		quotient, remainder = quotient-1, remainder+y
	}
	if quotient == 0 {
		return math.Copysign(0, x/y), remainder
	}
	// The division may have fallen just short of a whole number, or just past it.
	whole := math.Floor(quotient)
	if quotient-whole > 0.5 {
		whole++
	}
	return whole, remainder
}
