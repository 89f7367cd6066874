package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/repl/internal/editor"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

const debugPrompt = "(debug) "

// Debug runs opts.Script in the debugger until the user leaves. It takes the terminal as Run does.
func Debug(ctx context.Context, config interp.Config, t *terminal.Terminal, opts Options) error {
	return withPrompt(config, t, opts, func(p *prompt) error {
		_, err := p.debug(ctx, opts.Script)
		return err
	})
}

// debug lets the user drive a script, and reports whether it counts as an input. With a
// window to draw in, single keys do that; otherwise commands, a line each.
func (p *prompt) debug(ctx context.Context, script *diag.Source) (kept bool, err error) {
	// Ctrl-C is to pause the command that is running, and not to end them all.
	ctx = context.WithoutCancel(ctx)
	drive := p.debugByLines
	if p.editor != nil {
		p.screen = &debugScreen{prompt: p, region: p.t.NewRegion()}
		defer func() { p.screen = nil }()
		drive = p.screen.drive
	}
	d, err := p.console.Debug(ctx, script)
	if err != nil {
		return false, err
	}
	err = drive(ctx, d)
	if kept = d.Leave(); errors.Is(err, console.ErrQuit) || errors.Is(err, io.EOF) {
		err = nil
	}
	return kept, err
}

func (p *prompt) debugByLines(ctx context.Context, d *console.Debugging) error {
	for {
		line, err := p.readLine(ctx, debugPrompt)
		if errors.Is(err, editor.ErrDropped) {
			continue
		}
		if err != nil {
			return err
		}
		running, stop := p.t.Interruptible(ctx)
		err = d.Do(running, line)
		if stop(); errors.Is(err, console.ErrQuit) {
			return err
		}
		p.t.Report(err)
	}
}

// showPause tells in a few lines what has changed, what the displays give, and what runs next.
func (p *prompt) showPause(pause event.Paused) {
	for _, v := range pause.Variables {
		if v.Changed {
			p.aside("  " + p.t.Say("%s is %s", v.Name, v.Text))
		}
	}
	for _, shown := range pause.Displays {
		p.aside("  " + console.Displayed(shown).In(p.t.Language))
	}
	switch pause.Reason {
	case event.Ended:
		p.note("the script has ended")
	case event.Failed:
		p.t.Report(pause.Err)
	default:
		line, _ := pause.Place.Position()
		code, _, _ := strings.Cut(pause.Place.Text(), "\n")
		place := fmt.Sprintf("%s:%d:", pause.Place.Source.Name, line)
		switch pause.Reason {
		case event.Breakpoint:
			place = p.t.Say("breakpoint at %s", place)
		case event.Interrupted:
			place = p.t.Say("interrupted at %s", place)
		}
		p.line(p.t.Paint(style.Bold, place) + " " + style.Fit(code, len(code)))
	}
}
