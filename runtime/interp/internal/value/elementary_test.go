package value

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// A power with a quarter for its fraction is a whole power's fourth root, which big.Float can take.
func TestPowerIsCorrectlyRounded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, quarters := rapid.Float64Range(0.01, 100).Draw(t, "x"), rapid.IntRange(-200, 200).Draw(t, "quarters")
		exact := big.NewFloat(1).SetPrec(400)
		for range max(quarters, -quarters) {
			exact.Mul(exact, big.NewFloat(x))
		}
		if exact.Sqrt(exact.Sqrt(exact)); quarters < 0 {
			exact.Quo(big.NewFloat(1), exact)
		}
		want, _ := exact.Float64()
		if got := power(x, float64(quarters)/4); got != want {
			t.Fatalf("%v ** (%d/4) = %v, want %v (math.Pow gives %v)", x, quarters, got, want, math.Pow(x, float64(quarters)/4))
		}
	})
}

const exactBits = 300

// exactExp sums the Taylor series of x / 2**20, and squares that 20 times.
func exactExp(x *big.Float) *big.Float {
	small := new(big.Float).SetMantExp(x, -20)
	sum, term := big.NewFloat(1).SetPrec(exactBits), big.NewFloat(1).SetPrec(exactBits)
	for n := 1; n < 30; n++ {
		sum.Add(sum, term.Quo(term.Mul(term, small), big.NewFloat(float64(n))))
	}
	for range 20 {
		sum.Mul(sum, sum)
	}
	return sum
}

// exactLog improves a rough logarithm by Newton's method.
func exactLog(x float64) *big.Float {
	fraction, exponent := math.Frexp(x)
	y := big.NewFloat(math.Log(fraction) + float64(exponent)*math.Ln2).SetPrec(exactBits)
	for range 3 {
		ratio := exactExp(y)
		y.Add(y, ratio.Sub(ratio.Quo(big.NewFloat(x), ratio), big.NewFloat(1)))
	}
	return y
}

func TestElementaryFunctionsGiveTheNearestFloat(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	check := func(name string, x, y, got float64, exact *big.Float) {
		if want, _ := exact.Float64(); got != want {
			t.Errorf("%s of %v and %v is %v, want %v", name, x, y, got, want)
		}
	}
	for i := range 3000 {
		x := [...]float64{
			math.Ldexp(1+random.Float64(), random.IntN(2098)-1074), 1 + math.Ldexp(random.NormFloat64(), -3-random.IntN(40)),
			float64(2 + random.IntN(100)), 3 * random.Float64(),
		}[i%4]
		// Every fifth result lies among the subnormal floats.
		target := [...]float64{random.NormFloat64(), 30 * random.NormFloat64(), 1440*random.Float64() - 720, -708 - 40*random.Float64(), 705 + 6*random.Float64()}[i%5]
		logarithm := exactLog(x)
		check("log", x, 0, Log(x), logarithm)
		check("exp", target, 0, Exp(target), exactExp(big.NewFloat(target).SetPrec(exactBits)))
		y := target / Log(x)
		if i%3 == 0 && x != math.Trunc(x) { // a whole power of a whole number may be a tie, which this way cannot settle
			y = math.Round(2*y) / 2
		}
		check("power", x, y, power(x, y), exactExp(logarithm.Mul(logarithm, big.NewFloat(y))))
	}
}

func TestPowersOfTenAreTheirLiterals(t *testing.T) {
	for n := -330; n <= 308; n++ {
		if want, _ := strconv.ParseFloat(fmt.Sprint("1e", n), 64); power(10, float64(n)) != want {
			t.Errorf("10 ** %d is %v", n, power(10, float64(n)))
		}
	}
}
