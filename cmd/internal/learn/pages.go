package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// pages words what a learner reads, as lines. The watcher and the single
// commands show the same pages.
type pages struct {
	style.Window
	language msg.Language
}

func (p pages) prose(m msg.Message) []string {
	return course.Prose(m.In(p.language), p.Width, p.Painter)
}

func (p pages) lines(m msg.Message) []string { return splitLines(m.In(p.language)) }

func (p pages) indented(m msg.Message) []string { return splitLines(exercise.Indent(m.In(p.language))) }

// sections joins the sections that are not empty, with an empty line between.
func sections(all ...[]string) (lines []string) {
	for _, section := range all {
		if len(lines) > 0 && len(section) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, section...)
	}
	return lines
}

func splitLines(s string) []string {
	if s == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(s, "\n"), "\n")
}

func (p pages) titled(title msg.Message, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append([]string{p.Paint(style.Bold, title.In(p.language))}, lines...)
}

func (w *Workspace) title(index int) msg.Message {
	l := w.Lessons[index]
	return msg.New("Exercise %d of %d: %s", index+1, len(w.Lessons), exercise.Clean(l.Say(l.Title).In(w.options.Language)))
}

// task returns a lesson's task, and the board on which its answer starts.
func (p pages) task(l course.Lesson, given scene.Frame) []string {
	var commands []string
	for _, command := range l.Commands() {
		commands = append(commands, "  "+p.Paint(style.Cyan, exercise.Clean(command.Usage))+"  "+exercise.Clean(command.Help))
	}
	return sections(p.prose(l.FullTask()), p.titled(msg.New("Your commands"), commands), p.titled(msg.New("Your program starts on this board"), p.board(given)))
}

func (p pages) hints(l course.Lesson, shown int) (lines []string) {
	if len(l.Hints) == 0 {
		return p.lines(msg.New("This exercise has no hints."))
	}
	for i, hint := range l.Hints[:min(max(shown, 0), len(l.Hints))] {
		lines = sections(lines, p.titled(msg.New("Hint %d of %d", i+1, len(l.Hints)), p.prose(l.Say(hint))))
	}
	return lines
}

func (p pages) model(l course.Lesson) []string {
	var lines []string
	for _, line := range splitLines(exercise.Indent(l.Model())) {
		lines = append(lines, exercise.Clean(strings.ReplaceAll(line, "\t", "    ")))
	}
	return p.titled(msg.New("One way to do it"), repl.Painted(strings.Join(lines, "\n"), diag.Span{}, false, p.Painter))
}

// result lists the tests, and explains the first that failed: one thing at a
// time is enough, and later failures often have the same cause.
func (p pages) result(l course.Lesson, result exercise.Result) []string {
	printed := p.titled(msg.New("Your script printed"), p.indented(exercise.CleanLines(msg.Verbatim(result.Output))))
	advice := p.titled(msg.New("Before you hand this in"), p.prose(result.Advice))
	var slips []string
	if len(result.Warnings) > 0 {
		slips = p.lines(l.Explain(result.Warnings, p.Window))
	}
	if result.Fault != nil {
		var cost []string
		if !l.HasGiven() || !result.Advice.IsZero() { // a beginner whose Larry meets a wall needs no word of marks
			cost = p.prose(msg.New("No test can pass until this is mended: the file would score 0."))
		}
		return sections(p.lines(l.ExplainFault(result, p.Window)), cost, slips, advice, printed)
	}
	var list []string
	result = l.Translated(result, p.language)
	for _, test := range result.Tests {
		list = append(list, exercise.Verdict(test, p.Painter).In(p.language))
	}
	if result.AllPassed() {
		return sections(list, p.prose(l.Notice()), advice, p.board(result.Frame), p.titled(msg.New("The idea"), p.prose(l.Say(l.Debrief))), printed)
	}
	i := slices.IndexFunc(result.Tests, func(test interp.TestResult) bool { return !test.Passed() && !test.Hidden })
	if i < 0 {
		return sections(slips, list, p.prose(msg.New("A hidden test shows only whether it passed. Which cases of the task has nothing tried yet?")), advice, printed)
	}
	list = slices.Insert(list, i+1, p.indented(l.ExplainTest(result.Tests[i], style.Window{Painter: p.Painter, Width: p.Width - len("  ")}))...)
	return sections(advice, slips, list, printed)
}

func (p pages) board(frame scene.Frame) []string {
	return p.indented(exercise.Draw(frame, p.Painter))
}

// score sums a result up in a few words.
func (p pages) score(result exercise.Result) string {
	look, tests := style.Yellow, len(result.Tests)
	words := msg.Plural(tests, "%d of %d test passed", "%d of %d tests passed", result.Passed(), tests)
	switch {
	case result.Fault != nil && result.Frame.Board != nil:
		look, words = style.Red, msg.New("stopped on the way")
	case result.Fault != nil:
		look, words = style.Red, msg.New("cannot run yet")
	case result.AllPassed():
		look, words = style.Green, msg.New("passed")
	}
	return p.Paint(look, words.In(p.language))
}

// list returns a line for each exercise, with an arrow at one.
func (p pages) list(w *Workspace, arrow int) (lines []string) {
	toDo, done, skipped := w.term.Say("to do"), w.term.Say("done"), w.term.Say("skipped")
	nameWidth, stateWidth := 0, max(style.Width(toDo), style.Width(done), style.Width(skipped))
	for _, l := range w.Lessons {
		nameWidth = max(nameWidth, style.Width(exercise.Clean(l.Name)))
	}
	for i, l := range w.Lessons {
		look, state := style.Dim, toDo
		if r := w.record(i); r.Done {
			look, state = style.Green, done
		} else if r.Skipped {
			look, state = style.Yellow, skipped
		}
		pointer, emphasis := " ", style.Plain
		if i == arrow {
			pointer, emphasis = ">", style.Bold
		}
		name := style.Pad(exercise.Clean(l.Name), nameWidth)
		lines = append(lines, fmt.Sprintf("%s %*d  %s  %s", pointer, len(strconv.Itoa(len(w.Lessons))), i+1,
			p.Paint(look, style.Pad(state, stateWidth)), p.Paint(emphasis, name+"  "+exercise.Clean(l.Say(l.Title).In(p.language)))))
	}
	return lines
}

func (w *Workspace) doneCount() msg.Message {
	return msg.New("%d of %d done", w.countDone(), len(w.Lessons))
}

// congratulations returns the words for one who has done everything, or nothing before then.
func (p pages) congratulations(w *Workspace) []string {
	if w.countDone() < len(w.Lessons) {
		return nil
	}
	lines := []string{p.Paint(style.Green, w.term.Say("That was the last one: you have finished the course. Well done!"))}
	if names := course.Names(); w.Name == names[0] {
		lines = append(lines, p.prose(msg.New("For the next course, run `grid learn --course %s`.", names[1]))...)
	} else if w.Name == course.Default {
		lines = append(lines, p.prose(msg.New("To go further, write these solutions in another language, and let `grid stress` hunt for their mistakes."))...)
	}
	return lines
}
