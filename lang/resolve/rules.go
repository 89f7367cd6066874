package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// pureRules are those that may change nothing that they did not make. An estimate may keep a cache.
var pureRules = []string{"move", "moves", "solved", "cost", "next", "canonical", "drawn_as", "read_levels"}

// changers are the built-in functions that change their first argument.
var changers = []string{"push", "pop", "insert", "delete"}

// RuleAssigns returns the error for a rule that assigns to a variable from outside. The caller sets its place.
func RuleAssigns(name string) *diag.Diagnostic {
	return diag.New(diag.Span{}, "a world's rule cannot change %s, a variable from outside the rule", name).WithCode("impure-rule").
		WithHint("a search tries boards in any order, so keep this in the board's state: return with_state(b, x), and read b.state")
}

// RuleChanges returns the error for a rule that changes a container from outside, which what names. The caller sets its place.
func RuleChanges(what any) *diag.Diagnostic {
	return diag.New(diag.Span{}, "a world's rule cannot change %s: it was there before the rule was called", what).WithCode("impure-rule").
		WithHint("a search tries boards in any order, so keep this in the board's state: return with_state(b, x), and read b.state; copy(x) gives the rule one of its own")
}

// checkRules finds, as latent errors, the changes to what is outside that stand in a world's
// rules, or in the functions that those call by name. The interpreter finds all others.
func (r *resolver) checkRules(w *ast.World) {
	for _, stmt := range w.Body.Stmts {
		if rule, ok := stmt.(*ast.FuncDecl); ok && r.Lint && !r.muted && slices.Contains(pureRules, rule.Name.Text) {
			r.deferred = append(r.deferred, func() { r.checkPure(w, r.result.Bindings[rule.Name]) })
		}
	}
}

// checkPure checks a function of the top level or of the world, unless it has been or the name may stand for another.
func (r *resolver) checkPure(w *ast.World, function *Binding) {
	// The names of the top level and of a world's block are the only ones that such a function does not make.
	isOutside := func(b *Binding) bool {
		return b != nil && (b.Scope == Global || b.Scope == Submitted || b.Scope == Local && b.Extent == w.Body.Span())
	}
	if !isOutside(function) || function.Func == nil || function.assigned || r.inRule[function] {
		return
	}
	r.inRule[function] = true
	isBoard := func(b *Binding) bool { return b.Scope == Global && (b.Name == "board" || b.Name == "solution") }
	change := func(container ast.Expr) {
		root := container
		for index, ok := root.(*ast.Index); ok; index, ok = root.(*ast.Index) {
			root = index.X
		}
		if b := r.result.bindingOf(root); isOutside(b) && !isBoard(b) {
			r.report(container.Span(), RuleChanges(container.Span().Text()))
		}
	}
	for node := range ast.All[ast.Node](function.Func) {
		switch n := node.(type) {
		case *ast.Assign:
			for _, leaf := range leaves(n.Target) {
				if item, ok := leaf.(*ast.Index); ok {
					change(item.X)
				} else if b := r.result.bindingOf(leaf); isOutside(b) && !isBoard(b) {
					r.report(leaf.Span(), RuleAssigns(b.Name))
				}
			}
		case *ast.Call:
			if b := r.result.bindingOf(n.X); b != nil && b.Scope == Builtin && len(n.Args) > 0 && slices.Contains(changers, b.Name) {
				change(n.Args[0])
			} else {
				r.checkPure(w, b)
			}
		}
	}
}
