package parse

import (
	"errors"
	"io"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/internal/scan"
)

// This file hands the scanner's tokens to participle, and leads from what that matched back to them and their places.

// grammar is built on first use.
var grammar = sync.OnceValue(func() *participle.Parser[line] {
	return participle.MustBuild[line](participle.Lexer(tokenTypes{}), participle.UseLookahead(0), statements())
})

// tokenTypes tells participle the names of the scanner's kinds and roles.
type tokenTypes struct{}

func (tokenTypes) Symbols() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{
		"EOF": lexer.EOF, "BoardKind": roleType(scan.BoardKind), "Thing": roleType(scan.Thing), "DirectedThing": roleType(scan.DirectedThing),
	}
	for name, kind := range map[string]scan.Kind{
		"Name": scan.Name, "Move": scan.Move, "Number": scan.Number, "String": scan.String,
		"Picture": scan.Picture, "Block": scan.Block, "Prefix": scan.Prefix, "Arithmetic": scan.Arithmetic,
		"Logical": scan.Logical, "Assign": scan.Assign, "Interpolation": scan.Interpolation,
		"FStringStart": scan.FStringStart, "FStringText": scan.FStringText, "FStringEnd": scan.FStringEnd,
	} {
		symbols[name] = lexer.TokenType(kind)
	}
	return symbols
}

// roleType numbers the roles after all kinds.
func roleType(role scan.Role) lexer.TokenType { return lexer.TokenType(role) << 8 }

// Lex is never called: the parser is handed one statement's tokens at a time.
func (tokenTypes) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

// terminal returns all that the grammar sees of a token.
func terminal(t scan.Token) (kind lexer.TokenType, value string) {
	if t.Role != 0 {
		return roleType(t.Role), ""
	}
	switch t.Kind {
	case scan.Keyword, scan.Word, scan.Logical, scan.Infix, scan.Assign, scan.Punct:
		value = t.Text // no other kind may match a quoted word of the grammar
	}
	return lexer.TokenType(t.Kind), value
}

// stream hands participle the tokens of one statement. A token's Pos.Offset is its index among them.
type stream struct {
	tokens []scan.Token
	next   int
}

func (s *stream) Next() (lexer.Token, error) {
	out := lexer.EOFToken(lexer.Position{Offset: s.next})
	if s.next < len(s.tokens) {
		out.Type, out.Value = terminal(s.tokens[s.next])
		s.next++
	}
	return out, nil
}

// match is the outcome of matching a statement's tokens to the grammar.
type match struct {
	*line     // nil if they are no statement
	reach int // the index of the first token that does not fit, or else their number
}

// matchGrammar runs participle on the tokens of one statement.
func matchGrammar(statement []scan.Token) match {
	tokens, _ := lexer.Upgrade(&stream{tokens: statement}) // a stream never fails
	matched, err := grammar().ParseFromLexer(tokens)
	if err != nil {
		return match{reach: tokens.Peek().Pos.Offset}
	}
	return match{matched, len(statement)}
}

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
