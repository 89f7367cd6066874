package terminal

import (
	"fmt"
	"os"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// promptRows is the room that a picture leaves for the statement above it and the prompt below.
const promptRows = 2

// Show draws a frame on standard output: cut to the window on a terminal, in
// colour wherever that is on, and otherwise as its caption and the bare picture.
func (t *Terminal) Show(frame scene.Frame) error {
	_, err := os.Stdout.WriteString(t.Picture(frame))
	return err
}

// Picture returns what Show writes. On a terminal the caption heads its board, so that in a trace it cannot be taken for the next one's.
func (t *Terminal) Picture(frame scene.Frame) string {
	switch {
	case t.outTTY:
		window := t.window(promptRows)
		window.Heading = true
		return render.Text(frame, window)
	case t.color:
		return render.Text(frame, render.TextStyle{Color: true})
	}
	return frame.Plain()
}

// Rows draws a frame that is to be redrawn in place, to fit the window with so many rows to spare.
func (t *Terminal) Rows(frame scene.Frame, spare int) []string {
	return textRows(frame, t.window(spare))
}

func (t *Terminal) window(spare int) render.TextStyle {
	width, height := t.Size()
	return render.TextStyle{Color: t.color, Width: width, Height: max(1, height-spare)}
}

func textRows(frame scene.Frame, window render.TextStyle) []string {
	return strings.Split(strings.TrimSuffix(render.Text(frame, window), "\n"), "\n")
}

// Report draws an error or a warning, if there is one, on standard error.
func (t *Terminal) Report(err error) {
	fmt.Fprint(os.Stderr, diag.RenderIn(t.ErrorLanguage, err, bool(t.ErrorPainter)))
}

// Events returns the handler that draws a script's events on the terminal.
func (t *Terminal) Events() event.Handler {
	var report func(event.Progress) // not nil while a solver searches
	return func(e event.Event) (err error) {
		switch e := e.(type) {
		case event.Output:
			_, err = os.Stdout.WriteString(e.Text)
		case event.Frame:
			err = t.Show(e.Frame)
		case event.Animation:
			err = t.Watch(e.Context, e.Frames, e.Last)
		case event.Warning:
			t.Report(e.Diagnostic)
		case event.Progress:
			if !t.errTTY {
				break
			} else if report == nil {
				report = t.showProgress()
			}
			if report(e); e.Done {
				report = nil
			}
		}
		return err
	}
}
