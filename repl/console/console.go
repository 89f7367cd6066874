// Package console is what a prompt does with its inputs: it runs them, shows what
// they changed, takes them back, and has the commands that start with a colon.
// It needs no terminal and no operating system, so the terminal's prompt and the
// page's are one. It serves the grid command, and may change in any release.
//
// Each input runs on a copy of the interpreter's state, which is kept only if
// the input succeeds. That one rule gives :undo, and lets :save write a script
// that runs to the same state.
package console

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
)

// What starts an input's first line and its others, and the line that a script's input() reads.
const (
	FirstPrompt = "grid> "
	NextPrompt  = "  ... "
	InputPrompt = "? "
)

// Frontend is what a console asks of whoever shows it, beyond handling its events.
// Only ReadLine and Size must be given.
type Frontend struct {
	// ReadLine asks for one line. Its error is io.EOF if there is none, and
	// context.Canceled if the user gives up the input that asked.
	ReadLine func(ctx context.Context, prompt string) (string, error)
	// Size returns the window's columns and rows.
	Size func() (width, height int)
	// Play lets the user drive a game until it is solved or they leave. After an error the moves are dropped.
	Play func(context.Context, *Game) error
	// Debug lets the user drive a script through Console.Debug, and returns what Leave does.
	Debug func(context.Context, *diag.Source) (kept bool, err error)
	// Clear empties the window.
	Clear func()

	Attended bool   // somebody is there to answer a question
	Folders  fs.FS  // the files of Config.Files, to list and to look at; it is given any path that a user types
	Home     string // the folder that ~ stands for
	Keys     []Key  // for editing
}

// Key is keys of the front end, with what they do.
type Key struct {
	Names string
	Does  msg.Text
}

// Console is one prompt's state. It is not safe for concurrent use.
type Console struct {
	// Timeout limits each input; 0 is no limit.
	Timeout time.Duration

	front     Frontend
	config    interp.Config
	fresh     *interp.Session // as it was before any input
	keyboard  keyboard
	shown     scene.Frame // the last that the running statements have drawn
	debugging *Debugging  // nil unless a script is in the debugger
	undoHistory
}

// New returns a console in which nothing has run. All that it has to show goes to
// config.Events, in config.Language; its errors are in no language yet. Scripts read through front.ReadLine, so config.Stdin is not used.
func New(config interp.Config, front Frontend) *Console {
	c := &Console{front: front, config: config, keyboard: keyboard{readLine: front.ReadLine}}
	config.Stdin, config.Events = &c.keyboard, c.emit
	c.fresh = interp.New(config)
	c.now.Session, c.maxBytes = c.fresh.Clone(), cmp.Or(config.MaxMemory, interp.DefaultMaxMemory)/4
	return c
}

// SetUp prepares a new console's state, as with the board that an exercise gives. That is no input, so nothing undoes it.
func (c *Console) SetUp(prepare func(*interp.Session) error) error {
	err := prepare(c.fresh)
	c.now.Session = c.fresh.Clone()
	return err
}

// Session returns the present state, to be looked at. Changing it would put it out of step with :save.
func (c *Console) Session() *interp.Session { return c.now.Session }

// ErrQuit is what Do returns when the user asks to leave.
var ErrQuit = errors.New("quit")

// Undone wraps the error of an input that had changed something before it failed.
// Those changes are taken back, which the user should be told.
type Undone struct {
	error
	Note string // to say under the error
}

// Unwrap returns the input's own error.
func (u Undone) Unwrap() error { return u.error }

// Do runs what was typed or pasted: statements, commands, or a copy of the screen
// with its prompts. It stops at the first that fails.
func (c *Console) Do(ctx context.Context, text string) error {
	for _, part := range splitCommands(withoutPrompts(text)) {
		if err := c.do(ctx, part); err != nil {
			return err
		}
	}
	return nil
}

// emit hands the front end an event.
func (c *Console) emit(e event.Event) error {
	switch e := e.(type) {
	case event.Frame:
		c.shown = e.Frame
	case event.Animation:
		c.shown = e.Last
	case event.Paused:
		defer func() { c.debugging.Pause = e }() // until the front end has heard, it may be drawing the old one
	}
	return c.config.Events(e)
}

// words puts a message into the console's language.
func (c *Console) words(m msg.Message) string { return m.In(c.config.Language) }

// say is words for a sentence.
func (c *Console) say(text msg.Text, args ...any) string { return c.words(msg.New(text, args...)) }

// note says what the prompt did, as against what the script gave.
func (c *Console) note(text msg.Text, args ...any) error {
	return c.emit(event.Note{Text: c.say(text, args...)})
}

// mistake is a wrong use of a command.
func mistake(text msg.Text, args ...any) *diag.Diagnostic {
	return diag.New(diag.Span{}, text, args...)
}
