package resolve

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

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

func (r *resolver) unknownName(name *ast.Name, call *ast.Call, others []string) *diag.Diagnostic {
	hint, span := r.nameHint(name, call, others), name.Span()
	if strings.HasSuffix(strings.TrimRight(span.Source.Text[:span.Start], " \t"), "//") {
		hint = "// divides; a comment starts with #\n" + hint
	}
	return newDiagnostic(hint, "unknown name %s", name.Text)
}

// nameHint returns the likeliest way to mend an unknown name. The call, if it is called, and others are as for read.
func (r *resolver) nameHint(use *ast.Name, call *ast.Call, others []string) string {
	name, inSight := use.Text, r.variablesInSight()
	if hint := r.scopeHint(name); hint != "" {
		return hint
	}
	if code := comprehensionFor(name, argumentsOf(call)); code != "" {
		return "write " + code
	}
	if hint := nameHabits.hint(name, nil, argumentsOf(call)); hint != "" {
		return hint
	}
	if slices.Contains(r.Predeclared.Colours, name) {
		return `a colour stands in quotes, "` + name + `"; a variable needs a let first`
	}
	if r.declaredKind(name) != nil {
		return fmt.Sprintf(`%s is a kind of board, as in grid %[1]s 5; a function takes a kind in quotes, "%[1]s"`, name)
	}
	if strings.Trim(name, "udlrUDLR") == "" && len(name) != 3 { // not "dud" or "lul"
		return "a move or a direction is written in capitals, " + strings.ToUpper(name) + "; a variable needs a let first"
	}
	if near, ok := spell.Nearest(name, slices.Concat(inSight, others, r.Predeclared.functionNames())); ok {
		return "did you mean " + near + "?"
	}
	if call != nil {
		return fmt.Sprintf("define it with fn %s(...) { ... }; grid doc lists the built-in functions", name)
	}
	if field := r.Predeclared.field(name); field != nil {
		return fmt.Sprintf(`a field follows a dot, as in %s; text stands in quotes, "%s"; a variable needs a let`, field.Of+"."+name, name)
	}
	return fmt.Sprintf(`declare it first with let %s = ...; text stands in quotes, "%[1]s"`, name)
}

// undeclaredVariable explains one of the variableLikeBuiltins that is used as a variable.
func (r *resolver) undeclaredVariable(name string) *diag.Diagnostic {
	hint := r.scopeHint(name)
	if hint == "" {
		hint = fmt.Sprintf("declare it first with let %s = ...; the built-in function is called as %[1]s(...)", name)
	}
	return newDiagnostic(hint, "there is no variable %s here", name)
}

// scopeHint explains a name that is declared, but not where it can be seen from here. It returns "" for any other.
func (r *resolver) scopeHint(name string) string {
	if slices.Contains(r.variablesInSight(), name) {
		return "inside a block, a name can be used only below its let or fn"
	}
	if world, ok := r.inWorld[name]; ok {
		return fmt.Sprintf("%s is known only inside the world %s; to share it, declare it outside", name, world)
	}
	return r.endedHint(name)
}

// endedHint explains a name whose block has ended. It returns "" for any other.
func (r *resolver) endedHint(name string) string {
	b := r.ended[name]
	if b == nil {
		return ""
	}
	line, _ := b.Decls[len(b.Decls)-1].Span().Position()
	if b.inComprehension {
		return fmt.Sprintf("the %s of line %d lives only inside its comprehension", name, line)
	}
	return fmt.Sprintf("the %s of line %d lives only inside its block; declare it with let before that block", name, line)
}

func (r *resolver) unknownTarget(name string) *diag.Diagnostic {
	hint := fmt.Sprintf("a new variable starts with let: let %s = ...", name)
	if ended := r.endedHint(name); ended != "" {
		hint += "\n" + ended
	} else if near, ok := spell.Nearest(name, r.variablesInSight()); ok {
		hint += "\nor did you mean " + near + "?"
	}
	return newDiagnostic(hint, "cannot assign to %s, which is not declared", name)
}

// fileName resolves a file's name, and reports one without its quotes as a single error.
func (r *resolver) fileName(e ast.Expr) {
	first, links := Chain(e)
	if name, ok := first.(*ast.Name); ok && len(links) > 0 && r.isUnquotedFile(name, links[0]) {
		r.report(e.Span(), newDiagnostic(`write "`+e.Span().Text()+`"`, "a file's name stands in quotes"))
		return
	}
	r.expr(e)
}

// isUnquotedFile reports whether the start of a chain makes no sense as code, as in out.txt or path.svg.
func (r *resolver) isUnquotedFile(first *ast.Name, link ast.Expr) bool {
	_, isCall := link.(*ast.Call)
	return r.lookup(first.Text) == nil || !isCall && !r.isVariable(first.Text)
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
	hint := methodHabits.hint(name, f.X, args[1:])
	switch {
	case field != nil && len(args) == 1 && (hint == "" || owner == "board" || owner == "solution"):
		return newDiagnostic("write it without ( ), as in "+owner+"."+name, "%s is a field, not a function", name)
	case function != nil && (hint == "" || owner == "board") && len(args) >= function.Min && len(args) <= function.Max:
		hint = "write " + callOf(name, args)
	case (name == "add" || name == "insert") && len(args) == 2 && held != nil && len(held.Keys) == 0:
		hint = "{} is a map: write set() for an empty set, and then " + callOf("push", args)
	case hint != "":
	case function != nil:
		hint = function.usageHint()
	case slices.Contains(r.Predeclared.Statements, name):
		hint = fmt.Sprintf("%s is a statement that works on the global board; grid doc %[1]s shows it", name)
	case field != nil:
		return newDiagnostic("write it without ( ), as in "+field.Of+"."+name, "%s is a field, not a function", name)
	case call != nil && r.isVariable(name):
		hint = "write " + callOf(name, args)
	default:
		if near, ok := spell.Nearest(name, r.likelyFields(owner)); ok && held == nil {
			return newDiagnostic("did you mean "+near+"?", "nothing has a field %s", name)
		}
	}
	if call != nil {
		hint = cmp.Or(hint, fmt.Sprintf("a function takes the value as an argument, as in len(%s); grid doc lists them", owner))
		return newDiagnostic(hint, "there are no methods here, so no .%s()", name)
	}
	if hint == "" || held != nil {
		hint = fmt.Sprintf(`only boards, cells and solutions have fields; a map's value is %s["%s"]`, owner, name)
	}
	return newDiagnostic(hint, "nothing has a field %s", name)
}

// mapIn returns the map that an expression's let writes out, if it is such a variable.
func (r *resolver) mapIn(e ast.Expr) (m *ast.Map) {
	if b := r.result.bindingOf(e); b != nil && len(b.values) > 0 {
		m, _ = b.values[0].(*ast.Map)
	}
	return m
}
