package compile

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// marked returns the unit with another marker, which may be nil.
func (u Unit) marked(marker vm.Marker) *Unit {
	u.marker = marker
	return &u
}

// Debuggable is Script for the debugger. Each statement, and each further turn of
// a loop, starts with a call of what the marker gives. The top level comes in parts, to be run
// in order: one that defines its functions, and then one for each statement. No
// register lives from one part to the next, so a run can begin at any of them.
func Debuggable(source *diag.Source, stmts []ast.Stmt, script *Unit, marker vm.Marker) []*vm.Routine {
	var parts []*vm.Routine
	part := func(compile func(*compiler)) {
		c := newCompiler(script.marked(marker), nil, diag.Span{Source: source})
		compile(c)
		routine := c.finish(nil)
		routine.Cost = 0 // the whole script would pay once
		parts = append(parts, routine)
	}
	var hoisted map[ast.Stmt]int32
	part(func(c *compiler) { hoisted = c.hoist(stmts) })
	for _, stmt := range stmts {
		if _, defined := hoisted[stmt]; !defined || len(script.Bindings[stmt.(*ast.FuncDecl).Name].Decls) > 1 {
			part(func(c *compiler) { c.statement(stmt) })
		}
	}
	return parts
}

// mark emits the marker's call for a place, if there is a marker.
func (c *compiler) mark(place diag.Span) {
	if c.script.marker != nil && place.Source != nil {
		defer c.release(c.free)
		r := c.allocate(1)
		c.emitNative(place, r, &vm.Native{Run: c.script.marker(place)}, r, 0)
	}
}

// placeOf returns what the debugger shows of a statement: up to its block, if it has one.
// It is no place for a statement that does not run.
func placeOf(stmt ast.Stmt) diag.Span {
	switch s := stmt.(type) {
	case *ast.If:
		return heading(s, s.Conds[0])
	case *ast.While:
		return heading(s, s.Cond)
	case *ast.For:
		return heading(s, s.Items)
	case *ast.Repeat:
		return heading(s, s.Count)
	case *ast.Record:
		return heading(s, s.File)
	case *ast.Test, *ast.Exercise:
		return diag.Span{}
	}
	return stmt.Span()
}

// stillOpen is the To of a local whose block has not ended.
const stillOpen = math.MaxInt32

// define notes in the routine's table that a local has a value from the next instruction on.
func (c *compiler) define(v *resolve.Binding) {
	if !c.defined[v] {
		c.defined[v], c.open = true, append(c.open, len(c.routine.Locals))
		c.routine.Locals = append(c.routine.Locals, vm.Local{Name: v.Name, Register: c.locals[v], From: c.here(), To: stillOpen})
	}
}

// endLocals notes that the locals in the registers from first on are gone.
func (c *compiler) endLocals(first register) {
	// A block's locals are defined in any order, but all after those of the blocks round it.
	for len(c.open) > 0 {
		last := &c.routine.Locals[c.open[len(c.open)-1]]
		if last.Register < first {
			return
		}
		last.To, c.open = c.here(), c.open[:len(c.open)-1]
	}
}
