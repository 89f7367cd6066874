package value

import (
	"math/bits"
	"math/rand/v2"
)

// Random is a stream of random numbers. Scripts rely on a seed giving the same
// numbers in every release, so neither the generator nor Below may change.
type Random struct{ generator rand.PCG }

// Seed restarts the numbers. Each stream gives other numbers for the same seed.
func (r *Random) Seed(seed int64, stream uint64) {
	r.generator.Seed(uint64(seed), stream^0x9E3779B97F4A7C15)
}

// Below returns a number from 0 up to but not including n, each equally
// likely. An n of 0 stands for 2**64.
func (r *Random) Below(n uint64) uint64 {
	if n == 0 {
		return r.generator.Uint64()
	}
	for {
		// The high word is the draw; a low word in the uneven remainder is thrown back.
		high, low := bits.Mul64(r.generator.Uint64(), n)
		if low >= n || low >= -n%n {
			return high
		}
	}
}

// IntN is Below for a positive int.
func (r *Random) IntN(n int) int { return int(r.Below(uint64(n))) }
