package parse

import (
	"errors"
	"io"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/gridlang/gridlang/lang/internal/scan"
)

// compiled holds the grammar, built on first use.
var compiled struct {
	sync.Once
	*participle.Parser[line]
}

func grammar() *participle.Parser[line] {
	compiled.Do(func() {
		compiled.Parser = participle.MustBuild[line](participle.Lexer(kinds{}), participle.UseLookahead(0), statements())
	})
	return compiled.Parser
}

// kinds tells participle the names of the scanner's kinds and roles.
type kinds struct{}

func (kinds) Symbols() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for name, kind := range map[string]scan.Kind{
		"Name": scan.Name, "Move": scan.Move, "Number": scan.Number, "String": scan.String,
		"Picture": scan.Picture, "Block": scan.Block, "Prefix": scan.Prefix, "Arithmetic": scan.Arithmetic,
		"Logical": scan.Logical, "Assign": scan.Assign,
	} {
		symbols[name] = lexer.TokenType(kind)
	}
	for name, role := range map[string]scan.Role{"World": scan.World, "Thing": scan.Thing, "Facer": scan.Facer} {
		symbols[name] = roleType(role)
	}
	return symbols
}

// roleType numbers the roles after all kinds.
func roleType(role scan.Role) lexer.TokenType { return lexer.TokenType(role) << 8 }

// Lex is never called: the parser is handed one statement's tokens at a time.
func (kinds) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

// feed hands participle the tokens from next up to end, a block as one token.
// A token's Pos.Offset is its index among the script's tokens.
type feed struct {
	tokens    []scan.Token
	next, end int
}

func (f *feed) Next() (lexer.Token, error) {
	out := lexer.EOFToken(lexer.Position{Offset: f.next})
	if f.next == f.end {
		return out, nil
	}
	t := f.tokens[f.next]
	if out.Type = lexer.TokenType(t.Kind); t.Role != 0 {
		out.Type = roleType(t.Role)
	}
	switch t.Kind {
	case scan.Block:
		f.next = t.Match
	case scan.Keyword, scan.Word, scan.Logical, scan.Assign, scan.Punct:
		out.Value = t.Text // no other kind may match a quoted word of the grammar
	}
	f.next++
	return out, nil
}

// match matches the tokens from start up to end as one statement. If they are
// none, it returns nil and the index of the first token that does not fit.
func match(all []scan.Token, start, end int) (*line, int) {
	stream, _ := lexer.Upgrade(&feed{all, start, end}) // a feed never fails
	matched, err := grammar().ParseFromLexer(stream)
	if err != nil {
		return nil, stream.Peek().Pos.Offset
	}
	return matched, end
}
