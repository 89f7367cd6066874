package editor

import (
	"context"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chzyer/readline"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/repl/terminal"
)

const (
	ctrl = terminal.Ctrl
	alt  = terminal.Alt

	indentation = "  "
)

// entry is one input while it is being edited.
type entry struct {
	Prompt
	buffer
	ctx         context.Context
	t           *terminal.Terminal
	region      *terminal.Region
	setKillText func(string) // replaces readline's line

	err       error    // why the entry ended without an input
	delegated bool     // readline is doing the current key
	typing    bool     // the last key typed a part of a word
	undo      []buffer // earlier texts, the latest last
	top       int      // the first row shown, if the window has no room for all

	recall *recall
	search *search
	menu   *menu
}

// nextKey draws the entry and waits for a key. While keys are waiting it draws nothing.
func (e *entry) nextKey() (terminal.Key, error) {
	now, cancel := context.WithTimeout(e.ctx, 0)
	defer cancel()
	key, err := e.t.ReadKey(now)
	if !errors.Is(err, context.DeadlineExceeded) {
		return key, err
	}
	e.draw()
	return e.t.ReadKey(e.ctx)
}

// press does a key, and returns the key that readline is to do for it.
func (e *entry) press(key terminal.Key) rune {
	switch key.Code {
	case terminal.Resized:
		return ignored
	case terminal.Resumed:
		e.region.Restart()
		return ignored
	case ctrl | 'l':
		e.region.ClearScreen()
		return ignored
	case ctrl | '_':
		e.undoEdit()
		return ignored
	}
	e.noteForUndo(key.Code)
	if e.searchKey(key) || e.menuKey(key.Code) || e.move(key.Code) {
		return ignored
	}
	return e.edit(key)
}

// pressed takes the cursor's line as readline has left it.
func (e *entry) pressed(before, after string) {
	if e.delegated {
		e.replace(e.lineStart(), e.lineEnd(), before+after)
		e.pos -= len(after)
	}
	e.delegated = false
}

// delegate leaves a key to readline.
func (e *entry) delegate(key rune) rune {
	e.delegated = true
	return key
}

// end ends the entry, with an input if err is nil.
func (e *entry) end(err error) rune {
	e.err = err
	return readline.CharEnter
}

// move does a key that moves through the text or the history, and reports whether it was one.
func (e *entry) move(code terminal.Code) bool {
	switch code {
	case terminal.Left, ctrl | 'b':
		e.pos = e.left()
	case terminal.Right, ctrl | 'f':
		e.insert(e.suggestion())
		e.pos = e.right()
	case ctrl | terminal.Left, alt | terminal.Left, alt | 'b':
		e.pos = e.wordLeft()
	case ctrl | terminal.Right, alt | terminal.Right, alt | 'f':
		e.pos = e.wordRight()
	case ctrl | terminal.Home, alt | '<':
		e.pos = 0
	case ctrl | terminal.End, alt | '>':
		e.pos = len(e.text)
	case terminal.Up, ctrl | 'p':
		if start := e.lineStart(); start > 0 {
			e.moveToLineAt(start - 1)
		} else {
			e.recallNext(older)
		}
	case terminal.Down, ctrl | 'n':
		if end := e.lineEnd(); end < len(e.text) {
			e.moveToLineAt(end + 1)
		} else {
			e.recallNext(newer)
		}
	case terminal.PageUp:
		e.recallNext(older)
	case terminal.PageDown:
		e.recallNext(newer)
	case ctrl | 'r':
		e.search = &search{original: e.buffer, index: len(e.History)}
	default:
		return false
	}
	return true
}

func (e *entry) edit(key terminal.Key) rune {
	switch key.Code {
	case terminal.Enter:
		return e.enter()
	case alt | terminal.Enter:
		return e.end(nil)
	case ctrl | 'c':
		return e.end(ErrDropped)
	case ctrl | 'd', terminal.Delete:
		if e.text == "" && key.Code != terminal.Delete {
			return e.end(io.EOF)
		}
		e.replace(e.pos, e.right(), "")
	case terminal.Paste:
		return e.paste(printable(key.Text))
	case terminal.Tab:
		e.tab()
	case ctrl | 'o':
		e.newLine()
	case terminal.Backspace:
		return e.backspace()
	case ctrl | 'w':
		return e.kill(max(e.fieldLeft(), e.lineStart()), e.pos)
	case alt | terminal.Backspace:
		return e.kill(max(e.wordLeft(), e.lineStart()), e.pos)
	case alt | 'd', ctrl | terminal.Delete:
		return e.kill(e.pos, min(e.wordRight(), e.lineEnd()))
	default:
		return e.editLine(key.Code)
	}
	return ignored
}

