// Package layout writes a script in the one layout.
//
// It works on tokens, not on the tree, so it cannot lose a comment or a
// parenthesis. It decides spaces, indentation and where braces stand; other
// line breaks are the author's.
package layout

import (
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// Format lays out the tokens of a script that parses.
func Format(source *diag.Source, tokens []scan.Token) (string, error) {
	f := formatter{source: source.Text, tokens: tokens, brackets: []bracket{{block: true, indent: -1}}, ended: true}
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; t.Kind {
		case scan.End:
			f.ended = true
		case scan.FStringStart: // it stays as it was typed, like any string
			i = t.Match
			f.token(scan.Token{Kind: scan.String, Start: t.Start, End: tokens[i].End, Text: source.Text[t.Start:tokens[i].End]})
		default:
			f.token(t)
		}
	}
	f.out.endLine()
	f.out.flush()
	if f.out.full() {
		return "", diag.List{diag.New(diag.Span{Source: source}, "once laid out, this script would be larger than the limit of %d MiB", scan.MaxBytes>>20)}
	}
	return f.out.done.String(), nil
}

type formatter struct {
	source    string
	tokens    []scan.Token
	out       writer
	brackets  []bracket  // the file, then those now open
	last      scan.Token // the last one written
	maybeKind bool       // that one is a name after grid, which may be a kind or a function
	ended     bool       // the next token starts a statement
}

// bracket is one that is open at the token being written.
type bracket struct {
	indent    int // of its closing bracket; what it holds stands one further in
	block     bool
	multiline bool // it is a block whose braces stand apart from its statements' lines
	isMap     bool
}

func (f *formatter) token(t scan.Token) {
	inside := f.brackets[len(f.brackets)-1]
	if broken := f.gap(t, inside); broken {
		f.out.startLine(f.indent(t, inside))
	} else {
		f.out.write(f.space(t, inside))
	}
	if t.Kind == scan.Picture {
		f.picture(f.last.Text, t.Text)
	} else {
		f.out.write(t.Text)
	}
	f.maybeKind = t.Kind == scan.Name && f.last.Is("grid")
	f.last, f.ended = t, t.Kind == scan.Block
	switch {
	case t.Closes():
		f.brackets = f.brackets[:len(f.brackets)-1]
	case t.Kind == scan.Block:
		opened := bracket{indent: f.out.indent, block: true}
		if inside.block {
			opened.indent = min(opened.indent, inside.indent+1)
		}
		body := f.source[t.End:f.tokens[t.Match].Start]
		opened.multiline = strings.Contains(body, "\n") && strings.TrimFunc(body, isFiller) != ""
		f.brackets = append(f.brackets, opened)
	case t.Opens():
		f.brackets = append(f.brackets, bracket{indent: f.out.indent, isMap: t.Is("{")})
	}
}

func isFiller(r rune) bool { return r == ';' || isBlank(r) }

// gap writes the comments and blank lines before t, and reports whether t starts a line.
func (f *formatter) gap(t scan.Token, inside bracket) (broken bool) {
	gap := f.source[f.last.End:t.Start]
	started := f.last.End > 0
	// No blank line opens or closes a bracket or the file, and two count as one.
	blank, mayBlank, commented := false, started && !f.last.Opens(), false
	for line := range strings.Lines(gap) {
		ownLine := broken || !started
		hash := strings.IndexByte(line, '#')
		switch {
		case hash >= 0 && ownLine:
			f.out.ownComment(line[hash:], f.commentIndent(t, inside), blank && mayBlank)
			blank, mayBlank = false, true
		case hash >= 0:
			f.out.sideComment(line[hash:])
		case ownLine && strings.HasSuffix(line, "\n"):
			blank = true
		}
		commented = commented || hash >= 0
		broken = broken || strings.HasSuffix(line, "\n")
	}
	switch {
	case inside.block && (t.Closes() || f.last.Kind == scan.Block):
		broken = inside.multiline
	case joinsLine(t) && !commented:
		broken = false
	}
	if broken = broken || !started; broken && blank && mayBlank && !t.Closes() && t.Kind != scan.EOF {
		f.out.blankLine()
	}
	return broken
}

// joinsLine reports whether t belongs on the line of the token before it.
func joinsLine(t scan.Token) bool {
	return t.Kind == scan.Block || t.Kind == scan.Picture || t.Kind == scan.Keyword && t.Is("else")
}

// indent returns the indentation of a line that starts with t.
func (f *formatter) indent(t scan.Token, inside bracket) int {
	switch {
	case t.Closes():
		return inside.indent
	case inside.block && !f.ended && !joinsLine(t):
		return inside.indent + 2 // the statement goes on
	}
	return inside.indent + 1
}

func (f *formatter) commentIndent(next scan.Token, inside bracket) int {
	if next.Closes() || next.Kind == scan.EOF {
		return inside.indent + 1
	}
	return f.indent(next, inside)
}

// space returns what stands between the last token and t on one line.
func (f *formatter) space(t scan.Token, inside bracket) string {
	last := f.last
	switch {
	case t.Kind == scan.EOF:
		return ""
	case inside.block && (t.Closes() || last.Kind == scan.Block):
		return " "
	case f.ended:
		return "; "
	case last.Kind == scan.Number && t.Is("."), last.Kind == scan.Prefix && (last.Is("not") || last.Text == t.Text):
		return " " // they would read as one token
	case f.maybeKind && t.Is("(") && t.Start > last.End:
		return " " // grid plain (n + 1) should not come to look like a call
	case last.Opens(), last.Is("."), last.Kind == scan.Prefix, last.Is(":") && !inside.isMap,
		t.Closes(), t.Is(","), t.Is("."), t.Is(":"), (t.Is("(") || t.Is("[")) && !t.WantsOperand:
		return ""
	}
	return " "
}
