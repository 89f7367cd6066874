// Package grade marks a class, and writes the marks in the forms that people
// and other programs read. A Report has a row for each file that answers one
// exercise; a Gradebook has a row for each student, across several exercises.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/exercise"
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
	Name     string         `json:"name"`
	Score    exercise.Score `json:"score"`
	Error    string         `json:"error,omitempty"` // why it could not run at all, in full
	Tests    []Test         `json:"tests"`
	Measures []Measure      `json:"measures,omitempty"`
	Advice   string         `json:"-"` // as in exercise.Result
}

// Test is how a submission did on one test.
type Test struct {
	Name     string         `json:"name"`
	Passed   bool           `json:"passed"`
	Score    exercise.Score `json:"score"`
	MaxScore int64          `json:"max_score"`
	Hidden   bool           `json:"hidden"`
	Message  string         `json:"message,omitempty"` // why it did not pass, in one line
	Output   string         `json:"output,omitempty"`  // the same in full, with the board and what was printed

	duration time.Duration // its counted work, as time
}

// Measure is a figure that the tests gave for a submission.
type Measure struct {
	Name   string  `json:"name"`
	Value  float64 `json:"value"`
	Better string  `json:"better"` // "low" or "high"
}

const reportVersion = 1

// Grader says how to mark a class.
type Grader struct {
	Options  exercise.Options
	Jobs     int            // how many to mark at a time; at least 1
	Progress func(done int) // may be nil; calls never overlap
	// Feedback, unless it is nil, is given the text for each row's student, with
	// a name for its file that no other row has. Calls may overlap.
	Feedback func(fileName, text string) error
}

// Grade marks files that answer one exercise. The error is an interruption, or a fault of the exercise.
func (g Grader) Grade(ctx context.Context, e *exercise.Exercise, files []File) (*Report, error) {
	report := &Report{
		Version: reportVersion, Exercise: exercise.Clean(e.Title), Seed: g.Options.Seed,
		MaxScore: e.Total, Submissions: make([]Submission, len(files)),
	}
	var names []string
	for _, file := range files {
		names = append(names, withoutExtension(file.Name))
	}
	names = feedbackNames(names)
	err := g.forEach(ctx, len(files), func(ctx context.Context, i int) error {
		source, readErr := files[i].read()
		result, err := g.mark(ctx, e, source, readErr)
		if err != nil {
			return err
		}
		report.Submissions[i] = describe(e, files[i].Name, result)
		if g.Feedback == nil {
			return nil
		}
		return g.Feedback(names[i], exerciseFeedback(e, files[i].Name, result))
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

// forEach does so many rows side by side, and stops at the first error.
func (g Grader) forEach(ctx context.Context, rows int, do func(ctx context.Context, row int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(g.Jobs)
	var counting sync.Mutex
	done := 0
	for row := range rows {
		if running.Err() != nil {
			break
		}
		group.Go(func() error {
			if err := do(running, row); err != nil {
				return err
			}
			counting.Lock()
			defer counting.Unlock()
			if done++; g.Progress != nil {
				g.Progress(done)
			}
			return nil
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

// mark marks a file, or rejects one that could not be read.
func (g Grader) mark(ctx context.Context, e *exercise.Exercise, source *diag.Source, readErr error) (result exercise.Result, err error) {
	// If one submission finds a bug in the interpreter, the class still gets its marks.
	defer func() {
		if cause := recover(); cause != nil {
			fault := fmt.Errorf("grid itself failed on this file, so mark it by hand and report the bug: %v", cause)
			result, err = e.Reject(fault), nil
		}
	}()
	if readErr != nil {
		return e.Reject(readErr), nil
	}
	return e.Mark(ctx, source, g.Options)
}

func describe(e *exercise.Exercise, name string, result exercise.Result) Submission {
	s := Submission{Name: exercise.Clean(name), Score: result.Score(), Advice: result.Advice}
	if result.Fault != nil {
		s.Error = e.ExplainFault(result, false)
	}
	for _, outcome := range result.Tests {
		test := Test{
			Name: exercise.Clean(outcome.Name), Passed: outcome.Passed(), Score: exercise.Points(outcome),
			MaxScore: outcome.Worth, Hidden: outcome.Hidden, duration: outcome.Duration(),
		}
		if !test.Passed {
			test.Message = summary(name, outcome)
		}
		if !test.Passed && result.Fault == nil {
			test.Output = e.ExplainTest(outcome, false)
		}
		s.Tests = append(s.Tests, test)
	}
	for _, m := range result.Measures() {
		measure := Measure{Name: exercise.Clean(m.Name), Value: m.Value, Better: "low"}
		if m.HigherIsBetter {
			measure.Better = "high"
		}
		s.Measures = append(s.Measures, measure)
	}
	return s
}

// maxMeasureColumns bounds an exercise's columns, in case its tests make up names from what a submission returns.
const maxMeasureColumns = 50

// measureNames returns the names of the submissions' measures, in the order in which they first appear.
func measureNames(submissions []Submission) (names []string) {
	for _, s := range submissions {
		for _, measure := range s.Measures {
			if len(names) < maxMeasureColumns && !slices.Contains(names, measure.Name) {
				names = append(names, measure.Name)
			}
		}
	}
	return names
}

// figures returns the submission's value for each of the names, or "" where it has none.
func (s Submission) figures(names []string) []string {
	cells := make([]string, len(names))
	for _, measure := range s.Measures {
		if i := slices.Index(names, measure.Name); i >= 0 {
			cells[i] = exercise.FormatFigure(measure.Value)
		}
	}
	return cells
}

// summary says in one line why a test did not pass, with the line number if the error lies in the named file.
func summary(name string, test interp.TestResult) string {
	if d, ok := errors.AsType[*diag.Diagnostic](test.Err); ok && d.Span.Source != nil && d.Span.Source.Name == name {
		line, _ := d.Span.Position()
		return fmt.Sprintf("line %d: %s", line, exercise.Shortfall(test))
	}
	return exercise.Shortfall(test)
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
