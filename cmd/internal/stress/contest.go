package stress

import (
	"context"
	"errors"
	"iter"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

// Contest is the Problem of a built-in contest.
type Contest struct {
	contest.Contest
	Inputs *contest.Generator
	Moves  bool // the program prints moves that solve each case, and Inputs is a MovesGenerator
}

// stems includes the olympiad's name for every contest, since programs are often made from one template.
func (c Contest) stems() []string { return []string{c.Stem, c.Name, "roboti"} }

func (c Contest) generate(context.Context, int, int) (input, error) {
	return contestInput{c, c.Inputs.Input()}, nil
}

type contestInput struct {
	problem Contest
	contest.Input
}

func (in contestInput) text() string { return string(in.Text()) }

func (in contestInput) judge(ctx context.Context) (j judge, err error) {
	if in.problem.Moves {
		j, err = in.replayingJudge(ctx)
	} else {
		var want strings.Builder
		err = in.problem.Judge(ctx, diag.NewSource("random input", in.Text()), &want, func(error) {})
		j = comparingJudge(want.String())
	}
	if errors.Is(err, contest.ErrUnanswered) {
		return j, errors.New("grid cannot prove its own answer to input this large; ask for a smaller --count")
	}
	// The limit leaves room for any line ends and trailing spaces.
	const slack = 1 << 20
	j.maxBytes = 4*len(j.expected) + slack
	return j, err
}

// replayingJudge takes any moves that solve each case and are as few as grid's own.
func (in contestInput) replayingJudge(ctx context.Context) (judge, error) {
	solutions, err := in.Solve(ctx)
	return judge{heading: "one right answer", expected: solutions.String(), check: func(_ context.Context, answer string) (verdict, error) {
		if detail, sort := solutions.Check(normalise(answer)); sort != nil {
			return verdict{sort.Error(), detail}, nil
		}
		return verdict{}, nil
	}}, err
}

// shrink simplifies the input until no simpler one fails in the same way. Such
// an input can still be larger than need be, so it then starts again from any
// shorter random input that does.
func (in contestInput) shrink(ctx context.Context, s *shrinker) {
	for found := true; found; {
		in.simplify(ctx, s)
		_, found = in.takeFirstFailing(ctx, s, in.problem.Inputs.Shorter(len(s.failure.input)), 0)
	}
}

// simplify goes on, after each success, from the same place in the list of
// simpler inputs: the bolder ones before it have just been tried in much the same form.
func (in *contestInput) simplify(ctx context.Context, s *shrinker) {
	for skip := 0; ; {
		place, found := in.takeFirstFailing(ctx, s, in.Shrinks(), skip)
		if !found && skip == 0 {
			return
		}
		skip = place
	}
}

// takeFirstFailing tries the candidates after the first few, and becomes the
// first on which the program fails as it did before. A failure of another sort
// is another bug, which would hide the one that was found. It returns that
// candidate's place, or 0 and false.
func (in *contestInput) takeFirstFailing(ctx context.Context, s *shrinker, candidates iter.Seq[contest.Input], skip int) (int, bool) {
	place := -1
	for candidate := range candidates {
		if s.stopped(ctx) {
			break
		}
		if place++; place < skip {
			continue
		}
		if failure := s.failureOn(ctx, contestInput{in.problem, candidate}); failure != nil && failure.sameSort(s.failure) {
			in.Input, s.failure = candidate, failure
			return place, true
		}
	}
	return 0, false
}
