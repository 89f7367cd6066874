// Package repl is the prompt on a terminal: it reads keys and draws. What an input
// does is decided by package console. It serves the grid command and is no public
// API: it may change in any release.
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

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/repl/internal/history"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Options are what the prompt needs to know of the command line.
type Options struct {
	Version string
	Timeout time.Duration               // for each input; 0 is no limit
	Script  *diag.Source                // runs before the first prompt; may be nil
	SetUp   func(*interp.Session) error // runs before that; may be nil
}

// prompt is a running REPL.
type prompt struct {
	Options
	t       *terminal.Terminal
	editor  *editor.Editor // nil if the terminal cannot edit
	history *history.History
	console *console.Console
	screen  *debugScreen // while the debugger has the window
}

// Run reads and runs inputs until the user leaves. The terminal takes the place of
// config's Stdin and Events. Run catches Ctrl-C itself, so that key must not cancel ctx.
func Run(ctx context.Context, config interp.Config, t *terminal.Terminal, opts Options) error {
	return withPrompt(config, t, opts, func(p *prompt) (err error) {
		if t.HasKeys() {
			p.welcome()
			p.history, err = history.Open(history.DefaultPath())
			p.warn(err)
		}
		if opts.Script != nil {
			p.runScript(ctx, opts.Script)
		}
		return p.loop(ctx)
	})
}

// withPrompt takes over the terminal, for as long as use runs.
func withPrompt(config interp.Config, t *terminal.Terminal, opts Options, use func(*prompt) error) error {
	p := &prompt{Options: opts, t: t, history: new(history.History)}
	home, _ := os.UserHomeDir() // without one, ~ stands for itself
	front := console.Frontend{
		ReadLine: p.readLine, Size: t.Size, Debug: p.debug, Clear: t.NewRegion().ClearScreen,
		Attended: t.HasKeys(), Folders: safefile.Relative(""), Home: home, Keys: editor.Keys,
	}
	if t.HasKeys() {
		front.Play = p.play
	}
	config.Events = p.events()
	p.console = console.New(config, front)
	p.console.Timeout = opts.Timeout

	// Between an input's reading and its running, Ctrl-C has nothing to stop.
	unheard := make(chan os.Signal, 1)
	signal.Notify(unheard, os.Interrupt)
	defer signal.Stop(unheard)
	if t.HasKeys() && t.CanRedraw() {
		p.editor = editor.New(t)
		defer func() { _ = p.editor.Close() }() // it has nothing to lose
		// The mode lasts from one input to the next, so that what is typed ahead is not echoed twice.
		defer t.Enter(terminal.Keys)()
	}
	if opts.SetUp != nil {
		if err := p.console.SetUp(opts.SetUp); err != nil {
			return err
		}
	}
	return use(p)
}

func (p *prompt) welcome() {
	width, _ := p.t.Size()
	say := func(text msg.Text, args ...any) {
		p.line(strings.Join(style.Wrap(p.t.Say(text, args...), width, 0), "\n"))
	}
	code := func(text string) string { return p.t.Paint(style.Cyan, text) }
	say("%s: robots, nuts, puzzles, Sokoban and your own worlds.", p.t.Paint(style.Bold, strings.TrimSpace("grid "+p.Version)))
	say("Type  %s  then  %s  then  %s", code("grid 5"), code("scatter 6 robots"), code("step"))
	say("Tab completes a word, %s explains the rest, and %s or Ctrl-D leaves.", code(":help"), code(":quit"))
}

func (p *prompt) runScript(ctx context.Context, script *diag.Source) {
	ctx, stop := p.t.Interruptible(ctx)
	defer stop()
	err := p.console.Open(ctx, script)
	if errors.Is(err, context.Canceled) { // unlike an input, it keeps what it did
		err = msg.Error("%s was stopped by Ctrl-C", script.Name)
	}
	p.report(err)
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
		running, stop := p.t.Interruptible(ctx)
		err = p.console.Do(running, text)
		if stop(); errors.Is(err, console.ErrQuit) {
			return nil
		}
		p.report(err)
	}
}

// read returns one input, which is finished unless the user insisted.
func (p *prompt) read(ctx context.Context) (string, error) {
	if p.editor != nil {
		return p.editor.Read(ctx, editor.Prompt{
			First: console.FirstPrompt, Next: console.NextPrompt, History: p.history.Entries, Language: language{p.console},
		})
	}
	text, err := p.readLine(ctx, console.FirstPrompt)
	for err == nil && console.Unfinished(text) {
		var line string
		if line, err = p.readLine(ctx, console.NextPrompt); errors.Is(err, io.EOF) {
			return text, nil
		}
		text += "\n" + line
	}
	return text, err
}

// readLine returns one line of plain text. Its errors are those of editor.Read.
func (p *prompt) readLine(ctx context.Context, prompt string) (string, error) {
	if p.screen != nil {
		return p.screen.ask(ctx, editor.Prompt{First: prompt})
	}
	if p.editor != nil {
		return p.editor.Read(ctx, editor.Prompt{First: prompt})
	}
	reading, stop := p.t.Interruptible(ctx) // from the moment that the prompt shows
	defer stop()
	if p.t.HasKeys() {
		fmt.Fprint(p.t, prompt)
	}
	line, err := p.t.ReadLine(reading)
	if err != nil && p.t.HasKeys() {
		fmt.Fprintln(p.t)
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, io.EOF) && p.t.HasKeys() {
		err = editor.ErrDropped
	}
	return line, err
}
