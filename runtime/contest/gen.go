package contest

import (
	"iter"
	"math/rand/v2"
)

// Free leaves a part of a Shape to chance, within the contest's limits.
const Free = -1

// Shape fixes parts of random input. Each part is Free or exact.
type Shape struct {
	Rows, Cols int   // both Free or neither
	Count      int   // how many robots, nuts or moves
	Steps      int64 // for robots
	Walls      int   // for robots and nuts; the contests themselves have none
}

// pieces returns how many cells the things and the walls that a shape fixes take.
func (s Shape) pieces() int { return max(s.Count, 0) + max(s.Walls, 0) }

// allows reports whether a part of a shape allows a number.
func allows[N int | int64](part, n N) bool { return part == Free || part == n }

// A randomCase is one case of random input.
type randomCase interface {
	// appendTo writes the case as a contest file has it.
	appendTo(file []byte) []byte

	// shrinks yields valid cases that are simpler, the boldest first. No chain
	// of them is endless.
	shrinks() iter.Seq[randomCase]

	// fits reports whether the case has every part that a shape fixes, and keeps
	// to the contest's lower limits in the others.
	fits(Shape) bool
}

// Generator makes random input for a contest, with edge cases mixed in. A seed
// gives the same input on every machine.
type Generator struct {
	contest Contest
	shape   Shape
	rng     rng
}

// Generator returns a generator, or says in plain words why the shape is impossible.
func (c Contest) Generator(seed int64, shape Shape) (*Generator, error) {
	if err := c.check(shape); err != nil {
		return nil, err
	}
	return &Generator{c, shape, rng{rand.New(rand.NewPCG(uint64(seed), 0))}}, nil
}

// Case returns the text of the next case.
func (g *Generator) Case() []byte { return g.contest.random(g.rng, g.shape).appendTo(nil) }

// Input returns the next input for a contest program: a few cases where the
// contest has several in a file, and otherwise one.
func (g *Generator) Input() Input {
	const maxCases = 6
	cases := 1
	if g.contest.ManyCases {
		cases = g.rng.between(1, maxCases)
	}
	in := Input{shape: g.shape}
	for range cases {
		in.cases = append(in.cases, g.contest.random(g.rng, g.shape))
	}
	return in
}

// Shorter yields fresh random inputs of one case and fewer bytes than a limit.
// It yields none if the shape is fixed, as then all are about as long.
func (g *Generator) Shorter(limit int) iter.Seq[Input] {
	const draws, maxFound = 3000, 200
	return func(yield func(Input) bool) {
		if g.shape.Rows != Free || g.shape.Count != Free {
			return
		}
		for i, found := 0, 0; i < draws && found < maxFound; i++ {
			if in := (Input{[]randomCase{g.contest.random(g.rng, g.shape)}, g.shape}); len(in.Text()) < limit {
				if found++; !yield(in) {
					return
				}
			}
		}
	}
}

// Input is the cases of one contest file.
type Input struct {
	cases []randomCase
	shape Shape
}

// Text returns the file.
func (in Input) Text() []byte {
	var file []byte
	for _, c := range in.cases {
		file = c.appendTo(file)
	}
	return file
}

// An rng is a random number generator with the draws that random input needs.
type rng struct{ *rand.Rand }

// between returns a number from low to high, both included.
func (r rng) between(low, high int) int { return low + r.IntN(high-low+1) }

// oneIn is true once in n calls, on average.
func (r rng) oneIn(n int) bool { return r.IntN(n) == 0 }

// edgeBiased returns a number in a range, and fairly often one of its ends.
func (r rng) edgeBiased(low, high int) int {
	const sides = 10
	switch r.IntN(sides) {
	case 0:
		return low
	case 1:
		return high
	}
	return r.between(low, high)
}

// fixedOr returns the part of a shape, unless that is Free.
func fixedOr[N int | int64](part N, chance int) N {
	if part == Free {
		return N(chance)
	}
	return part
}
