package parse

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/advice"
)

// level is how tightly an operator binds. The order is Python's.
type level int

const (
	levelOr level = iota
	levelAnd
	levelNot
	levelCompare
	levelBitOr
	levelBitXor
	levelBitAnd
	levelShift
	levelSum
	levelProduct
	levelSign
	levelPower
)

func binaryLevel(op string) level {
	switch op {
	case "or":
		return levelOr
	case "and":
		return levelAnd
	case "|":
		return levelBitOr
	case "^":
		return levelBitXor
	case "&":
		return levelBitAnd
	case "<<", ">>":
		return levelShift
	case "+", "-":
		return levelSum
	case "*", "/", "//", "%":
		return levelProduct
	case "**":
		return levelPower
	}
	return levelCompare
}

// expr builds an expression, or returns nil for one that is left out.
func (p *parser) expr(e *expr) ast.Expr {
	if e == nil {
		return nil
	}
	c := chain{p: p, operand: e.First, prefixes: e.First.Prefixes, rest: e.Rest}
	return c.climb(levelOr)
}

func (p *parser) arithmetic(a *arithmetic) ast.Expr { return p.expr((*expr)(a)) }

// chain is the part of a flat expression that is still to be built.
type chain struct {
	p        *parser
	prefixes tokens // those left before operand
	operand  *operand
	rest     []*link
}

// climb builds as much of the chain as binds at least as tightly as lowest.
func (c *chain) climb(lowest level) ast.Expr {
	left := c.unary(lowest)
	var comparison *ast.Binary // left, if it is one
	for len(c.rest) > 0 && binaryLevel(c.nextOp()) >= lowest {
		next := c.rest[0]
		b := &ast.Binary{X: left, Op: c.nextOp(), OpSpan: c.p.spanOf(next.Op).Span()}
		c.prefixes, c.operand, c.rest = next.Operand.Prefixes, next.Operand, c.rest[1:]
		opLevel := binaryLevel(b.Op)
		if opLevel == levelPower {
			b.Y = c.nested(ast.At(b.OpSpan), levelSign)
		} else {
			b.Y = c.climb(opLevel + 1)
		}
		b.At = join(left, b.Y)
		if opLevel == levelCompare {
			if left == ast.Expr(comparison) {
				message, hint := advice.Chained(comparison, b)
				c.p.fail(ast.At(b.OpSpan), message, hint)
			}
			comparison = b
		}
		left = b
	}
	return left
}

func (c *chain) nextOp() string {
	if len(c.rest[0].Op) == 2 {
		return "not in"
	}
	return c.p.token(c.rest[0].Op).Text
}

func (c *chain) unary(lowest level) ast.Expr {
	if len(c.prefixes) == 0 {
		return c.p.operand(c.operand)
	}
	op, at := c.p.token(c.prefixes).Text, c.p.spanOf(c.prefixes[:1])
	c.prefixes = c.prefixes[1:]
	if op == "-" && len(c.prefixes) == 0 && (len(c.rest) == 0 || c.nextOp() != "**") {
		if least := c.p.leastInt(at, c.operand); least != nil {
			return least
		}
	}
	opLevel := levelSign
	if op == "not" {
		if opLevel = levelNot; lowest > levelNot {
			c.p.fail(at, "`not` needs parentheses here", "write a == (not b)")
		}
	}
	x := c.nested(at, opLevel)
	return &ast.Unary{At: join(at, x), Op: op, X: x}
}

// nested climbs one level of nesting deeper, for the operator at the given place.
func (c *chain) nested(at ast.At, lowest level) ast.Expr {
	defer c.p.leave()
	if !c.p.enter(at) {
		c.rest = nil
		return &ast.None{At: at}
	}
	return c.climb(lowest)
}
