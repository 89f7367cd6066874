// Package stress looks for an input on which a contest program is wrong, and
// makes that input as small as it can.
package stress

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
)

// Problem is what a program is tried on: a contest, or a script's own problem.
type Problem interface {
	// stems returns the names, less .in and .out, that the program's files may have, the usual one first.
	stems() []string

	// generate returns the input for one of a number of runs, counted from 1.
	generate(ctx context.Context, run, runs int) (input, error)
}

// An input is one input of a problem, and knows how to judge an answer to it.
type input interface {
	text() string

	// judge returns what an answer to this input is held against.
	judge(ctx context.Context) (judge, error)

	// shrink offers the shrinker smaller inputs than this one, on which the program has failed.
	shrink(ctx context.Context, s *shrinker)
}

// A judge decides whether answers to one input are right.
type judge struct {
	heading  string // what a report calls the expected answer; empty if there is none to show
	expected string
	maxBytes int // the longest answer that is read

	// check returns the zero verdict for a right answer. An error means that it could not tell.
	check func(ctx context.Context, answer string) (verdict, error)
}

// comparingJudge takes one answer and no other.
func comparingJudge(expected string) judge {
	return judge{heading: "expected", expected: expected, check: func(_ context.Context, answer string) (verdict, error) {
		want, got := normalise(expected), normalise(answer)
		if got == want {
			return verdict{}, nil
		}
		return verdict{wrongAnswer, firstDifference(want, got, shownWidth(want))}, nil
	}}
}

// A verdict says what is wrong with a run.
type verdict struct {
	sort   string // completes "the program ..."; the same for failures of one sort
	detail string // may be empty, and holds no control character but line ends
}

const wrongAnswer = "gave a wrong answer"

// Test says what to try, and how.
type Test struct {
	Problem   Problem
	Runs      int
	Command   []string      // the program and its arguments
	Files     bool          // whether it reads and writes files in place of the standard streams
	TimeLimit time.Duration // for one run

	// Progress, if not nil, is told in a few words what is going on.
	Progress func(status string)
}

// Run returns the smallest failure that it finds, or nil if every run is right.
// If the context ends during shrinking, it returns both the failure and the error.
func (t Test) Run(ctx context.Context) (*Failure, error) {
	p, err := newProgram(t)
	if err != nil {
		return nil, err
	}
	if t.Files {
		if p.scratch, err = os.MkdirTemp("", "grid-stress-"); err != nil {
			return nil, safefile.CannotMake(filepath.Join(os.TempDir(), "grid-stress-*"), err)
		}
		defer func() { _ = os.RemoveAll(p.scratch) }() // at worst it stays among the temporary files
	}
	for run := 1; run <= t.Runs; run++ {
		t.reportProgress("run %d of %d", run, t.Runs)
		in, err := t.Problem.generate(ctx, run, t.Runs)
		if err != nil {
			return nil, err
		}
		failure, err := t.try(ctx, p, in)
		if err != nil {
			return nil, err
		}
		if failure != nil {
			failure, err = t.shrink(ctx, p, in, failure)
			failure.run = run
			return failure, err
		}
	}
	return nil, nil
}

func (t Test) reportProgress(format string, args ...any) {
	if t.Progress != nil {
		t.Progress(fmt.Sprintf(format, args...))
	}
}

// try runs the program once, and returns nil if it is right.
func (t Test) try(ctx context.Context, p *program, in input) (*Failure, error) {
	j, err := in.judge(ctx)
	if err != nil {
		return nil, err
	}
	failure := &Failure{input: in.text(), heading: j.heading, want: j.expected}
	if failure.got, err = p.run(ctx, []byte(failure.input), j.maxBytes); err != nil {
		return nil, err
	}
	if failure.sort = failure.got.problem; failure.sort != "" {
		return failure, nil
	}
	if failure.verdict, err = j.check(ctx, failure.got.answer); err != nil || failure.sort == "" {
		return nil, err
	}
	if failure.silent() && !t.Files {
		failure.answerFile = t.Problem.stems()[0] + ".out"
	}
	return failure, nil
}
