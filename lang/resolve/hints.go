package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file words the errors about names and fields that do not exist.

// variablesInSight returns the names of the variables that could be meant here, innermost first.
func (r *resolver) variablesInSight() []string {
	var names []string
	for s := r.scope; s != nil; s = s.outer {
		names = append(names, slices.Sorted(maps.Keys(s.bindings))...)
	}
	names = append(names, slices.Sorted(maps.Keys(r.result.Globals))...)
	return append(names, slices.Sorted(maps.Keys(r.Submitted))...)
}

func unknown(name *ast.Name) *diag.Diagnostic {
	return diag.New(name.Span(), "unknown name %s", name.Text).WithCode(UnknownName)
}

// unknownName explains a name that is read. The call, if it is called, and others are as for read.
func (r *resolver) unknownName(name *ast.Name, call *ast.Call, others []string) *diag.Diagnostic {
	d := r.adviseName(unknown(name), name.Text, call, others)
	if strings.HasSuffix(strings.TrimRight(d.Span.Source.Text[:d.Span.Start], " \t"), "//") {
		d.Hinting(msg.Lines(msg.New("// divides; a comment starts with #"), d.Words().Hint))
	}
	return d
}

// adviseName gives d the likeliest way to mend an unknown name, and returns d.
func (r *resolver) adviseName(d *diag.Diagnostic, name string, call *ast.Call, others []string) *diag.Diagnostic {
	switch hint := r.scopeHint(name); {
	case !hint.IsZero():
		return d.Hinting(hint)
	case slices.Contains([]string{"null", "nil", "NULL", "nullptr", "undefined"}, name):
		return d.WithHint("the missing value is written none").WithReplacement("none")
	case name == "neighbors":
		return d.WithHint("it is spelt neighbours").WithReplacement("neighbours")
	case adviseComprehension(d, name, call), nameIdioms.advise(d, name, nil, call):
		return d
	case slices.Contains(r.Predeclared.Colours, name):
		return d.WithHint(`a colour stands in quotes, "%s"; a variable needs a let first`, name).WithReplacement(`"` + name + `"`)
	case r.declaredKind(name) != nil:
		return d.WithHint(`%s is a kind of board, as in grid %[1]s 5; a function takes a kind in quotes, "%[1]s"`, name)
	case norm.NFKC.String(name) != name && strings.Trim(norm.NFKC.String(name), "UDLR") == "":
		return d.WithHint("type a plain %c", norm.NFKC.String(name)[0]).WithReplacement(norm.NFKC.String(name))
	case strings.Trim(name, "udlrUDLR") == "" && len(name) != 3: // not "dud" or "lul"
		move := strings.ToUpper(name)
		return d.WithHint("a move or a direction is written in capitals, %s; a variable needs a let first", move).WithReplacement(move)
	}
	if near, ok := spell.Nearest(name, slices.Concat(r.variablesInSight(), others, r.Predeclared.functionNames())); ok {
		if !strings.EqualFold(near, name) && spell.Fold(near) == spell.Fold(name) { // as s with a cedilla for s with a comma, which look alike
			return d.WithHint("did you mean %s? Some letter here has another accent or form", near).WithReplacement(near)
		}
		return d.Suggesting(near)
	}
	if call != nil {
		return d.WithHint("define it with fn %s(...) { ... }; grid doc lists the built-in functions", name)
	}
	if field := r.Predeclared.field(name); field != nil {
		return d.WithHint(`a field follows a dot, as in %s.%s; text stands in quotes, "%[2]s"; a variable needs a let`, field.Of, name)
	}
	return d.WithHint(`declare it first with let %s = ...; text stands in quotes, "%[1]s"`, name)
}

// undeclaredVariable explains one of the variableLikeBuiltins that is used as a variable.
func (r *resolver) undeclaredVariable(name *ast.Name) *diag.Diagnostic {
	own := msg.New("declare it first with let %s = ...; the built-in function is called as %[1]s(...)", name.Text)
	return diag.New(name.Span(), "there is no variable %s here", name.Text).WithCode(UnknownName).Hinting(cmp.Or(r.scopeHint(name.Text), own))
}

// scopeHint explains a name that is declared, but not where it can be seen from here. It says nothing of any other.
func (r *resolver) scopeHint(name string) msg.Message {
	if slices.Contains(r.variablesInSight(), name) {
		return msg.New("inside a block, a name can be used only below its let or fn")
	}
	if world, ok := r.inWorld[name]; ok {
		return msg.New("%s is known only inside the world %s; to share it, declare it outside", name, world)
	}
	return r.endedHint(name)
}

