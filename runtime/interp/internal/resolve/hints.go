package resolve

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// variablesInSight returns the names of the variables that could be meant here, innermost first.
func (r *resolver) variablesInSight() []string {
	var names []string
	for s := r.scope; s != nil; s = s.outer {
		names = append(names, slices.Sorted(maps.Keys(s.variables))...)
	}
	names = append(names, slices.Sorted(maps.Keys(r.result.Globals))...)
	return append(names, slices.Sorted(maps.Keys(r.Submitted))...)
}

func (r *resolver) unknownName(name *ast.Name, others []string) error {
	hint, span := r.nameHint(name, others), name.Span()
	if strings.HasSuffix(strings.TrimRight(span.Source.Text[:span.Start], " \t"), "//") {
		hint = "// divides; a comment starts with #\n" + hint
	}
	return fault.Hinted(hint, "unknown name %s", name.Text)
}

func (r *resolver) nameHint(use *ast.Name, others []string) string {
	name, inSight := use.Text, r.variablesInSight()
	if slices.Contains(inSight, name) {
		return "inside a block, a name can be used only below its let or fn"
	}
	if hint := r.endedHint(name); hint != "" {
		return hint
	}
	if hint := nameHabits.hint(name); hint != "" {
		return hint
	}
	if strings.Trim(name, "udlrUDLR") == "" && len(name) != 3 { // not "dud" or "lul"
		return "a move or a direction is written in capitals, " + strings.ToUpper(name) + "; a variable needs a let first"
	}
	if near, ok := spell.Nearest(name, slices.Concat(inSight, others, manual.Names(manual.Function))); ok {
		return "did you mean " + near + "?"
	}
	if span := use.Span(); strings.HasPrefix(span.Source.Text[span.End:], "(") {
		return fmt.Sprintf("define it with fn %s(...) { ... }; grid doc lists the built-in functions", name)
	}
	if _, isField := manual.Lookup(manual.Field, name); isField {
		return fmt.Sprintf(`a field follows a dot, as in %s; text stands in quotes, "%s"; a variable needs a let`, usageOf(name), name)
	}
	return fmt.Sprintf(`declare it first with let %s = ...; text stands in quotes, "%[1]s"`, name)
}

func usageOf(field string) string {
	entry, _ := manual.Lookup(manual.Field, field)
	usage, _, _ := strings.Cut(entry.Usage, "\n")
	return usage
}

func (r *resolver) endedHint(name string) string {
	span, ok := r.ended[name]
	if !ok {
		return ""
	}
	line, _ := span.Position()
	return fmt.Sprintf("the %s of line %d lives only inside its block; declare it with let before that block", name, line)
}

func (r *resolver) unknownTarget(name string) error {
	hint := fmt.Sprintf("a new variable starts with let: let %s = ...", name)
	if ended := r.endedHint(name); ended != "" {
		hint += "\n" + ended
	} else if near, ok := spell.Nearest(name, r.variablesInSight()); ok {
		hint += "\nor did you mean " + near + "?"
	}
	return fault.Hinted(hint, "cannot assign to %s, which is not declared", name)
}

// file resolves a file's name, and reports one without its quotes as a single fault.
func (r *resolver) file(e ast.Expr) {
	first, links := Chain(e)
	if name, ok := first.(*ast.Name); ok && len(links) > 0 && r.find(name) == nil {
		r.report(e.Span(), fault.Hinted(`write "`+e.Span().Text()+`"`, "a file's name stands in quotes"))
		return
	}
	r.expr(e)
}

// foreignModule reports math.sqrt and its like as one fault, and not as an unknown name and an unknown field.
func (r *resolver) foreignModule(module *ast.Name, link ast.Expr) bool {
	field, isField := link.(*ast.Field)
	if !isField || !slices.Contains(foreignModules, module.Text) {
		return false
	}
	if v := r.find(module); v != nil && v.Place != Builtin {
		return false
	}
	hint := nameHabits.hint(field.Name.Text)
	if hint == "" {
		hint = "grid doc lists the built-in functions"
	}
	r.report(field.Span(), fault.Hinted(hint, "there are no modules here, so no %s.%s", module.Text, field.Name.Text))
	return true
}

// likelyFields returns the fields that could be meant after a name: all, less a cell's if it is the board.
func likelyFields(owner string) []string {
	return slices.DeleteFunc(manual.Names(manual.Field), func(field string) bool {
		return owner == "board" && strings.HasPrefix(usageOf(field), "cell.")
	})
}

// badField explains a field that does not exist, or one that is called as a method.
func badField(f *ast.Field, known, called bool) error {
	name, owner := f.Name.Text, "x"
	if simple, ok := f.X.(*ast.Name); ok {
		owner = simple.Text
	}
	hint := strings.ReplaceAll(methodHabits.hint(name), "$", owner)
	if _, isFunction := manual.Lookup(manual.Function, name); hint == "" && isFunction {
		hint = vm.UsageHint(name)
	}
	if _, isStatement := manual.Lookup(manual.Statement, name); hint == "" && isStatement {
		hint = fmt.Sprintf("%s is a statement that works on the global board; grid doc %[1]s shows it", name)
	}
	if hint == "" && known {
		return fault.Hinted("write it without ( ), as in "+usageOf(name), "%s is a field, not a function", name)
	}
	if near, ok := spell.Nearest(name, likelyFields(owner)); hint == "" && ok {
		return fault.Hinted("did you mean "+near+"?", "nothing has a field %s", name)
	}
	if called {
		if hint == "" {
			hint = fmt.Sprintf("a function takes the value as an argument, as in len(%s); grid doc lists them", owner)
		}
		return fault.Hinted(hint, "there are no methods here, so no .%s()", name)
	}
	if hint == "" {
		hint = fmt.Sprintf(`only boards, cells and solutions have fields; a map's value is %s["%s"]`, owner, name)
	}
	return fault.Hinted(hint, "nothing has a field %s", name)
}
