package value

import "math"

// doubleDouble is the number high + low, where low is too small to change high.
// It carries about 106 bits.
//
// On arm64 and others, Go may fuse a product with a following sum, which rounds
// differently. A conversion to float64 forbids that, so every product has one.
type doubleDouble struct{ high, low float64 }

// twoSum returns x + y without rounding.
func twoSum(x, y float64) doubleDouble {
	sum := x + y
	partOfY := sum - x
	return doubleDouble{sum, (x - (sum - partOfY)) + (y - partOfY)}
}

// fastTwoSum is twoSum for an x that is at least as large as y.
func fastTwoSum(x, y float64) doubleDouble {
	sum := x + y
	return doubleDouble{sum, y - (sum - x)}
}

func (a doubleDouble) plus(b doubleDouble) doubleDouble {
	sum := twoSum(a.high, b.high)
	return fastTwoSum(sum.high, sum.low+(a.low+b.low))
}

func (a doubleDouble) times(b doubleDouble) doubleDouble {
	product := float64(a.high * b.high)
	return fastTwoSum(product, math.FMA(a.high, b.high, -product)+(float64(a.high*b.low)+float64(a.low*b.high)))
}

// scaled returns a times a power of two.
func (a doubleDouble) scaled(by float64) doubleDouble {
	return doubleDouble{float64(a.high * by), float64(a.low * by)}
}

func (a doubleDouble) over(b doubleDouble) doubleDouble {
	quotient := a.high / b.high
	return fastTwoSum(quotient, (math.FMA(-quotient, b.high, a.high)+a.low-float64(quotient*b.low))/b.high)
}

func squareRoot(x float64) doubleDouble {
	root := math.Sqrt(x)
	return fastTwoSum(root, math.FMA(-root, root, x)/float64(2*root))
}

// rounded returns the float nearest to a * 2**exponent, for a positive a.
func (a doubleDouble) rounded(exponent int) float64 {
	const smallestNormal, subnormalBits = 0x1p-1022, 1074
	result := math.Ldexp(a.high, exponent)
	if result > smallestNormal {
		return result
	}
	// Down here floats have fewer digits, so high may be a tie that only low can break.
	units := math.Ldexp(a.high, exponent+subnormalBits)
	if a.low != 0 && units-math.Floor(units) == 0.5 {
		return math.Ldexp(units+math.Copysign(0.5, a.low), -subnormalBits)
	}
	return result
}
