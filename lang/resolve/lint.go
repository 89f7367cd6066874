package resolve

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// maxWarnings is how many warnings are reported for one script.
const maxWarnings = 20

// linter finds what runs but is surely not meant. A false alarm teaches a
// learner to ignore them all, so each check keeps quiet when in doubt.
type linter struct {
	*Result
	warnings diag.List

	rowOf         map[*Binding]*Binding // the list that a loop variable goes through
	changes       map[*Binding][]change // of what each variable holds
	changesBefore map[ast.Expr]int      // how many of its changes stand above an argument of enumerate or zip
	// indexed counts for each variable the uses that only read or change its items, and so share it with no other.
	indexed map[*Binding]int
	types   map[*Binding]msg.Text // as far as they have been asked for
	joined  map[*ast.Binary]bool  // the ands and ors that are part of a longer one, already checked
}

// Lint returns the warnings of a script, or of an exercise's starter or model, given its
// bindings. Unlike Options.Lint, it leaves out what only a whole script can tell, so the tree may be partial.
func Lint(script ast.Node, result *Result) diag.List { return lint(script, result, false) }

// lint returns a script's warnings. A function of one that runs alone, unlike a submission's, has no other caller.
func lint(script ast.Node, result *Result, runsAlone bool) diag.List {
	l := &linter{
		Result: result, rowOf: map[*Binding]*Binding{},
		changes: map[*Binding][]change{}, indexed: map[*Binding]int{},
		changesBefore: map[ast.Expr]int{}, types: map[*Binding]msg.Text{}, joined: map[*ast.Binary]bool{},
	}
	walkScript(script, l.noteChange)
	walkScript(script, l.check)
	if main := result.outermost["main"]; runsAlone && main != nil && main.Func != nil && len(main.Uses) == 0 {
		l.warn("unused-main", main.Decl().Span(), "nothing calls main").WithHint("a script runs from its first line; write main() as its last")
	}
	return l.warnings
}

// walkScript visits all of a script but an exercise's starter and model, which are scripts of their own.
func walkScript(root ast.Node, visit func(ast.Node)) {
	ast.Walk(root, func(node ast.Node) bool {
		header, isHeader := node.(*ast.Exercise)
		if !isHeader {
			visit(node)
		} else if header.Given != nil {
			walkScript(header.Given, visit)
		}
		return !isHeader
	})
}

// warn notes a warning, unless there is an error in the same code, and returns it to be given its hint.
func (l *linter) warn(code diag.Code, span diag.Span, text msg.Text, args ...any) *diag.Diagnostic {
	d := diag.Warn(span, text, args...).WithCode(code)
	explained := func(e *diag.Diagnostic) bool { return e.Span.Source == span.Source && inside(e.Span, span) }
	if len(l.warnings) < maxWarnings && !slices.ContainsFunc(l.Errors, explained) {
		l.warnings = append(l.warnings, d)
	}
	return d
}

func (l *linter) check(node ast.Node) {
	switch n := node.(type) {
	case *ast.ExprStmt:
		l.unusedValue(n.X)
	case *ast.Let:
		l.sharedRows(n.Target, n.Value)
		l.needlessLet(n)
		l.keptNone(n.Value)
	case *ast.Assign:
		l.sharedRows(n.Target, n.Value)
		l.keptNone(n.Value)
	case *ast.FuncDecl:
		l.droppedRecursion(n)
	case *ast.For:
		l.staleSnapshot(n)
	case *ast.Index:
		l.builtinAsVariable(n.X)
	case *ast.Call:
		l.missingF(n)
	case *ast.Compare:
		l.bitwiseJoin(n)
		for i, op := range n.Ops {
			l.operator(n.Span(), n.Operands[i], op.Text, n.Operands[i+1])
		}
	case *ast.Binary:
		if n.Op == "and" || n.Op == "or" {
			l.constantOperand(n)
		} else {
			l.operator(n.Span(), n.X, n.Op, n.Y)
		}
	}
}

func (l *linter) operator(span diag.Span, x ast.Expr, op string, y ast.Expr) {
	switch op {
	case "==", "!=":
		l.mixedTypes(span, x, op, y)
		return
	case "in", "not in":
		l.builtinAsVariable(y)
		return
	case "^":
		base, _ := x.(*ast.Int)
		if power, ok := y.(*ast.Int); ok && base != nil && power.Value > 1 && slices.Contains([]string{"2", "10"}, x.Span().Text()) {
			d := l.warn("xor-as-power", span, "^ is exclusive or, not a power: this is %d", base.Value^power.Value)
			rewrite(d, ast.At(span), x.Span().Text()+" ** "+y.Span().Text())
		}
	}
	l.builtinAsVariable(x)
	l.builtinAsVariable(y)
}

