package grade

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

// Gradebook is the marks of a class on several exercises. All its text is clean
// and of bounded size. Its JSON is the format json, to which a release may only add.
type Gradebook struct {
	Version   int      `json:"version"`
	Seed      int64    `json:"seed"`
	MaxTotal  int64    `json:"max_total"`
	Exercises []Column `json:"exercises"`
	Students  []Row    `json:"students"`

	lessons []course.Lesson
}

// Column is an exercise of a gradebook.
type Column struct {
	Name     string `json:"name"` // its file's, without .grid
	Title    string `json:"title"`
	MaxScore int64  `json:"max_score"`
}

// Row is one student's marks.
type Row struct {
	Student string         `json:"student"`
	ID      string         `json:"id"`
	Total   exercise.Score `json:"total"`
	Late    bool           `json:"late"`
	Notes   []string       `json:"notes"`
	// Submissions has an entry for each exercise, which is nil if nothing was handed in for it.
	Submissions []*Submission `json:"submissions"`
}

// Gradebook marks each student of a class on each exercise of a course. It keeps
// each failure in full only if the format shows it. The error is an interruption,
// a fault of an exercise, or that of Feedback.
func (g Grader) Gradebook(ctx context.Context, c *course.Course, class *handin.Class, format Format) (*Gradebook, error) {
	book := &Gradebook{Version: reportVersion, Seed: g.Options.Seed, Students: make([]Row, len(class.Students)), lessons: c.Lessons}
	for _, l := range c.Lessons {
		book.Exercises = append(book.Exercises, Column{exercise.Clean(l.Name), exercise.Clean(l.Title), l.Total})
		book.MaxTotal += l.Total
	}
	var names []string
	for _, s := range class.Students {
		names = append(names, s.Name+"_"+s.ID)
	}
	names = feedbackNames(names)
	err := g.forEach(ctx, len(class.Students), func(ctx context.Context, i int) error {
		row, feedback, err := g.markStudent(ctx, book, class.Students[i], class.Read(ctx, class.Students[i]))
		if err != nil || ctx.Err() != nil { // an interrupted reading may have missed files
			return err
		}
		if !format.ExplainsFailures() {
			row.dropExplanations()
		}
		if book.Students[i] = row; g.Feedback == nil {
			return nil
		}
		return g.Feedback(names[i], feedback)
	})
	if err != nil {
		return nil, err
	}
	return book, nil
}

func (g Grader) markStudent(ctx context.Context, book *Gradebook, s *handin.Student, work handin.Work) (row Row, feedback string, err error) {
	row = Row{
		Student: label(s.Name), ID: label(s.ID), Late: s.Late,
		Notes: append([]string{}, work.Notes...), Submissions: make([]*Submission, len(book.lessons)),
	}
	var sections []string
	for i, l := range book.lessons {
		answer := work.Answers[i]
		if answer == nil {
			sections = append(sections, book.Exercises[i].Title+": not handed in\n")
			continue
		}
		result, err := g.mark(ctx, l.Exercise, answer.Source, answer.Err)
		if err != nil {
			return row, "", err
		}
		submission := describe(l.Exercise, answer.Source.Name, result)
		row.Submissions[i], row.Total = &submission, row.Total+submission.Score
		if result.Advice != "" {
			row.Notes = append(row.Notes, book.Exercises[i].Name+": "+result.Advice)
		} else if result.Fault != nil {
			row.Notes = append(row.Notes, book.Exercises[i].Name+" could not run: "+submission.problem())
		}
		if g.Feedback != nil {
			sections = append(sections, exerciseFeedback(l.Exercise, answer.Source.Name, result))
		}
	}
	heading := fmt.Sprintf("%s: %v/%d\n", row.name(), row.Total, book.MaxTotal)
	for _, note := range work.Notes {
		heading += "  note: " + note + "\n"
	}
	return row, heading + "\n" + strings.Join(sections, "\n"), nil
}

// label makes a student's name or id one clean line, of bounded length.
func label(text string) string { return exercise.CleanLines(exercise.Clean(text)) }

func (r *Row) name() string {
	if r.ID == "" {
		return r.Student
	}
	return strings.TrimSpace(r.Student + " (" + r.ID + ")") // Canvas drops a name that has no letters
}

func (r *Row) dropExplanations() {
	for _, s := range r.Submissions {
		if s == nil {
			continue
		}
		s.Error = ""
		for i := range s.Tests {
			s.Tests[i].Message, s.Tests[i].Output = "", ""
		}
	}
}

// submission returns a row's marks on an exercise. If nothing was handed in, every test has failed for that reason.
func (b *Gradebook) submission(row *Row, column int) Submission {
	if s := row.Submissions[column]; s != nil {
		return *s
	}
	l := b.lessons[column]
	return describe(l.Exercise, l.FileName(), l.Reject(errors.New("not handed in")))
}
