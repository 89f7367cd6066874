package exercise

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// errHidden stands in for the error of a hidden test.
var errHidden = msg.Error("a hidden test failed")

// Result is how a submission did.
type Result struct {
	// Fault is why the submission could not run at all. Every test has then failed with it.
	Fault  error
	Output string      // what its top level printed
	Frame  scene.Frame // where its top level ended on a given board, or failed in a walk; else the Board is nil
	Tests  []interp.TestResult
	// Advice says, in one clean line, what would put a whole submission right, if anything would.
	Advice msg.Message
	// Warnings point at what runs but is surely not meant. Mark leaves them to [Exercise.Lint].
	Warnings diag.List
}

// Points returns what a test earned, in hundredths of a point. Only a test that passed is rounded up to its worth.
func Points(test interp.TestResult) Score {
	worth := Whole(test.Worth)
	if test.Passed() {
		return worth
	}
	return max(0, min(Score(math.Round(test.Share*float64(worth))), worth-1))
}

// Score returns what the tests earned together.
func (r Result) Score() (score Score) {
	for _, test := range r.Tests {
		score += Points(test)
	}
	return score
}

// Passed returns how many tests passed.
func (r Result) Passed() (count int) {
	for _, test := range r.Tests {
		if test.Passed() {
			count++
		}
	}
	return count
}

// Measures returns the tests' figures. Of several with one name, the last counts.
func (r Result) Measures() (measures []interp.Measure) {
	for _, test := range r.Tests {
		for _, measure := range test.Measures {
			if i := slices.IndexFunc(measures, func(other interp.Measure) bool { return other.Name == measure.Name }); i >= 0 {
				measures[i] = measure
			} else {
				measures = append(measures, measure)
			}
		}
	}
	return measures
}

// Redacted returns the result as a learner may see it: of a hidden test, only what it earned and measured.
func (r Result) Redacted() Result {
	if r.Fault != nil {
		return r
	}
	r.Tests = slices.Clone(r.Tests)
	for i, test := range r.Tests {
		if test.Hidden {
			r.Tests[i] = interp.TestResult{Name: test.Name, Worth: test.Worth, Hidden: true, Share: test.Share, Measures: test.Measures}
			if test.Err != nil {
				r.Tests[i].Err = errHidden
			}
		}
	}
	return r
}

// AllPassed reports whether no test failed.
func (r Result) AllPassed() bool { return r.Passed() == len(r.Tests) }

// Score is points, in hundredths, so that sums are exact. It is written as a plain decimal number.
type Score int64

const hundredths = 100

// Whole returns the score of a whole number of points.
func Whole(points int64) Score { return Score(points * hundredths) }

// Float returns the score in points.
func (s Score) Float() float64 { return float64(s) / hundredths }

func (s Score) String() string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", s/hundredths, s%hundredths), "0"), ".")
}

// MarshalJSON implements json.Marshaler.
func (s Score) MarshalJSON() ([]byte, error) { return []byte(s.String()), nil }
