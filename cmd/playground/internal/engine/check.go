package engine

import (
	"context"
	"errors"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Marks is how a script did in some tests. The boards of those that failed are on the timeline.
type Marks struct {
	Passed   bool       `json:"passed"`
	Score    float64    `json:"score"`
	Total    int64      `json:"total"`
	Tests    []TestMark `json:"tests"`
	Faults   []Problem  `json:"faults"`   // why the tests could not start
	OnTheWay bool       `json:"onTheWay"` // the fault came as the answer walked its board
	Notes    []string   `json:"notes"`
	Output   string     `json:"output"` // of the script's top level
}

// TestMark is how one test went.
type TestMark struct {
	Name        string      `json:"name"`
	Passed      bool        `json:"passed"`
	Figures     string      `json:"figures"`
	Problems    []Problem   `json:"problems"`
	Explanation string      `json:"explanation"` // what else there is to say of a failure
	Boards      []TestBoard `json:"boards"`      // of a failed test that has several
	Frame       *int        `json:"frame,omitempty"`
}

// TestBoard is where an answer ended on one of a test's boards.
type TestBoard struct {
	Drawing render.Drawing `json:"drawing"`
	Passed  bool           `json:"passed"`
	Frame   *int           `json:"frame,omitempty"`
}

// check marks an answer as grid grade does, or tests any other script as grid test does. It gives nil if it is stopped.
func (e *Engine) check(ctx context.Context, script Script) (*Marks, error) {
	e.clearStage(ctx)
	mark := e.test
	if script.Lesson != nil {
		mark = e.markAnswer
	}
	marks, err := mark(ctx, script)
	if err != nil && !errors.Is(err, context.Canceled) {
		marks = &Marks{Faults: problemsOf(err, e.language)}
	}
	return marks, nil
}

func (e *Engine) markAnswer(ctx context.Context, script Script) (*Marks, error) {
	lesson, options, err := e.findLesson(*script.Lesson)
	if err != nil {
		return nil, err
	}
	options.Language, options.KeepsAttempts = e.language, true
	result := lesson.Reject(safefile.CannotRead(script.Name, exercise.SubmissionLimit))
	if len(script.Text) <= exercise.MaxSubmissionSize {
		if result, err = lesson.Mark(ctx, script.source(), options); err != nil {
			return nil, err
		}
	}
	// The prompt and the board start from what the exercise gives, as before a run.
	if err := e.console.SetUp(func(session *interp.Session) error { return lesson.SetUp(ctx, session, options.Files) }); err != nil {
		return nil, err
	}
	marks := e.marksOf(ctx, lesson.Translated(result, e.language), func(err error, language msg.Language) []Problem {
		told := lesson.Diagnose(err)
		problems := problemsOf(told, language)
		for i, d := range told {
			if d.Span.Source == lesson.Source() { // it may have the answer's name, and is not what the editor holds
				problems[i].Place.File = ""
			}
		}
		return problems
	}, lesson.Notice())
	if len(e.timeline.frames) == 0 {
		e.timeline.add(e.console.Session().Frame(), 0)
	}
	return marks, nil
}

// pointToCheck tells a beginner, whose answer has just run to its end on the given board, what comes next.
func (e *Engine) pointToCheck(ctx context.Context, script Script) {
	lesson, options, err := e.findLesson(*script.Lesson)
	if err != nil || !lesson.HasGiven() {
		return
	}
	if result, err := lesson.Mark(ctx, script.source(), options); err == nil && result.AllPassed() {
		e.output.note(msg.New("That is right! Press Check to get your tick."))
	} else if err == nil {
		e.output.note(msg.New("Your program ran to its end. Press Check to see what is still missing."))
	}
}

func (e *Engine) test(ctx context.Context, script Script) (*Marks, error) {
	file, err := lang.Parse(script.source())
	if err != nil {
		return nil, err
	}
	if own, err := exercise.New(file); err == nil {
		return e.prove(ctx, own)
	}
	printed := new(exercise.Result)
	config := e.config(e.files)
	config.Events = func(ev event.Event) error {
		const most = 4 << 10
		if output, ok := ev.(event.Output); ok {
			printed.Output += whole(output.Text[:min(len(output.Text), most-len(printed.Output))])
		}
		return nil
	}
	tests, err := interp.New(config).Test(ctx, file)
	if err != nil {
		return nil, err
	} else if len(tests) == 0 {
		return nil, diag.New(diag.Span{}, "this script has no tests").WithHint(`write one as in test "adds" { expect 1 + 1 == 2 }`)
	}
	printed.Tests = tests
	return e.marksOf(ctx, *printed, problemsOf), nil
}

// prove marks the model of an exercise that its author has open.
func (e *Engine) prove(ctx context.Context, own *exercise.Exercise) (*Marks, error) {
	proof, err := own.Prove(ctx, exercise.Options{Files: e.files, Language: e.language})
	if err != nil {
		return nil, err
	}
	starter := msg.New("These are the marks of the model. The starter scores %v.", proof.Starter.Score())
	if proof.Starter.AllPassed() {
		starter = msg.New("The starter passes every test, so the exercise asks for nothing.")
	}
	marks := e.marksOf(ctx, proof.Model, problemsOf, starter)
	marks.Passed = marks.Passed && !proof.Starter.AllPassed()
	return marks, nil
}

func (e *Engine) marksOf(ctx context.Context, result exercise.Result, explain func(error, msg.Language) []Problem, notes ...msg.Message) *Marks {
	marks := &Marks{Passed: result.AllPassed(), Score: result.Score().Float(), Faults: problemsOf(result.Fault, e.language), Output: result.Output}
	marks.OnTheWay = result.Fault != nil && result.Frame.Board != nil
	for _, note := range append([]msg.Message{result.Advice}, notes...) {
		if !note.IsZero() {
			marks.Notes = append(marks.Notes, note.In(e.language))
		}
	}
	for _, test := range result.Tests {
		marks.Total += test.Worth
		mark := TestMark{Name: test.Name, Passed: test.Passed(), Figures: exercise.Figures(test.Measures)}
		if test.Hidden {
			mark.Figures = e.say("hidden")
		}
		if !mark.Passed && result.Fault == nil {
			if test.Err != nil {
				mark.Problems = explain(test.Err, e.language)
			} else {
				mark.Explanation = exercise.Shortfall(test).In(e.language) + "\n"
			}
			mark.Explanation += exercise.Printed(test).In(e.language)
			failing := test.Frame
			failing.Caption = msg.Join(" — ", msg.New("Failed: %s", test.Name), failing.Caption)
			mark.Frame = e.timeline.add(failing, 0)
			for _, attempt := range test.Attempts {
				if len(test.Attempts) == 1 || attempt.Frame.Board == nil {
					continue
				}
				if drawing, err := smallSketch(ctx, attempt.Frame); err == nil {
					mark.Boards = append(mark.Boards, TestBoard{*drawing, attempt.Passed, e.timeline.add(attempt.Frame, 0)})
				}
			}
		}
		marks.Tests = append(marks.Tests, mark)
	}
	if len(e.timeline.frames) == 0 {
		e.timeline.add(result.Frame, 0)
	}
	return marks
}
