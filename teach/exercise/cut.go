package exercise

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// cut returns the text of the exercise's handout.
func (e *Exercise) cut(ctx context.Context, options Options) (string, error) {
	source := e.file.Source
	var cuts []diag.Span
	if model := e.header.Model; model != nil {
		cuts = append(cuts, withWord(model.Span()))
	}
	if debrief := e.header.Debrief; debrief != nil {
		cuts = append(cuts, withWord(debrief.Span()))
	}
	var parts []ast.Node // of the header, and then of the file
	ast.Walk(e.header, func(node ast.Node) bool {
		if node != e.header {
			parts = append(parts, node)
		}
		return node == e.header
	})
	kept, err := e.visibleStatements(ctx, options)
	if err != nil {
		return "", err
	}
	for _, stmt := range e.file.Stmts {
		parts = append(parts, stmt)
		if !kept[stmt] {
			cuts = append(cuts, stmt.Span())
		}
	}

	slices.SortFunc(cuts, func(a, b diag.Span) int { return cmp.Compare(a.Start, b.Start) })
	var rest strings.Builder
	withheld, from := e.withheld()
	for _, test := range e.Tests {
		if test.Hidden {
			withheld.count, withheld.worth = withheld.count+1, withheld.worth+test.Worth
		}
	}
	if withheld.count > 0 {
		rest.WriteString("# " + withheld.say().String() + "\n\n")
	}
	for _, cut := range cuts {
		start, end := withComments(cut, endBefore(parts, cut.Start))
		rest.WriteString(source.Text[from:max(from, start)])
		from = end
	}
	rest.WriteString(source.Text[from:])
	return lang.Format(&diag.Source{Name: source.Name + " (handout)", Text: withoutCommentedOut(rest.String())})
}

// withheldPart matches the first line of a model, a debrief or a hidden test that is commented out.
var withheldPart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^[#\s]+(model\s*\{|debrief\s*"|test\s*".*"[^"{]*\bhidden\b)`)
})

// withoutCommentedOut drops the comments from each such line up to the next code, since the part is no less secret.
func withoutCommentedOut(script string) string {
	var rest strings.Builder
	from, dropping := 0, false
	for _, token := range lang.Tokens(script) {
		dropping = token.Class == lang.Comment && (dropping || withheldPart().MatchString(script[token.Start:token.End]))
		if dropping {
			rest.WriteString(script[from:token.Start])
			from = token.End
		}
	}
	return rest.String() + script[from:]
}

// withWord stretches the span of a header's part back over the word that names it.
func withWord(part diag.Span) diag.Span {
	for _, token := range lang.Tokens(part.Source.Text[:part.Start]) {
		if token.Class == lang.Keyword || token.Class == lang.Name {
			part.Start = token.Start
		}
	}
	return part
}

// endBefore returns the end of the last node that ends by an offset, or 0.
func endBefore(nodes []ast.Node, offset int) (end int) {
	for _, node := range nodes {
		if at := node.Span().End; at <= offset {
			end = max(end, at)
		}
	}
	return end
}

// withComments stretches a cut over the comment that follows it on its line,
// and over the lines of comment above it, back to the code that ends at floor.
// The comment that opens a file stays, if an empty line sets it apart.
func withComments(cut diag.Span, floor int) (start, end int) {
	source := cut.Source.Text
	start, end = cut.Start, cut.End
	after, _, _ := strings.Cut(source[end:], "\n")
	next := strings.TrimLeftFunc(after, func(r rune) bool { return text.IsSpace(r) || r == ';' })
	if !hasNoCode(next) {
		return start, end + len(after) - len(next)
	}
	end += len(after)

	lineStart := func(offset int) int { return strings.LastIndexByte(source[:offset], '\n') + 1 }
	if !hasNoCode(source[lineStart(start):start]) {
		return start, end
	}
	for start = lineStart(start); start > 0; {
		above := lineStart(start - 1)
		line := source[above : start-1]
		if above < floor || !hasNoCode(line) || floor == 0 && !strings.Contains(line, "#") {
			break
		}
		start = above
	}
	return start, min(end+1, len(source))
}

// hasNoCode reports whether a line is blank or only a comment.
func hasNoCode(line string) bool {
	line = strings.TrimLeftFunc(line, text.IsSpace)
	return line == "" || line[0] == '#'
}

// withheldTests counts the hidden tests that a handout lacks. The handout records
// them in a comment on its first line, so every release of grid can run it.
type withheldTests struct{ count, worth int64 }

// withheldLine is the form of that line, in whatever language the handout was made.
var withheldLine = regexp.MustCompile(`^# (\d{1,10}) more tests?, worth (\d{1,10}) points?, will run only at marking\.(?m:$)`)

func (w withheldTests) say() msg.Message {
	return msg.Plural(w.count, "%d more test, worth %s, will run only at marking.", "%d more tests, worth %s, will run only at marking.", w.count, points(w.worth))
}

func points(n int64) msg.Message { return msg.Plural(n, "%d point", "%d points", n) }

// withheld reads a handout's notice, and returns where the text goes on after it.
func (e *Exercise) withheld() (w withheldTests, end int) {
	found := withheldLine.FindStringSubmatch(e.file.Source.Text)
	if found == nil {
		return w, 0
	}
	w.count, _ = strconv.ParseInt(found[1], 10, 64) // they are a few digits
	w.worth, _ = strconv.ParseInt(found[2], 10, 64)
	return w, len(found[0])
}

// Notice tells of the tests which a handout lacks, if there are any.
func (e *Exercise) Notice() msg.Message {
	if w, _ := e.withheld(); w.count > 0 {
		return w.say()
	}
	return msg.Message{}
}

// IsHandout reports whether the exercise holds nothing that a handout would leave out.
func (e *Exercise) IsHandout() bool {
	return e.header.Model == nil && e.header.Debrief == nil && !slices.ContainsFunc(e.file.Stmts, isHiddenTest)
}
