package editor

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
)

// The two ways through the history.
const (
	older = -1
	newer = 1
)

// find returns the index of the next earlier input, in a direction, that satisfies ok.
func (e *entry) find(from, direction int, ok func(string) bool) (int, bool) {
	for i := from + direction; i >= 0 && i < len(e.History); i += direction {
		if ok(e.History[i]) {
			return i, true
		}
	}
	return from, false
}

// recall is a walk through the earlier inputs that start with what was typed.
type recall struct {
	typed string
	index int
	shown string // the walk is over once the text is something else
}

func (e *entry) recallNext(direction int) {
	if e.recall == nil || e.recall.shown != e.text {
		e.recall = &recall{typed: e.text, index: len(e.History), shown: e.text}
	}
	r := e.recall
	index, found := e.find(r.index, direction, func(input string) bool {
		return strings.HasPrefix(input, r.typed) && input != r.shown
	})
	switch {
	case found:
		r.index, r.shown = index, printable(e.History[index])
	case direction == newer:
		r.index, r.shown = len(e.History), r.typed
	default:
		return
	}
	e.buffer = bufferOf(r.shown)
}

// suggestion returns the rest of the latest earlier line that starts with the
// text. Only colour tells it from what was typed, so without colour there is none.
func (e *entry) suggestion() string {
	if !e.t.Color() || e.pos < len(e.text) || isBlank(e.text) || e.menu != nil || e.search != nil {
		return ""
	}
	if e.recall != nil && e.recall.shown == e.text {
		return ""
	}
	for _, input := range slices.Backward(e.History) {
		if rest, ok := strings.CutPrefix(input, e.text); ok && !strings.Contains(input, "\n") {
			return printable(rest)
		}
	}
	return ""
}

// search is Ctrl-R: a search of the history as the words are typed.
type search struct {
	original buffer
	query    buffer
	index    int     // of the input shown
	match    Stretch // in the input shown
	failed   bool
}

// searchKey does a key during a search, and reports whether that used it up.
// A key that means nothing to the search ends it, keeping what was found.
func (e *entry) searchKey(key terminal.Key) bool {
	s := e.search
	switch {
	case s == nil:
		return false
	case key.Code == ctrl|'r':
		e.searchFrom(s.index, older, e.text)
	case key.Code == ctrl|'s':
		e.searchFrom(s.index, newer, e.text)
	case key.Code == ctrl|'c' || key.Code == ctrl|'g':
		e.buffer, e.search = s.original, nil
	case key.Code == terminal.Backspace:
		s.query.replace(s.query.left(), s.query.pos, "")
		e.searchFrom(len(e.History), older, "")
	case key.Code == terminal.Paste || key.Code.IsCharacter():
		if key.Code != terminal.Paste {
			key.Text = string(key.Code)
		}
		s.query.insert(printable(key.Text))
		e.searchFrom(min(s.index+1, len(e.History)), older, "")
	default:
		e.search = nil
		if key.Code == terminal.Enter {
			e.pos = len(e.text)
			return s.failed // what is shown is not what was asked for, so it is not run
		}
		return key.Code == terminal.Tab
	}
	return true
}

// searchFrom shows the next input that holds the query in any letter case, other than skip.
func (e *entry) searchFrom(from, direction int, skip string) {
	s := e.search
	pattern, err := regexp.Compile("(?i)" + regexp.QuoteMeta(s.query.text))
	index, found := e.find(from, direction, func(input string) bool {
		return err == nil && input != skip && pattern.MatchString(printable(input))
	})
	s.failed = !found && (skip == "" || s.failed)
	if found {
		text := printable(e.History[index])
		at := pattern.FindStringIndex(text)
		s.index, s.match, e.buffer = index, Stretch{at[0], at[1], style.Inverse}, buffer{text, at[1]}
	}
}

func (s *search) status() msg.Message {
	if s.failed {
		return msg.New("search (no match): %s", s.query.text)
	}
	return msg.New("search: %s", s.query.text)
}
