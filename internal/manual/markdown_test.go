package manual

import (
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// referencePage returns the text of docs/reference.md.
func referencePage() string {
	var b strings.Builder
	b.WriteString("# Reference\n\n" +
		"<!-- Made from internal/manual by `go test ./internal/manual -update`. -->\n\n" +
		"Every statement, built-in function and field; `grid doc WORD` prints the same.\n" +
		"In a usage, capitals stand for what you fill in, and `[ ]` marks what may be left out.\n" +
		"[The language](language.md) says how the parts fit together.\n")
	// A heading's anchor is its word, numbered from its second use on.
	uses := map[string]int{}
	for class, heading := range headings {
		var links []string
		for _, e := range Whole.of(Class(class)) {
			anchor := e.Name
			if n := uses[e.Name]; n > 0 {
				anchor += fmt.Sprintf("-%d", n)
			}
			uses[e.Name]++
			links = append(links, fmt.Sprintf("[%s](#%s)", e.Name, anchor))
		}
		fmt.Fprintf(&b, "\n**%s:**\n%s", heading, wrap(strings.Join(links, " "), "", "", maxWidth))
	}
	for class, heading := range headings {
		fmt.Fprintf(&b, "\n## %s\n", heading)
		for _, e := range Whole.of(Class(class)) {
			b.WriteString(e.markdown())
		}
	}
	return b.String()
}

func (e Entry) markdown() string {
	page := "\n### " + e.Title() + "\n" + fenced("text", strings.Join(e.Forms(), "\n")) + "\n" + e.Brief().String() + "\n"
	for _, p := range e.Paragraphs(msg.English) {
		if p.LaidOut {
			page += fenced("text", p.Text)
		} else {
			page += "\n" + wrap(p.Text, "", "", maxWidth)
		}
	}
	return page + fenced("grid", e.Example) + fenced("output", e.Output)
}

func fenced(mark, text string) string {
	if text == "" {
		return ""
	}
	return "\n```" + mark + "\n" + text + "\n```\n"
}
