// Package fault makes run-time errors. They start without a place: whoever
// first knows the place, at the latest the machine, fills it in.
package fault

import (
	"fmt"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
)

// New returns an error that has no place yet.
func New(text msg.Text, args ...any) *diag.Diagnostic { return diag.New(diag.Span{}, text, args...) }

// Saying is New for a message that is already made.
func Saying(message msg.Message) *diag.Diagnostic { return diag.Saying(diag.Span{}, message) }

// Hinted returns an error with a hint that shows the fix.
func Hinted(hint, format string, args ...any) error {
	return &diag.Diagnostic{Message: fmt.Sprintf(format, args...), Hint: hint}
}

// WithHint adds a hint to a kernel's error.
func WithHint(hint string, err error) error {
	return &diag.Diagnostic{Message: err.Error(), Hint: hint, Cause: err}
}

// At gives err the place span, unless it has a place already.
func At(span diag.Span, err error) *diag.Diagnostic {
	d := diag.From(err)
	if d.Span.Source == nil {
		d.Span = span
	}
	return d
}
