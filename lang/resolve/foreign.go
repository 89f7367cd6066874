package resolve

import (
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file explains the modules and streams of Python, C++ and their kin, each in one error.

var foreignModules = []string{
	"math", "Math", "random", "heapq", "collections", "itertools", "functools", "bisect", "string", "sys", "os", "time",
	"copy", "np", "std", "console", "System", "fmt",
}

// foreignModule reports math.sqrt and its like as one error, and not as an unknown name and an unknown field.
func (r *resolver) foreignModule(module *ast.Name, links []ast.Expr) bool {
	field, isField := links[0].(*ast.Field)
	if !isField || !slices.Contains(foreignModules, module.Text) || r.isVariable(module.Text) || r.Incomplete {
		return false
	}
	name, call := field.Name.Text, callAfter(links, 0)
	hint := nameHabits.hint(name, nil, argumentsOf(call))
	switch function := r.Predeclared.function(name); {
	case module.Text == "console" && call != nil:
		hint = "write " + callOf("print", call.Args)
	case function != nil && call != nil:
		hint = "write " + callOf(name, call.Args)
	case function != nil:
		hint = function.usageHint()
	case hint == "":
		hint = "grid doc lists the built-in functions"
	}
	r.report(field.Span(), newDiagnostic(hint, "there are no modules here, so no %s.%s", module.Text, name))
	return true
}

func isStream(name *ast.Name) bool { return name.Text == "cout" || name.Text == "cin" }

// foreignStream reports C++'s cout << a << endl or cin >> a >> b as one error.
func (r *resolver) foreignStream(stream *ast.Name, links []ast.Expr) bool {
	if !isStream(stream) || r.lookup(stream.Text) != nil {
		return false
	}
	var items []ast.Expr
	for _, link := range links {
		shift, ok := link.(*ast.Binary)
		if !ok || shift.Op != "<<" && shift.Op != ">>" {
			return false
		}
		if !slices.Contains([]string{"endl", `" "`, `' '`, `"\n"`, `'\n'`}, quote(shift.Y, "")) {
			items = append(items, shift.Y)
		}
	}
	hint := "write " + callOf("print", items) + ": it puts spaces between, and ends the line"
	if stream.Text == "cin" && len(items) == 1 {
		hint = "write " + quote(items[0], "n") + " = int(input()) for a number on a line of its own"
	} else if stream.Text == "cin" {
		hint = "write " + callOf("", items) + " = [int(word) for word in split(input())] for a line of numbers"
	}
	r.reportUnknown(stream, func() *diag.Diagnostic { return newDiagnostic(hint, "unknown name %s", stream.Text) })
	return true
}

// comprehensionFor returns the comprehension that does what map or filter would with a function written out, or "".
func comprehensionFor(word string, args []ast.Expr) string {
	if len(args) != 2 || word != "map" && word != "filter" {
		return ""
	}
	f, ok := args[0].(*ast.Func)
	if !ok || len(f.Params) != 1 || len(f.Body.Stmts) != 1 {
		return ""
	}
	result, ok := f.Body.Stmts[0].(*ast.Return)
	if !ok {
		return ""
	}
	item, items := f.Params[0].Text, quote(args[1], "xs")
	if word == "map" {
		return fmt.Sprintf("[%s for %s in %s]", quote(result.Value, "..."), item, items)
	}
	return fmt.Sprintf("[%s for %[1]s in %s if %s]", item, items, quote(result.Value, "..."))
}