// editLine passes on to readline the keys that stay within the cursor's line.
func (e *entry) editLine(code terminal.Code) rune {
	before, after := e.line()
	switch code {
	case terminal.Home, ctrl | 'a':
		return e.delegate(readline.CharLineStart)
	case terminal.End, ctrl | 'e':
		if rest := e.suggestion(); rest != "" {
			e.insert(rest)
			return ignored
		}
		return e.delegate(readline.CharLineEnd)
	case ctrl | 'k':
		if after == "" {
			e.replace(e.pos, e.right(), "")
			return ignored
		}
		return e.delegate(readline.CharKill)
	case ctrl | 'u':
		return e.delegate(readline.CharCtrlU)
	case ctrl | 'y':
		return e.delegate(readline.CharCtrlY)
	case ctrl | 't':
		if utf8.RuneCountInString(before+after) >= 2 { // with one, readline's cursor leaves the line
			return e.delegate(readline.CharTranspose)
		}
	case ')', ']', '}':
		if before != "" && before == e.margin(e.text[:e.pos]) {
			e.replace(e.lineStart(), e.pos, e.margin(e.text[:e.pos]+string(code))+string(code))
			return ignored
		}
	}
	if code.IsCharacter() {
		return e.delegate(rune(code))
	}
	return ignored
}

// kill removes a stretch of the cursor's line, and has readline kill the same text, for Ctrl-Y.
func (e *entry) kill(start, end int) rune {
	e.setKillText(e.text[start:end])
	e.replace(start, end, "")
	return readline.CharCtrlU
}

func (e *entry) backspace() rune {
	before, _ := e.line()
	switch start := e.left(); {
	case e.Language != nil && isBlank(before) && strings.HasSuffix(before, indentation):
		e.replace(e.pos-len(indentation), e.pos, "")
	case before == "" || utf8.RuneCountInString(e.text[start:e.pos]) > 1:
		e.replace(start, e.pos, "")
	default:
		return e.delegate(readline.CharBackspace)
	}
	return ignored
}

// enter runs a finished input from its last line, and anywhere else starts a new line.
func (e *entry) enter() rune {
	if e.Language == nil || e.onLastLine() && !e.Language.Unfinished(e.text) && !e.continuedAhead() {
		return e.end(nil)
	}
	e.newLine()
	return ignored
}

func (e *entry) onLastLine() bool { return isBlank(e.text[e.lineEnd():]) }

// pasting reports whether more text came along with the current key. That is how
// a paste looks on a terminal that does not mark one.
func (e *entry) pasting() bool {
	ahead, _, _ := strings.Cut(e.t.TypedAhead(), "\x1b")
	return strings.ContainsFunc(ahead, unicode.IsPrint)
}

// continuedAhead reports whether an unmarked paste goes on with the else of the input so far.
func (e *entry) continuedAhead() bool {
	ahead := strings.TrimSpace(e.t.TypedAhead())
	word := ahead[:len(ahead)-len(strings.TrimLeftFunc(ahead, text.InName))]
	return strings.EqualFold(word, "else") && e.Language.Unfinished(e.text+"\nelse")
}

func (e *entry) newLine() {
	if e.Language == nil {
		return
	}
	e.insert("\n")
	if !e.pasting() {
		_, after := e.line()
		rest := strings.TrimLeft(after, " \t")
		closers := rest[:len(rest)-len(strings.TrimLeft(rest, ")]}"))]
		if depth, ok := e.Language.Indent(e.text[:e.pos] + closers); ok {
			e.replace(e.pos, e.pos+len(after)-len(rest), strings.Repeat(indentation, depth))
		}
	}
}

// margin returns the indentation of a line that follows before.
func (e *entry) margin(before string) string {
	if e.Language == nil {
		return ""
	}
	depth, _ := e.Language.Indent(before)
	return strings.Repeat(indentation, depth)
}

// paste inserts text. A line end at its end is Enter, as it would be if typed.
func (e *entry) paste(text string) rune {
	if e.Language == nil {
		line, rest, ended := strings.Cut(text, "\n")
		e.insert(line)
		if !ended {
			return ignored
		}
		e.t.UnreadPaste(rest)
		return e.end(nil)
	}
	text, ended := strings.CutSuffix(text, "\n")
	e.insert(text)
	if ended && e.pos == len(e.text) {
		return e.enter()
	}
	if ended {
		e.insert("\n")
	}
	return ignored
}

func (e *entry) tab() {
	switch {
	case e.Language == nil || e.pasting():
		e.insert("\t")
	case e.inMargin() && e.lineStart() > 0:
		e.insert(indentation)
	default:
		e.complete()
	}
}

// noteForUndo keeps the text as it is before a key. A word typed is undone as one.
func (e *entry) noteForUndo(code terminal.Code) {
	const keep = 200
	wasTyping := e.typing
	e.typing = code.IsCharacter() && text.InName(rune(code))
	if n := len(e.undo); wasTyping && e.typing || n > 0 && e.undo[n-1].text == e.text {
		return
	}
	e.undo = append(e.undo[max(0, len(e.undo)-keep):], e.buffer)
}

func (e *entry) undoEdit() {
	e.menu, e.search, e.typing = nil, nil, false
	for text := e.text; len(e.undo) > 0 && e.text == text; e.undo = e.undo[:len(e.undo)-1] {
		e.buffer = e.undo[len(e.undo)-1]
	}
}
