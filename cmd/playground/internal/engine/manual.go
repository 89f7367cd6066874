package engine

import (
	"context"
	"regexp"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/render"
)

// ManualEntry is the reference's help on one word.
type ManualEntry struct {
	Section string      `json:"section"`
	Title   string      `json:"title"` // the word as a script writes it, such as len() or .rows
	Usage   string      `json:"usage"`
	Summary string      `json:"summary"`
	Details []Paragraph `json:"details"`
	Example string      `json:"example"`
	Output  string      `json:"output"`
}

// Paragraph is prose with `code` in backquotes, or lines that are laid out already.
type Paragraph struct {
	Text     string           `json:"text"`
	Verbatim bool             `json:"verbatim,omitempty"`
	Boards   []render.Drawing `json:"boards,omitempty"` // those that the lines show, if they are a task's pictures
}

var sections = map[manual.Class]msg.Text{
	manual.Topic: "Topics", manual.Statement: "Statements", manual.Function: "Functions", manual.Field: "Fields",
}

func (e *Engine) manual(context.Context, none) (entries []ManualEntry, _ error) {
	for _, entry := range interp.Manual().Entries() {
		var details []Paragraph
		for _, p := range entry.Paragraphs(e.language) {
			details = append(details, Paragraph{Text: p.Text, Verbatim: p.LaidOut})
		}
		entries = append(entries, ManualEntry{
			Section: e.say(sections[entry.Class]), Title: entry.Title(), Usage: strings.Join(entry.Forms(), "\n"), Summary: entry.Brief().In(e.language),
			Details: details, Example: entry.Example, Output: entry.Output,
		})
	}
	return entries, nil
}

var (
	paragraph  = regexp.MustCompile(`(?m)^ +[^ \n].*(\n+ .*)*|^[^ \n].*`)
	unindented = regexp.MustCompile(`(?m)^[^ \n]`)
)

// paragraphsOf takes a paragraph of prose a line, and joins each run of indented lines, with the gaps inside it.
func paragraphsOf(lines []string) (paragraphs []Paragraph) {
	for _, text := range paragraph.FindAllString(strings.Join(lines, "\n"), -1) {
		isLaidOut := text[0] == ' '
		for !unindented.MatchString(text) {
			text = strings.ReplaceAll(text[1:], "\n ", "\n")
		}
		paragraphs = append(paragraphs, Paragraph{Text: text, Verbatim: isLaidOut})
	}
	return paragraphs
}
