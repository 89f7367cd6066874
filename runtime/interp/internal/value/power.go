package value

import "math"

// power returns x ** y, for an x that is negative only if y is whole.
//
// math.Pow is off in the last digits, and differently on different machines.
// This works with twice a float's precision instead: the whole part of y by
// repeated squaring, and its fraction, bit by bit, by repeated square roots.
func power(x, y float64) float64 {
	rough := math.Pow(x, y)
	if y == 2 || y == 0.5 || math.Abs(x) == 1 || !(math.Abs(rough) > 1e-290 && math.Abs(rough) < 1e308) {
		return rough // already right, or too near the ends of the range to do better
	}
	whole, fraction := math.Modf(math.Abs(y))
	result := wide{high: 1}
	for square := (wide{high: math.Abs(x)}); whole >= 1; whole = math.Floor(whole / 2) {
		if math.Mod(whole, 2) == 1 {
			result = result.times(square)
		}
		square = square.times(square)
	}
	root := wide{high: math.Abs(x)}
	for bit := 0; fraction > 0 && bit < 100; bit++ {
		root = root.squareRoot()
		if fraction *= 2; fraction >= 1 {
			result = result.times(root)
			fraction--
		}
	}
	if y < 0 {
		result = result.reciprocal()
	}
	return math.Copysign(result.high, rough)
}

// wide is the number high + low, where low is too small to change high.
type wide struct{ high, low float64 }

func normalized(high, low float64) wide {
	sum := high + low
	return wide{sum, low - (sum - high)}
}

// The conversions to float64 below forbid a compiler to fuse operations on its own.

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	lost := math.FMA(a.high, b.high, -product)
	return normalized(product, math.FMA(a.high, b.low, math.FMA(a.low, b.high, lost)))
}

func (a wide) squareRoot() wide {
	root := math.Sqrt(a.high)
	return normalized(root, (math.FMA(-root, root, a.high)+a.low)/float64(2*root))
}

func (a wide) reciprocal() wide {
	guess := 1 / a.high
	return normalized(guess, float64(guess*math.FMA(-guess, a.low, math.FMA(-guess, a.high, 1))))
}
