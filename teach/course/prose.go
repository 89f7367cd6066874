package course

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/exercise"
)

const (
	// ProseWidth is the longest line of prose that is still easy to read.
	ProseWidth = 76

	// A line shorter than this ends where its author meant it to, as a row of a picture does.
	runOnWidth = 50

	// Chinese prose has these, and no spaces.
	chineseStops = "，。、；：！？"
)

// Paragraphs joins the lines of a task, a hint or a debrief that run on into one
// another. A result that starts with a space is a line of code or of a picture,
// to be shown as it is; an empty one is a gap; any other is prose, with `code` in backquotes.
func Paragraphs(text string) (paragraphs []string) {
	runsOn := false
	for line := range strings.Lines(text) {
		line = exercise.Clean(strings.ReplaceAll(strings.TrimRight(line, " \t\n"), "\t", "    "))
		isProse := line != "" && line[0] != ' '
		if runsOn && isProse && !strings.HasPrefix(line, "- ") {
			last := &paragraphs[len(paragraphs)-1]
			if end, _ := utf8.DecodeLastRuneInString(*last); !unicode.Is(unicode.Han, end) && !strings.ContainsRune(chineseStops, end) {
				*last += " "
			}
			*last += line
		} else {
			paragraphs = append(paragraphs, line)
		}
		runsOn = isProse && style.Width(line) >= runOnWidth && strings.ContainsAny(line, " "+chineseStops)
	}
	return paragraphs
}

// Prose lays out a task, a hint or a debrief as lines. Paragraphs are filled to
// the width, indented lines stay as they are, and `code` gets a colour.
func Prose(text string, width int, painter style.Painter) (lines []string) {
	for _, paragraph := range Paragraphs(text) {
		if strings.HasPrefix(paragraph, " ") {
			lines = append(lines, painter.Paint(style.Cyan, paragraph))
		} else {
			lines = append(lines, Wrap(paintCode(paragraph, painter), min(width, ProseWidth))...)
		}
	}
	return lines
}

// paintCode puts colour in place of each pair of backquotes.
func paintCode(line string, painter style.Painter) string {
	parts := strings.Split(line, "`")
	if !painter || len(parts)%2 == 0 {
		return line
	}
	for i := 1; i < len(parts); i += 2 {
		parts[i] = painter.Paint(style.Cyan, parts[i])
	}
	return strings.Join(parts, "")
}

// Wrap breaks a line into rows of at most width columns, which keep the indentation of its text.
func Wrap(line string, width int) []string {
	indent := len(line) - len(strings.TrimLeft(line, " "))
	if strings.HasPrefix(line[indent:], "- ") {
		indent += len("- ")
	}
	return style.Wrap(line, width, min(indent, width/3))
}
