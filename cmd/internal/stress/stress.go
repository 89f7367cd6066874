// Package stress looks for an input on which a contest program is wrong, and
// makes that input as small as it can.
package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

// Test says what to try, and how.
type Test struct {
	Contest   contest.Contest
	Inputs    *contest.Generator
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
			return nil, safefile.Cannot("make", "a scratch folder", err)
		}
		defer func() { _ = os.RemoveAll(p.scratch) }() // at worst it stays among the temporary files
	}
	for run := 1; run <= t.Runs; run++ {
		t.reportProgress("run %d of %d", run, t.Runs)
		input := t.Inputs.Input()
		failure, err := t.try(ctx, p, input.Text())
		if err != nil {
			return nil, err
		}
		if failure != nil {
			failure, err = t.shrink(ctx, p, input, failure)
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
func (t Test) try(ctx context.Context, p *program, input []byte) (*Failure, error) {
	var want bytes.Buffer
	err := t.Contest.Judge(ctx, diag.NewSource("random input", input), &want, func(error) {})
	if errors.Is(err, contest.ErrUnanswered) {
		return nil, errors.New("grid cannot prove its own answer to input this large; ask for a smaller --count")
	} else if err != nil {
		return nil, err
	}
	// The cap leaves room for any line ends and trailing spaces.
	const slack = 1 << 20
	got, err := p.run(ctx, input, 4*want.Len()+slack)
	if err != nil || got.problem == "" && normalise(got.answer) == normalise(want.String()) {
		return nil, err
	}
	return &Failure{input: string(input), want: want.String(), got: got, files: t.Files}, nil
}
