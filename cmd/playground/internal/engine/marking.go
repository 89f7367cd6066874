package engine

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/grade"
	"github.com/gridlang/gridlang/teach/handin"
)

// marking is a class that is being marked. The page keeps a Worker for it alone, and asks for one row after another.
type marking struct {
	*grade.Gradebook
	course *course.Course
}

// ClassRequest asks who handed in what for a set.
type ClassRequest struct {
	Set     ExerciseSet `json:"set"`
	Files   []File      `json:"files"`   // a name is a path, which starts with that of a chosen folder
	Pattern string      `json:"pattern"` // as for --students, or ""
}

// FoundClass is the pupils, not yet marked. With a Doubt, or with Faults of the set, there are none.
type FoundClass struct {
	Exercises []grade.Column `json:"exercises"`
	Pupils    []string       `json:"pupils"`
	Layouts   []string       `json:"layouts"`
	Ignored   []string       `json:"ignored"`  // the files that are nobody's
	Unread    []string       `json:"unread"`   // why some of what was chosen cannot be read
	Warnings  []Problem      `json:"warnings"` // about the set
	Faults    []Problem      `json:"faults"`
	// Doubt says why it is not clear who the pupils are, and Readings what the files could mean.
	Doubt    string          `json:"doubt"`
	Readings []handin.Layout `json:"readings"`
}

// findClass finds the pupils as grid grade does. Several things that are chosen together are taken as one folder.
func (e *Engine) findClass(ctx context.Context, r ClassRequest) (found FoundClass, err error) {
	e.marking = nil
	c, options, err := r.Set.open()
	options.Language, options.ShowHidden = e.language, true // feedback never shows a hidden test
	if err == nil {
		var warnings diag.List
		warnings, err = c.TryModels(ctx, options)
		found.Warnings = problemsOf(warnings, e.language)
	}
	if err != nil {
		return FoundClass{Faults: problemsOf(err, e.language)}, ctx.Err()
	}
	files, top := handInsOf(r.Files)
	where := handin.Options{Files: files, Course: c}
	if r.Pattern != "" {
		if where.Students, err = handin.ParsePattern(r.Pattern); err != nil {
			return FoundClass{Doubt: e.say("that pattern will not do: %s", err)}, nil
		}
	}
	class, err := handin.Find(ctx, []string{top}, where)
	if doubt, ok := errors.AsType[*handin.Doubt](err); ok {
		found.Doubt, found.Readings = doubt.Why.In(e.language), doubt.Layouts
		return found, nil
	} else if err != nil {
		return found, err
	}
	e.marking = &marking{grade.New(c, class, options), c}
	found.Exercises, found.Ignored = e.marking.Exercises, class.Ignored
	for _, row := range e.marking.Students {
		found.Pupils = append(found.Pupils, row.Name())
	}
	for _, layout := range class.Layouts {
		found.Layouts = append(found.Layouts, layout.In(e.language))
	}
	for _, problem := range class.Problems {
		found.Unread = append(found.Unread, msg.Of(problem).In(e.language))
	}
	return found, nil
}

// handInsOf returns chosen files as a file system, and the path in it of the one folder or zip that holds them.
func handInsOf(chosen []File) (files fs.FS, top string) {
	const folder = "hand-ins"
	tree, tops := fstest.MapFS{}, map[string]bool{}
	for _, file := range chosen {
		name := path.Join(folder, file.Name)
		tree[name] = &fstest.MapFile{Data: file.Data}
		first, _, inFolder := strings.Cut(file.Name, "/")
		top, tops[first] = first, inFolder || strings.EqualFold(path.Ext(first), ".zip")
	}
	if len(tops) != 1 || !tops[top] {
		return tree, folder
	}
	files, _ = fs.Sub(tree, folder) // which fails only for a name that is no path
	return files, top
}

// BookCell is a place in the gradebook.
type BookCell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// PupilMarks is a row of the gradebook.
type PupilMarks struct {
	Scores []float64 `json:"scores"` // -1 where there was no answer to mark
	Total  float64   `json:"total"`
	Late   bool      `json:"late"`
	Notes  []string  `json:"notes"`
}

