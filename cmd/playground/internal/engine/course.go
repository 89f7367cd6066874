package engine

import (
	"context"
	"fmt"

	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// LessonID names an exercise of a course.
type LessonID struct {
	Course string `json:"course"`
	Name   string `json:"name"`
}

// Title is the name by which a course or an exercise is stored, and the one that is shown.
type Title struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// Course is the list of a course's exercises.
type Course struct {
	Name    string  `json:"name"`
	Title   string  `json:"title"`
	Summary string  `json:"summary"`
	Lessons []Title `json:"lessons"`
}

// Lesson is all that a learner may come to see of an exercise.
type Lesson struct {
	Title   string        `json:"title"`
	Task    []Paragraph   `json:"task"`
	Hints   [][]Paragraph `json:"hints"`
	Starter string        `json:"starter"`
	Debrief []Paragraph   `json:"debrief"`
	Model   string        `json:"model"`
}

// courseTitles lists the class's exercises, if the page has some, and the built-in courses.
func (e *Engine) courseTitles(context.Context, none) (titles []Title, _ error) {
	if class := e.setup.Class; class != nil {
		titles = append(titles, Title{class.ID, class.Title})
	}
	for _, info := range builtin.All() {
		titles = append(titles, Title{info.Name, info.Title})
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
		c.Title, c.Summary = e.setup.Class.Title, "The exercises from your teacher."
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
	return course.Lesson{}, options, fmt.Errorf("the course has no exercise called %s", id.Name)
}

func (e *Engine) course(_ context.Context, wanted Named) (Course, error) {
	c, err := e.readCourse(wanted.Name)
	if err != nil {
		return Course{}, err
	}
	return Course{Name: wanted.Name, Title: c.Title, Summary: c.Summary, Lessons: titlesOf(c)}, nil
}

func titlesOf(c *course.Course) (titles []Title) {
	for _, lesson := range c.Lessons {
		titles = append(titles, Title{lesson.Name, lesson.Title})
	}
	return titles
}

func (e *Engine) lesson(_ context.Context, id LessonID) (Lesson, error) {
	l, _, err := e.findLesson(id)
	if err != nil {
		return Lesson{}, err
	}
	prose := func(text string) []Paragraph { return paragraphsOf(course.Paragraphs(text)) }
	shown := Lesson{Title: l.Title, Task: prose(l.FullTask().In(e.language)), Starter: l.Starter(), Debrief: prose(l.Debrief), Model: l.Model()}
	for _, hint := range l.Hints {
		shown.Hints = append(shown.Hints, prose(hint))
	}
	return shown, nil
}
