package grade

import (
	"cmp"

	"github.com/gridlang/gridlang/teach/exercise"
)

// These are the results.json of a Gradescope autograder.
type (
	gradescopeResults struct {
		Score        exercise.Score     `json:"score"`
		Output       string             `json:"output,omitempty"`
		OutputFormat string             `json:"output_format"`
		TestFormat   string             `json:"test_output_format"`
		NameFormat   string             `json:"test_name_format"`
		Tests        []gradescopeTest   `json:"tests"`
		Leaderboard  []gradescopeFigure `json:"leaderboard,omitempty"`
	}
	gradescopeTest struct {
		Name       string         `json:"name"`
		Score      exercise.Score `json:"score"`
		MaxScore   int64          `json:"max_score"`
		Status     string         `json:"status"`
		Output     string         `json:"output"`
		Visibility string         `json:"visibility"`
	}
	gradescopeFigure struct {
		Name  string  `json:"name"`
		Value float64 `json:"value"`
		Order string  `json:"order"` // the best stands first
	}
)

func newGradescopeResults(output string) *gradescopeResults {
	// Naming the formats keeps a submission's output from being read as HTML or Markdown.
	return &gradescopeResults{Output: output, OutputFormat: "text", TestFormat: "text", NameFormat: "text"}
}

// add adds a submission's tests and measures, with a prefix before each name.
func (r *gradescopeResults) add(prefix string, s Submission) *gradescopeResults {
	r.Score += s.Score
	for _, test := range s.Tests {
		t := gradescopeTest{
			Name: prefix + test.Name, Score: test.Score, MaxScore: test.MaxScore,
			Status: "failed", Output: cmp.Or(test.Output, test.Message), Visibility: "visible",
		}
		if test.Passed {
			t.Status = "passed"
		}
		if test.Hidden {
			t.Visibility = "after_published"
		}
		r.Tests = append(r.Tests, t)
	}
	for _, measure := range s.ownMeasures {
		figure := gradescopeFigure{Name: prefix + measure.Name, Value: measure.Value, Order: "asc"}
		if measure.Better == "high" {
			figure.Order = "desc"
		}
		r.Leaderboard = append(r.Leaderboard, figure)
	}
	return r
}
