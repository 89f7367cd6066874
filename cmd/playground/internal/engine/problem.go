package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
)

// Problem is an error or a warning.
type Problem struct {
	Message string   `json:"message"`
	Place   *Place   `json:"place,omitempty"`
	Detail  string   `json:"detail,omitempty"`
	Hint    string   `json:"hint,omitempty"`
	Calls   []string `json:"calls"` // a line each, the innermost first
	Warning bool     `json:"warning,omitempty"`
}

// Place is a stretch of a file, with the line on which it starts.
type Place struct {
	File   string `json:"file"`
	From   int    `json:"from"`
	To     int    `json:"to"`
	Line   int    `json:"line"`
	Before string `json:"before"`
	Marked string `json:"marked"`
	After  string `json:"after"`
}

func placeOf(span diag.Span) *Place {
	const context = 120 // the most bytes of each part of the line
	if span.Source == nil {
		return nil
	}
	text := span.Source.Text
	line, _ := span.Position()
	before := text[strings.LastIndexByte(text[:span.Start], '\n')+1 : span.Start]
	rest, _, _ := strings.Cut(text[span.Start:], "\n")
	marked := firstBytes(rest, min(span.End-span.Start, context))
	from := utf16Length(text[:span.Start])
	return &Place{
		File: span.Source.Name, From: from, To: from + utf16Length(span.Text()), Line: line,
		Before: strings.TrimLeft(lastBytes(before, context), " \t"), Marked: marked, After: firstBytes(rest[len(marked):], context),
	}
}

// problemsOf returns each of the diagnostics in an error, which may be nil.
func problemsOf(err error) (problems []Problem) {
	if list, ok := errors.AsType[diag.List](err); ok {
		for _, d := range list {
			problems = append(problems, problemOf(d))
		}
	} else if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		problems = append(problems, problemOf(d))
	} else if err != nil {
		problems = append(problems, problemOf(&diag.Diagnostic{Message: err.Error()}))
	}
	return problems
}

func problemOf(d *diag.Diagnostic) Problem {
	return Problem{
		Message: d.Message, Place: placeOf(d.Span), Detail: strings.TrimRight(d.Detail, "\n"),
		Hint: d.Hint, Calls: callLines(d.Calls), Warning: d.Warning,
	}
}

// callLines words the innermost calls that led to an error. A run of one call takes one line.
func callLines(calls []diag.Call) []string {
	const most = 5
	lines := []string{}
	for len(calls) > 0 && len(lines) < most {
		call, times := calls[0], 1
		for times < len(calls) && calls[times] == call {
			times++
		}
		line := "in " + cmp.Or(call.Function, "a function")
		if call.Site.Source != nil {
			number, _ := call.Site.Position()
			line += fmt.Sprintf(", called on line %d of %s", number, call.Site.Source.Name)
		}
		if times > 1 {
			line += fmt.Sprintf(" (%d times)", times)
		}
		lines, calls = append(lines, line), calls[times:]
	}
	if len(calls) > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", len(calls)))
	}
	return lines
}

// inOneLine words the first of an error's problems for a notice.
func inOneLine(err error) string {
	p := problemsOf(err)[0]
	line := p.Message
	if p.Place != nil {
		line = fmt.Sprintf("line %d: %s", p.Place.Line, line)
	}
	if p.Hint != "" {
		line += "; " + p.Hint
	}
	return line
}
