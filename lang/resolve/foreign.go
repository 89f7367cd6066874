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
	d := r.fail("foreign-module", field.Span(), "there are no modules here, so no %s.%s", module.Text, name)
	switch function := r.Predeclared.function(name); {
	case module.Text == "console" && call != nil:
		rewriteCall(d, call, "print", call.Args)
	case function != nil && call != nil:
		rewriteCall(d, call, name, call.Args)
	case function != nil:
		d.Hinting(function.UsageHint())
	case !nameIdioms.advise(d, name, nil, call):
		d.WithHint("grid doc lists the built-in functions")
	}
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
	r.reportUnknown(stream, func() *diag.Diagnostic {
		switch d := unknown(stream); {
		case stream.Text == "cout":
			return d.WithHint("write %s: it puts spaces between, and ends the line", callOf("print", items))
		case len(items) == 1:
			return d.WithHint("write %s = int(input()) for a number on a line of its own", quote(items[0], "n"))
		default:
			return d.WithHint("write %s = [int(word) for word in split(input())] for a line of numbers", callOf("", items))
		}
	})
	return true
}

// adviseComprehension gives d the comprehension that does what map or filter would with
// a function written out, and reports whether the call, which may be nil, is such a one.
func adviseComprehension(d *diag.Diagnostic, word string, call *ast.Call) bool {
	args := argumentsOf(call)
	if len(args) != 2 || word != "map" && word != "filter" {
		return false
	}
	f, ok := args[0].(*ast.Func)
	if !ok || len(f.Params) != 1 || len(f.Body.Stmts) != 1 {
		return false
	}
	result, ok := f.Body.Stmts[0].(*ast.Return)
	if !ok {
		return false
	}
	item, items := f.Params[0].Text, quote(args[1], "xs")
	code := fmt.Sprintf("[%s for %s in %s]", quote(result.Value, "..."), item, items)
	if word == "filter" {
		code = fmt.Sprintf("[%s for %[1]s in %s if %s]", item, items, quote(result.Value, "..."))
	}
	rewrite(d, call, code, result.Value, args[1])
	return true
}
