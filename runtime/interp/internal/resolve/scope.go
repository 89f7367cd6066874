package resolve

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// scope is a block whose statements are being resolved.
type scope struct {
	outer     *scope
	block     *ast.Block
	variables map[string]*Variable
}

// block resolves a block in which the given names are already declared.
func (r *resolver) block(block *ast.Block, given ...*ast.Name) {
	r.scope = &scope{outer: r.scope, block: block}
	for _, name := range given {
		r.declare(name)
	}
	// A function sees what its block declares further down, so that two may call each other.
	declared := Declared(block.Stmts)
	for _, name := range declared {
		if r.scope.variables[name.Text] == nil {
			r.addLocal(name.Text).pending = true
		}
	}
	r.statements(block.Stmts)
	for _, name := range append(declared, given...) {
		r.ended[name.Text] = name.Span()
	}
	r.scope = r.scope.outer
}

func (r *resolver) addLocal(name string) *Variable {
	if r.scope.variables == nil {
		r.scope.variables = map[string]*Variable{}
	}
	v := &Variable{Place: Local, owner: r.function}
	r.scope.variables[name] = v
	r.result.Locals[r.scope.block] = append(r.result.Locals[r.scope.block], v)
	return v
}

func (r *resolver) addGlobal(name *ast.Name) {
	if _, taken := r.Submitted[name.Text]; taken {
		r.report(name.Span(), fault.Hinted("give this one another name",
			"the starter defines %s, so the tests take it from the submission", name.Text))
	}
	if _, exists := r.result.Globals[name.Text]; exists {
		return
	}
	v := &Variable{Place: Global, Slot: len(r.result.Globals), pending: true}
	if !r.Forbidden[name.Text] {
		v.Native = builtin.Lookup(name.Text)
	}
	r.result.Globals[name.Text], r.globals[name.Text] = v.Slot, v
	r.result.Added = append(r.result.Added, v)
}

// declare resolves the name of a let, a fn, a parameter or a loop.
func (r *resolver) declare(name *ast.Name) *Variable {
	var v *Variable
	if r.scope == nil {
		v = r.outermost(name.Text)
		r.HasBoard = r.HasBoard || name.Text == "board"
	} else if v = r.scope.variables[name.Text]; v == nil {
		v = r.addLocal(name.Text)
	}
	v.pending = false
	v.Declarations++
	r.result.Variables[name] = v
	return v
}

// local returns the innermost local of that name that can be seen from here, or nil.
func (r *resolver) local(name string) *Variable {
	for s := r.scope; s != nil; s = s.outer {
		if v := s.variables[name]; v != nil && (!v.pending || v.owner != r.function) {
			return v
		}
	}
	return nil
}

// outermost returns what a name stands for outside every block, or nil.
func (r *resolver) outermost(name string) *Variable {
	v := r.globals[name]
	if v != nil {
		return v
	}
	if slot, ok := r.result.Globals[name]; ok {
		v = &Variable{Place: Global, Slot: slot, assigned: true}
	} else if slot, ok := r.Submitted[name]; ok {
		v = &Variable{Place: Submitted, Slot: slot, assigned: true}
	} else if native := builtin.Lookup(name); native != nil {
		v = &Variable{Place: Builtin, Native: native}
	} else {
		return nil
	}
	r.globals[name] = v
	return v
}

// find resolves a name that is read or assigned, and returns nil if it is unknown.
func (r *resolver) find(name *ast.Name) *Variable {
	v := r.local(name.Text)
	if v == nil {
		v = r.outermost(name.Text)
	} else if v.owner != r.function {
		v.Captured = true
	}
	r.result.Variables[name] = v
	return v
}

// read resolves a name whose value is used. If it is unknown, it may be a slip for one of others.
func (r *resolver) read(name *ast.Name, others ...string) {
	v := r.find(name)
	switch {
	case v == nil:
		r.reportUnknown(name, func() error { return r.unknownName(name, others) })
	case v.Place == Builtin:
		r.permit(name.Span(), name.Text)
	case v.Place == Global && v.pending && v.Native == nil && r.function.isTop && r.function.loops == 0:
		r.foresee(name.Span(), func() error {
			if v.assigned || v.function != nil {
				return nil
			}
			return vm.NoValueYet(name.Text)
		})
	}
}

// assign resolves a name that is given a new value.
func (r *resolver) assign(name *ast.Name) {
	v := r.find(name)
	if v == nil || v.Place == Builtin {
		r.reportUnknown(name, func() error { return r.unknownTarget(name.Text) })
		return
	}
	v.assigned = true
	r.HasBoard = r.HasBoard || v.Place == Global && name.Text == "board"
}

// reportUnknown reports a name once, however often it is used.
func (r *resolver) reportUnknown(name *ast.Name, explain func() error) {
	if !r.unknown[name.Text] && len(r.errors) < maxErrors {
		r.unknown[name.Text] = true
		r.report(name.Span(), explain())
	}
}

// useBoard notes that a statement, which word names, reads or sets the global board.
func (r *resolver) useBoard(span diag.Span, word string, sets bool) {
	switch {
	case r.local("board") != nil:
		r.report(span, fault.Hinted("give the local another name; after(b, ...), show b and solve on b work on any board",
			"%s uses the global board, but here a local named board hides it", word))
	case sets:
		r.HasBoard = true
	case r.function.isTop:
		r.foresee(span, func() error {
			if r.HasBoard {
				return nil
			}
			r.HasBoard = true // once is enough
			return scenario.NoGrid(word)
		})
	}
}
