package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
)

func (r *resolver) statements(stmts []ast.Stmt) {
	for _, stmt := range stmts {
		r.permit(stmt.Span(), r.statement(stmt))
	}
}

// statement resolves a statement, and returns the word by which an exercise can forbid it, if any.
func (r *resolver) statement(stmt ast.Stmt) string {
	switch s := stmt.(type) {
	case *ast.Let:
		r.expr(s.Value)
		for _, name := range appendNames(nil, s.Target) {
			r.declare(name)
		}
		return "let"
	case *ast.Assign:
		r.expr(s.Value)
		r.target(s.Target)
		return ""
	case *ast.FuncDecl:
		r.declare(s.Name).function = s.Func
		r.body(s.Func)
		return "fn"
	case *ast.Return:
		if !r.function.isFunction {
			r.report(s.Span(), fault.Hinted("it ends a function: fn f() { return 1 }", "return stands outside any function"))
		}
		r.expr(s.Value)
		return "return"
	case *ast.If:
		for i, cond := range s.Conds {
			r.expr(cond)
			r.block(s.Bodies[i])
		}
		if s.Else != nil {
			r.block(s.Else)
		}
		return "if"
	case *ast.While:
		r.function.loops++ // the condition also runs again after the body
		r.expr(s.Cond)
		r.function.loops--
		r.loop(s.Body)
		return "while"
	case *ast.For:
		r.expr(s.Items)
		r.loop(s.Body, appendNames(nil, s.Target)...)
		return "for"
	case *ast.Repeat:
		r.expr(s.Count)
		r.loop(s.Body)
		return "repeat"
	case *ast.Break:
		return r.leave(s, "break")
	case *ast.Continue:
		return r.leave(s, "continue")
	case *ast.ExprStmt:
		r.alone(s.X)
		return ""
	case *ast.Test:
		r.within(&function{}, s.Body)
		return ""
	case *ast.Exercise:
		return "" // its starter and model are scripts of their own
	}
	return r.scenario(stmt)
}

func (r *resolver) loop(body *ast.Block, names ...*ast.Name) {
	r.function.loops++
	r.block(body, names...)
	r.function.loops--
}

func (r *resolver) leave(s ast.Stmt, word string) string {
	if r.function.loops == 0 {
		r.report(s.Span(), fault.Hinted("it belongs in a while, for or repeat; return leaves a function", "%s stands outside any loop", word))
	}
	return word
}

// within resolves the body of a function or a test.
func (r *resolver) within(f *function, body *ast.Block, params ...*ast.Name) {
	outer := r.function
	r.function = f
	r.block(body, params...)
	r.function = outer
}

func (r *resolver) body(f *ast.Func) {
	seen := map[string]bool{}
	for _, param := range f.Params {
		if seen[param.Text] {
			r.report(param.Span(), fault.New("two parameters are both named %s", param.Text))
		}
		seen[param.Text] = true
	}
	r.within(&function{isFunction: true}, f.Body, f.Params...)
}

func (r *resolver) target(target ast.Expr) {
	switch t := target.(type) {
	case *ast.Name:
		r.assign(t)
	case *ast.Tuple:
		for _, item := range t.Items {
			r.target(item)
		}
	default:
		r.expr(t)
	}
}

// alone resolves an expression that is a statement.
func (r *resolver) alone(e ast.Expr) {
	switch x := e.(type) {
	case *ast.Grid:
		r.useBoard(x.Span(), "grid", true)
	case *ast.Load:
		r.useBoard(x.Span(), "load", true)
	}
	// An unknown name that starts a statement, as in stpe -1, may be a misspelt word.
	first, _ := Chain(e)
	if name, ok := first.(*ast.Name); ok && r.find(name) == nil && !slices.Contains(foreignModules, name.Text) {
		r.read(name, manual.Names(manual.Statement)...)
	}
	r.expr(e)
}

// scenario is statement for the statements that work on boards.
func (r *resolver) scenario(stmt ast.Stmt) string {
	var word string
	switch s := stmt.(type) {
	case *ast.Place:
		word = "place"
		r.expr(s.Facing)
		r.exprs(s.Cells)
	case *ast.Remove:
		word = "remove"
		r.exprs(s.Cells)
	case *ast.Scatter:
		word = "scatter"
		r.expr(s.Count)
	case *ast.Shuffle:
		word = "shuffle"
		r.expr(s.Count)
	case *ast.Step:
		word = "step"
		r.permit(s.Span(), s.View)
		r.expr(s.Count)
		r.foreseeCount(s.Count, "steps")
	case *ast.Apply:
		word = "apply"
		r.permit(s.Span(), s.View)
		r.expr(s.Moves)
	case *ast.Save:
		word = "save"
		r.fileName(s.File, scenario.CheckSaveName)
	case *ast.Show:
		if word = "show"; s.Board != nil {
			r.expr(s.Board)
			return word
		}
	case *ast.Record:
		r.fileName(s.File, scenario.CheckRecordName)
		r.useBoard(s.File.Span(), "record", true)
		r.block(s.Body)
		return "record"
	case *ast.Seed:
		r.expr(s.Value)
		return "seed"
	case *ast.Expect:
		r.expr(s.Cond)
		r.expr(s.Message)
		return "expect"
	}
	r.useBoard(stmt.Span(), word, false)
	return word
}

func (r *resolver) fileName(name ast.Expr, check func(string) error) {
	r.file(name)
	if literal, ok := name.(*ast.String); ok {
		r.foresee(name.Span(), func() error { return check(literal.Value) })
	}
}
