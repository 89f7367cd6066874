package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

// Mistake is a way in which some students failed one exercise.
type Mistake struct {
	Column int    `json:"column"`
	Rows   []int  `json:"rows"`
	Test   string `json:"test"`   // the first that they failed, or "" if that is not the same for all, or they could not run
	Reason string `json:"reason"` // in one line, as the first of them met it
}

// mistake is how one submission first failed. Those with the same key failed in the same way.
type mistake struct{ key, test, reason string }

// mistakeOf tells failures apart by what arose where: an error in the student's code by its kind, whatever the
// line and the values, and an objection of the exercise's by its place there and the test that made it.
func (b *Gradebook) mistakeOf(answer *handin.Answer, result exercise.Result) (m mistake) {
	for i, test := range result.Tests {
		if test.Passed() {
			continue
		} else if answer.Untouched {
			return mistake{key: "starter", reason: b.say("it is still the starter")}
		}
		if m = (mistake{fmt.Sprint("test ", i), exercise.Clean(test.Name), exercise.Shortfall(test).In(b.options.Language)}); result.Fault != nil {
			m.test = ""
		}
		if d, ok := errors.AsType[*diag.Diagnostic](test.Err); ok && d.Span.Source != nil && d.Span.Source != answer.Source {
			m.key += fmt.Sprint(" at ", d.Span.Start)
		} else if ok {
			m.key = d.Words().Message.Shape()
		} else if test.Err != nil {
			m.key = msg.Of(test.Err).Shape()
		}
		break
	}
	return m
}

// Mistakes groups the students who have been marked by how they failed, the largest group first.
func (b *Gradebook) Mistakes() (all []Mistake) {
	for column := range b.Exercises {
		found := map[string]int{}
		for i, row := range b.Students {
			if row.Submissions == nil || row.Submissions[column] == nil || row.Submissions[column].mistake.key == "" {
				continue
			}
			m := row.Submissions[column].mistake
			if _, ok := found[m.key]; !ok {
				found[m.key], all = len(all), append(all, Mistake{Column: column, Test: m.test, Reason: m.reason})
			}
			group := &all[found[m.key]]
			if group.Rows = append(group.Rows, i); group.Test != m.test {
				group.Test = ""
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Mistake) int { return cmp.Compare(len(b.Rows), len(a.Rows)) })
	return all
}

// Inspect marks one answer again, for the boards that a gradebook does not keep. Its source is
// named for the exercise, so that no message gives the student away. It is nil if there is none.
func (b *Gradebook) Inspect(ctx context.Context, row, column int) (*diag.Source, exercise.Result, error) {
	answer := b.class.Read(ctx, b.class.Students[row]).Answers[column]
	if answer == nil {
		return nil, exercise.Result{}, ctx.Err()
	}
	answer.Source.Name = b.lessons[column].FileName()
	result, err := b.mark(ctx, b.lessons[column].Exercise, answer)
	return answer.Source, b.lessons[column].Translated(result, b.options.Language), err
}
