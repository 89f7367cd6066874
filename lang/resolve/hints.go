package resolve

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// variablesInSight returns the names of the variables that could be meant here, innermost first.
func (r *resolver) variablesInSight() []string {
	var names []string
	for s := r.scope; s != nil; s = s.outer {
		names = append(names, slices.Sorted(maps.Keys(s.bindings))...)
	}
	names = append(names, slices.Sorted(maps.Keys(r.result.Globals))...)
	return append(names, slices.Sorted(maps.Keys(r.Submitted))...)
}

func (r *resolver) unknownName(name *ast.Name, others []string) *diag.Diagnostic {
	hint, span := r.nameHint(name, others), name.Span()
	if strings.HasSuffix(strings.TrimRight(span.Source.Text[:span.Start], " \t"), "//") {
		hint = "// divides; a comment starts with #\n" + hint
	}
	return problem(hint, "unknown name %s", name.Text)
}

func (r *resolver) nameHint(use *ast.Name, others []string) string {
	name, inSight := use.Text, r.variablesInSight()
	if slices.Contains(inSight, name) {
		return "inside a block, a name can be used only below its let or fn"
	}
	if hint := r.endedHint(name); hint != "" {
		return hint
	}
	if world, ok := r.inWorld[name]; ok {
		return fmt.Sprintf("%s is known only inside the world %s; to share it, declare it outside", name, world)
	}
	if hint := nameHabits.hint(name); hint != "" {
		return hint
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
	if span := use.Span(); strings.HasPrefix(span.Source.Text[span.End:], "(") {
		return fmt.Sprintf("define it with fn %s(...) { ... }; grid doc lists the built-in functions", name)
	}
	if field := r.Predeclared.field(name); field != nil {
		return fmt.Sprintf(`a field follows a dot, as in %s; text stands in quotes, "%s"; a variable needs a let`, field.Usage, name)
	}
	return fmt.Sprintf(`declare it first with let %s = ...; text stands in quotes, "%[1]s"`, name)
}

func (r *resolver) endedHint(name string) string {
	span, ok := r.ended[name]
	if !ok {
		return ""
	}
	line, _ := span.Position()
	return fmt.Sprintf("the %s of line %d lives only inside its block; declare it with let before that block", name, line)
}

func (r *resolver) unknownTarget(name string) *diag.Diagnostic {
	hint := fmt.Sprintf("a new variable starts with let: let %s = ...", name)
	if ended := r.endedHint(name); ended != "" {
		hint += "\n" + ended
	} else if near, ok := spell.Nearest(name, r.variablesInSight()); ok {
		hint += "\nor did you mean " + near + "?"
	}
	return problem(hint, "cannot assign to %s, which is not declared", name)
}

// file resolves a file's name, and reports one without its quotes as a single fault.
func (r *resolver) file(e ast.Expr) {
	first, links := Chain(e)
	if name, ok := first.(*ast.Name); ok && len(links) > 0 && r.isUnquotedFile(name, links[0]) {
		r.report(e.Span(), problem(`write "`+e.Span().Text()+`"`, "a file's name stands in quotes"))
		return
	}
	r.expr(e)
}

// isUnquotedFile reports whether the start of a chain makes no sense as code, as in out.txt or path.svg.
func (r *resolver) isUnquotedFile(first *ast.Name, link ast.Expr) bool {
	_, isCall := link.(*ast.Call)
	return r.lookup(first.Text) == nil || !isCall && !r.isVariable(first.Text)
}

// foreignModule reports math.sqrt and its like as one fault, and not as an unknown name and an unknown field.
func (r *resolver) foreignModule(module *ast.Name, link ast.Expr) bool {
	field, isField := link.(*ast.Field)
	if !isField || !slices.Contains(foreignModules, module.Text) {
		return false
	}
	if r.isVariable(module.Text) {
		return false
	}
	hint := nameHabits.hint(field.Name.Text)
	if hint == "" {
		hint = "grid doc lists the built-in functions"
	}
	r.report(field.Span(), problem(hint, "there are no modules here, so no %s.%s", module.Text, field.Name.Text))
	return true
}

// likelyFields returns the fields that could be meant after a name: all, less a cell's if it is the board.
func (r *resolver) likelyFields(owner string) []string {
	var names []string
	for _, field := range r.Predeclared.Fields {
		if owner != "board" || !strings.HasPrefix(field.Usage, "cell.") {
			names = append(names, field.Name)
		}
	}
	return names
}

// badField explains a field that does not exist, or one that is called as a method.
func (r *resolver) badField(f *ast.Field, called bool) *diag.Diagnostic {
	name, owner := f.Name.Text, "x"
	if simple, ok := f.X.(*ast.Name); ok {
		owner = simple.Text
	}
	hint := strings.ReplaceAll(methodHabits.hint(name), "$", owner)
	if function := r.Predeclared.function(name); hint == "" && function != nil {
		hint = function.usageHint()
	}
	if hint == "" && slices.Contains(r.Predeclared.Statements, name) {
		hint = fmt.Sprintf("%s is a statement that works on the global board; grid doc %[1]s shows it", name)
	}
	if field := r.Predeclared.field(name); hint == "" && field != nil {
		return problem("write it without ( ), as in "+field.Usage, "%s is a field, not a function", name)
	}
	if near, ok := spell.Nearest(name, r.likelyFields(owner)); hint == "" && ok {
		return problem("did you mean "+near+"?", "nothing has a field %s", name)
	}
	if called {
		if hint == "" {
			hint = fmt.Sprintf("a function takes the value as an argument, as in len(%s); grid doc lists them", owner)
		}
		return problem(hint, "there are no methods here, so no .%s()", name)
	}
	if hint == "" {
		hint = fmt.Sprintf(`only boards, cells and solutions have fields; a map's value is %s["%s"]`, owner, name)
	}
	return problem(hint, "nothing has a field %s", name)
}
