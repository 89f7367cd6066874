// Package editor reads one input at the prompt, of one line or many.
//
// chzyer/readline runs the loop over the keys, and carries out the plain edits of
// the line that the cursor is on: typing, deleting, moving, cutting and putting back.
// The rest is ours, added through its hooks. Package terminal reads and decodes the
// keys, and this package has the lines above and below, history and its search,
// completion, undo, and all the drawing: readline knows of one line only, and
// misplaces the cursor among wide characters.
package editor

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/chzyer/readline"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/ide"
)

// ErrDropped is what Read returns for an input that Ctrl-C dropped. It is a context.Canceled.
var ErrDropped = fmt.Errorf("the input was dropped: %w", context.Canceled)

// Language is what the editor needs to know about the text. Places are byte offsets.
type Language interface {
	// Unfinished reports whether text needs more lines.
	Unfinished(text string) bool
	// Indent returns how deep a line that follows before is indented, and false if spaces there would matter.
	Indent(before string) (depth int, ok bool)
	// Highlight returns the styled stretches of text, in order, for a cursor at pos.
	Highlight(text string, pos int) []Stretch
	// Complete returns what could replace the end of before, from start on.
	Complete(before string) (start int, choices []ide.Choice)
}

// Stretch is a part of the text that has a style.
type Stretch struct {
	Start, End int
	Style      style.Style
}

// Prompt describes one input to read.
type Prompt struct {
	First, Next string   // start the first line and the others; equally wide
	Language    Language // nil reads one line of plain text
	History     []string // earlier inputs, oldest first
	Start       string   // stands typed already
	Passing     bool     // the input leaves the screen once it is read
}

// Editor reads inputs from a terminal that has keys and can redraw.
type Editor struct {
	t  *terminal.Terminal
	rl *readline.Instance // nil until the first Read

	// Readline's goroutines take turns with the caller's at the entry: one token
	// in turn lets the next key be read, and none is given once the entry has ended.
	turn   chan struct{}
	closed chan struct{}
	key    terminal.Key
	keyErr error
	entry  *entry
}

// New returns an editor, which must be closed.
func New(t *terminal.Terminal) *Editor {
	return &Editor{t: t, turn: make(chan struct{}, 1), closed: make(chan struct{})}
}

// Read returns one input. Its error is ErrDropped, io.EOF for Ctrl-D, or the
// context's; the text is then what had been typed.
func (e *Editor) Read(ctx context.Context, prompt Prompt) (string, error) {
	if err := e.start(); err != nil {
		return "", err
	}
	defer e.t.Enter(terminal.Raw)()
	en := &entry{Prompt: prompt, ctx: ctx, t: e.t, region: e.t.NewRegion(), setKillText: e.rl.Operation.SetBuffer}
	en.insert(prompt.Start)
	e.entry = en
	if _, err := e.rl.ReadlineWithDefault(prompt.Start); err != nil {
		return "", err
	}
	en.drawFinal()
	if en.Language != nil {
		return strings.TrimRight(en.text, " \t\n"), en.err
	}
	return en.text, en.err
}

// Close ends readline's goroutines.
func (e *Editor) Close() error {
	close(e.closed) // first, since readline's Close waits for a pending read
	if e.rl == nil {
		return nil
	}
	return e.rl.Close()
}

func (e *Editor) start() (err error) {
	if e.rl != nil {
		return nil
	}
	leaveAlone := func() error { return nil }
	e.rl, err = readline.NewEx(&readline.Config{
		Stdin:                  io.NopCloser(keyFeed{e}),
		FuncFilterInputRune:    e.beforeKey,
		Listener:               readline.FuncListener(e.afterKey),
		HistoryLimit:           -1,
		DisableAutoSaveHistory: true,

		Stdout:             io.Discard,
		Stderr:             io.Discard,
		FuncIsTerminal:     func() bool { return false },
		FuncMakeRaw:        leaveAlone,
		FuncExitRaw:        leaveAlone,
		FuncGetWidth:       func() int { width, _ := e.t.Size(); return width },
		FuncOnWidthChanged: func(func()) {},
	})
	return err
}

// ignored is the key at which readline does nothing.
const ignored = readline.CharBell

// keyFeed is readline's input. The terminal has decoded the keys already, so
// for each it gives one byte that stands in for it until beforeKey.
type keyFeed struct{ *Editor }

func (f keyFeed) Read(p []byte) (int, error) {
	select {
	case <-f.closed:
		return 0, io.EOF
	case <-f.turn:
	}
	f.key, f.keyErr = f.entry.nextKey()
	p[0] = ignored
	return 1, nil
}

// beforeKey does the key, or tells readline what to do for it.
func (e *Editor) beforeKey(r rune) (rune, bool) {
	switch {
	case r != ignored: // the end of the input, after Close
		return r, true
	case e.keyErr != nil:
		return e.entry.end(e.keyErr), true
	}
	return e.entry.press(e.key), true
}

// afterKey takes over what readline made of the line, and gives it the line that the cursor is now on.
func (e *Editor) afterKey(line []rune, pos int, key rune) ([]rune, int, bool) {
	if key == readline.CharEnter {
		return nil, 0, false // Read is already returning
	}
	if key != 0 { // with 0, readline says that an input begins
		e.entry.pressed(string(line[:pos]), string(line[pos:]))
	}
	before, after := e.entry.line()
	e.turn <- struct{}{}
	return []rune(before + after), len([]rune(before)), true
}
