package ide

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Fix is an edit that mends a problem.
type Fix struct {
	Title string
	Edit
}

// replacements are the hints that name a word or a mark to write in place of a
// problem's span. In title and text, $1 is what the hint names and $span what stands there.
var replacements = []struct {
	hint        *regexp.Regexp
	title, text string
}{
	{regexp.MustCompile("(?m)^(?:or )?did you mean `?([^ `?]+)`?\\?"), "Change to $1", "$1"},
	{regexp.MustCompile("^write `([a-z ]+)`$"), "Change to $1", "$1"},
	{regexp.MustCompile("^write `not`,"), "Change to not", "not "},
	{regexp.MustCompile(`^write (==|!=|<=|>=|#)(?: to compare| in its place)?$`), "Change to $1", "$1"},
	{regexp.MustCompile(`^(?:write|it is spelt|the missing value is written) (\w+|"[^"]*")$`), "Change to $1", "$1"},
	{regexp.MustCompile(`^a colour stands in quotes, ("\w+")`), "Change to $1", "$1"},
	{regexp.MustCompile(`^type a plain (.)$`), "Change to $1", "$1"},
	{regexp.MustCompile(`is written in capitals, ([UDLR]+)`), "Change to $1", "$1"},
	{regexp.MustCompile(`^a new variable starts with let`), "Declare it with let", "let $span"},
	{regexp.MustCompile(`^a variable is made with let: `), "Change to let", "let"},
	{regexp.MustCompile(`^write fn `), "Change to fn", "fn"},
	{regexp.MustCompile(`^delete it`), "Delete it", ""},
}

// rewrites are the problems whose hint gives the author's own code back, written
// as it should be. Any other hint that starts with "write" may be a mere example.
var rewrites = []struct {
	message  *regexp.Regexp
	replaced func(*Document, diag.Span) ast.Node // the code that the hint stands for, or nil
}{
	{regexp.MustCompile(`^there are no (methods|modules) here|^unknown name|is a field, not a function$`), (*Document).callOf},
	{regexp.MustCompile(`^\^ is exclusive or|^this prints \{|^\* repeats one and the same row|is compared with nothing`), (*Document).itself},
	{regexp.MustCompile(`^gridlang has no (operator (\+\+|--)|type declarations)$|is a function, so it needs parentheses$|` +
		`^moves (are written in capital|alone do nothing)|^several values or names|^nothing uses (what this call|this value)`), (*Document).statementOf},
}

// hintedCode finds the code in the hint of one of the rewrites.
var hintedCode = regexp.MustCompile(`^(?:\w+ changes nothing, and gives a new value: )?write (?:it without \( \), as in )?(.+)$`)

// Fixes returns the edits that a problem's hint amounts to, if it is a plain
// replacement. Each has been tried, and leaves no problem in its place.
func (d *Document) Fixes(ctx context.Context, p Problem) (fixes []Fix) {
	if p.Origin.Source != nil {
		return nil
	}
	if fix, ok := d.rewrite(p); ok && d.mends(ctx, fix.Edit) {
		return []Fix{fix}
	}
	for _, r := range replacements {
		found := r.hint.FindStringSubmatch(p.Hint)
		if found == nil {
			continue
		}
		fill := strings.NewReplacer("$1", found[len(found)-1], "$span", p.Span.Text())
		if edit := (Edit{p.Span, d.spaced(p.Span, fill.Replace(r.text))}); d.mends(ctx, edit) {
			fixes = append(fixes, Fix{fill.Replace(r.title), edit})
		}
	}
	return fixes
}

// mends reports whether the text that an edit writes is free of problems, and breaks no other line.
func (d *Document) mends(ctx context.Context, e Edit) bool {
	after := d.context.Analyze(ctx, &diag.Source{Name: d.Source.Name, Text: Apply(d.Source.Text, []Edit{e})})
	return len(after.analysis.SyntaxErrors) <= len(d.analysis.SyntaxErrors) && !slices.ContainsFunc(after.Problems(), func(p Problem) bool {
		return e.Span.Start <= p.Span.Start && p.Span.Start <= e.Span.Start+len(e.Text)
	})
}

