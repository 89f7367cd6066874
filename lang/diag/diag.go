// Package diag describes what is wrong with a script or an input file, and
// where. Every part of gridlang reports its faults with these types.
package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
)

// Source is a named text: a file, or an input at the prompt.
type Source struct {
	Name string // as errors show it; other files are found relative to it
	Text string // UTF-8 with "\n" line ends
}

// NewSource decodes a file's bytes, whichever way an editor saved them.
func NewSource(name string, data []byte) *Source {
	return &Source{Name: name, Text: text.Decode(data)}
}

// Span is a stretch of a source, in bytes. The zero Span is no place at all.
type Span struct {
	Source     *Source
	Start, End int
}

// Text returns what the span covers.
func (s Span) Text() string { return s.Source.Text[s.Start:s.End] }

// Position returns the line and column of the span's start, both counted from
// 1, the column in characters.
func (s Span) Position() (line, col int) {
	before := s.Source.Text[:s.Start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[lineStart:]) + 1
}

// String returns the span's start as FILE:LINE:COL.
func (s Span) String() string {
	if s.Source == nil {
		return "grid"
	}
	line, col := s.Position()
	return fmt.Sprintf("%s:%d:%d", s.Source.Name, line, col)
}

// Diagnostic is one error or warning.
type Diagnostic struct {
	Span    Span
	Message string // the cause, in one line of plain words
	Detail  string // lines to show under the source, such as two boards; may be empty
	Hint    string // how to mend it; may be empty
	Calls   []Call // the calls that led to a run-time error, innermost first
	Warning bool   // the work went on despite it
	Cause   error  // for errors.Is, such as context.Canceled; may be nil
	Code    Code   // not promised, and may change; may be empty
	Fixes   []Fix  // not promised, and may change

	words   Words
	english struct{ message, detail, hint string } // what words gave, to tell whether a field was set since
}

// Call is one call of a script's function that had not returned.
type Call struct {
	Function string // its name; empty if it has none
	Site     Span   // where it was called
	// Omitted is how many further calls, just outside this one, are left out of the
	// list. It is 0 unless more than 10,000 calls were under way.
	Omitted int
}

// Error returns the diagnostic's first line.
func (d *Diagnostic) Error() string { return d.Say().String() }

// Unwrap returns the Cause.
func (d *Diagnostic) Unwrap() error { return d.Cause }

// List is several independent diagnostics, in the order of their places.
type List []*Diagnostic

// Error returns the first line of each diagnostic.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.Is and errors.As see each diagnostic.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, d := range l {
		errs[i] = d
	}
	return errs
}