// builtinAsVariable checks an operand that makes no sense as a function.
func (l *linter) builtinAsVariable(e ast.Expr) {
	if b := l.bindingOf(e); b != nil && b.Scope == Builtin {
		l.warn("builtin-as-variable", e.Span(), "%s is the built-in function here", b.Name).
			WithHint("for a variable of that name, declare it first with let %s = ...; %s", b.Name, b.Builtin.UsageHint())
	}
}

// constantOperand finds f == L or R, which is (f == L) or R, and f != L and R.
func (l *linter) constantOperand(whole *ast.Binary) {
	if l.joined[whole] {
		return
	}
	var parts []ast.Expr
	e := ast.Expr(whole)
	for b, ok := whole, true; ok && b.Op == whole.Op; b, ok = e.(*ast.Binary) {
		l.joined[b], parts, e = true, append(parts, b.Y), b.X
	}
	parts = append(parts, e)
	slices.Reverse(parts)
	if b, ok := e.(*ast.Binary); ok && b.Op == "and" && isConstant(b.Y) {
		l.joined[b] = true // c and "yes" or "no" chooses a value
	}
	for i, part := range parts[:len(parts)-1] {
		test, ok := part.(*ast.Binary)
		if ok && test.Op == "and" { // its last condition stands beside the or
			test, ok = test.Y.(*ast.Binary)
		}
		if !ok || test.Op != "!=" && (test.Op != "==" || whole.Op != "or") || !isConstant(parts[i+1]) {
			continue
		}
		choices, span, quoted := []string{quote(test.Y, "...")}, test.Span(), []ast.Expr{test.X, test.Y}
		for _, next := range parts[i+1:] {
			if !isConstant(next) {
				break
			}
			choices, span.End, quoted = append(choices, quote(next, "...")), next.Span().End, append(quoted, next)
		}
		in := " in ["
		if test.Op == "!=" {
			in = " not in ["
		}
		d := l.warn("constant-condition", span, "%s is compared with nothing: `%s` joins whole conditions", choices[1], whole.Op)
		rewrite(d, ast.At(span), quoteOperand(test.X, "x")+in+strings.Join(choices, ", ")+"]", quoted...)
	}
}

// isConstant reports whether an expression is a number or a string written out.
func isConstant(e ast.Expr) bool {
	switch x := e.(type) {
	case *ast.Int, *ast.Float, *ast.String:
		return true
	case *ast.Unary:
		return x.Op == "-" && isConstant(x.X)
	}
	return false
}

// builtinCalled returns the name of the built-in function that an expression calls, or "".
func (l *linter) builtinCalled(e ast.Expr) string {
	if call, ok := e.(*ast.Call); ok {
		if b := l.bindingOf(call.X); b != nil && b.Scope == Builtin {
			return b.Name
		}
	}
	return ""
}

// keptNone finds xs = push(xs, x), which loses the list.
func (l *linter) keptNone(value ast.Expr) {
	if name := l.builtinCalled(value); name == "push" || name == "insert" {
		l.warn("kept-none", value.Span(), "%s changes the list itself, and gives none", name).WithHint("write %s alone", quote(value, name+"(...)"))
	}
}

// bitwiseJoin finds a == 1 & b == 2, which is the chain a == (1 & b) == 2.
func (l *linter) bitwiseJoin(chain *ast.Compare) {
	for _, operand := range chain.Operands[1 : len(chain.Operands)-1] {
		if x, ok := operand.(*ast.Binary); ok && (x.Op == "&" || x.Op == "|") {
			word := map[string]string{"&": "and", "|": "or"}[x.Op]
			l.warn("bitwise-join", x.OpSpan, "%s joins the bits of %s and %s, before anything is compared", x.Op, cmp.Or(msg.Verbatim(quote(x.X, "")), msg.New("one side")), cmp.Or(msg.Verbatim(quote(x.Y, "")), msg.New("the other"))).
				WithHint("to join two conditions, write %s", word)
		}
	}
}

var fieldOfFString = regexp.MustCompile(`(?:^|[^{])\{(\pL[\pL\d_]*)[}:.\[]`)

// missingF finds print("{name}"), where there is such a variable.
func (l *linter) missingF(call *ast.Call) {
	// Beside an f-string, a plain one is a choice.
	isFString := func(e ast.Expr) bool { return ast.Is[*ast.FString](e) }
	if l.builtinCalled(call) != "print" || slices.ContainsFunc(call.Args, isFString) {
		return
	}
	for _, arg := range call.Args {
		if text, ok := arg.(*ast.String); ok {
			if match := fieldOfFString.FindStringSubmatch(text.Value); match != nil && l.isDeclared(match[1], text.Span()) {
				d := l.warn("missing-f", text.Span(), "this prints {%s} as it stands: the string has no f before it", match[1])
				rewrite(d, text, "f"+quote(text, `"..."`), text)
			}
		}
	}
}

// isDeclared reports whether a variable of that name is known at a place.
func (l *linter) isDeclared(name string, at diag.Span) bool {
	global := l.outermost[name]
	return global != nil && global.Decl() != nil || l.LocalsAt(at.Source, at.Start)[name] != nil
}
