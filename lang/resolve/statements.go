package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func (r *resolver) statements(stmts []ast.Stmt) {
	for _, stmt := range stmts {
		r.useWord(stmt.Span(), r.statement(stmt))
	}
}

// statement resolves a statement, and returns the word by which an exercise can forbid it, if any.
func (r *resolver) statement(stmt ast.Stmt) string {
	switch s := stmt.(type) {
	case *ast.Let:
		r.let(s)
		return "let"
	case *ast.Assign:
		r.expr(s.Value)
		for _, leaf := range leaves(s.Target) {
			r.assign(leaf)
		}
		if s.Op == "" {
			r.noteValue(s.Target, s.Value)
		}
	case *ast.FuncDecl:
		r.declare(s.Name).Func = s.Func
		r.noteValue(s.Name, s.Func)
		r.funcBody(s.Func)
		return "fn"
	case *ast.Return:
		if !r.function.isFunction {
			r.fail("misplaced-jump", s.Span(), "return stands outside any function").WithHint("it ends a function: fn f() { return 1 }")
		}
		r.expr(s.Value)
		return "return"
	case *ast.If:
		for i, cond := range s.Conds {
			r.nonFunctions(cond)
			r.block(s.Bodies[i])
		}
		r.block(s.Else)
		return "if"
	case *ast.While:
		r.function.loops++ // the condition also runs again after the body
		r.nonFunctions(s.Cond)
		r.function.loops--
		r.loop(s.Body)
		return "while"
	case *ast.For:
		r.nonFunctions(s.Items)
		r.loop(s.Body, namesIn(s.Target)...)
		return "for"
	case *ast.Repeat:
		r.nonFunctions(s.Count)
		r.loop(s.Body)
		return "repeat"
	case *ast.Break:
		return r.loopJump(s, "break")
	case *ast.Continue:
		return r.loopJump(s, "continue")
	case *ast.ExprStmt:
		r.exprStatement(s.X)
	case *ast.Test:
		r.separateBody(s.Body)
	case *ast.Exercise:
		r.separateBody(s.Given) // its starter and model are scripts of their own
	case *ast.World:
		r.world(s)
		r.checkRules(s)
		return "world"
	case *ast.Bad:
		r.bad(s)
	case *ast.Place:
		r.place(s)
		return r.onBoard(s, "place")
	case *ast.Remove:
		r.exprs(s.Cells...)
		return r.onBoard(s, "remove")
	case *ast.Scatter:
		r.scatter(s)
		return r.onBoard(s, "scatter")
	case *ast.Shuffle:
		r.nonFunctions(s.Count)
		return r.onBoard(s, "shuffle")
	case *ast.Step:
		r.useWord(s.Span(), s.View)
		r.nonFunctions(s.Count)
		return r.onBoard(s, "step")
	case *ast.Apply:
		r.useWord(s.Span(), s.View)
		r.nonFunctions(s.Moves)
		return r.onBoard(s, "apply")
	case *ast.Save:
		r.fileName(s.File)
		return r.onBoard(s, "save")
	case *ast.Show:
		if s.Board == nil {
			return r.onBoard(s, "show")
		}
		r.expr(s.Board)
		return "show"
	case *ast.Record:
		r.fileName(s.File)
		r.useBoard(s.File.Span(), "record", true)
		r.block(s.Body)
		return "record"
	case *ast.Watch:
		r.useBoard(diag.Span{Source: s.Source, Start: s.Start, End: s.Start + len("watch")}, "watch", true)
		r.block(s.Body)
		return "watch"
	case *ast.Seed:
		r.expr(s.Value)
		return "seed"
	case *ast.Expect:
		r.exprs(s.Cond, s.Message)
		return "expect"
	}
	return ""
}

// onBoard notes that a statement needs the global board, and returns its word.
func (r *resolver) onBoard(s ast.Stmt, word string) string {
	r.useBoard(s.Span(), word, false)
	return word
}

// let resolves the value first, so that in let n = n + 1 the second n is the outer one.
func (r *resolver) let(s *ast.Let) {
	r.expr(s.Value)
	for _, name := range namesIn(s.Target) {
		outer := r.lookup(name.Text)
		if b := r.declare(name); outer != b && outer != nil && outer.Scope != Builtin && !outer.pending {
			// A test and a function often have a variable of their own by a global's name.
			readsOuter := len(outer.Uses) > 0 && inside(outer.Uses[len(outer.Uses)-1].Span(), s.Span())
			b.hidesOuter = readsOuter || outer.owner == b.owner || r.function.isTop
		}
	}
	r.noteValue(s.Target, s.Value)
}

func (r *resolver) loop(body *ast.Block, names ...*ast.Name) {
	r.function.loops++
	r.block(body, names...)
	r.function.loops--
}

// loopJump checks that a break or a continue, which word names, stands in a loop.
func (r *resolver) loopJump(s ast.Stmt, word string) string {
	if r.function.loops == 0 {
		r.fail("misplaced-jump", s.Span(), "%s stands outside any loop", word).
			WithHint("it belongs in a while, for or repeat; return leaves a function")
	}
	return word
}

// bad binds the names in what did not parse, and reports nothing of it.
func (r *resolver) bad(b *ast.Bad) {
	defer func(outer bool) { r.muted = outer }(r.muted)
	r.muted = true
	for _, part := range b.Parts {
		switch part := part.(type) {
		case *ast.Block:
			r.block(part)
		case ast.Expr:
			r.expr(part)
		}
	}
}

// separateBody resolves the body of a test, or an exercise's given.
func (r *resolver) separateBody(body *ast.Block) {
	outer := r.function
	r.function = &function{}
	r.block(body)
	r.function = outer
}

// funcBody resolves a function. A default is worked out inside it, where it sees the earlier parameters.
func (r *resolver) funcBody(f *ast.Func) {
	outer := r.function
	r.function = &function{isFunction: true}
	r.openScope(f.Body)
	for i, param := range f.Params {
		if i >= f.Required() {
			r.expr(f.Defaults[i-f.Required()])
		}
		if r.scope.bindings[param.Text] != nil {
			r.fail("duplicate-parameter", param.Span(), "two parameters are both named %s", param.Text)
		}
		b := r.declare(param)
		b.otherValues, b.isParameter = true, true
	}
	r.blockStatements(f.Body.Stmts)
	r.closeScope()
	r.function = outer
}

// noteValue records what a let or an assignment gives to the names of its target.
func (r *resolver) noteValue(target, value ast.Expr) {
	if b := r.result.bindingOf(target); b != nil {
		b.values = append(b.values, value)
		return
	}
	for _, name := range namesIn(target) {
		if b := r.result.Bindings[name]; b != nil {
			b.otherValues = true
		}
	}
}

// exprStatement resolves an expression that is a statement.
func (r *resolver) exprStatement(e ast.Expr) {
	switch x := e.(type) {
	case *ast.Grid:
		r.useBoard(x.Span(), "grid", true)
	case *ast.Load:
		r.useBoard(x.Span(), "load", true)
	}
	// An unknown name that starts a statement, as in stpe -1, may be a misspelt word.
	first, links := ast.Chain(e)
	if name, ok := first.(*ast.Name); ok && r.lookup(name.Text) == nil && !slices.Contains(foreignModules, name.Text) && !isStream(name) {
		r.read(name, callAfter(links, -1), r.Predeclared.Statements...)
	}
	r.expr(e)
}
