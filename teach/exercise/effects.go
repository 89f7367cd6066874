package exercise

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp"
)

// effects is what a piece of an exercise may use and change, with the functions that it names.
// It is read from the text alone, and may miss a change made by a roundabout way.
type effects struct {
	uses, changes map[string]bool // globals, by name
	// needs holds board and solution, which statements set without naming them, if they are
	// used at all: true if the value from before is wanted, and false if a new one is made first.
	needs map[string]bool
	// reachesOut says that it calls on the submission or writes a file.
	reachesOut bool
}

// place is where a name is written. The analysis has trees of its own, so nodes cannot be compared.
type place struct {
	file   string
	offset int
}

func placeOf(node ast.Node) place { return place{node.Span().Source.Name, node.Span().Start} }

// part is a value, or whatever lies so many indexes inside it.
type part struct {
	of    ast.Expr
	depth int
}

// topLevel is an exercise's top level, with what it includes.
type topLevel struct {
	header    ast.Stmt
	stmts     []ast.Stmt
	origins   []ast.Stmt // for each of those, itself, or the header or include in the exercise's own file that brings it
	bindings  map[place]*resolve.Binding
	functions map[*resolve.Binding][]*ast.Func
	values    map[*resolve.Binding][]part // what the top level's lets give each global
}

func (e *Exercise) readTopLevel(ctx context.Context, options Options) *topLevel {
	analysis := interp.New(options.config()).Analyze(ctx, e.file.Source)
	t := &topLevel{header: e.header, bindings: map[place]*resolve.Binding{}, functions: map[*resolve.Binding][]*ast.Func{}, values: map[*resolve.Binding][]part{}}
	for name, binding := range analysis.Names.Bindings {
		t.bindings[placeOf(name)] = binding
	}
	included := map[place]*diag.Source{}
	for include, source := range analysis.Includes {
		included[placeOf(include)] = source
	}
	var add func(stmt, origin ast.Stmt)
	add = func(stmt, origin ast.Stmt) {
		if source := included[placeOf(stmt)]; source != nil {
			file, _ := lang.ParsePartial(source) // marking reports its errors
			for _, inner := range file.Stmts {
				switch inner.(type) {
				case *ast.Test, *ast.Exercise: // an include passes over these
				default:
					add(inner, origin)
				}
			}
			return
		}
		t.stmts, t.origins = append(t.stmts, stmt), append(t.origins, origin)
		if name, function := definedBy(stmt); function != nil {
			t.functions[t.binding(name)] = append(t.functions[t.binding(name)], function)
		} else if let, ok := stmt.(*ast.Let); ok {
			t.give(t.values, let.Target, part{of: let.Value})
		}
	}
	for _, function := range e.header.Provided() {
		add(function, e.header)
	}
	for _, stmt := range e.file.Stmts {
		add(stmt, stmt)
	}
	return t
}

// definedBy returns the function that a statement does no more than define, and its name.
func definedBy(stmt ast.Node) (*ast.Name, *ast.Func) {
	switch stmt := stmt.(type) {
	case *ast.FuncDecl:
		return stmt.Name, stmt.Func
	case *ast.Let:
		name, isName := stmt.Target.(*ast.Name)
		if function, ok := stmt.Value.(*ast.Func); ok && isName {
			return name, function
		}
	}
	return nil, nil
}

// binding returns what an expression stands for, if it is a known name.
func (t *topLevel) binding(e ast.Expr) *resolve.Binding {
	if name, ok := e.(*ast.Name); ok {
		return t.bindings[placeOf(name)]
	}
	return nil
}

// give notes that the names of a target may stand for a value.
func (t *topLevel) give(values map[*resolve.Binding][]part, target ast.Expr, value part) {
	if tuple, ok := target.(*ast.Tuple); ok {
		for _, item := range tuple.Items {
			t.give(values, item, part{value.of, value.depth + 1})
		}
	} else if b := t.binding(target); b != nil {
		values[b] = append(values[b], value)
	}
}

// tracer gathers the effects of one piece.
type tracer struct {
	*topLevel
	effects
	given   map[*resolve.Binding][]part // what its variables and parameters may stand for
	altered []ast.Expr                  // the collections that it changes in place
}

func (t *topLevel) effectsOf(node ast.Node) effects {
	r := &tracer{topLevel: t, effects: effects{uses: map[string]bool{}, changes: map[string]bool{}, needs: map[string]bool{}}, given: map[*resolve.Binding][]part{}}
	r.trace(node)
	if name, function := definedBy(node); function != nil { // it does not run here
		return effects{uses: r.uses, changes: map[string]bool{name.Text: true}}
	}
	seen := map[part]bool{}
	for _, collection := range r.altered {
		r.alter(part{of: collection}, seen)
	}
	return r.effects
}

