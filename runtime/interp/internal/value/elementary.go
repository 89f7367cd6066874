package value

import (
	"math"
	"sync"
)

// Package math's Pow, Exp and Log are off in the last digits, and differently on
// different processors. The functions here work with about twice a float's
// precision and round once, at the end. So they give the float nearest to the
// true result, unless that lies within about a millionth of the last place from
// a tie, and always the same float on every machine.

// power returns x ** y, for an x that is negative only if y is whole, and 0 only if y is not negative.
func power(x, y float64) float64 {
	switch {
	case y == 0:
		return 1
	case y == 2:
		return x * x
	case y == 0.5:
		return math.Sqrt(math.Abs(x))
	case math.Signbit(x) && math.Abs(math.Mod(y, 2)) == 1:
		return -power(-x, y)
	}
	x = math.Abs(x)
	fraction, exponent := math.Frexp(x)
	switch halves := 2 * y; {
	case x == 0 || x == 1:
		return x
	case fraction == 0.5 && y == math.Trunc(y):
		return math.Ldexp(1, int(max(-2000, min(float64(exponent-1)*y, 2000))))
	case halves == math.Trunc(halves) && math.Abs(halves) <= 128:
		return powerBySquaring(fraction, exponent, int(halves))
	}
	logarithm := logOf(x)
	if rough := logarithm.high * y; math.Abs(rough) > expRange {
		return Exp(rough)
	}
	return expOf(logarithm.times(doubleDouble{high: y}))
}

// powerBySquaring returns (fraction * 2**exponent) ** (halves / 2). It is exact
// wherever the result has few enough digits to be a tie between two floats.
func powerBySquaring(fraction float64, exponent, halves int) float64 {
	if exponent&1 != 0 {
		fraction, exponent = 2*fraction, exponent-1
	}
	result, count := doubleDouble{high: 1}, max(halves, -halves)
	if count&1 != 0 {
		result = squareRoot(fraction)
	}
	for square := (doubleDouble{high: fraction}); count > 1; square = square.times(square) {
		if count >>= 1; count&1 != 0 {
			result = result.times(square)
		}
	}
	if halves < 0 {
		result = doubleDouble{high: 1}.over(result)
	}
	return result.rounded(exponent / 2 * halves)
}

// Exp returns e ** x, which is infinite if it is too large.
func Exp(x float64) float64 { return expOf(doubleDouble{high: max(-expRange, min(x, expRange))}) }

// Log returns the natural logarithm of a positive number.
func Log(x float64) float64 { return logOf(x).high }

const (
	expRange = 800 // e ** x is 0 or infinite well before x is this far from 0
	expSteps = 64  // the table of powers of two has this many entries from 1 to 2
	logSteps = 128 // and the table of logarithms this many for each unit
)

var (
	ln2       = doubleDouble{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	twoThirds = doubleDouble{high: 2}.over(doubleDouble{high: 3})
)

// expOf splits x into a multiple of ln 2 / expSteps, whose power is in a table,
// and a rest so small that a short Taylor series gives its power.
func expOf(x doubleDouble) float64 {
	steps := math.RoundToEven(x.high * (expSteps / math.Ln2))
	r := x.plus(ln2.times(doubleDouble{high: -steps / expSteps}))
	square := r.times(r)
	tail := float64(square.high*r.high) * polynomial(r.high, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320)
	sum := r.plus(square.scaled(0.5).plus(doubleDouble{high: float64(tail)}))
	entry := powersOfTwo()[int(steps)&(expSteps-1)]
	return entry.plus(entry.times(sum)).rounded(int(math.Floor(steps / expSteps)))
}

// logOf splits x into a power of two, a number c whose logarithm is in a table,
// and a factor near 1, whose logarithm is 2 atanh z for a small z.
func logOf(x float64) doubleDouble {
	fraction, exponent := math.Frexp(x)
	if fraction < 0.75 { // so that nothing cancels for an x near 1
		fraction, exponent = 2*fraction, exponent-1
	}
	step := math.RoundToEven(fraction * logSteps)
	c := float64(step / logSteps)
	z := doubleDouble{high: fraction - c}.over(twoSum(fraction, c))
	square := z.times(z)
	tail := float64(square.high * polynomial(square.high, 2.0/5, 2.0/7, 2.0/9, 2.0/11))
	sum := z.scaled(2).plus(square.times(z).times(twoThirds.plus(doubleDouble{high: tail})))
	return ln2.times(doubleDouble{high: float64(exponent)}).plus(logarithms()[int(step)].plus(sum))
}

// polynomial returns the sum of each coefficient times x to the power of its index.
func polynomial(x float64, coefficients ...float64) (sum float64) {
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = float64(sum*x) + coefficients[i]
	}
	return sum
}

// powersOfTwo holds 2 ** (i / expSteps) at index i, from the whole Taylor series.
var powersOfTwo = sync.OnceValue(func() *[expSteps]doubleDouble {
	var table [expSteps]doubleDouble
	for i := range table {
		x, term := ln2.times(doubleDouble{high: float64(i) / expSteps}), doubleDouble{high: 1}
		for n := 1; n < 30; n++ {
			table[i], term = table[i].plus(term), term.times(x).over(doubleDouble{high: float64(n)})
		}
	}
	return &table
})

// logarithms holds ln(i / logSteps) at index i, for quotients from 3/4 to 3/2, from the whole series of atanh.
var logarithms = sync.OnceValue(func() *[logSteps*3/2 + 1]doubleDouble {
	var table [logSteps*3/2 + 1]doubleDouble
	for i := logSteps * 3 / 4; i < len(table); i++ {
		z := doubleDouble{high: float64(i - logSteps)}.over(doubleDouble{high: float64(i + logSteps)})
		for n, term := 1, z.scaled(2); n < 50; n, term = n+2, term.times(z).times(z) {
			table[i] = table[i].plus(term.over(doubleDouble{high: float64(n)}))
		}
	}
	return &table
})
