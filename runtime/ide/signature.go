package ide

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Signature is one way to call a function.
type Signature struct {
	Label  string   // as in "log(number[, base])"
	Params [][2]int // where each parameter starts and ends in Label
	Active int      // the parameter that is being typed; len(Params) if there are too many arguments
}

// Call is the help for a call that is being typed.
type Call struct {
	Signatures []Signature
	Best       int    // the first of them that has room for the arguments so far
	Summary    string // plain text; may be empty
}

// CallAt returns the help for the innermost call whose parentheses hold an offset.
func (d *Document) CallAt(offset int) (Call, bool) {
	b, argument := d.calleeAt(offset)
	if b == nil {
		return Call{}, false
	}
	var call Call
	if fn := d.functionOf(b); fn != nil {
		call = Call{Signatures: []Signature{signatureOf(b.Name, fn)}, Summary: commentOn(b.Decl().Span())}
	} else if e, ok := d.manual().Lookup(manual.Function, b.Name); ok && b.Scope == resolve.Builtin {
		call.Summary = plainText(e.Summary)
		for form := range strings.SplitSeq(e.Usage, "\n") {
			call.Signatures = append(call.Signatures, parseUsage(form))
		}
	}
	for i := range call.Signatures {
		s := &call.Signatures[i]
		if s.Active = min(argument, len(s.Params)); strings.HasSuffix(s.Label, "...)") {
			s.Active = min(argument, len(s.Params)-1)
		}
	}
	call.Best = max(0, slices.IndexFunc(call.Signatures, func(s Signature) bool { return s.Active < len(s.Params) }))
	return call, call.Signatures != nil
}

// calleeAt returns the function in whose arguments an offset lies, or nil, and how many arguments come before it.
// It reads tokens, since a call that is being typed seldom parses.
func (d *Document) calleeAt(offset int) (callee *resolve.Binding, argument int) {
	tokens, start := d.tokensBefore(offset), d.statementStart(offset)
	depth := 0
	for i := len(tokens) - 1; i > 0 && tokens[i].Start > start; i-- {
		switch t := tokens[i]; {
		case t.closes():
			depth++
		case depth > 0:
			if t.opens() {
				depth--
			}
		case t.is(","):
			argument++
		case t.is("(") && tokens[i-1].Class == lang.Name:
			if i > 1 && tokens[i-2].is("fn") {
				return nil, 0
			}
			return d.bindingOf(tokens[i-1]), argument
		case t.opens(), t.Class == lang.Keyword && t.is("for"):
			argument = 0 // those commas were a tuple's, a list's or a loop's
		}
	}
	return nil, 0
}

// statementStart returns where the statement starts that is being typed at an offset. A bracket
// that is open before that is no concern of it: it was left unclosed, or holds the function that it is in.
func (d *Document) statementStart(offset int) (start int) {
	stmts := d.analysis.File.Stmts
	for _, node := range d.path(offset - 1) {
		if block, ok := node.(*ast.Block); ok && offset < block.End {
			start, stmts = block.Start, block.Stmts
		}
	}
	for _, stmt := range stmts {
		if stmt.Span().Start < offset {
			start = stmt.Span().Start
		}
	}
	return start
}

func signatureOf(name string, fn *ast.Func) Signature {
	s := Signature{Label: name + "("}
	for i, param := range fn.Params {
		if i > 0 {
			s.Label += ", "
		}
		start := len(s.Label)
		if s.Label += param.Text; i >= fn.Required() {
			s.Label += " = " + strings.Join(strings.Fields(fn.Defaults[i-fn.Required()].Span().Text()), " ")
		}
		s.Params = append(s.Params, [2]int{start, len(s.Label)})
	}
	s.Label += ")"
	return s
}

// usageParam matches one parameter in a form of the manual, where brackets mark what may be left out.
var usageParam = regexp.MustCompile(`\{[^}]*\}|[^\[\](), ][^\[\](),]*`)

func parseUsage(form string) Signature {
	s := Signature{Label: form}
	open, end := strings.IndexByte(form, '('), strings.LastIndexByte(form, ')')
	if open < end {
		for _, at := range usageParam.FindAllStringIndex(form[open+1:end], -1) {
			s.Params = append(s.Params, [2]int{open + 1 + at[0], open + 1 + at[1]})
		}
	}
	return s
}

// plainText returns a text of the manual without its backquotes.
func plainText(text string) string { return strings.ReplaceAll(text, "`", "") }
