// Package repl is the interactive prompt. It serves the grid command and is no
// public API: it may change in any release.
//
// Each input runs on a copy of the interpreter's state, which is kept only if
// the input succeeds. That one rule gives :undo, and lets :save write a script
// that runs to the same state.
package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/repl/internal/history"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
)

const (
	firstPrompt = "grid> "
	nextPrompt  = "  ... "
	inputPrompt = "? " // for a script's input()
)

// Options are what the prompt needs to know of the command line.
type Options struct {
	Version    string
	ErrorColor bool          // whether standard error is to be in colour
	Timeout    time.Duration // for each input; 0 is no limit
	Seed       int64         // that the session was given
	Script     *diag.Source  // runs before the first prompt; may be nil
}

// prompt is a running REPL.
type prompt struct {
	Options
	t       *terminal.Terminal
	editor  *editor.Editor // nil if the terminal cannot edit
	history *history.History
	fresh   *interp.Session // as it was before any input
	timeline
}

// errQuit is how a command asks to leave.
var errQuit = errors.New("quit")

// Run reads and runs inputs until the user leaves. The session must be new, with
// t as its Display and its Stdin. Run catches Ctrl-C itself, so that key must not cancel ctx.
func Run(ctx context.Context, s *interp.Session, t *terminal.Terminal, opts Options) error {
	// Between an input's reading and its running, Ctrl-C has nothing to stop.
	unheard := make(chan os.Signal, 1)
	signal.Notify(unheard, os.Interrupt)
	defer signal.Stop(unheard)

	p := &prompt{Options: opts, t: t, history: new(history.History), fresh: s}
	p.now.Session = s.Clone()
	if t.HasKeys() && t.CanRedraw() {
		p.editor = editor.New(t)
		defer p.editor.Close() //nolint:errcheck // it has nothing to lose
		// The mode lasts from one input to the next, so that what is typed ahead is not echoed twice.
		defer t.Enter(terminal.Keys)()
	}
	if t.HasKeys() {
		p.welcome()
		var err error
		p.history, err = history.Open(history.DefaultPath())
		p.warn(err)
	}
	if opts.Script != nil {
		p.report(p.open(ctx, opts.Script))
	}
	return p.loop(ctx)
}

func (p *prompt) welcome() {
	code := func(text string) string { return p.t.Paint(style.Cyan, text) }
	p.say("%s: robots, nuts and sliding puzzles.", p.t.Paint(style.Bold, strings.TrimSpace("grid "+p.Version)))
	p.say("Type  %s  then  %s  then  %s", code("grid 5"), code("scatter 6 robots"), code("step"))
	p.say("Tab completes a word, %s explains the rest, and %s or Ctrl-D leaves.", code(":help"), code(":quit"))
}

func (p *prompt) loop(ctx context.Context) error {
	for {
		text, err := p.read(ctx)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, editor.ErrDropped) && text == "":
			p.note("to leave, type :quit or press Ctrl-D")
			continue
		case errors.Is(err, editor.ErrDropped), err == nil && strings.TrimSpace(text) == "":
			continue
		case err != nil:
			return err
		}
		p.warn(p.history.Add(text))
		for _, part := range splitCommands(withoutPrompts(text)) {
			if err = p.do(ctx, part); err != nil {
				break
			}
		}
		if errors.Is(err, errQuit) {
			return nil
		}
		p.report(err)
	}
}

// read returns one input, which is finished unless the user insisted.
func (p *prompt) read(ctx context.Context) (string, error) {
	if p.editor != nil {
		return p.editor.Read(ctx, editor.Prompt{
			First: firstPrompt, Next: nextPrompt, History: p.history.Entries,
			Language: &language{session: p.now.Session},
		})
	}
	text, err := p.readLine(ctx, firstPrompt)
	for err == nil && unfinished(text) {
		var line string
		if line, err = p.readLine(ctx, nextPrompt); errors.Is(err, io.EOF) {
			return text, nil
		}
		text += "\n" + line
	}
	return text, err
}

// readLine returns one line of plain text. Its errors are those of editor.Read.
func (p *prompt) readLine(ctx context.Context, prompt string) (string, error) {
	if p.editor != nil {
		return p.editor.Read(ctx, editor.Prompt{First: prompt})
	}
	if p.t.HasKeys() {
		fmt.Fprint(p.t, prompt)
	}
	line, err := p.t.ReadLine(ctx)
	if err != nil && p.t.HasKeys() {
		fmt.Fprintln(p.t)
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, io.EOF) && p.t.HasKeys() {
		err = editor.ErrDropped
	}
	return line, err
}

// say writes a line on standard output.
func (p *prompt) say(format string, args ...any) { fmt.Fprintf(p.t, format+"\n", args...) }

// note is say for what the prompt did, as against what the script gave.
func (p *prompt) note(format string, args ...any) {
	p.say("%s", p.t.Paint(style.Dim, fmt.Sprintf(format, args...)))
}

// report draws an error, if there is one, on standard error.
func (p *prompt) report(err error) {
	if errors.Is(err, context.Canceled) {
		p.t.EndRow()                                                             // the terminal has dropped the output that was on its way
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Detail != "" { // a solver's best so far
			fmt.Fprintln(os.Stderr, d.Detail)
		}
		fmt.Fprintln(os.Stderr, "stopped by Ctrl-C; everything is as it was before this input")
	} else if err != nil {
		fmt.Fprint(os.Stderr, diag.Render(err, p.ErrorColor))
	}
}

func (p *prompt) warn(err error) {
	if err != nil {
		p.report(&diag.Diagnostic{Message: err.Error(), Warning: true})
	}
}

// mistake is a wrong use of a command, with a hint that may be empty.
func mistake(message, hint string) error { return &diag.Diagnostic{Message: message, Hint: hint} }
