package compile

import (
	"github.com/gridlang/gridlang/lang/ast"
)

// world compiles a world's declaration as a block, so that its rules capture
// its other names. As at top level, its functions are defined first.
func (c *compiler) world(w *ast.World) {
	c.enter(w.Body, 0)
	hoisted := c.hoist(w.Body.Stmts)
	for _, stmt := range w.Body.Stmts {
		if !c.redefine(stmt, hoisted) {
			c.statement(stmt)
		}
	}
}
