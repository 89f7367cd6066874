package grade

import (
	"errors"
	"slices"
	"time"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Submission is the marks of one file.
type Submission struct {
	Name     string         `json:"name"`
	Score    exercise.Score `json:"score"`
	Error    string         `json:"error,omitempty"` // why it could not run at all, in full
	Tests    []Test         `json:"tests"`
	Measures []Measure      `json:"measures,omitempty"`
	Advice   string         `json:"-"` // as in exercise.Result

	ownMeasures []Measure // those that its student may see
	mistake     mistake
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

func (b *Gradebook) describe(e *exercise.Exercise, name string, result exercise.Result) Submission {
	s := Submission{Name: exercise.Clean(name), Score: result.Score(), Advice: result.Advice.In(b.options.Language)}
	if result.Fault != nil {
		s.Error = e.ExplainFault(result, style.Window{}).In(b.options.Language)
	}
	for _, outcome := range result.Tests {
		test := Test{
			Name: exercise.Clean(outcome.Name), Passed: outcome.Passed(), Score: exercise.Points(outcome),
			MaxScore: outcome.Worth, Hidden: outcome.Hidden, duration: outcome.Duration(),
		}
		if !test.Passed {
			test.Message = b.summary(name, outcome)
		}
		if !test.Passed && result.Fault == nil {
			test.Output = e.ExplainTest(outcome, style.Window{}).In(b.options.Language)
		}
		s.Tests = append(s.Tests, test)
	}
	s.Measures = measuresOf(result)
	result.Tests = slices.DeleteFunc(slices.Clone(result.Tests), func(t interp.TestResult) bool { return t.Hidden && !b.options.ShowHidden })
	s.ownMeasures = measuresOf(result)
	return s
}

func measuresOf(result exercise.Result) (measures []Measure) {
	for _, m := range result.Measures() {
		measure := Measure{Name: exercise.Clean(m.Name), Value: m.Value, Better: "low"}
		if m.HigherIsBetter {
			measure.Better = "high"
		}
		measures = append(measures, measure)
	}
	return measures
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
func (b *Gradebook) summary(name string, test interp.TestResult) string {
	if d, ok := errors.AsType[*diag.Diagnostic](test.Err); ok && d.Span.Source != nil && d.Span.Source.Name == name {
		line, _ := d.Span.Position()
		return b.say("line %d: %s", line, exercise.Shortfall(test))
	}
	return exercise.Shortfall(test).In(b.options.Language)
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
