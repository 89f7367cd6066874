package terminal

import (
	"fmt"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/world"
)

// Events returns the handler that draws a script's events on the terminal.
// ErrorColor says whether warnings, which go to standard error, are in colour.
func (t *Terminal) Events(errorColor bool) event.Handler {
	var report func(world.Progress)
	var done func() // not nil while a solver searches
	return func(e event.Event) (err error) {
		switch e := e.(type) {
		case event.Output:
			_, err = t.out.WriteString(e.Text)
		case event.Frame:
			err = t.Show(e.Frame)
		case event.Animation:
			err = t.Watch(e.Context, e.Frames, e.Last)
		case event.Warning:
			fmt.Fprint(t.err, diag.RenderIn(t.ErrorLanguage, e.Diagnostic, errorColor))
		case event.Progress:
			if done == nil {
				report, done = t.showProgress()
			}
			if report(e.Progress); e.Done {
				done()
				done = nil
			}
		}
		return err
	}
}
