package learn

import (
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/repl/terminal"
)

const (
	// proseWidth is the longest line of prose that is still easy to read.
	proseWidth = 76

	// A line shorter than this ends where its author meant it to, as a row of a picture does.
	runOnWidth = 50

	endStyle = "\x1b[0m"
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
			lines = append(lines, p.paint(terminal.Cyan, paragraph))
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
		parts[i] = p.paint(terminal.Cyan, parts[i])
	}
	return strings.Join(parts, "")
}

// fold breaks a line into rows of at most width columns, at spaces where it can.
// Later rows keep the line's indentation, and each row has its own styles, so
// that it can be drawn without the others.
func fold(line string, width int) (rows []string) {
	indent := len(line) - len(strings.TrimLeft(line, " "))
	if strings.HasPrefix(line[indent:], "- ") {
		indent += len("- ")
	}
	indent = min(indent, width/3)
	for terminal.Width(line) > width {
		at, style := breakPoint(line, indent, width)
		row := strings.TrimRight(line[:at], " ")
		if style != "" {
			row += endStyle
		}
		rows = append(rows, row)
		line = strings.Repeat(" ", indent) + style + strings.TrimLeft(line[at:], " ")
	}
	return append(rows, line)
}

// breakPoint returns where to break a line that is too wide, and the style in force there.
func breakPoint(line string, indent, width int) (at int, styleThere string) {
	style, column := "", 0
	for i := 0; i < len(line); {
		if strings.HasPrefix(line[i:], "\x1b[") {
			style = line[i : i+strings.IndexByte(line[i:], 'm')+1]
			if i += len(style); style == endStyle {
				style = ""
			}
			continue
		}
		_, size := utf8.DecodeRuneInString(line[i:])
		canBreak := column > indent
		if canBreak && line[i] == ' ' {
			at, styleThere = i, style
		}
		if column += terminal.Width(line[i : i+size]); column > width && canBreak {
			if at == 0 {
				return i, style
			}
			return at, styleThere
		}
		i += size
	}
	return len(line), style
}
