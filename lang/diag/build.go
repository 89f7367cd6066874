package diag

import (
	"errors"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// This file is how gridlang's own packages make and read diagnostics. It is not promised, and may change.

// Code names a kind of diagnostic, for code that must tell it from the others. It may change.
type Code string

// Fix is an edit that mends a diagnostic: Text goes in place of Span. It may change.
type Fix struct {
	Title msg.Message
	Span  Span
	Text  string
}

// Words are a diagnostic's Message, Detail and Hint, not yet in any language. They may change.
type Words struct{ Message, Detail, Hint msg.Message }

// New returns an error at a place, which may be the zero Span. It may change.
func New(span Span, text msg.Text, args ...any) *Diagnostic {
	return Saying(span, msg.New(text, args...))
}

// Warn is New for a warning. It may change.
func Warn(span Span, text msg.Text, args ...any) *Diagnostic {
	d := New(span, text, args...)
	d.Warning = true
	return d
}

// Saying is New for a message that is already made. It may change.
func Saying(span Span, message msg.Message) *Diagnostic {
	return (&Diagnostic{Span: span}).Reword(Words{Message: message})
}

// From returns the diagnostic that err is or wraps, or else a new one without a place that says the same. It may change.
func From(err error) *Diagnostic {
	if d, ok := errors.AsType[*Diagnostic](err); ok {
		return d
	}
	return Saying(Span{}, msg.Of(err)).Because(err)
}

// Words returns what d says. A field that was set directly is taken as it stands. It may change.
func (d *Diagnostic) Words() Words {
	current := func(field, english string, words msg.Message) msg.Message {
		if field != english {
			return msg.Verbatim(field)
		}
		return words
	}
	return Words{
		Message: current(d.Message, d.english.message, d.words.Message),
		Detail:  current(d.Detail, d.english.detail, d.words.Detail),
		Hint:    current(d.Hint, d.english.hint, d.words.Hint),
	}
}

// Reword sets all that d says, and returns d. It may change.
func (d *Diagnostic) Reword(words Words) *Diagnostic {
	d.Message, d.Detail, d.Hint = words.Message.String(), words.Detail.String(), words.Hint.String()
	d.words, d.english.message, d.english.detail, d.english.hint = words, d.Message, d.Detail, d.Hint
	return d
}

// WithHint sets how to mend d, and returns d. It may change.
func (d *Diagnostic) WithHint(text msg.Text, args ...any) *Diagnostic {
	return d.Hinting(msg.New(text, args...))
}

// Hinting is WithHint for a message that is already made. It may change.
func (d *Diagnostic) Hinting(hint msg.Message) *Diagnostic {
	words := d.Words()
	words.Hint = hint
	return d.Reword(words)
}

// WithDetail adds lines to show under the source, and returns d. It may change.
func (d *Diagnostic) WithDetail(lines ...msg.Message) *Diagnostic {
	words := d.Words()
	words.Detail = msg.Lines(words.Detail, msg.Lines(lines...))
	return d.Reword(words)
}

// WithFix adds an edit that mends d, and returns d. It may change.
func (d *Diagnostic) WithFix(fix Fix) *Diagnostic {
	d.Fixes = append(d.Fixes, fix)
	return d
}

// WithChange adds the fix that writes code in place of span, and returns d. It may change.
func (d *Diagnostic) WithChange(span Span, code string) *Diagnostic {
	if code == "" {
		return d.WithFix(Fix{msg.New("Delete it"), span, ""})
	}
	return d.WithFix(Fix{msg.New("Change to %s", strings.TrimSpace(code)), span, code})
}

// WithReplacement is WithChange for d's own span. It may change.
func (d *Diagnostic) WithReplacement(code string) *Diagnostic { return d.WithChange(d.Span, code) }

// Suggesting gives d the hint and the fix for a slip of which word was meant, and returns d. It may change.
func (d *Diagnostic) Suggesting(word string) *Diagnostic {
	return d.WithHint("did you mean %s?", word).WithReplacement(word)
}

// WithCode sets d's Code, and returns d. It may change.
func (d *Diagnostic) WithCode(code Code) *Diagnostic {
	d.Code = code
	return d
}

// Because sets d's Cause, and returns d. It may change.
func (d *Diagnostic) Because(cause error) *Diagnostic {
	d.Cause = cause
	return d
}

// Say returns what Error does, not yet in any language. It may change.
func (d *Diagnostic) Say() msg.Message {
	if d.Warning {
		return msg.New("%v: warning: %s", d.Span, d.Words().Message)
	}
	return msg.New("%v: error: %s", d.Span, d.Words().Message)
}

// All returns the List that err is or wraps, or else a list of what From gives. For nil it is empty. It may change.
func All(err error) List {
	if list, ok := errors.AsType[List](err); ok || err == nil {
		return list
	}
	return List{From(err)}
}
