package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Commands are the subcommands of grid learn. Each does one thing in a workspace and prints the outcome.
type Commands struct {
	*Workspace
	Out *terminal.Terminal
}

func (c Commands) pages() pages {
	width, _ := c.Out.Size()
	return pages{Painter: style.Painter(c.Out.Color()), width: width, language: c.Options.Language}
}

func (c Commands) print(all ...[]string) error {
	_, err := fmt.Fprintln(c.Out, strings.Join(sections(all...), "\n"))
	return err
}

func (c Commands) heading(index int) []string {
	return c.pages().titled(c.title(index), []string{c.say("Your file is %s", exercise.Clean(c.Path(index)))})
}

// Task prints the current exercise's task.
func (c Commands) Task(ctx context.Context) error {
	index := c.Current()
	return c.print(c.heading(index), c.pages().task(c.Lessons[index], c.given(ctx, index)))
}

// Check checks the current exercise. If that passes, the next becomes the current one.
func (c Commands) Check(ctx context.Context) (passed bool, err error) {
	index, p := c.Current(), c.pages()
	l, file := c.Lessons[index], c.snapshot(index)
	result, err := c.mark(ctx, index, file)
	if err != nil {
		return false, err
	}
	var task, ending []string
	if l.IsStarter(file.text) {
		task = p.task(l, c.given(ctx, index))
	}
	if result.AllPassed() {
		next, more := c.NextToDo(index)
		if err := c.MarkDone(index, next); err != nil {
			return false, err
		}
		if ending = p.congratulations(c.Workspace); more {
			ending = []string{c.say("Next is %s (%s shows it).", exercise.Clean(c.Path(next)), c.taskCommand())}
		}
	}
	verdict := c.say("%s: %s. %s.", exercise.Clean(l.Name), p.score(result), c.doneCount())
	return result.AllPassed(), c.print(c.heading(index), task, p.result(l, result), slices.Insert(ending, 0, verdict))
}

// taskCommand returns the command that, typed in the current folder, shows this course's task.
func (c Commands) taskCommand() string {
	switch dir := exercise.Clean(string(c.folder)); {
	case c.folder == "." || c.folder == builtInFolder(course.Default):
		return "grid learn task"
	case strings.Contains(dir, " "):
		return `grid learn task "` + dir + `"`
	default:
		return "grid learn task " + dir
	}
}

// Run runs the current exercise's file without the tests.
func (c Commands) Run(ctx context.Context) error { return c.run(ctx, c.Current(), c.Out) }

// Hint prints the hints so far, and one more.
func (c Commands) Hint(context.Context) error {
	if err := c.RevealHint(); err != nil {
		return err
	}
	index := c.Current()
	return c.print(c.pages().hints(c.Lessons[index], c.Record(index).Hints))
}

// List prints the exercises, and which are done.
func (c Commands) List(context.Context) error {
	return c.print(c.pages().list(c.Workspace, c.Current()), []string{c.doneCount().In(c.Options.Language)})
}

// Skip moves on to the next exercise that is not done, and prints its task.
func (c Commands) Skip(ctx context.Context) error { return c.taskAfter(ctx, c.Workspace.Skip()) }

// Back moves to the exercise before, and prints its task.
func (c Commands) Back(ctx context.Context) error { return c.taskAfter(ctx, c.Workspace.Back()) }

// Go moves to the exercise that has a number or a name, and prints its task.
func (c Commands) Go(ctx context.Context, wanted string) error {
	index, err := c.Find(wanted)
	if err == nil {
		err = c.MoveTo(index)
	}
	return c.taskAfter(ctx, err)
}

func (c Commands) taskAfter(ctx context.Context, err error) error {
	if err != nil {
		return err
	}
	return c.Task(ctx)
}

// Reset puts the current exercise's starter back, and keeps a copy of the learner's file.
func (c Commands) Reset(context.Context) error {
	report, err := c.reset(c.Current())
	if err != nil {
		return err
	}
	return c.print(c.heading(c.Current()), []string{report})
}
