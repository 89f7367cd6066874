package resolve

import (
	"maps"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// scope is a block that is being resolved.
type scope struct {
	outer    *scope
	node     ast.Node
	bindings map[string]*Binding
}

func (r *resolver) openScope(node ast.Node) { r.scope = &scope{r.scope, node, map[string]*Binding{}} }

func (r *resolver) closeScope() {
	maps.Copy(r.ended, r.scope.bindings)
	r.scope = r.scope.outer
}

// block resolves a block, which may be nil, in which the given names are already declared.
func (r *resolver) block(block *ast.Block, given ...*ast.Name) {
	if block == nil {
		return
	}
	r.openScope(block)
	for _, name := range given {
		r.declare(name).otherValues = true
	}
	r.blockStatements(block.Stmts)
	r.closeScope()
}

// blockStatements resolves the statements of the open scope. A function among
// them sees what is declared further down, so that two may call each other.
func (r *resolver) blockStatements(stmts []ast.Stmt) {
	for _, name := range Declared(stmts) {
		if r.scope.bindings[name.Text] == nil {
			r.addLocal(name.Text).pending = true
		}
	}
	r.statements(stmts)
}

func (r *resolver) addLocal(name string) *Binding {
	s := r.scope
	b := &Binding{Name: name, Scope: Local, Extent: s.node.Span(), owner: r.function}
	s.bindings[name] = b
	r.result.Locals[s.node] = append(r.result.Locals[s.node], b)
	return b
}

func (r *resolver) addGlobal(name *ast.Name) {
	if _, taken := r.Submitted[name.Text]; taken {
		r.fail("submitted-name", name.Span(), "the starter defines %s, so the tests take it from the submission", name.Text).
			WithHint("give this one another name")
	}
	if _, exists := r.result.Globals[name.Text]; exists {
		return
	}
	b := &Binding{Name: name.Text, Scope: Global, Slot: len(r.result.Globals), pending: true}
	if !r.Forbidden[name.Text] {
		b.Builtin = r.Predeclared.function(name.Text)
	}
	r.result.Globals[name.Text], r.result.outermost[name.Text] = b.Slot, b
	r.result.Added = append(r.result.Added, b)
}

// declare resolves the name of a let, a fn, a parameter or a loop.
func (r *resolver) declare(name *ast.Name) *Binding {
	var b *Binding
	r.refuseProvided(name)
	if r.scope == nil {
		b = r.outermost(name.Text)
		r.HasBoard = r.HasBoard || name.Text == "board"
	} else if b = r.scope.bindings[name.Text]; b == nil {
		b = r.addLocal(name.Text)
	}
	b.pending, b.Decls = false, append(b.Decls, name)
	r.result.Bindings[name] = b
	return b
}

// local returns the innermost local of that name that can be seen from here, or nil.
func (r *resolver) local(name string) *Binding {
	for s := r.scope; s != nil; s = s.outer {
		if b := s.bindings[name]; b != nil && (!b.pending || b.owner != r.function) {
			return b
		}
	}
	return nil
}

// outermost returns what a name stands for outside every block, or nil.
func (r *resolver) outermost(name string) *Binding {
	b := r.result.outermost[name]
	if b != nil {
		return b
	}
	if decl := r.Provided[name]; decl != nil {
		b = &Binding{Name: name, Scope: Global, Slot: r.result.Globals[name], Decls: []*ast.Name{decl.Name}, Func: decl.Func, otherValues: true}
	} else if slot, ok := r.result.Globals[name]; ok {
		b = &Binding{Name: name, Scope: Global, Slot: slot, assigned: true, otherValues: true}
	} else if slot, ok := r.Submitted[name]; ok {
		b = &Binding{Name: name, Scope: Submitted, Slot: slot, assigned: true, otherValues: true}
	} else if f := r.Predeclared.function(name); f != nil {
		b = &Binding{Name: name, Scope: Builtin, Builtin: f}
	} else {
		return nil
	}
	r.result.outermost[name] = b
	return b
}

// lookup returns what a name stands for here, or nil.
func (r *resolver) lookup(name string) *Binding {
	if b := r.local(name); b != nil {
		return b
	}
	return r.outermost(name)
}

// isVariable reports whether a name stands here for anything but a built-in function.
func (r *resolver) isVariable(name string) bool {
	b := r.lookup(name)
	return b != nil && b.Scope != Builtin
}

// use binds a name that is read or assigned.
func (r *resolver) use(name *ast.Name, b *Binding) {
	b.Captured = b.Captured || b.Scope == Local && b.owner != r.function
	b.Uses = append(b.Uses, name)
	r.result.Bindings[name] = b
}

// read resolves a name whose value is used, by a call or otherwise. If it is unknown, it may be a slip for one of others.
func (r *resolver) read(name *ast.Name, call *ast.Call, others ...string) {
	b := r.lookup(name.Text)
	if b == nil {
		r.reportUnknown(name, func() *diag.Diagnostic { return r.unknownName(name, call, others) })
		return
	}
	r.use(name, b)
	b.asFunction = b.asFunction || b.pending || !r.function.isTop
	switch {
	case b.Scope == Builtin:
		r.useWord(name.Span(), name.Text)
	case b.Scope == Global && b.pending && r.function.isTop && r.function.loops == 0:
		r.checkLatent(name.Span(), func() *diag.Diagnostic {
			if b.assigned || b.Func != nil || b.Builtin != nil {
				return nil
			}
			return NoValueYet(name.Text)
		})
	}
}

// assign resolves a name or an item that is given a new value.
func (r *resolver) assign(target ast.Expr) {
	name, isName := target.(*ast.Name)
	if !isName {
		r.expr(target)
		return
	}
	if !r.isVariable(name.Text) {
		r.reportUnknown(name, func() *diag.Diagnostic { return r.unknownTarget(name) })
		return
	}
	b := r.lookup(name.Text)
	r.use(name, b)
	r.refuseProvided(name)
	b.assigned = true
	r.HasBoard = r.HasBoard || b.Scope == Global && name.Text == "board"
}

// reportUnknown reports a name once, however often it is used.
func (r *resolver) reportUnknown(name *ast.Name, explain func() *diag.Diagnostic) {
	if !r.unknown[name.Text] && !r.Incomplete && !r.dropsErrors() {
		r.unknown[name.Text] = true
		r.report(name.Span(), explain())
	}
}

// useBoard notes that a statement, which word names, reads or sets the global board.
func (r *resolver) useBoard(span diag.Span, word string, sets bool) {
	switch {
	case r.local("board") != nil:
		r.fail("hidden-board", span, "%s uses the global board, but here a local named board hides it", word).
			WithHint("give the local another name; after(b, ...), show b and solve on b work on any board")
	case sets:
		r.HasBoard = true
	case r.function.isTop:
		r.checkLatent(span, func() *diag.Diagnostic {
			if r.HasBoard {
				return nil
			}
			r.HasBoard = true // once is enough
			return NoGrid(word)
		})
	}
}
