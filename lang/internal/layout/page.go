package layout

import (
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// page gathers lines, and lines up the comments beside neighbouring ones.
type page struct {
	done    strings.Builder
	waiting []commented // the last lines, while each has a comment beside it
	line    []byte      // the line being written
	indent  int         // its level
	comment string      // and the comment beside it
}

type commented struct {
	code, comment string
	indent, width int
}

// full reports whether the page is past the size of a script. From then on it drops its lines.
func (p *page) full() bool { return p.done.Len() > scan.MaxBytes }

func (p *page) write(s string) { p.line = append(p.line, s...) }

func (p *page) startLine(indent int) {
	p.endLine()
	p.indent = indent
}

func (p *page) blankLine() {
	p.endLine()
	p.flush()
	p.done.WriteByte('\n')
}

func (p *page) sideComment(comment string) { p.comment = strings.TrimRightFunc(comment, isBlank) }

func (p *page) ownComment(comment string, indent int, afterBlank bool) {
	if afterBlank {
		p.blankLine()
	}
	p.startLine(indent)
	p.write(strings.TrimRightFunc(comment, isBlank))
}

func (p *page) endLine() {
	line := commented{code: string(p.line), comment: p.comment, indent: p.indent}
	p.line, p.comment = p.line[:0], ""
	if line.code == "" || p.full() {
		return
	}
	if line.comment != "" {
		line.width = style.Width(line.code)
	}
	// A long line, or one with a string of several lines, would push the others' comments far out.
	const widest = 72
	alone := line.comment == "" || line.width > widest || strings.Contains(line.code, "\n")
	if alone || len(p.waiting) > 0 && p.waiting[0].indent != line.indent {
		p.flush()
	}
	if p.waiting = append(p.waiting, line); alone {
		p.flush()
	}
}

func (p *page) flush() {
	column := 0
	for _, line := range p.waiting {
		column = max(column, line.width+2)
	}
	for _, line := range p.waiting {
		p.done.WriteString(strings.Repeat("  ", line.indent))
		p.done.WriteString(line.code)
		if line.comment != "" {
			p.done.WriteString(strings.Repeat(" ", column-line.width))
			p.done.WriteString(line.comment)
		}
		p.done.WriteByte('\n')
	}
	p.waiting = p.waiting[:0]
}

func isBlank(r rune) bool { return r == '\n' || text.IsSpace(r) }
