package layout

import (
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// writer gathers lines, and lines up the comments beside neighbouring ones.
type writer struct {
	done    strings.Builder
	waiting []outputLine // the last lines, while each has a comment beside it
	line    []byte       // the line being written
	indent  int          // its level
	comment string       // and the comment beside it
}

type outputLine struct {
	code, comment string
	indent, width int
}

// full reports whether the text is past the size of a script. From then on it drops its lines.
func (w *writer) full() bool { return w.done.Len() > scan.MaxBytes }

func (w *writer) write(s string) { w.line = append(w.line, s...) }

func (w *writer) startLine(indent int) {
	w.endLine()
	w.indent = indent
}

func (w *writer) blankLine() {
	w.endLine()
	w.flush()
	w.done.WriteByte('\n')
}

func (w *writer) sideComment(comment string) { w.comment = strings.TrimRightFunc(comment, isBlank) }

func (w *writer) ownComment(comment string, indent int, afterBlank bool) {
	if afterBlank {
		w.blankLine()
	}
	w.startLine(indent)
	w.write(strings.TrimRightFunc(comment, isBlank))
}

func (w *writer) endLine() {
	line := outputLine{code: string(w.line), comment: w.comment, indent: w.indent}
	w.line, w.comment = w.line[:0], ""
	if line.code == "" || w.full() {
		return
	}
	if line.comment != "" {
		line.width = style.Width(line.code)
	}
	// A long line, or one with a string of several lines, would push the others' comments far out.
	const widest = 72
	alone := line.comment == "" || line.width > widest || strings.Contains(line.code, "\n")
	if alone || len(w.waiting) > 0 && w.waiting[0].indent != line.indent {
		w.flush()
	}
	if w.waiting = append(w.waiting, line); alone {
		w.flush()
	}
}

// flush writes the waiting lines, with their comments in one column.
func (w *writer) flush() {
	column := 0
	for _, line := range w.waiting {
		column = max(column, line.width+2)
	}
	for _, line := range w.waiting {
		w.done.WriteString(strings.Repeat("  ", line.indent))
		w.done.WriteString(line.code)
		if line.comment != "" {
			w.done.WriteString(strings.Repeat(" ", column-line.width))
			w.done.WriteString(line.comment)
		}
		w.done.WriteByte('\n')
	}
	w.waiting = w.waiting[:0]
}

func isBlank(r rune) bool { return r == '\n' || text.IsSpace(r) }
