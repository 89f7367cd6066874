package repl

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// events returns the handler for a console's events: the prompt's own, and through the terminal a script's.
func (p *prompt) events() event.Handler {
	script := p.t.Events()
	return func(e event.Event) error {
		if p.screen != nil {
			p.screen.handle(e)
			return nil
		}
		switch e := e.(type) {
		case event.Paused:
			p.showPause(e)
		case event.Value:
			p.echo(e.Text)
		case event.Note:
			p.aside(e.Text)
		case event.Table:
			p.line(strings.Join(p.tableRows(e), "\n"))
		default:
			return script(e)
		}
		return nil
	}
}

// leastEcho is how many columns of a value are shown in even the smallest window.
const leastEcho = 200

// echo shows a value. In a window it takes at most a third of the rows, so that what led to it stays in view.
func (p *prompt) echo(value string) {
	width, height := p.t.Size()
	room := max(width*(height/3), leastEcho)
	if !p.t.CanRedraw() || style.Width(value) <= room {
		p.line(value)
		return
	}
	p.line(style.Truncate(value, room))
	p.note("that is only the start; print(...) shows all of a value")
}

func (p *prompt) tableRows(t event.Table) (rows []string) {
	widths := make([]int, len(t.Rows[0])-1)
	for _, row := range t.Rows {
		for i := range widths {
			widths[i] = max(widths[i], style.Width(row[i]))
		}
	}
	if t.Title != "" {
		rows = append(rows, p.t.Paint(style.Bold, t.Title))
	}
	window, _ := p.t.Size()
	for _, row := range t.Rows {
		if t.Title != "" {
			rows = append(rows, "  "+p.t.Paint(style.Cyan, style.Pad(row[0], widths[0]))+"  "+row[1])
			continue
		}
		start := style.Pad(row[0], widths[0]) + "  " + p.t.Paint(style.Dim, style.Pad(row[1], widths[1])) + "  "
		rows = append(rows, start+style.Fit(row[2], max(20, window-style.Width(start))))
	}
	return rows
}

// line writes one on standard output.
func (p *prompt) line(text string) { fmt.Fprintln(p.t, text) }

// aside is line for what the prompt did, as against what the script gave.
func (p *prompt) aside(text string) { p.line(p.t.Paint(style.Dim, text)) }

// note is aside for a sentence.
func (p *prompt) note(text msg.Text, args ...any) { p.aside(p.t.Say(text, args...)) }

// report draws an error, if there is one, on standard error.
func (p *prompt) report(err error) {
	if errors.Is(err, context.Canceled) {
		// The terminal has dropped the output that was on its way.
		p.t.EndRow()
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Detail != "" { // a solver's best so far
			fmt.Fprintln(os.Stderr, d.Words().Detail.In(p.t.ErrorLanguage))
		}
		fmt.Fprintln(os.Stderr, msg.New("stopped by Ctrl-C; everything is as it was before this input").In(p.t.ErrorLanguage))
		return
	}
	p.t.Report(err)
	if undone, ok := errors.AsType[console.Undone](err); ok {
		fmt.Fprintln(os.Stderr, p.t.ErrorPainter.Paint(style.Dim, undone.Note))
	}
}

func (p *prompt) warn(err error) {
	if err != nil {
		warning := diag.From(err)
		warning.Warning = true
		p.report(warning)
	}
}
