// Package fault makes run-time errors. They start without a place: whoever
// first knows the place, at the latest the machine, fills it in.
package fault

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
)

// New returns an error that has no place yet.
func New(text msg.Text, args ...any) *diag.Diagnostic { return diag.New(diag.Span{}, text, args...) }

// Saying is New for a message that is already made.
func Saying(message msg.Message) *diag.Diagnostic { return diag.Saying(diag.Span{}, message) }

// At gives err the place span, unless it has a place already.
func At(span diag.Span, err error) *diag.Diagnostic {
	d := diag.From(err)
	if d.Span.Source == nil {
		d.Span = span
	}
	return d
}
