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
		Hint: withPageHelp(words.Hint, language), Warning: d.Warning,
	}
	for _, line := range d.CallLines(describeCall) {
		problem.Calls = append(problem.Calls, line.In(language))
	}
	return problem
}

func describeCall(call diag.Call) msg.Message {
	if call.Site.Source == nil {
		return msg.New("in %s", functionOf(call))
	}
	line, _ := call.Site.Position()
	return msg.New("in %s, called on line %d of %s", functionOf(call), line, call.Site.Source.Name)
}

// withPageHelp puts a text into a language, with what the page has in place of the terminal's commands.
func withPageHelp(advice msg.Message, language msg.Language) string {
	command := ":help"
	if strings.Contains(strings.ReplaceAll(advice.String(), "`", ""), "grid doc lists") {
		command = ":help index"
	}
	return strings.NewReplacer("grid doc", command, "grid test", msg.Shipped("Check").In(language)).Replace(advice.In(language))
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
