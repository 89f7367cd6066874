package repl

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
)

// The topics of help that are the prompt's own.
const (
	keysTopic  = "editing"
	indexTopic = "index"
)

var keyHelp = [...][2]string{
	{"Tab", "completes a word; again, goes through the choices"},
	{"Up, Down", "earlier inputs that start with what is typed"},
	{"Right", "takes the grey suggestion"},
	{"Ctrl-R", "searches the earlier inputs"},
	{"Enter", "runs a finished input from its last line, or else adds a line"},
	{"Alt-Enter", "runs the input from any line"},
	{"Ctrl-O", "adds a line, even to a finished input"},
	{"Ctrl-A, Ctrl-E", "go to the start, the end of the line; so do Home and End"},
	{"Alt-B, Alt-F", "go a word left, right; so do Ctrl-Left and Ctrl-Right"},
	{"Ctrl-W, Alt-D", "cut the word before, after the cursor"},
	{"Ctrl-U, Ctrl-K", "cut to the start, the end of the line"},
	{"Ctrl-Y", "puts back what was cut"},
	{"Ctrl-_", "undoes an edit"},
	{"Ctrl-L", "clears the window"},
	{"Ctrl-C", "drops the input, or stops what is running"},
	{"Ctrl-D", "leaves"},
}

func (p *prompt) help(_ context.Context, topic string) error {
	width, _ := p.t.Size()
	if topic == "" {
		p.overview()
		return nil
	}
	if strings.EqualFold(topic, indexTopic) {
		topic = ""
	}
	page, err := manual.Page(topic, width)
	fmt.Fprint(p.t, page)

	// A word may be the prompt's as well as the language's, as save is.
	if c, ok := findCommand(strings.TrimPrefix(topic, ":")); ok && topic != "" {
		p.table("At the prompt", [][2]string{{c.usage(), c.summary}})
		return nil
	}
	if strings.EqualFold(topic, keysTopic) {
		p.table("At the prompt", keyHelp[:])
		return nil
	}
	return err
}

func (p *prompt) overview() {
	var examples, all [][2]string
	worlds := guides()
	for _, g := range worlds {
		examples = append(examples, [2]string{g.kind, g.example})
	}
	for _, c := range commands() {
		all = append(all, [2]string{c.usage(), c.summary})
	}
	p.table("Try a world, and then :play it", examples)
	p.table("Commands", all)
	p.table("More help", [][2]string{
		{":help " + worlds[0].kind, "a world's rules; also " + text.List(kinds()[1:], "and")},
		{":help " + indexTopic, "every statement, function, field and topic"},
		{":help " + keysTopic, "the keys for editing"},
	})
}

func (p *prompt) table(title string, rows [][2]string) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0]))
	}
	p.say("%s", p.t.Paint(style.Bold, title))
	for _, row := range rows {
		p.say("  %s  %s", p.t.Paint(style.Cyan, padded(row[0], width)), row[1])
	}
}
