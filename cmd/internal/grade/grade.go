// Package grade marks many submissions side by side, and writes the marks in
// the forms that people and other programs read.
package grade

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/lang/diag"
)

// Report is the marks of a class. All its text is clean and of bounded size, and
// it holds nothing of the runs, so it grows only by a little with each submission.
// Its JSON is the format json, to which a release may only add.
type Report struct {
	Version     int          `json:"version"`
	Exercise    string       `json:"exercise"`
	Seed        int64        `json:"seed"`
	MaxScore    int64        `json:"max_score"`
	Submissions []Submission `json:"submissions"`
}

// Submission is the marks of one file.
type Submission struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	Error string `json:"error,omitempty"` // why it could not run at all, in full
	Tests []Test `json:"tests"`
}

// Test is how a submission did on one test.
type Test struct {
	Name     string `json:"name"`
	Passed   bool   `json:"passed"`
	Score    int64  `json:"score"`
	MaxScore int64  `json:"max_score"`
	Hidden   bool   `json:"hidden"`
	Message  string `json:"message,omitempty"` // why it failed, in one line
	Output   string `json:"output,omitempty"`  // the same in full, with the board and what was printed
}

const reportVersion = 1

// Grader marks submissions to one exercise.
type Grader struct {
	Exercise *exercise.Exercise
	Options  exercise.Options
	Jobs     int            // how many to mark at a time; at least 1
	Progress func(done int) // may be nil; calls never overlap
}

// Grade marks the files. The error is an interruption, or a fault of the exercise.
func (g Grader) Grade(ctx context.Context, files []File) (*Report, error) {
	report := &Report{
		Version: reportVersion, Exercise: exercise.Clean(g.Exercise.Title), Seed: g.Options.Seed,
		MaxScore: g.Exercise.Total, Submissions: make([]Submission, len(files)),
	}
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(g.Jobs)
	var counting sync.Mutex
	done := 0
	for i, file := range files {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			result, err := g.mark(running, file)
			if err != nil {
				return err
			}
			report.Submissions[i] = g.describe(file.Name, result)
			counting.Lock()
			defer counting.Unlock()
			if done++; g.Progress != nil {
				g.Progress(done)
			}
			return nil
		})
	}
	err := group.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return report, err
}

func (g Grader) mark(ctx context.Context, file File) (result exercise.Result, err error) {
	// If one submission finds a bug in the interpreter, the class still gets its marks.
	defer func() {
		if cause := recover(); cause != nil {
			fault := fmt.Errorf("grid itself failed on this file, so mark it by hand and report the bug: %v", cause)
			result, err = g.Exercise.Reject(fault), nil
		}
	}()
	source, err := file.read()
	if err != nil {
		return g.Exercise.Reject(err), nil
	}
	return g.Exercise.Mark(ctx, source, g.Options)
}

func (g Grader) describe(name string, result exercise.Result) Submission {
	s := Submission{Name: exercise.Clean(name)}
	if result.Fault != nil {
		s.Error = g.Exercise.Explain(result.Fault, false)
	}
	for _, outcome := range result.Tests {
		test := Test{Name: exercise.Clean(outcome.Name), MaxScore: outcome.Worth, Hidden: outcome.Hidden}
		switch {
		case outcome.Err == nil:
			test.Passed, test.Score = true, outcome.Worth
		case result.Fault != nil:
			test.Message = summary(name, result.Fault)
		default:
			test.Message = summary(name, outcome.Err)
			test.Output = g.Exercise.Explain(outcome.Err, false) + exercise.FailureDetails(outcome, false)
		}
		s.Score += test.Score
		s.Tests = append(s.Tests, test)
	}
	return s
}

// summary words an error in one line, with its line number if it lies in the named file.
func summary(name string, err error) string {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Span.Source != nil && d.Span.Source.Name == name {
		line, _ := d.Span.Position()
		return fmt.Sprintf("line %d: %s", line, exercise.Summary(err))
	}
	return exercise.Summary(err)
}

// problem returns why the first test that failed did.
func (s Submission) problem() string {
	for _, test := range s.Tests {
		if !test.Passed {
			return test.Message
		}
	}
	return ""
}
