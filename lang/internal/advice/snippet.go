package advice

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file gives the author's own code back in a hint, written as it should be.

// snippet is code for a hint. In it, ... stands for what the author has to fill in.
type snippet struct {
	whole string
	shown string // with its long parts cut short
}

func (s snippet) String() string { return s.shown }

// span returns the stretch of the tokens from first up to end, of which there must be some.
func (m Mistake) span(first, end int) diag.Span {
	return diag.Span{Source: m.Source, Start: m.Tokens[first].Start, End: m.Tokens[end-1].End}
}

// code returns the text of the tokens from first up to end.
func (m Mistake) code(first, end int) snippet {
	if end = min(end, m.End); first >= end {
		return snippet{"...", "..."}
	}
	return snippet{m.span(first, end).Text(), Quote(m.span(first, end))}
}

// compose puts snippets where a template has %s.
func compose(template string, parts ...snippet) snippet {
	var whole, shown []any
	for _, part := range parts {
		whole, shown = append(whole, part.whole), append(shown, part.shown)
	}
	return snippet{fmt.Sprintf(template, whole...), fmt.Sprintf(template, shown...)}
}

// isSound reports whether a snippet is a statement, once it is filled in. A line that has one mistake often
// has another, or is not what it was taken for, and a hint that leads to a second error is worse than none.
func (m Mistake) isSound(code snippet) bool {
	const longest = 4096 // no learner types more, and each check is a parse
	filled := strings.NewReplacer("for ...", "for _ in _", "{ ... }", "{ }", "...", "_").Replace(code.whole)
	if strings.HasPrefix(strings.ToLower(filled), "else ") {
		filled = "if _ { } " + filled
	}
	return len(filled) <= longest && m.Parses(filled)
}

// offer gives d a hint about a statement, which is its one argument. If that is not sound, d keeps the hint that it has.
func (m Mistake) offer(d *diag.Diagnostic, hint msg.Text, code snippet) *diag.Diagnostic {
	if m.isSound(code) {
		d.WithHint(hint, code)
	}
	return d
}

// rewrite is offer for code that takes the place of the whole statement, and so is a fix as well.
func (m Mistake) rewrite(d *diag.Diagnostic, template string, parts ...snippet) *diag.Diagnostic {
	code := compose(template, parts...)
	if !m.isSound(code) {
		return d
	}
	if !strings.Contains(code.whole, "...") {
		d.WithFix(diag.Fix{Title: msg.New("Change to %s", code), Span: m.span(m.Start, m.End), Text: code.whole})
	}
	return d.WithHint("write %s", code)
}

// notNeeded explains an unexpected token without which the code from token first on is whole.
func (m Mistake) notNeeded(first int) *diag.Diagnostic {
	return m.offer(m.here("%s is not needed", m.word(m.At)), "write just %s", m.code(first, m.At))
}

// needsBlock gives d the hint for a block that should start at the unexpected token.
func (m Mistake) needsBlock(d *diag.Diagnostic) *diag.Diagnostic {
	return m.offer(d, "write %s", compose("%s { ... }", m.code(max(m.Start, m.earlier("else")), m.At)))
}

// Quote returns a stretch of source for a message: on one line, and cut short if long.
func Quote(span diag.Span) string { return Clip(span.Text()) }

// Clip is Quote for any text.
func Clip(s string) string {
	const longest = 40
	line, _, more := strings.Cut(s[:min(len(s), longest*utf8.UTFMax+1)], "\n")
	short := fmt.Sprintf("%.*s", longest, line)
	if more || len(short) < len(line) {
		short += "..."
	}
	return strings.ToValidUTF8(short, "\uFFFD")
}
