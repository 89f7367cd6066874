// Package grade marks a class, and writes the marks in the forms that people and
// other programs read. A Gradebook has a row for each student and a column for each
// exercise. The report on one exercise is a view of a gradebook whose students are files.
package grade

import (
	"cmp"
	"context"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

const reportVersion = 1

// Gradebook is the marks of a class. All its text is clean and of bounded size, and it holds
// nothing of the runs. Its JSON is the format json, to which a release may only add.
type Gradebook struct {
	Version   int      `json:"version"`
	Seed      int64    `json:"seed"`
	MaxTotal  int64    `json:"max_total"`
	Exercises []Column `json:"exercises"`
	Students  []Row    `json:"students"`

	lessons []course.Lesson
	class   *handin.Class
	options exercise.Options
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
	// Submissions has an entry for each exercise, which is nil if there was no answer to mark.
	Submissions []*Submission `json:"submissions"`

	feedback  string
	undecided bool // as in handin.Work
}

// New returns the gradebook of a class on a course, in which nothing is marked yet.
func New(c *course.Course, class *handin.Class, options exercise.Options) *Gradebook {
	b := &Gradebook{Version: reportVersion, Seed: options.Seed, lessons: c.Lessons, class: class, options: options}
	for _, l := range c.Lessons {
		b.Exercises = append(b.Exercises, Column{exercise.Clean(l.Name), exercise.Clean(l.Title), l.Total})
		b.MaxTotal += l.Total
	}
	for _, s := range class.Students {
		b.Students = append(b.Students, Row{Student: label(s.Name), ID: label(s.ID), Late: s.Late})
	}
	return b
}

// Mark marks every student, so many at a time. Calls of progress, which may be nil,
// never overlap. The error is an interruption, or a fault of an exercise.
func (b *Gradebook) Mark(ctx context.Context, jobs int, progress func(done int)) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	var counting sync.Mutex
	done := 0
	for row := 0; row < len(b.Students) && running.Err() == nil; row++ {
		group.Go(func() error {
			err := b.MarkRow(running, row)
			counting.Lock()
			defer counting.Unlock()
			if done++; err == nil && progress != nil {
				progress(done)
			}
			return err
		})
	}
	err := group.Wait()
	return cmp.Or(ctx.Err(), err)
}

// MarkRow marks one student. After an error, the row is as it was.
func (b *Gradebook) MarkRow(ctx context.Context, index int) error {
	work := b.class.Read(ctx, b.class.Students[index])
	row := b.Students[index]
	row.Total, row.Notes, row.Submissions, row.undecided = 0, []string{}, make([]*Submission, len(b.lessons)), work.Undecided
	var notes strings.Builder
	language := b.options.FileLanguage() // of the feedback
	for _, note := range work.Notes {
		row.Notes = append(row.Notes, note.In(b.options.Language))
		notes.WriteString(msg.New("note: %s", note).In(language) + "\n")
	}
	var sections []string
	for i, answer := range work.Answers {
		e, column := b.lessons[i].Exercise, b.Exercises[i]
		if answer == nil {
			sections = append(sections, msg.New("%s: %s", exercise.Clean(e.Say(e.Title).In(language)), row.absence()).In(language)+"\n")
			continue
		}
		result, err := b.mark(ctx, e, answer)
		if err != nil {
			return err
		}
		s := b.describe(e, answer.Source.Name, result)
		s.mistake = b.mistakeOf(answer, e.Translated(result, b.options.Language))
		row.Submissions[i], row.Total = &s, row.Total+s.Score
		if s.Advice != "" {
			row.Notes = append(row.Notes, b.say("%s: %s", column.Name, s.Advice))
		} else if result.Fault != nil {
			row.Notes = append(row.Notes, b.say("%s could not run: %s", column.Name, s.problem()))
		}
		sections = append(sections, b.exerciseFeedback(e, s, result))
	}
	if row.feedback = strings.Join(sections, "\n"); !b.class.ByFile {
		row.feedback = msg.New("%s: %v/%d", row.Name(), row.Total, b.MaxTotal).In(language) + "\n" + exercise.Indent(notes.String()) + "\n" + row.feedback
	}
	if err := ctx.Err(); err != nil { // an interrupted reading may have missed files
		return err
	}
	b.Students[index] = row
	return nil
}

// mark marks a file, or rejects one that could not be read.
func (b *Gradebook) mark(ctx context.Context, e *exercise.Exercise, answer *handin.Answer) (result exercise.Result, err error) {
	// If one submission finds a bug in the interpreter, the class still gets its marks.
	defer func() {
		if cause := recover(); cause != nil {
			result, err = e.Reject(msg.Error("grid itself failed on this file, so mark it by hand and report the bug: %v", cause)), nil
		}
	}()
	if answer.Err != nil {
		return e.Reject(answer.Err), nil
	}
	return e.Mark(ctx, answer.Source, b.options)
}

func (b *Gradebook) say(text msg.Text, args ...any) string {
	return msg.New(text, args...).In(b.options.Language)
}

// label makes a student's name or id one clean line, of bounded length.
func label(text string) string {
	return exercise.CleanLines(msg.Verbatim(exercise.Clean(text))).String()
}

// Name returns the student's name, with the id if there is one.
func (r *Row) Name() string {
	if r.ID == "" {
		return r.Student
	}
	return strings.TrimSpace(r.Student + " (" + r.ID + ")") // Canvas drops a name that has no letters
}

// absence says why a cell of the row is empty.
func (r *Row) absence() msg.Message {
	if r.undecided {
		return msg.New("not marked")
	}
	return msg.New("not handed in")
}

// column returns each student's marks on an exercise, which are zero where there was no answer.
func (b *Gradebook) column(index int) []Submission {
	submissions := make([]Submission, len(b.Students))
	for i, row := range b.Students {
		submissions[i] = *cmp.Or(row.Submissions[index], new(Submission))
	}
	return submissions
}