// markPupil marks a row. It gives nil if it is stopped.
func (e *Engine) markPupil(ctx context.Context, at BookCell) (*PupilMarks, error) {
	if err := e.marking.MarkRow(ctx, at.Row); errors.Is(err, context.Canceled) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	row := e.marking.Students[at.Row]
	marks := &PupilMarks{Total: row.Total.Float(), Late: row.Late, Notes: row.Notes}
	for i, s := range row.Submissions {
		if marks.Scores = append(marks.Scores, -1); s != nil {
			marks.Scores[i] = s.Score.Float()
		}
	}
	return marks, nil
}

func (e *Engine) mistakes(context.Context, none) ([]grade.Mistake, error) {
	return e.marking.Mistakes(), nil
}

// Inspection is one pupil's answer to one exercise, and how it did.
type Inspection struct {
	Text   string  `json:"text"`
	Advice string  `json:"advice"`
	Trials []Trial `json:"trials"` // the tests, or else the one reason why they could not start
}

// Trial is how one test went, hidden or not.
type Trial struct {
	Name        string          `json:"name"`
	Passed      bool            `json:"passed"`
	Hidden      bool            `json:"hidden"`
	Score       float64         `json:"score"`
	Worth       int64           `json:"worth"`
	Explanation string          `json:"explanation"`
	Drawing     *render.Drawing `json:"drawing,omitempty"` // of the board on which it failed
	Board       string          `json:"board"`             // the same as text
	Caption     string          `json:"caption"`
}

// inspect gives nil if there is no answer.
func (e *Engine) inspect(ctx context.Context, at BookCell) (*Inspection, error) {
	source, result, err := e.marking.Inspect(ctx, at.Row, at.Column)
	if source == nil || err != nil {
		return nil, err
	}
	lesson, seen := e.marking.course.Lessons[at.Column], &Inspection{Text: source.Text, Advice: result.Advice.In(e.language)}
	add := func(t Trial, on scene.Frame) {
		const side, maxCell = 720, 120
		if !t.Passed && on.Board != nil && err == nil {
			t.Board, t.Caption = exercise.Draw(on, false).In(e.language), on.CaptionText()
			t.Drawing, err = render.Sketch(ctx, on, side, side, maxCell)
		}
		seen.Trials = append(seen.Trials, t)
	}
	if result.Fault != nil {
		add(Trial{Name: e.say("The tests could not start"), Worth: lesson.Total, Explanation: lesson.Explain(result.Fault, style.Window{}).In(e.language)}, result.Frame)
		return seen, err
	}
	for _, test := range result.Tests {
		t, on := Trial{Name: exercise.Clean(test.Name), Passed: test.Passed(), Hidden: test.Hidden, Score: exercise.Points(test).Float(), Worth: test.Worth}, test.Frame
		if test.Frame = (scene.Frame{}); !t.Passed {
			t.Explanation = lesson.ExplainTest(test, style.Window{}).In(e.language)
		}
		add(t, on)
	}
	return seen, err
}

// Output is something that marking gives, as its file's name ends.
type Output string

func (Output) values() []string { return []string{"marks.xlsx", "marks.csv", "feedback.zip"} }

// saveMarks returns an output, once every pupil is marked.
func (e *Engine) saveMarks(_ context.Context, output Output) (file File, err error) {
	file.Name = className(e.marking.course.Title) + "-" + string(output)
	switch output {
	case "marks.xlsx":
		file.Data, err = e.marking.In(grade.Workbook, style.Window{})
	case "marks.csv":
		file.Data, err = e.marking.In(grade.Excel, style.Window{})
	case "feedback.zip":
		file.Data, err = course.Zip(e.marking.Feedback(), "")
	}
	return file, err
}

func (e *Engine) sheetHeadings(_ context.Context, sheet File) ([]string, error) {
	roster, err := grade.ReadRoster(sheet.Name, sheet.Data)
	if err != nil {
		return nil, err
	}
	return roster.Headings, nil
}

// SheetRequest asks for the totals in a column of a platform's sheet, once every pupil is marked.
type SheetRequest struct {
	Sheet  File `json:"sheet"`
	Column int  `json:"column"`
}

func (e *Engine) fillSheet(_ context.Context, r SheetRequest) (grade.Filled, error) {
	roster, err := grade.ReadRoster(r.Sheet.Name, r.Sheet.Data)
	if err != nil {
		return grade.Filled{}, err
	}
	return e.marking.Fill(roster, r.Column)
}
