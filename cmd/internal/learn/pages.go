package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// pages words what a learner reads, as lines. The watcher and the single
// commands show the same pages.
type pages struct {
	style.Painter
	width int // to which prose is filled
}

func (p pages) prose(text string) []string { return course.Prose(text, p.width, p.Painter) }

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

func (p pages) titled(title string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append([]string{p.Paint(style.Bold, title)}, lines...)
}

func (w *Workspace) title(index int) string {
	return fmt.Sprintf("Exercise %d of %d: %s", index+1, len(w.Lessons), exercise.Clean(w.Lessons[index].Title))
}

// task returns a lesson's task, and the board on which its answer starts.
func (p pages) task(l course.Lesson, given scene.Frame) []string {
	return sections(p.prose(l.FullTask()), p.titled("Your program starts on this board", p.board(given)))
}

func (p pages) hints(l course.Lesson, shown int) (lines []string) {
	if len(l.Hints) == 0 {
		return []string{"This exercise has no hints."}
	}
	for i, hint := range l.Hints[:min(max(shown, 0), len(l.Hints))] {
		lines = sections(lines, p.titled(fmt.Sprintf("Hint %d of %d", i+1, len(l.Hints)), p.prose(hint)))
	}
	return lines
}

func (p pages) model(l course.Lesson) []string {
	var lines []string
	for _, line := range splitLines(exercise.Indent(l.Model())) {
		lines = append(lines, p.highlight(exercise.Clean(strings.ReplaceAll(line, "\t", "    "))))
	}
	return p.titled("One way to do it", lines)
}

// highlight picks out the language's words in a line of code.
func (p pages) highlight(code string) string {
	var out strings.Builder
	end := 0
	for _, token := range lang.Tokens(code) {
		if token.Class == lang.Keyword {
			out.WriteString(code[end:token.Start] + p.Paint(style.Magenta, code[token.Start:token.End]))
			end = token.End
		}
	}
	return out.String() + code[end:]
}

// result lists the tests, and explains the first that failed: one thing at a
// time is enough, and later failures often have the same cause.
func (p pages) result(l course.Lesson, result exercise.Result) []string {
	printed := p.titled("Your script printed", splitLines(exercise.Indent(exercise.CleanLines(result.Output))))
	advice := p.titled("Before you hand this in", p.prose(result.Advice))
	var slips []string
	if len(result.Warnings) > 0 {
		slips = splitLines(l.Explain(result.Warnings, p.Painter))
	}
	if result.Fault != nil {
		var cost []string
		if !l.HasGiven() || result.Advice != "" { // a beginner whose Larry meets a wall needs no word of marks
			cost = p.prose("No test can pass until this is mended: the file would score 0.")
		}
		return sections(splitLines(l.ExplainFault(result, p.Painter)), cost, slips, advice, printed)
	}
	var list []string
	for _, test := range result.Tests {
		list = append(list, exercise.Verdict(test, p.Painter))
	}
	if result.AllPassed() {
		return sections(list, p.prose(l.Notice()), advice, p.board(result.Frame), p.titled("The idea", p.prose(l.Debrief)), printed)
	}
	i := slices.IndexFunc(result.Tests, func(test interp.TestResult) bool { return !test.Passed() && !test.Hidden })
	if i < 0 {
		return sections(slips, list, p.prose("A hidden test shows only whether it passed. Which cases of the task has nothing tried yet?"), advice, printed)
	}
	list = slices.Insert(list, i+1, splitLines(exercise.Indent(l.ExplainTest(result.Tests[i], p.Painter)))...)
	return sections(advice, slips, list, printed)
}

func (p pages) board(frame scene.Frame) []string {
	if frame.Board == nil {
		return nil
	}
	return splitLines(exercise.Indent(exercise.Draw(frame, p.Painter)))
}

// score sums a result up in a few words.
func score(result exercise.Result) (style.Style, string) {
	switch {
	case result.Fault != nil && result.Frame.Board != nil:
		return style.Red, "stopped on the way"
	case result.Fault != nil:
		return style.Red, "cannot run yet"
	case result.AllPassed():
		return style.Green, "passed"
	}
	return style.Yellow, fmt.Sprintf("%d of %s passed", result.Passed(), text.Count(len(result.Tests), "test"))
}

// list returns a line for each exercise, with an arrow at one.
func (p pages) list(w *Workspace, arrow int) (lines []string) {
	nameWidth := 0
	for _, l := range w.Lessons {
		nameWidth = max(nameWidth, style.Width(exercise.Clean(l.Name)))
	}
	for i, l := range w.Lessons {
		look, state := style.Dim, "to do"
		if r := w.Record(i); r.Done {
			look, state = style.Green, "done"
		} else if r.Skipped {
			look, state = style.Yellow, "skipped"
		}
		pointer, emphasis := " ", style.Plain
		if i == arrow {
			pointer, emphasis = ">", style.Bold
		}
		name := style.Pad(exercise.Clean(l.Name), nameWidth)
		lines = append(lines, fmt.Sprintf("%s %*d  %s  %s", pointer, len(strconv.Itoa(len(w.Lessons))), i+1,
			p.Paint(look, fmt.Sprintf("%-7s", state)), p.Paint(emphasis, name+"  "+exercise.Clean(l.Title))))
	}
	return lines
}

func (w *Workspace) doneCount() string {
	return fmt.Sprintf("%d of %d done", w.CountDone(), len(w.Lessons))
}

// congratulations returns the words for one who has done everything, or nothing before then.
func (p pages) congratulations(w *Workspace) []string {
	if w.CountDone() < len(w.Lessons) {
		return nil
	}
	lines := []string{p.Paint(style.Green, "That was the last one: you have finished the course. Well done!")}
	if w.Name == course.Default {
		lines = append(lines, p.prose("To go further, write these solutions in another language, and let `grid stress` hunt for their mistakes.")...)
	}
	return lines
}
