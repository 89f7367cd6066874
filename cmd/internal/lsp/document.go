package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
)

// This file has the requests about a whole script: its outline, its layout and its colours.

var symbolKinds = map[ide.SymbolKind]protocol.SymbolKind{
	ide.VariableSymbol: protocol.SymbolKindVariable, ide.FunctionSymbol: protocol.SymbolKindFunction,
	ide.WorldSymbol: protocol.SymbolKindClass, ide.TestSymbol: protocol.SymbolKindEvent, ide.ExerciseSymbol: protocol.SymbolKindModule,
}

func (s *server) DocumentSymbol(ctx context.Context, params *protocol.DocumentSymbolParams) (protocol.DocumentSymbolResult, error) {
	f := s.workspace.open[params.TextDocument.URI]
	return protocol.DocumentSymbolSlice(f.symbols(f.analyzed(ctx).Outline())), nil
}

func (f *file) symbols(outline []ide.Symbol) []protocol.DocumentSymbol {
	symbols := make([]protocol.DocumentSymbol, len(outline))
	for i, symbol := range outline {
		symbols[i] = protocol.DocumentSymbol{
			Name: symbol.Name, Detail: &symbol.Detail, Kind: symbolKinds[symbol.Kind],
			Range: f.rangeOf(symbol.Span), SelectionRange: f.rangeOf(symbol.NameSpan), Children: f.symbols(symbol.Children),
		}
	}
	return symbols
}

func (s *server) Formatting(_ context.Context, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	f := s.workspace.open[params.TextDocument.URI]
	// A script that does not parse is left alone in silence: its errors show already, and this may be asked at each save.
	formatted, syntaxErrors := lang.Format(f.source)
	if syntaxErrors != nil || formatted == f.text {
		return []protocol.TextEdit{}, nil
	}
	if f.crlf {
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	return []protocol.TextEdit{{Range: f.rangeOf(diag.Span{End: len(f.text)}), NewText: formatted}}, nil
}

// coloured are the classes that get a colour. The legend has the protocol's name for each, in the same order.
var (
	coloured = []ide.Class{
		ide.Keyword, ide.Variable, ide.Parameter, ide.Function, ide.Field, ide.Kind, ide.Number, ide.String, ide.Move, ide.Picture, ide.Comment,
	}
	legend = protocol.SemanticTokensLegend{
		TokenTypes:     []string{"keyword", "variable", "parameter", "function", "property", "type", "number", "string", "enumMember", "regexp", "comment"},
		TokenModifiers: []string{"defaultLibrary"},
	}
)

func (s *server) SemanticTokensFull(ctx context.Context, params *protocol.SemanticTokensParams) (*protocol.SemanticTokens, error) {
	f := s.workspace.open[params.TextDocument.URI]
	data := []uint32{}
	var last protocol.Position
	for _, h := range f.analyzed(ctx).Highlights() {
		var modifiers uint32
		if h.Class == ide.Builtin {
			h.Class, modifiers = ide.Function, 1
		}
		index := slices.Index(coloured, h.Class)
		// Not every editor takes a token of several lines. Each is five numbers, its place counted from the one before.
		for line := range strings.Lines(f.text[h.Start:h.End]) {
			if length := text.UTF16Length(strings.TrimSuffix(line, "\n")); index >= 0 && length > 0 {
				at := f.position(h.Start)
				if at.Line != last.Line {
					last.Character = 0
				}
				data = append(data, at.Line-last.Line, at.Character-last.Character, uint32(length), uint32(index), modifiers)
				last = at
			}
			h.Start += len(line)
		}
	}
	return &protocol.SemanticTokens{Data: data}, nil
}
