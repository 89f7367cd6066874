package engine

import (
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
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
	source := span.Source.Text
	line, _ := span.Position()
	before := source[strings.LastIndexByte(source[:span.Start], '\n')+1 : span.Start]
	rest, _, _ := strings.Cut(source[span.Start:], "\n")
	marked := whole(rest[:min(len(rest), span.End-span.Start, context)])
	after := rest[len(marked):]
	from := text.UTF16Length(source[:span.Start])
	return &Place{
		File: span.Source.Name, From: from, To: from + text.UTF16Length(span.Text()), Line: line,
		Before: strings.TrimLeft(whole(before[max(0, len(before)-context):]), " \t"), Marked: marked, After: whole(after[:min(len(after), context)]),
	}
}

// whole drops what is left of a character through which a text was cut.
func whole(cut string) string { return strings.ToValidUTF8(cut, "") }

// problemsOf puts each of the diagnostics in an error, which may be nil, into words.
func problemsOf(err error, language msg.Language) (problems []Problem) {
	for _, d := range diag.All(err) {
		problems = append(problems, problemOf(d, language))
	}
	return problems
}

func problemOf(d *diag.Diagnostic, language msg.Language) Problem {
	words := d.Words()
	problem := Problem{
		Message: words.Message.In(language), Place: placeOf(d.Span), Detail: strings.TrimRight(words.Detail.In(language), "\n"),
		Hint: words.Hint.In(language), Warning: d.Warning,
	}
	for _, line := range callLines(d.Calls) {
		problem.Calls = append(problem.Calls, line.In(language))
	}
	return problem
}

// callLines tells of the innermost calls that led to an error. A run of one call takes one line.
func callLines(calls []diag.Call) (lines []msg.Message) {
	const most = 5
	for len(calls) > 0 && len(lines) < most {
		call, times := calls[0], 1
		for times < len(calls) && calls[times] == call {
			times++
		}
		line := msg.New("in %s", functionOf(call))
		if call.Site.Source != nil {
			number, _ := call.Site.Position()
			line = msg.New("in %s, called on line %d of %s", functionOf(call), number, call.Site.Source.Name)
		}
		if times > 1 {
			line = msg.Plural(times, "%s (%d time)", "%s (%d times)", line, times)
		}
		lines, calls = append(lines, line), calls[times:]
	}
	if len(calls) > 0 {
		lines = append(lines, msg.New("and %d more", len(calls)))
	}
	return lines
}

func functionOf(call diag.Call) msg.Message {
	if call.Function == "" {
		return msg.New("a function")
	}
	return msg.Verbatim(call.Function)
}

// inOneLine tells of the first of an error's problems, for a notice.
func inOneLine(err error) msg.Message {
	d := diag.All(err)[0]
	said := msg.Join("; ", d.Words().Message, d.Words().Hint)
	if d.Span.Source == nil {
		return said
	}
	line, _ := d.Span.Position()
	return msg.New("line %d: %s", line, said)
}
