package stress

import (
	"cmp"
	"context"
	"hash/maphash"
	"iter"
	"time"

	"github.com/gridlang/gridlang/runtime/contest"
)

// shrinkTime is how long shrinking may go on, as every try may take a whole time limit.
const shrinkTime = time.Minute

// A shrinker holds the simplest failing input so far.
type shrinker struct {
	Test
	program *program
	input   contest.Input
	failure *Failure
	tried   map[uint64]bool // the hashes of the inputs that the program has had
	seed    maphash.Seed
	err     error // why shrinking cannot go on
}

// shrink simplifies a failing input until no simpler one fails. Such an input
// can still be larger than need be, so it then starts again from any shorter
// random input that fails.
func (t Test) shrink(ctx context.Context, p *program, input contest.Input, failure *Failure) (*Failure, error) {
	shrinking, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	s := shrinker{Test: t, program: p, input: input, failure: failure, tried: map[uint64]bool{}, seed: maphash.MakeSeed()}
	for found := true; found; {
		s.simplify(shrinking)
		_, found = s.takeFirstFailing(shrinking, t.Inputs.Shorter(len(s.failure.input)), 0)
	}
	if s.failure.unfinished = s.err != nil; shrinking.Err() != nil {
		return s.failure, ctx.Err()
	}
	return s.failure, s.err
}

// simplify goes on, after each success, from the same place in the list of
// simpler inputs: the bolder ones before it have just been tried in much the same form.
func (s *shrinker) simplify(ctx context.Context) {
	for skip := 0; ; {
		place, found := s.takeFirstFailing(ctx, s.input.Shrinks(), skip)
		if !found && skip == 0 {
			return
		}
		skip = place
	}
}

// takeFirstFailing tries the inputs after the first few, and keeps the first that
// fails. It returns that one's place, or 0 and false.
func (s *shrinker) takeFirstFailing(ctx context.Context, inputs iter.Seq[contest.Input], skip int) (int, bool) {
	place := -1
	for input := range inputs {
		if s.err = cmp.Or(s.err, ctx.Err()); s.err != nil {
			break
		}
		if place++; place < skip {
			continue
		}
		text := input.Text()
		key := maphash.Bytes(s.seed, text)
		if s.tried[key] {
			continue
		}
		s.tried[key] = true
		s.reportProgress("found a failure; shrinking it, now %d bytes", len(s.failure.input))
		var failure *Failure
		if failure, s.err = s.try(ctx, s.program, text); failure != nil {
			s.input, s.failure = input, failure
			return place, true
		}
	}
	return 0, false
}
