package parse

import (
	"math"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// level is how tightly an operator binds. The order is Python's.
type level int

const (
	levelOr level = iota + 1 // what is no operator has 0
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

var binaryLevels = map[string]level{
	"or": levelOr, "and": levelAnd,
	"==": levelCompare, "!=": levelCompare, "<": levelCompare, "<=": levelCompare, ">": levelCompare, ">=": levelCompare,
	"in": levelCompare, "not in": levelCompare,
	"|": levelBitOr, "^": levelBitXor, "&": levelBitAnd, "<<": levelShift, ">>": levelShift,
	"+": levelSum, "-": levelSum, "*": levelProduct, "/": levelProduct, "//": levelProduct, "%": levelProduct, "**": levelPower,
}

// expr builds an expression, or returns nil for one that is left out.
func (p *parser) expr(e *expr) ast.Expr {
	if e == nil {
		return nil
	}
	return p.conditional(p.chain(e.Operands...), e.Choices)
}

// conditional builds a if b else c if d else e, which groups from the right, given a and the rest.
func (p *parser) conditional(then ast.Expr, choices []*choice) ast.Expr {
	if len(choices) == 0 {
		return then
	}
	defer p.leave()
	first := choices[0]
	if word := index(first.Cond.Operands[0].Tokens) - 1; !p.enter(p.span(word, word)) {
		return then
	}
	out := &ast.Conditional{Then: then, Cond: p.chain(first.Cond.Operands...)}
	out.Else = p.conditional(p.chain(first.Else.Operands...), choices[1:])
	out.At = join(then, out.Else)
	return out
}

// arithmetic builds an operand of grid, load or solve, or returns nil for one that is left out.
func (p *parser) arithmetic(a *arithmetic) ast.Expr {
	if a == nil {
		return nil
	}
	return p.chain(a.Operands...)
}

// chain builds the expression that operands make with the operators between them.
func (p *parser) chain(operands ...*operand) ast.Expr {
	c := chain{p: p, rest: operands}
	c.advance()
	return c.climb(levelOr)
}

// chain is the part of a flat expression that is still to be built.
type chain struct {
	p       *parser
	operand *operand
	unbuilt tokens // the operand's tokens, less the prefixes already taken
	rest    []*operand
}

func (c *chain) advance() { c.operand, c.unbuilt, c.rest = c.rest[0], c.rest[0].Tokens, c.rest[1:] }

// nextOp returns the binary operator that comes next, or "" if none does.
func (c *chain) nextOp() (string, ast.At) {
	if len(c.rest) == 0 {
		return "", ast.At{}
	}
	i := index(c.rest[0].Tokens) - 1
	if c.p.tokens[i-1].Is("not") {
		return "not in", c.p.span(i-1, i)
	}
	return c.p.tokens[i].Text, c.p.span(i, i)
}

// climb builds as much of the chain as binds at least as tightly as lowest.
func (c *chain) climb(lowest level) ast.Expr {
	left := c.unary(lowest)
	for op, at := c.nextOp(); binaryLevels[op] >= lowest; op, at = c.nextOp() {
		b := &ast.Binary{X: left, Op: op, OpSpan: at.Span()}
		if c.advance(); op == "**" {
			b.Y = c.nested(at, levelSign)
		} else {
			b.Y = c.climb(binaryLevels[op] + 1)
		}
		b.At = join(left, b.Y)
		if left = b; binaryLevels[op] == levelCompare {
			left = c.comparisons(b)
		}
	}
	return left
}

// comparisons builds a < b < c from its first comparison, or returns that if no other follows.
func (c *chain) comparisons(first *ast.Binary) ast.Expr {
	op, at := c.nextOp()
	if binaryLevels[op] != levelCompare {
		return first
	}
	out := &ast.Compare{Operands: []ast.Expr{first.X, first.Y}, Ops: []ast.Word{{At: ast.At(first.OpSpan), Text: first.Op}}}
	for ; binaryLevels[op] == levelCompare; op, at = c.nextOp() {
		c.advance()
		next := c.climb(levelCompare + 1)
		out.At, out.Operands, out.Ops = join(first, next), append(out.Operands, next), append(out.Ops, ast.Word{At: at, Text: op})
	}
	return out
}

func (c *chain) unary(lowest level) ast.Expr {
	prefix, at := c.p.token(c.unbuilt), c.p.spanOf(c.unbuilt[:1])
	if prefix.Kind != scan.Prefix {
		return c.p.operand(c.operand, c.unbuilt[:1])
	}
	c.unbuilt = c.unbuilt[1:]
	if next, _ := c.nextOp(); prefix.Is("-") && next != "**" && c.p.isLeastInt(c.unbuilt) {
		return &ast.Int{At: join(at, c.p.spanOf(c.unbuilt)), Value: math.MinInt64}
	}
	opLevel := levelSign
	if prefix.Is("not") {
		if opLevel = levelNot; lowest > levelNot {
			c.p.fail(at, "`not` needs parentheses here").WithHint("write a == (not b)")
		}
	}
	x := c.nested(at, opLevel)
	return &ast.Unary{At: join(at, x), Op: prefix.Text, X: x}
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