// rewrite returns the fix for a problem that is among the rewrites.
func (d *Document) rewrite(p Problem) (Fix, bool) {
	code := hintedCode.FindStringSubmatch(p.Hint)
	for _, r := range rewrites {
		if code == nil || !r.message.MatchString(p.Message) {
			continue
		}
		node := r.replaced(d, p.Span)
		if node == nil || strings.Contains(code[1], "...") || !d.keepsValues(node.Span(), p.Span, code[1]) {
			break
		}
		text := code[1]
		if d.isOperand(node) && hasOperator(text) {
			text = "(" + text + ")"
		}
		return Fix{"Change to " + text, Edit{node.Span(), text}}, true
	}
	return Fix{}, false
}

func (*Document) itself(span diag.Span) ast.Node { return ast.At(span) }

// callOf returns the call of the name or the method that ends where a span does, or nil.
func (d *Document) callOf(span diag.Span) ast.Node {
	for _, node := range d.path(span.Start) {
		if call, ok := node.(*ast.Call); ok && call.X.Span().End == span.End {
			return call
		}
	}
	return nil
}

// statementOf returns the innermost statement in which a span starts, or nil.
func (d *Document) statementOf(span diag.Span) ast.Node {
	for _, node := range slices.Backward(d.path(span.Start)) {
		if stmt, ok := node.(ast.Stmt); ok {
			return stmt
		}
	}
	return nil
}

// keepsValues reports whether code has all that is written in a stretch, leaving aside punctuation
// and the part that is at fault. It may not have: a hint leaves out what is too long to quote.
func (d *Document) keepsValues(stretch, fault diag.Span, code string) bool {
	kept := map[string]int{}
	for _, t := range tokensOf(code) {
		kept[strings.ToLower(t.text)]++
	}
	for _, t := range d.tokensBefore(stretch.End)[len(d.tokensBefore(stretch.Start)):] {
		// Where the whole stretch is at fault, its names must stay all the same.
		atFault := fault.Start <= t.Start && t.End <= fault.End && (fault != stretch || t.Class != lang.Name)
		if atFault || t.Class == lang.Punctuation {
			continue
		}
		if kept[strings.ToLower(t.text)]--; kept[strings.ToLower(t.text)] < 0 {
			return false
		}
	}
	return true
}

// isOperand reports whether an operator, a dot or an index applies directly to a node of the tree.
func (d *Document) isOperand(node ast.Node) bool {
	path := d.path(node.Span().Start)
	i := slices.Index(path, node)
	if i < 1 {
		return false
	}
	switch parent := path[i-1].(type) {
	case *ast.Binary, *ast.Unary, *ast.Compare, *ast.Field:
		return true
	case *ast.Index, *ast.Slice:
		return parent.Span().Start == node.Span().Start
	}
	return false
}

// hasOperator reports whether an expression has an operator outside all its brackets.
func hasOperator(code string) bool {
	depth := 0
	for _, t := range tokensOf(code) {
		switch {
		case t.opens():
			depth++
		case t.closes():
			depth--
		case depth == 0 && (t.Class == lang.Punctuation && !t.is(".") || t.is("in", "not")):
			return true
		}
	}
	return false
}

// spaced returns the text for a span with a space on each side where it would run into a neighbouring word.
func (d *Document) spaced(span diag.Span, text string) string {
	touch := func(left, right string) bool {
		a, _ := utf8.DecodeLastRuneInString(left)
		b, _ := utf8.DecodeRuneInString(right)
		return inName(a) && inName(b)
	}
	if touch(d.Source.Text[:span.Start], text) {
		text = " " + text
	}
	if touch(text, d.Source.Text[span.End:]) {
		text += " "
	}
	return text
}
