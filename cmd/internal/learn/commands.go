package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// The exported methods of a Workspace are the subcommands of grid learn. Each but Watch does one thing, and prints the outcome.

func (w *Workspace) pages() pages {
	width, _ := w.term.Size()
	return pages{style.Window{Painter: style.Painter(w.term.Color()), Width: width}, w.term.Language}
}

func (w *Workspace) print(all ...[]string) error {
	_, err := fmt.Fprintln(w.term, strings.Join(sections(all...), "\n"))
	return err
}

func (w *Workspace) heading(index int) []string {
	return w.pages().titled(w.title(index), []string{w.term.Say("Your file is %s", exercise.Clean(w.path(index)))})
}

// Task prints the current exercise's task.
func (w *Workspace) Task(ctx context.Context) error {
	index := w.current()
	return w.print(w.heading(index), w.pages().task(w.Lessons[index], w.given(ctx, index)))
}

// Check checks the current exercise. If that passes, the next becomes the current one.
func (w *Workspace) Check(ctx context.Context) (passed bool, err error) {
	index, p := w.current(), w.pages()
	l, file := w.Lessons[index], w.snapshot(index)
	result, err := w.mark(ctx, index, file)
	if err != nil {
		return false, err
	}
	var task, ending []string
	if l.IsStarter(file.text) {
		task = p.task(l, w.given(ctx, index))
	}
	if result.AllPassed() {
		next, more := w.nextToDo(index)
		if err := w.markDone(index, next); err != nil {
			return false, err
		}
		if ending = p.congratulations(w); more {
			ending = []string{w.term.Say("Next is %s (%s shows it).", exercise.Clean(w.path(next)), w.taskCommand())}
		}
	}
	verdict := w.term.Say("%s: %s. %s.", exercise.Clean(l.Name), p.score(result), w.doneCount())
	return result.AllPassed(), w.print(w.heading(index), task, p.result(l, result), slices.Insert(ending, 0, verdict))
}

// taskCommand returns the command that, typed in the current folder, shows this course's task.
func (w *Workspace) taskCommand() string {
	switch dir := exercise.Clean(string(w.folder)); {
	case w.folder == "." || w.folder == builtInFolder(course.Default):
		return "grid learn task"
	case strings.Contains(dir, " "):
		return `grid learn task "` + dir + `"`
	default:
		return "grid learn task " + dir
	}
}

// Hint prints the hints so far, and one more.
func (w *Workspace) Hint(context.Context) error {
	if err := w.revealHint(); err != nil {
		return err
	}
	index := w.current()
	return w.print(w.pages().hints(w.Lessons[index], w.record(index).Hints))
}

// List prints the exercises, and which are done.
func (w *Workspace) List(context.Context) error {
	return w.print(w.pages().list(w, w.current()), []string{w.doneCount().In(w.options.Language)})
}

// Reset puts the current exercise's starter back, and keeps a copy of the learner's file.
func (w *Workspace) Reset(context.Context) error {
	report, err := w.reset(w.current())
	if err != nil {
		return err
	}
	return w.print(w.heading(w.current()), []string{report})
}

// Run runs the current exercise's file without the tests.
func (w *Workspace) Run(ctx context.Context) error { return w.run(ctx, w.current()) }

// Skip moves on to the next exercise that is not done, and prints its task.
func (w *Workspace) Skip(ctx context.Context) error { return w.taskAfter(ctx, w.skip()) }

// Back moves to the exercise before, and prints its task.
func (w *Workspace) Back(ctx context.Context) error { return w.taskAfter(ctx, w.back()) }

// Go moves to the exercise that has a number or a name, and prints its task.
func (w *Workspace) Go(ctx context.Context, wanted string) error {
	index, err := w.Find(wanted)
	if err == nil {
		err = w.moveTo(index)
	}
	return w.taskAfter(ctx, err)
}

func (w *Workspace) taskAfter(ctx context.Context, err error) error {
	if err != nil {
		return err
	}
	return w.Task(ctx)
}
