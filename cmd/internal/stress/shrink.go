package stress

import (
	"cmp"
	"context"
	"hash/maphash"
	"time"
)

// shrinkTime is how long shrinking may go on, as every try may take a whole time limit.
const shrinkTime = time.Minute

// A shrinker holds the smallest failure so far. The problem's inputs choose what it tries.
type shrinker struct {
	Test
	program *program
	failure *Failure
	tried   map[uint64]bool // the hashes of the inputs that the program has had
	seed    maphash.Seed
	err     error // why shrinking cannot go on
}

// shrink returns the smallest failure that it finds from a first one.
func (t Test) shrink(ctx context.Context, p *program, failing input, failure *Failure) (*Failure, error) {
	shrinking, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	s := shrinker{Test: t, program: p, failure: failure, tried: map[uint64]bool{}, seed: maphash.MakeSeed()}
	failing.shrink(shrinking, &s)
	if s.failure.unfinished = s.err != nil; shrinking.Err() != nil {
		return s.failure, ctx.Err()
	}
	return s.failure, s.err
}

// stopped reports whether shrinking has to end.
func (s *shrinker) stopped(ctx context.Context) bool {
	s.err = cmp.Or(s.err, ctx.Err())
	return s.err != nil
}

// failureOn runs the program on an input, and returns its failure. It returns
// nil if the program is right, has had that input before, or could not be run.
func (s *shrinker) failureOn(ctx context.Context, in input) (failure *Failure) {
	key := maphash.String(s.seed, in.text())
	if s.tried[key] {
		return nil
	}
	s.tried[key] = true
	s.reportProgress("found a failure; shrinking it, now %d bytes", len(s.failure.input))
	failure, s.err = s.try(ctx, s.program, in)
	return failure
}
