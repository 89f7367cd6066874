package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/repl/terminal"
)

// Desk does one thing in a workspace and prints the outcome, for scripts and
// for those who would rather not be watched.
type Desk struct {
	*Workspace
	Out *terminal.Terminal
}

func (d Desk) pages() pages {
	width, _ := d.Out.Size()
	return pages{term: d.Out, width: width}
}

func (d Desk) print(all ...[]string) error {
	_, err := fmt.Fprintln(d.Out, strings.Join(sections(all...), "\n"))
	return err
}

func (d Desk) heading(index int) []string {
	return d.pages().titled(d.title(index), []string{"Your file is " + exercise.Clean(d.path(index))})
}

// Task prints the current exercise's task.
func (d Desk) Task() error {
	index := d.current()
	return d.print(d.heading(index), d.pages().task(d.lessons[index]))
}

// Check checks the current exercise. If that passes, the next becomes the current one.
func (d Desk) Check(ctx context.Context) (passed bool, err error) {
	index, p := d.current(), d.pages()
	l, file := d.lessons[index], d.snapshot(index)
	result, err := d.mark(ctx, index, file)
	if err != nil {
		return false, err
	}
	var task, ending []string
	if file.text == l.starterFile() {
		task = p.task(l)
	}
	if result.AllPassed() {
		next, more := d.nextToDo(index)
		if err := d.markDone(index, next); err != nil {
			return false, err
		}
		if ending = p.farewell(d.Workspace); more {
			ending = []string{fmt.Sprintf("Next is %s (grid learn task shows it).", exercise.Clean(d.path(next)))}
		}
	}
	verdict := fmt.Sprintf("%s: %s. %s.", exercise.Clean(l.name), p.paint(score(result)), d.tally())
	return result.AllPassed(), d.print(d.heading(index), task, p.result(l, result), slices.Insert(ending, 0, verdict))
}

// Hint prints the hints so far, and one more.
func (d Desk) Hint() error {
	if err := d.revealHint(); err != nil {
		return err
	}
	index := d.current()
	return d.print(d.pages().hints(d.lessons[index], d.record(index).Hints))
}

// List prints the exercises, and which are done.
func (d Desk) List() error {
	return d.print(d.pages().list(d.Workspace, d.current()), []string{d.tally()})
}

// Skip moves on to the next exercise that is not done, and prints its task.
func (d Desk) Skip() error { return d.taskAfter(d.skip()) }

// Back moves to the exercise before, and prints its task.
func (d Desk) Back() error { return d.taskAfter(d.back()) }

// Go moves to the exercise that has a number or a name, and prints its task.
func (d Desk) Go(wanted string) error {
	index, err := find(d.lessons, wanted)
	if err == nil {
		err = d.moveTo(index)
	}
	return d.taskAfter(err)
}

func (d Desk) taskAfter(err error) error {
	if err != nil {
		return err
	}
	return d.Task()
}

// Reset puts the current exercise's starter back, and keeps a copy of the learner's file.
func (d Desk) Reset() error {
	report, err := d.reset()
	if err != nil {
		return err
	}
	return d.print(d.heading(d.current()), []string{exercise.Clean(report)})
}