func (r *tracer) trace(root ast.Node) {
	ast.Walk(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Name:
			r.use(r.binding(n))
		case *ast.Let:
			return r.assign(n.Target, n.Value)
		case *ast.Assign:
			if n.Op != "" {
				r.trace(n.Target)
			}
			return r.assign(n.Target, n.Value)
		case *ast.For:
			r.give(r.given, n.Target, part{n.Items, 1})
		case *ast.Call:
			r.call(n)
		case *ast.ExprStmt:
			switch n.X.(type) {
			case *ast.Grid, *ast.Load:
				r.trace(n.X)
				r.set("board")
			case *ast.Solve:
				r.trace(n.X)
				r.set("solution")
			}
		case *ast.Solve:
			if n.On == nil {
				r.need("board", true)
			}
		case *ast.Place, *ast.Remove, *ast.Scatter, *ast.Shuffle, *ast.Step, *ast.Apply:
			r.need("board", true)
			r.changes["board"] = true
		case *ast.Show, *ast.Save:
			r.need("board", true)
		}
		return true
	})
}

func isImplicit(name string) bool { return name == "board" || name == "solution" }

// need notes a use of board or solution, unless it is not the first.
func (r *tracer) need(name string, isWanted bool) {
	if _, isUsed := r.needs[name]; !isUsed {
		r.needs[name] = isWanted
	}
}

func (r *tracer) set(global string) {
	if r.changes[global] = true; isImplicit(global) {
		r.need(global, false)
	}
}

func (r *tracer) use(b *resolve.Binding) {
	switch {
	case b == nil:
	case b.Scope == resolve.Submitted, b.Scope == resolve.Builtin && b.Name == "write":
		r.reachesOut = true
	case b.Scope == resolve.Builtin && slices.Contains([]string{"paint", "label", "trail", "caption", "wipe"}, b.Name):
		r.need("board", true)
	case b.Scope == resolve.Global && isImplicit(b.Name):
		r.need(b.Name, true)
	case b.Scope == resolve.Global && !r.uses[b.Name]:
		r.uses[b.Name] = true
		for _, function := range r.functions[b] {
			r.trace(function)
		}
	}
}

// assign traces the value first, as it is worked out first. It returns false, so that a walk does not do so again.
func (r *tracer) assign(target, value ast.Expr) bool {
	r.trace(value)
	r.give(r.given, target, part{of: value})
	ast.Walk(target, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Index:
			r.altered = append(r.altered, n.X)
			r.trace(n)
			return false
		case *ast.Name:
			if b := r.binding(n); b != nil && b.Scope == resolve.Global {
				r.set(b.Name)
				r.use(b)
			}
		}
		return true
	})
	return false
}

func (r *tracer) call(call *ast.Call) {
	callee := r.binding(call.X)
	if callee == nil || len(call.Args) == 0 {
		return
	}
	if callee.Builtin != nil && slices.Contains([]string{"push", "pop", "insert", "delete"}, callee.Name) {
		r.altered = append(r.altered, call.Args[0])
	}
	for _, function := range r.functions[callee] {
		for i, parameter := range function.Params[:min(len(function.Params), len(call.Args))] {
			r.give(r.given, parameter, part{of: call.Args[i]})
		}
	}
}

// alter notes a change of each global that holds the given collection, under whatever name it was reached.
func (r *tracer) alter(p part, seen map[part]bool) {
	const deepest = 8 // node = node[0] would lead on for ever
	if seen[p] || p.depth < 0 || p.depth > deepest {
		return
	}
	seen[p] = true
	var inner []ast.Expr
	switch e := p.of.(type) {
	case *ast.Name:
		b := r.binding(e)
		if b != nil && b.Scope == resolve.Global {
			r.changes[b.Name] = true
		}
		for _, value := range slices.Concat(r.given[b], r.values[b]) {
			r.alter(part{value.of, value.depth + p.depth}, seen)
		}
	case *ast.Index:
		r.alter(part{e.X, p.depth + 1}, seen)
	case *ast.List:
		inner = e.Items
	case *ast.Tuple:
		inner = e.Items
	case *ast.Map:
		inner = e.Values
	}
	for _, item := range inner {
		r.alter(part{item, p.depth - 1}, seen)
	}
}
