package parse

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file leads from what participle matched back to the scanner's tokens and their places.

// span returns the text from the statement's token first to its token last.
func (p *parser) span(first, last int) ast.At {
	return ast.At{Source: p.source, Start: p.tokens[first].Start, End: p.tokens[last].End}
}

func (p *parser) tokenSpan(t scan.Token) ast.At {
	return ast.At{Source: p.source, Start: t.Start, End: t.End}
}

// spanOf returns the text of a run of matched tokens.
func (p *parser) spanOf(run tokens) ast.At { return p.span(index(run), index(run[len(run)-1:])) }

// index returns the place of a run's first token among the statement's tokens.
func index(run tokens) int { return run[0].Pos.Offset }

// token returns the scanner's token for the first of a run.
func (p *parser) token(run tokens) scan.Token { return p.tokens[index(run)] }

// join returns the text from the start of a to the end of b.
func join(a, b ast.Node) ast.At {
	return ast.At{Source: a.Span().Source, Start: a.Span().Start, End: b.Span().End}
}
