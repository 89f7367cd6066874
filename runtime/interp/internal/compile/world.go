package compile

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// world compiles a world's declaration as a block, so that its rules capture
// its other names. As at top level, its functions are defined first.
func (c *compiler) world(w *ast.World) {
	c.callNativeOn(w.Name.Span(), c.allocate(1), scenario.OpenWorld(w))
	c.enter(w.Body, 0)
	hoisted := c.hoist(w.Body.Stmts)
	for _, stmt := range w.Body.Stmts {
		if _, isHoisted := hoisted[stmt]; isHoisted {
			c.defineMembers(stmt)
		}
	}
	for _, stmt := range w.Body.Stmts {
		if !c.redefine(stmt, hoisted) {
			c.statement(stmt)
			c.defineMembers(stmt)
		}
	}
}

// defineMembers tells the world of each name that a let or fn has just given a value.
func (c *compiler) defineMembers(stmt ast.Stmt) {
	defer c.release(c.free)
	var target ast.Expr
	switch stmt := stmt.(type) {
	case *ast.Let:
		target = stmt.Target
	case *ast.FuncDecl:
		target = stmt.Name
	}
	for name := range ast.All[*ast.Name](target) {
		c.callNativeOn(name.Span(), c.allocate(1), scenario.DefineMember(name), name)
	}
}

// A rule runs millions of times in a search, and nearly every rule has the two
// forms below. Compiled as written, each would make a container only to take it apart.

// takesFirstFound reports whether a call of a built-in and the links after it start with find(b, what)[0].
func (c *compiler) takesFirstFound(call *ast.Call, links []ast.Expr) bool {
	if len(links) == 0 || c.builtin(call.X).Name != "find" {
		return false
	}
	index, ok := links[0].(*ast.Index)
	if !ok {
		return false
	}
	key, ok := index.Key.(*ast.Int)
	return ok && key.Value == 0
}

// putsMapLiteral reports whether a call of a built-in is put(b, {cell: x, ...}) with a few cells.
func (c *compiler) putsMapLiteral(call *ast.Call) bool {
	const mostCells = 16
	if c.builtin(call.X).Name != "put" || len(call.Args) != 2 {
		return false
	}
	changes, ok := call.Args[1].(*ast.Map)
	return ok && len(changes.Keys) <= mostCells
}

func (c *compiler) putPairs(to register, call *ast.Call) {
	changes, operands := call.Args[1].(*ast.Map), call.Args[:1:1]
	for i, key := range changes.Keys {
		operands = append(operands, key, changes.Values[i])
	}
	c.callNativeOn(call.Span(), to, func(r *run.Run, args []value.Value) (value.Value, error) {
		return worlds.PutPairs(&r.Account, args[0], args[1:])
	}, operands...)
}

// onlyCounted notes that nothing but the length of e's value is used, and returns e. A search
// remembers a rule's answers by what it reads, and far more boards agree in len(find(...)) than in the list.
func (c *compiler) onlyCounted(e ast.Expr) ast.Expr {
	c.counted = withoutParens(e)
	return e
}

// noteComparison notes the left side of x == [] and the like as only counted.
func (c *compiler) noteComparison(e ast.Expr) {
	if x, ok := e.(*ast.Binary); ok && (x.Op == "==" || x.Op == "!=") {
		if list, ok := x.Y.(*ast.List); ok && len(list.Items) == 0 {
			c.onlyCounted(x.X)
		}
	}
}

// callFind emits a variant of find.
func (c *compiler) callFind(to register, call *ast.Call, find func(a *value.Account, board, wanted value.Value) (value.Value, error)) {
	c.callNativeOn(call.Span(), to, func(r *run.Run, args []value.Value) (value.Value, error) {
		return find(&r.Account, args[0], args[1])
	}, call.Args...)
}
