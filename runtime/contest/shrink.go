package contest

import (
	"iter"
	"slices"
)

// Shrinks yields simpler inputs, the boldest first. Each keeps to the contest's
// limits and the generator's shape, so a right program is right on it too. No
// chain of them is endless.
func (in Input) Shrinks() iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for fewer := range sublists(in.cases) {
			if len(fewer) > 0 && !yield(Input{fewer, in.shape}) {
				return
			}
		}
		for i, c := range in.cases {
			for simpler := range c.shrinks() {
				if simpler.fits(in.shape) && !yield(Input{slices.Concat(in.cases[:i], []randomCase{simpler}, in.cases[i+1:]), in.shape}) {
					return
				}
			}
		}
	}
}

// sublists yields the list without all of it, then without each half, each
// quarter and so on, down to each item. A short list also loses each two
// items, since robots vanish in pairs and moves undo each other.
func sublists[T any](list []T) iter.Seq[[]T] {
	const short = 12
	return func(yield func([]T) bool) {
		for n := len(list); n > 0; n /= 2 {
			for i := 0; i < len(list); i += n {
				if !yield(slices.Concat(list[:i], list[min(i+n, len(list)):])) {
					return
				}
			}
		}
		for i := 0; i < len(list) && len(list) <= short; i++ {
			for j := range i {
				if !yield(slices.Concat(list[:j], list[j+1:i], list[i+1:])) {
					return
				}
			}
		}
	}
}

// smallerNumbers yields numbers from 0 to below n: 0, 1, 2, 4 and so on, then n-1.
func smallerNumbers(n int64) iter.Seq[int64] {
	var all []int64
	for less := int64(0); 0 <= less && less < n-1; less += max(less, 1) {
		all = append(all, less)
	}
	if n > 0 {
		all = append(all, n-1)
	}
	return slices.Values(all)
}

// chain yields all that each sequence does, in turn.
func chain[T any](sequences ...iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, sequence := range sequences {
			for item := range sequence {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// casesFrom makes a case of each item, where it can be.
func casesFrom[T any](items iter.Seq[T], caseOf func(T) (randomCase, bool)) iter.Seq[randomCase] {
	return func(yield func(randomCase) bool) {
		for item := range items {
			if s, ok := caseOf(item); ok && !yield(s) {
				return
			}
		}
	}
}
