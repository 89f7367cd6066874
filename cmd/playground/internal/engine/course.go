package engine

import (
	"context"
	"fmt"
	"hash/fnv"
	"strconv"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// LessonID names an exercise of a course.
type LessonID struct {
	Course string `json:"course"`
	Name   string `json:"name"`
}

// Title is the name by which a course or a template is stored, and the one that is shown.
type Title struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Summary string `json:"summary,omitempty"`
}

// Course is the list of a course's exercises.
type Course struct {
	Name    string         `json:"name"`
	Title   string         `json:"title"`
	Summary string         `json:"summary"`
	Lessons []ListedLesson `json:"lessons"`
	// Edition changes with any file of a teacher's set, and so outdates the marks that were stored.
	Edition string `json:"edition"`
}

// ListedLesson is an exercise in its course's list.
type ListedLesson struct {
	Name     string `json:"name"`
	Title    string `json:"title"`
	Worth    int64  `json:"worth"`    // of the tests that the page has
	HasOther bool   `json:"hasOther"` // the teacher keeps further tests
}

// Lesson is all that a learner may come to see of an exercise.
type Lesson struct {
	Title    string             `json:"title"`
	Task     []Paragraph        `json:"task"`
	Hints    [][]Paragraph      `json:"hints"`
	Starter  string             `json:"starter"`
	Debrief  []Paragraph        `json:"debrief"`
	Model    string             `json:"model"`
	Commands []exercise.Command `json:"commands"`
	Limit    int64              `json:"limit"` // of an answer's length, or 0
	// IsEnglish says that it is built in, and has not been put into another language.
	IsEnglish bool `json:"isEnglish"`
}

// courseTitles lists the class's exercises, if the page has some, and the built-in courses.
func (e *Engine) courseTitles(context.Context, none) (titles []Title, _ error) {
	if class := e.setup.Class; class != nil {
		titles = append(titles, Title{Name: class.ID, Title: class.Title})
	}
	for _, info := range builtin.All() {
		titles = append(titles, Title{Name: info.Name, Title: msg.Shipped(shipped.Key(info.Title)).In(e.language)})
	}
	return titles, nil
}

func (e *Engine) isClass(name string) bool { return e.setup.Class != nil && e.setup.Class.ID == name }

func (e *Engine) readCourse(name string) (c *course.Course, err error) {
	if c, ok := e.courses[name]; ok {
		return c, nil
	}
	if !e.isClass(name) {
		c, err = course.BuiltIn(name)
	} else if c, err = course.Read(treeOf(e.setup.Class.Files), "", ""); err == nil {
		c.Title = e.setup.Class.Title
	}
	if err == nil {
		e.courses[name] = c
	}
	return c, err
}

// findLesson returns an exercise, with the options by which grid grade would mark it.
func (e *Engine) findLesson(id LessonID) (course.Lesson, exercise.Options, error) {
	options := exercise.Options{Files: folderOf(nil)}
	if e.isClass(id.Course) {
		options.Files = folderOf(e.setup.Class.Files)
	}
	c, err := e.readCourse(id.Course)
	if err != nil {
		return course.Lesson{}, options, err
	}
	for _, lesson := range c.Lessons {
		if lesson.Name == id.Name {
			return lesson, options, nil
		}
	}
	return course.Lesson{}, options, msg.Error("the course has no exercise called %s", id.Name)
}

func (e *Engine) course(_ context.Context, name string) (Course, error) {
	c, err := e.readCourse(name)
	if err != nil {
		return Course{}, err
	}
	listed := Course{Name: name, Title: c.Say(c.Title).In(e.language), Summary: c.Say(c.Summary).In(e.language)}
	for _, l := range c.Lessons {
		listed.Lessons = append(listed.Lessons, ListedLesson{l.Name, l.Say(l.Title).In(e.language), l.Total, !l.Notice().IsZero()})
	}
	if e.isClass(name) {
		listed.Summary = e.say("The exercises from your teacher.")
		digest := fnv.New64a()
		_, err = fmt.Fprintf(digest, "%q", e.setup.Class.Files) // in the order of their names
		listed.Edition = strconv.FormatUint(digest.Sum64(), 16)
	}
	return listed, err
}

// proseOf returns a function that lays out an exercise's texts, with their pictures drawn.
func proseOf(ctx context.Context, own *exercise.Exercise, options exercise.Options) func(text string) []Paragraph {
	session := interp.New(interp.Config{})
	_ = own.SetUp(ctx, session, options.Files) // a run or a check reports the exercise's faults
	return func(text string) []Paragraph {
		paragraphs := paragraphsOf(course.Paragraphs(text))
		for i, p := range paragraphs {
			if !p.Verbatim {
				continue
			}
			for _, board := range course.BoardsIn(ctx, session, p.Text) {
				if drawing, err := smallSketch(ctx, scene.Frame{Board: board}); err == nil {
					paragraphs[i].Boards = append(paragraphs[i].Boards, *drawing)
				}
			}
		}
		return paragraphs
	}
}

// smallSketch draws a frame that is to stand in a text, at twice the size at which it is shown.
func smallSketch(ctx context.Context, frame scene.Frame) (*render.Drawing, error) {
	const side, maxCell = 900, 48
	return render.Sketch(ctx, frame, side, side, maxCell)
}

func (e *Engine) lesson(ctx context.Context, id LessonID) (Lesson, error) {
	l, options, err := e.findLesson(id)
	if err != nil {
		return Lesson{}, err
	}
	prose := proseOf(ctx, l.Exercise, options)
	say := func(text string) string { return withPageHelp(l.Say(text), e.language) }
	shown := Lesson{
		Title: say(l.Title), Task: prose(l.FullTask().In(e.language)), Starter: l.StarterIn(e.language),
		Debrief: prose(say(l.Debrief)), Model: l.Model(), Limit: l.Limit,
	}
	shown.Commands, shown.IsEnglish = l.Commands(), !e.isClass(id.Course) && l.Say(l.Task).In(e.language) == l.Task
	for _, hint := range l.Hints {
		shown.Hints = append(shown.Hints, prose(say(hint)))
	}
	return shown, nil
}
