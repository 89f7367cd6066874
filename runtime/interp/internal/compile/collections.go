package compile

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// sequence emits a list or a tuple.
func (c *compiler) sequence(span diag.Span, opcode vm.Opcode, to register, items []ast.Expr) {
	defer c.release(c.free)
	c.emit(span, vm.Instruction{Opcode: opcode, A: to, B: c.consecutive(items), C: int32(len(items))})
}

// addEntry emits r[key] = e, working out the key first.
func (c *compiler) addEntry(r register, key, e ast.Expr) {
	defer c.release(c.free)
	c.emit(key.Span(), vm.Instruction{Opcode: vm.SetIndex, B: r, C: c.operand(key), A: c.operand(e)})
}

// addItem emits push(r, item).
func (c *compiler) addItem(r register, item ast.Expr) {
	defer c.release(c.free)
	c.emit(item.Span(), vm.Instruction{Opcode: vm.Push, A: r, B: c.operand(item)})
}

// newList is the list of a comprehension. It is made once the first loop has started, and so shows how much room it needs.
type newList struct {
	at       register
	mostRoom int32
}

// comprehension fills r by the loops that the comprehension stands for, which count as work in the same way.
func (c *compiler) comprehension(r register, x *ast.Comprehension) {
	var list *newList
	switch x.Makes {
	case ast.MakesList:
		const guess = 6 // where filters or further loops leave the length open
		list = &newList{at: r, mostRoom: guess}
		if len(x.Clauses) == 1 {
			list.mostRoom = math.MaxInt32
		}
	case ast.MakesSet:
		c.emit(x.Span(), vm.Instruction{Opcode: vm.MakeSet, A: r})
	case ast.MakesMap:
		c.emit(x.Span(), vm.Instruction{Opcode: vm.MakeMap, A: r})
	}
	c.clauses(x.Clauses, list, func() {
		if x.Key != nil {
			c.addEntry(r, x.Key, x.Value)
		} else {
			c.addItem(r, x.Value)
		}
	})
}

// clauses emits each clause round those after it, and the body inside them all. List is as for forEach.
func (c *compiler) clauses(clauses []*ast.Clause, list *newList, body func()) {
	if len(clauses) == 0 {
		body()
		return
	}
	clause, rest := clauses[0], func() { c.clauses(clauses[1:], nil, body) }
	c.nodes++
	if clause.Target != nil {
		c.forEach(clause.Span(), clause, clause.Target, clause.X, list, rest)
		return
	}
	skips := c.jumpIf(clause.X, false)
	rest()
	c.patch(skips...)
}
