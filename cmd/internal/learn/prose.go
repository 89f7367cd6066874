package learn

import (
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/style"
)

const (
	// proseWidth is the longest line of prose that is still easy to read.
	proseWidth = 76

	// A line shorter than this ends where its author meant it to, as a row of a picture does.
	runOnWidth = 50
)

// prose lays out a task, a hint or a debrief. Paragraphs are filled to the
// width, indented lines stay as they are, and `code` gets a colour.
func (p pages) prose(text string) (lines []string) {
	var paragraphs []string
	runsOn := false
	for line := range strings.Lines(text) {
		line = exercise.Clean(strings.ReplaceAll(strings.TrimRight(line, " \t\n"), "\t", "    "))
		isProse := line != "" && line[0] != ' '
		if runsOn && isProse && !strings.HasPrefix(line, "- ") {
			paragraphs[len(paragraphs)-1] += " " + line
		} else {
			paragraphs = append(paragraphs, line)
		}
		runsOn = isProse && len(line) >= runOnWidth && strings.Contains(line, " ")
	}
	for _, paragraph := range paragraphs {
		if strings.HasPrefix(paragraph, " ") {
			lines = append(lines, p.paint(style.Cyan, paragraph))
		} else {
			lines = append(lines, fold(p.paintCode(paragraph), min(p.width, proseWidth))...)
		}
	}
	return lines
}

// paintCode puts colour in place of each pair of backquotes.
func (p pages) paintCode(line string) string {
	parts := strings.Split(line, "`")
	if !p.color() || len(parts)%2 == 0 {
		return line
	}
	for i := 1; i < len(parts); i += 2 {
		parts[i] = p.paint(style.Cyan, parts[i])
	}
	return strings.Join(parts, "")
}

// fold breaks a line into rows of at most width columns, which keep the indentation of its text.
func fold(line string, width int) []string {
	indent := len(line) - len(strings.TrimLeft(line, " "))
	if strings.HasPrefix(line[indent:], "- ") {
		indent += len("- ")
	}
	return style.Wrap(line, width, min(indent, width/3))
}
