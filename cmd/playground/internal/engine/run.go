package engine

import (
	"context"
	"errors"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Script is what the editor holds.
type Script struct {
	Name   string    `json:"name"`
	Text   string    `json:"text"`
	Lesson *LessonID `json:"lesson,omitempty"` // the exercise that it answers
}

func (s Script) source() *diag.Source { return &diag.Source{Name: s.Name, Text: s.Text} }

// RunRequest asks for a script to be run from its start: plainly or, with a Motion, in the debugger.
type RunRequest struct {
	Script Script `json:"script"`
	// Files, if given, are all that the run can read, in place of the user's.
	Files map[string]string `json:"files,omitempty"`
	// Exercise names the one among the Files that the script answers, if that is no lesson.
	Exercise    string       `json:"exercise,omitempty"`
	Motion      Motion       `json:"motion,omitempty"`
	Breakpoints []Breakpoint `json:"breakpoints"`
	Displays    []string     `json:"displays,omitempty"` // the expressions to show at every pause
}

// Outcome is how a run, or a move of the debugger, has ended. An error has gone to the output.
type Outcome struct {
	End          End     `json:"end"`
	FailedAt     *Place  `json:"failedAt,omitempty"`
	Pause        *Pause  `json:"pause,omitempty"` // if the debugger goes on
	Milliseconds float64 `json:"milliseconds"`
}

// End is the way in which a run has ended.
type End string

func (End) values() []string { return []string{"finished", "failed", "stopped", "paused", "left"} }

func (e *Engine) run(ctx context.Context, r RunRequest) (Outcome, error) {
	e.clearStage(ctx)
	e.source = r.Script.source()
	if r.Files != nil {
		e.files.given = folderOf(r.Files).given
	}
	if err := e.console.SetUp(func(session *interp.Session) error { return e.setUpRun(ctx, session, r) }); err != nil {
		return e.outcomeOf(err), nil
	}
	e.timeline.add(e.console.Session().Frame(), 0)
	if r.Motion != "" {
		return e.startDebugging(ctx, r)
	}
	start := time.Now()
	err := e.console.Open(ctx, e.source)
	e.timeline.add(e.console.Session().Frame(), 0)
	outcome := e.outcomeOf(err)
	outcome.Milliseconds = time.Since(start).Seconds() * 1000
	if err == nil && r.Script.Lesson != nil && r.Script.Text != "" && r.Exercise == "" {
		e.pointToCheck(ctx, r.Script)
	}
	return outcome, nil
}

// clearStage drops all that the last run left.
func (e *Engine) clearStage(ctx context.Context) {
	if e.debug != nil {
		e.debug.Leave()
	}
	e.stage = e.newStage()
	e.job = ctx
	e.output.startJob(e.host.Patience)
}

func (e *Engine) setUpRun(ctx context.Context, session *interp.Session, r RunRequest) error {
	if r.Exercise == "" {
		return e.setUp(ctx, session, r.Script.Lesson)
	}
	answered, err := exercise.Parse(&diag.Source{Name: r.Exercise, Text: r.Files[r.Exercise]})
	if err != nil {
		return err
	}
	return answered.SetUp(ctx, session, folderOf(r.Files))
}

// setUp gives a session the worlds and the board of an exercise, if there is one.
func (e *Engine) setUp(ctx context.Context, session *interp.Session, id *LessonID) error {
	if id == nil {
		return nil
	}
	lesson, options, err := e.findLesson(*id)
	if err != nil {
		return err
	}
	return lesson.SetUp(ctx, session, options.Files)
}

// outcomeOf reports a run's error, which may be nil.
func (s *stage) outcomeOf(err error) Outcome {
	if err == nil {
		return Outcome{End: "finished"}
	}
	problem := problemsOf(err, s.output.language)[0]
	outcome := Outcome{End: "failed", FailedAt: problem.Place}
	if errors.Is(err, context.Canceled) {
		outcome.End = "stopped"
		problem.Warning = true
		s.output.add(Entry{Kind: "problem", Problem: &problem})
	} else {
		s.output.report(err)
	}
	return outcome
}

// InputRequest is what was typed at the prompt.
type InputRequest struct {
	Text        string       `json:"text"`
	Breakpoints []Breakpoint `json:"breakpoints"`
}

// Entered is what an input has changed, beside the output and the timeline.
type Entered struct {
	Pause       *Pause        `json:"pause,omitempty"`
	Breakpoints *[]Breakpoint `json:"breakpoints,omitempty"`
	Game        *Game         `json:"game,omitempty"` // that :play has started
}

// enter takes an input at the prompt.
func (e *Engine) enter(ctx context.Context, input InputRequest) (Entered, error) {
	if err := e.leaveGame(ctx); err != nil {
		return Entered{}, err
	}
	e.job, e.echoes, e.levels = ctx, true, levels{}
	defer func() { e.echoes = false }()
	if e.debug != nil {
		return e.ask(ctx, input), nil
	}
	switch err := e.console.Do(ctx, input.Text); {
	case errors.Is(err, errPlaying):
		return Entered{Game: standing(e.game)}, nil
	case errors.Is(err, console.ErrQuit):
		e.output.note(msg.New("There is nothing to leave here: just close the page."))
	case err != nil:
		e.outcomeOf(err)
		if undone, ok := errors.AsType[console.Undone](err); ok {
			e.output.note(msg.Verbatim(undone.Note))
		}
		e.timeline.add(e.console.Session().Frame(), 0)
	}
	return Entered{}, nil
}
