package interp

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// freshCopy copies a module in which nothing has run. Its globals hold only the
// board and the built-in functions that they will hide, which must belong to the copy.
func freshCopy(module *value.Module) *value.Module {
	fresh := *module
	fresh.Globals, fresh.Worlds = slices.Clone(module.Globals), slices.Clone(module.Worlds)
	for i, global := range fresh.Globals {
		if global.Is(value.KindFunction) {
			fresh.Globals[i] = (&value.Function{Code: global.Function().Code, Module: &fresh}).Value()
		}
	}
	return &fresh
}

// attempt is the built-in function of that name. It runs in the test's own machine, so the test's budget pays for it.
func (k *marker) attempt(r *run.Run) (value.Value, error) {
	test, module := r.Module, freshCopy(k.pristine)
	if err := r.Alloc(int64(len(module.Globals)) * value.Size); err != nil {
		return value.None(), err
	}
	module.Provider = test
	module.Worlds = slices.Clone(test.Worlds) // the test's copies, so that no test can change another's rules
	// A test starts with the board as the first run left it. To walk on from there would be to run the program twice.
	if isFirst := !r.Walk.Strict; !isFirst || k.header.Given == nil || !k.keepsFirstBoard(test) {
		copyBoard(module, test)
	}
	walk := run.NewWalk(module, true)
	r.Walk = walk
	if k.keepsAttempts {
		k.attempts = append(k.attempts[max(0, len(k.attempts)+1-mostAttempts):], madeAttempt{r.Activation(1).Site, module, walk})
	}
	_, err := r.Call((&value.Function{Code: k.topLevel, Module: module}).Value())
	if err == nil && !walk.Unbroken() {
		err = fault.At(lastAssignment(k.submitted), run.ErrBoardAssigned())
	}
	test.Globals[value.BoardSlot], test.Marks = walk.End, module.Marks
	if err != nil {
		return value.None(), err
	}
	return value.ListFrom(&r.Account, walk.Moves.Items)
}

// lastAssignment returns the last place at which a program declares or assigns the global board.
func lastAssignment(p *program) diag.Span {
	place := diag.Span{Source: p.source}
	note := func(target ast.Expr) {
		ast.Walk(target, func(node ast.Node) bool {
			name, isName := node.(*ast.Name)
			if binding := p.resolved.Bindings[name]; isName && binding != nil && binding.Scope == resolve.Global && name.Text == "board" {
				place = name.Span()
			}
			_, isTuple := node.(*ast.Tuple)
			return isTuple
		})
	}
	for node := range ast.All[ast.Stmt](&ast.File{Source: p.source, Stmts: p.stmts}) {
		switch node := node.(type) {
		case *ast.Assign:
			note(node.Target)
		case *ast.Let:
			note(node.Target)
		}
	}
	return place
}

func copyBoard(to, from *value.Module) {
	to.Globals[value.BoardSlot], to.Marks = from.Globals[value.BoardSlot], from.Marks
}

func callsAttempt(p *program) bool {
	for _, binding := range p.resolved.Bindings {
		if binding.Scope == resolve.Builtin && binding.Name == "attempt" {
			return true
		}
	}
	return false
}