// endedHint explains a name whose block has ended. It says nothing of any other.
func (r *resolver) endedHint(name string) msg.Message {
	b := r.ended[name]
	if b == nil {
		return msg.Message{}
	}
	line, _ := b.Decls[len(b.Decls)-1].Span().Position()
	if b.inComprehension {
		return msg.New("the %s of line %d lives only inside its comprehension", name, line)
	}
	return msg.New("the %s of line %d lives only inside its block; declare it with let before that block", name, line)
}

func (r *resolver) unknownTarget(target *ast.Name) *diag.Diagnostic {
	name := target.Text
	d := diag.New(target.Span(), "cannot assign to %s, which is not declared", name).WithCode("undeclared-target")
	more := r.endedHint(name)
	if near, ok := spell.Nearest(name, r.variablesInSight()); ok && more.IsZero() {
		more = msg.New("or did you mean %s?", near)
		d.WithReplacement(near)
	}
	return d.Hinting(msg.Lines(msg.New("a new variable starts with let: let %s = ...", name), more)).
		WithFix(diag.Fix{Title: msg.New("Declare it with let"), Span: d.Span, Text: "let " + name})
}

// fileName resolves a file's name, and reports one without its quotes as a single error.
func (r *resolver) fileName(e ast.Expr) {
	first, links := ast.Chain(e)
	// As code, out.txt or path.svg makes no sense.
	if name, ok := first.(*ast.Name); ok && len(links) > 0 && (r.lookup(name.Text) == nil || !ast.Is[*ast.Call](links[0]) && !r.isVariable(name.Text)) {
		rewrite(r.fail("unquoted-file", e.Span(), "a file's name stands in quotes"), e, `"`+e.Span().Text()+`"`)
		return
	}
	r.expr(e)
}

// likelyFields returns the fields that could be meant after a name: all, less a cell's if it is the board.
func (r *resolver) likelyFields(owner string) []string {
	var names []string
	for _, field := range r.Predeclared.Fields {
		if owner != "board" || field.Of != "cell" {
			names = append(names, field.Name)
		}
	}
	return names
}

// badField explains a field that does not exist, or one that is called as a method. The call may be nil.
func (r *resolver) badField(f *ast.Field, call *ast.Call) *diag.Diagnostic {
	name, owner := f.Name.Text, quoteOperand(f.X, "x")
	field, function := r.Predeclared.field(name), r.Predeclared.function(name)
	args := append([]ast.Expr{f.X}, argumentsOf(call)...)
	held := r.mapIn(f.X)
	d := diag.New(f.Name.Span(), "nothing has a field %s", name).WithCode("unknown-field")
	if call != nil {
		d = diag.New(f.Name.Span(), "there are no methods here, so no .%s()", name).WithCode("no-methods")
	}
	called := diag.New(f.Name.Span(), "%s is a field, not a function", name).WithCode("called-field")
	isForeign := methodIdioms.advise(d, name, f.X, call)
	switch {
	case field != nil && len(args) == 1 && (!isForeign || owner == "board" || owner == "solution"):
		return rewrite(called, call, owner+"."+name, f.X).WithHint("write it without ( ), as in %s.%s", owner, name)
	case function != nil && (!isForeign || owner == "board") && len(args) >= function.Min && len(args) <= function.Max:
		d.Fixes = nil
		rewriteCall(d, call, name, args)
	case (name == "add" || name == "insert") && len(args) == 2 && held != nil && len(held.Keys) == 0:
		d.Fixes = nil
		d.WithHint("{} is a map: write set() for an empty set, and then %s", callOf("push", args))
	case isForeign:
	case function != nil:
		d.Hinting(function.UsageHint())
	case slices.Contains(r.Predeclared.Statements, name):
		d.WithHint("%s is a statement that works on the global board; grid doc %[1]s shows it", name)
	case field != nil:
		return called.WithHint("write it without ( ), as in %s.%s", field.Of, name)
	case call != nil && r.isVariable(name):
		rewriteCall(d, call, name, args)
	default:
		if near, ok := spell.Nearest(name, r.likelyFields(owner)); ok && held == nil {
			return diag.New(f.Name.Span(), "nothing has a field %s", name).WithCode("unknown-field").Suggesting(near)
		}
	}
	switch hinted := !d.Words().Hint.IsZero(); {
	case call != nil && !hinted:
		d.WithHint("a function takes the value as an argument, as in len(%s); grid doc lists them", owner)
	case call == nil && (!hinted || held != nil):
		d.WithHint(`only boards, cells and solutions have fields; a map's value is %s["%s"]`, owner, name)
	}
	return d
}

// mapIn returns the map that an expression's let writes out, if it is such a variable.
func (r *resolver) mapIn(e ast.Expr) (m *ast.Map) {
	if b := r.result.bindingOf(e); b != nil && len(b.values) > 0 {
		m, _ = b.values[0].(*ast.Map)
	}
	return m
}
