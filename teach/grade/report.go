package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/exercise"
)

const mostFailedRows = 5

// report is the view of a gradebook whose students are the files that answer one
// exercise. Its JSON is the format json, to which a release may only add.
type report struct {
	Version     int          `json:"version"`
	Exercise    string       `json:"exercise"`
	Seed        int64        `json:"seed"`
	MaxScore    int64        `json:"max_score"`
	Submissions []Submission `json:"submissions"`

	book *Gradebook
}

func (r *report) sheet() sheet {
	header, measures := texts("submission", "score", "max_score"), measureNames(r.Submissions)
	for _, test := range r.Submissions[0].Tests {
		header = append(header, texts(test.Name)...)
	}
	rows := sheet{slices.Concat(header, texts(measures...), texts("problem"))}
	for _, s := range r.Submissions {
		scores := []string{s.Score.String(), strconv.FormatInt(r.MaxScore, 10)}
		for _, test := range s.Tests {
			scores = append(scores, test.Score.String())
		}
		rows = append(rows, slices.Concat(texts(s.Name), numbers(scores...), numbers(s.figures(measures)...), texts(s.problem())))
	}
	return rows
}

func (r *report) suites() (title string, suites []junitSuite) {
	for _, s := range r.Submissions {
		suites = append(suites, junitSuite{s, classPart(withoutExtension(s.Name)), r.MaxScore})
	}
	return r.Exercise, suites
}

func (r *report) gradescope() *gradescopeResults {
	return newGradescopeResults(r.Submissions[0].Error).add("", r.Submissions[0])
}

// table returns the marks for a person to read. After those of a class come the
// tests that most failed; after those of one submission, its failures in full.
func (r *report) table(look style.Window) string {
	var out strings.Builder
	tests := r.Submissions[0].Tests
	size := msg.Join(", ", msg.Plural(len(tests), "%d test", "%d tests", len(tests)), r.book.points())
	out.WriteString(r.book.say("%s: %s", look.Paint(style.Bold, r.shown(r.Exercise)), size) + "\n\n")

	numbers, measures := make([]string, len(tests)), measureNames(r.Submissions)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	scoreWidth := len(r.fraction(exercise.Whole(r.MaxScore)))
	rows := [][]string{slices.Concat([]string{"submission", "score", strings.Join(numbers, " ")}, measures, []string{"first problem"})}
	for _, s := range r.Submissions {
		marks := make([]string, len(tests))
		for i, test := range s.Tests {
			marks[i] = strings.Repeat(" ", len(numbers[i])-1) + exercise.Tick(test.Passed, test.Score, look.Painter)
		}
		score := fmt.Sprintf("%*s", scoreWidth, r.fraction(s.Score))
		rows = append(rows, slices.Concat([]string{s.Name, score, strings.Join(marks, " ")}, s.figures(measures), []string{s.problem()}))
	}
	out.WriteString(tabulate(look, rows))

	if len(r.Submissions) == 1 {
		return out.String() + r.failures(r.Submissions[0], look)
	}
	return out.String() + r.statistics(look)
}

// shown returns the title or a test's name as a person reads it. In the other formats they are keys, and stay as they are.
func (r *report) shown(text string) string {
	return r.book.lessons[0].Say(text).In(r.book.options.Language)
}

func (r *report) fraction(score exercise.Score) string {
	return fmt.Sprintf("%v/%d", score, r.MaxScore)
}

func (r *report) failures(s Submission, look style.Window) string {
	if s.Error != "" {
		return "\n" + s.Error
	}
	var out strings.Builder
	for i, test := range s.Tests {
		if !test.Passed {
			fmt.Fprintf(&out, "\n%s %s\n%s", exercise.Tick(test.Passed, test.Score, look.Painter), r.book.say("test %d, %s", i+1, r.shown(test.Name)), exercise.Indent(test.Output))
		}
	}
	return out.String()
}

// statistics sums the class up, and lists the tests that most failed. Submissions that could not run say nothing of any test.
func (r *report) statistics(look style.Window) string {
	type tally struct{ test, failures int }
	tests := r.Submissions[0].Tests
	n, full, mean := r.book.outcome(0)
	ran := slices.DeleteFunc(slices.Clone(r.Submissions), func(s Submission) bool { return s.Error != "" })
	summary := []msg.Message{
		msg.Plural(n, "%d submission: mean %.1f of %d", "%d submissions: mean %.1f of %d", n, mean, r.MaxScore),
		msg.Plural(full, "%d with full marks", "%d with full marks", full),
	}
	if broken := n - len(ran); broken > 0 {
		summary = append(summary, msg.Plural(broken, "%d could not run", "%d could not run", broken))
	}
	out := "\n" + msg.Join(", ", summary...).In(r.book.options.Language) + "\n"

	var tallies []tally
	for i := range tests {
		if failed := slices.DeleteFunc(slices.Clone(ran), func(s Submission) bool { return s.Tests[i].Passed }); len(failed) > 0 {
			tallies = append(tallies, tally{i, len(failed)})
		}
	}
	if tallies != nil {
		out += "\n" + look.Paint(style.Bold, r.book.say("Most failed tests")) + "\n"
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(b.failures, a.failures) })
	for _, t := range tallies[:min(len(tallies), mostFailedRows)] {
		failures := fmt.Sprintf("%*d", len(strconv.Itoa(len(ran))), t.failures)
		out += fmt.Sprintf("  %s  %s\n", r.book.say("%s of %d", failures, len(ran)), r.book.say("test %d, %s", t.test+1, r.shown(tests[t.test].Name)))
	}
	return out
}
