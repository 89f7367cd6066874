package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// Class is what kind of word an Entry is about.
type Class uint8

// The classes, in the order of the reference page.
const (
	Topic Class = iota
	Statement
	Function
	Field
)

// Entry is the help for one word. No text in it has a last line end.
type Entry struct {
	Name string // a field's has no dot
	Class

	// How the word is written. [Entry.Forms] gives that for every class.
	Usage string   // of a statement or a topic, one form a line; a topic may have none
	Parts []Part   // of a statement whose braces hold parts of its own, and no statements
	Calls []Call   // of a function
	Of    []string // what has the field: "board", "solution", "cell" or "case"

	Summary msg.Text // one sentence of plain text; [Entry.Brief] gives it with its arguments
	Args    []any    // of Summary
	// Details has one paragraph a line, with code in backquotes. A line that
	// starts with two spaces is laid out already. [Entry.Paragraphs] reads that.
	Details string
	Members []Member // listed after the first paragraph of Details
	Example string   // a whole script
	Output  string   // what the example prints
}

// Part is a line between a statement's braces: a word, and what follows it.
type Part struct{ Word, Takes string }

// Form returns how the part is written.
func (p Part) Form() string { return p.Word + " " + p.Takes }

// Call is the parameters of one way to call a function. One that ends in "?" may be
// left out, and a last one that is "..." stands for any number more.
type Call []string

// Form returns how a function is called in this way, as in "log(number[, base])",
// and where each parameter starts and ends in that.
func (c Call) Form(function string) (form string, params [][2]int) {
	form, closing := function+"(", ")"
	for i, param := range c {
		name, optional := strings.CutSuffix(param, "?")
		if optional {
			form, closing = form+"[", "]"+closing
		}
		if i > 0 {
			form += ", "
		}
		params = append(params, [2]int{len(form), len(form) + len(name)})
		form += name
	}
	return form + closing, params
}

// IsOpenEnded reports whether the call takes any number of arguments.
func (c Call) IsOpenEnded() bool { return slices.Contains(c, "...") }

// Member is a name that has a meaning in a statement's block.
type Member struct {
	Name    string
	Params  Call // nil for a variable
	Summary msg.Text
}

// Form returns how the member is written: its name, or its head if it is a function.
func (m Member) Form() string {
	if m.Params == nil {
		return m.Name
	}
	form, _ := m.Params.Form(m.Name)
	return "fn " + form
}

// Title is the entry's name as a script writes it.
func (e Entry) Title() string {
	switch e.Class {
	case Function:
		return e.Name + "()"
	case Field:
		return "." + e.Name
	}
	return e.Name
}

// Brief returns the entry's summary.
func (e Entry) Brief() msg.Message { return msg.New(e.Summary, e.Args...) }

// Forms returns the lines of code that show how the word is written. Only a topic may have none.
func (e Entry) Forms() (lines []string) {
	for _, call := range e.Calls {
		form, _ := call.Form(e.Name)
		lines = append(lines, form)
	}
	for _, owner := range e.Of {
		lines = append(lines, owner+"."+e.Name)
	}
	if e.Parts != nil {
		lines = append(lines, e.Usage+" {")
		for _, part := range e.Parts {
			lines = append(lines, "  "+part.Form())
		}
		return append(lines, "}")
	}
	if e.Usage != "" {
		lines = append(lines, strings.Split(e.Usage, "\n")...)
	}
	return lines
}

// Paragraph is prose with code in backquotes, or else lines that are laid out already.
type Paragraph struct {
	Text    string
	LaidOut bool
}

// Paragraphs returns the entry's details, with its members.
func (e Entry) Paragraphs(language msg.Language) (all []Paragraph) {
	add := func(line string) {
		line, laidOut := strings.CutPrefix(line, "  ")
		if last := len(all) - 1; laidOut && last >= 0 && all[last].LaidOut {
			all[last].Text += "\n" + line
		} else {
			all = append(all, Paragraph{line, laidOut})
		}
	}
	width := 0
	for _, member := range e.Members {
		width = max(width, len(member.Form()))
	}
	for i, line := range slices.Collect(strings.Lines(e.Details)) {
		if add(strings.TrimSuffix(line, "\n")); i == 0 {
			for _, member := range e.Members {
				add(fmt.Sprintf("  %-*s  %s", width, member.Form(), msg.New(member.Summary).In(language)))
			}
		}
	}
	return all
}
