package learn

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

const (
	frameRows = 5 // two of heading, two rules and one of keys
	barCells  = 16

	// slowCheck is how long a check may run before the screen says so.
	slowCheck = 300 * time.Millisecond
)

// draw brings the screen up to date: a heading, as much of the body as fits, and the keys.
func (s *watcher) draw() {
	width, height := s.term.Size()
	p := s.pages()
	foot := course.Wrap(s.keys(p), width)
	if s.notice != "" {
		foot = append(course.Wrap(p.Paint(style.Yellow, s.notice), width), foot...)
	}
	body := s.bodyRows(p)

	room := max(1, height-(frameRows-1)-len(foot))
	if !s.term.CanRedraw() {
		room = len(body)
	}
	if s.view == listView {
		s.scroll = max(min(s.scroll, s.selected), s.selected-room+1)
	}
	s.scroll = max(0, min(s.scroll, len(body)-room))
	end := min(len(body), s.scroll+room)
	above, below := "", ""
	if s.scroll > 0 {
		above = s.term.Say("↑ more")
	}
	if end < len(body) {
		below = s.term.Say("↓ more: press space")
	}
	rows := slices.Concat(s.top(p), []string{p.rule(above)}, body[s.scroll:end], []string{p.rule(below)}, foot)
	if !slices.Equal(rows, s.drawn) {
		s.drawn = rows
		s.region.Draw(slices.Clone(rows))
	}
}

// bodyRows fits the body to the window's width. In the list, an exercise keeps to one row.
func (s *watcher) bodyRows(p pages) (body []string) {
	for _, line := range s.body(p) {
		rows := course.Wrap(line, p.Width)
		if s.view == listView {
			rows = rows[:1]
		}
		body = append(body, rows...)
	}
	return body
}

func (s *watcher) top(p pages) []string {
	filled := max(barCells*s.countDone()/len(s.Lessons), min(s.countDone(), 1))
	bar := p.Paint(style.Green, strings.Repeat("#", filled)) + p.Paint(style.Dim, strings.Repeat("-", barCells-filled))
	progress := fmt.Sprintf("%d/%d", s.countDone(), len(s.Lessons))
	title := s.title(s.index).In(p.language)
	if style.Width(title)+barCells+len(progress)+len("  [] ") <= p.Width {
		progress = "[" + bar + "] " + progress
	}
	status := ""
	switch {
	case s.running != nil && time.Since(s.running.began) > slowCheck:
		status = p.Paint(style.Dim, s.term.Say("checking..."))
	case s.last != nil && s.last.err == nil && (s.last.saved || !s.untouched()):
		status = p.score(s.last.result) + p.Paint(style.Dim, " "+s.term.Say("at %s", s.last.began.Format(time.TimeOnly)))
	}
	return []string{
		p.justify(style.Bold, title, progress),
		p.justify(style.Plain, s.term.Say("Edit %s", exercise.Clean(s.path(s.index))), status),
	}
}

// justify sets plain text at the left of a row and, if there is room, painted text at its right.
func (p pages) justify(look style.Style, left, right string) string {
	left = style.Fit(left, p.Width)
	gap := p.Width - style.Width(left) - style.Width(right)
	if right == "" || gap < 1 {
		return p.Paint(look, left)
	}
	return p.Paint(look, left) + strings.Repeat(" ", gap) + right
}

func (p pages) rule(label string) string {
	const lead = 2
	if label == "" || style.Width(label)+2*lead > p.Width {
		return p.Paint(style.Dim, strings.Repeat("-", p.Width))
	}
	label = " " + label + " "
	return p.Paint(style.Dim, strings.Repeat("-", lead)) + p.Paint(style.Yellow, label) +
		p.Paint(style.Dim, strings.Repeat("-", p.Width-lead-style.Width(label)))
}

func (s *watcher) body(p pages) []string {
	l := s.Lessons[s.index]
	switch s.view {
	case welcomeView:
		return s.welcome(p)
	case hintView:
		return p.hints(l, s.record(s.index).Hints)
	case listView:
		return p.list(s.Workspace, s.selected)
	case modelView:
		return p.model(l)
	case resultView:
		if s.last.err != nil {
			return sections([]string{s.term.Say("The exercise itself has a fault; tell its author.")}, splitLines(diag.RenderTo(p.Window, p.language, s.last.err)))
		}
		if s.passed() {
			return sections(p.congratulations(s.Workspace), p.result(l, s.last.result))
		}
		return p.result(l, s.last.result)
	}
	return p.task(l, s.start)
}

func (s *watcher) welcome(p pages) []string {
	return p.prose(msg.New(`Welcome! Each exercise is a file in the folder %s.

Open the file named at the top of this screen in any text editor, and keep this window beside it. Each time you save, the file is checked and you see the result here. Your progress is kept, so leave whenever you like.

    t  show the task              l  list the exercises, and choose one
    h  get a hint, then another   s  skip this exercise for now
    c  check now                  b  go back one
    e  open the file in $EDITOR   r  start it again, keeping a copy
    p  play: just run the file    q  quit
    ?  show this page

In another window, %s explains any word of the language.`, "`"+safefile.Absolute(string(s.folder))+"`", "`grid doc`"))
}

// keys names the keys that are of most use just now.
func (s *watcher) keys(p pages) string {
	var offered []string
	offer := func(when bool, key string, action msg.Text) {
		if when {
			offered = append(offered, p.Paint(style.Bold, key)+":"+s.term.Say(action))
		}
	}
	done := s.record(s.index).Done
	switch {
	case s.confirming:
		offer(true, "y", "yes")
		offer(true, "n", "no")
	case s.view == welcomeView:
		offer(true, "Enter", "start")
	case s.view == listView:
		offer(true, "↑↓", "choose")
		offer(true, "Enter", "open")
		offer(true, "t", "task")
	default:
		offer(done && s.countDone() < len(s.Lessons), "n", "next")
		offer(s.hasModel() && s.view != modelView, "m", "model answer")
		offer(s.view != taskView, "t", "task")
		offer(s.view != resultView, "c", "check")
		offer(s.start.Board != nil, "p", "play")
		offer(s.view != hintView && !done, "h", "hint")
		offer(s.view == hintView && s.record(s.index).Hints < len(s.Lessons[s.index].Hints), "h", "next hint")
		offer(true, "l", "list")
		offer(!done, "s", "skip")
		offer(true, "?", "help")
	}
	offer(!s.confirming, "q", "quit")
	return strings.Join(offered, "   ")
}
