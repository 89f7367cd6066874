package parse

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
)

// grid builds a board from a picture, a size or data.
func (p *parser) grid(at ast.At, g *grid) ast.Expr {
	kind := p.word(g.Kind)
	out := &ast.Grid{At: at, Kind: kind.Text, KindSpan: kind.Span(), From: p.arithmetic(g.From)}
	if g.Picture != nil {
		braces := p.token(g.Picture)
		out.Picture = &diag.Span{Source: p.source, Start: braces.Start + 1, End: braces.End - 1}
	}
	if size := cmp.Or(g.Size, g.Bare); size != nil {
		out.Rows, out.Cols = p.arithmetic(size.Rows), p.arithmetic(size.Cols)
	}
	switch rows := out.Rows.(type) {
	case *ast.Tuple:
		p.fail(rows.At, "a size needs x between its rows and columns").WithHint("write grid 5 x 7 for 5 rows and 7 columns")
	case *ast.List, *ast.String, *ast.FString, *ast.Comprehension:
		p.fail(ast.At(rows.Span()), "`from` is missing before the rows").
			WithHint("write grid %s from %s", advice.Clip(cmp.Or(kind.Text, "robots")), advice.Quote(rows.Span()))
	}
	if g.Bare != nil {
		out.AsKind = p.asKind(out, g.Bare.Rows.Operands)
	}
	return out
}

// asKind returns the reading of a grid without a kind in which the first name
// of its size is the kind after all, or nil if there is none. That is so where
// the name seemed to be called, or to have something added or taken away.
func (p *parser) asKind(g *ast.Grid, operands []*operand) *ast.Grid {
	spine := leftSpine(g.Rows)
	name, ok := spine[len(spine)-1].(*ast.Name)
	if !ok || len(spine) == 1 {
		return nil
	}
	after := ast.At(spine[len(spine)-2].Span())
	after.Start = p.tokens[index(operands[0].Tokens)+1].Start
	var rows ast.Expr
	switch x := spine[len(spine)-2].(type) {
	case *ast.Call:
		if len(x.Args) == 1 {
			rows = &ast.Paren{At: after, X: x.Args[0]}
		}
	case *ast.Binary:
		if binaryLevel(x.Op) == levelSum {
			rows = signed(x.Op, after.Start, x.Y)
		}
	}
	if rows == nil {
		return nil
	}
	return &ast.Grid{At: g.At, Kind: name.Text, KindSpan: name.Span(), Rows: rebuild(spine[:len(spine)-2], rows), Cols: g.Cols}
}

// signed returns a product as it reads with a sign before it, which binds to its first factor.
func signed(sign string, start int, product ast.Expr) ast.Expr {
	var spine []ast.Expr
	for b, ok := product.(*ast.Binary); ok && b.Op != "**"; b, ok = product.(*ast.Binary) {
		spine, product = append(spine, b), b.X
	}
	at := ast.At(product.Span())
	at.Start = start
	return rebuild(spine, &ast.Unary{At: at, Op: sign, X: product})
}

// leftSpine returns x, its leftmost operand, that one's, and so on.
func leftSpine(x ast.Expr) (spine []ast.Expr) {
	for x != nil {
		spine = append(spine, x)
		switch n := x.(type) {
		case *ast.Binary:
			x = n.X
		case *ast.Call:
			x = n.X
		case *ast.Index:
			x = n.X
		case *ast.Field:
			x = n.X
		default:
			x = nil
		}
	}
	return spine
}

// rebuild returns a copy of a left spine that ends in another operand.
func rebuild(spine []ast.Expr, x ast.Expr) ast.Expr {
	for _, node := range slices.Backward(spine) {
		at := join(x, node)
		switch n := node.(type) {
		case *ast.Binary:
			x = &ast.Binary{At: at, X: x, Op: n.Op, OpSpan: n.OpSpan, Y: n.Y}
		case *ast.Call:
			x = &ast.Call{At: at, X: x, Args: n.Args}
		case *ast.Index:
			x = &ast.Index{At: at, X: x, Key: n.Key}
		case *ast.Field:
			x = &ast.Field{At: at, X: x, Name: n.Name}
		}
	}
	return x
}
