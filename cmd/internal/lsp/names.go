package lsp

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/gridlang/gridlang/internal/msg"
)

// This file has the requests about one name: where it is declared and used, and giving it another.

func (s *server) Definition(ctx context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	f := s.workspace.open[params.TextDocument.URI]
	locations, locate := protocol.LocationSlice{}, s.workspace.locator()
	for _, span := range f.analyzed(ctx).Definitions(f.offset(params.Position)) {
		locations = append(locations, locate(span))
	}
	return locations, nil
}

func (s *server) References(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	f := s.workspace.open[params.TextDocument.URI]
	var locations []protocol.Location
	locate := s.workspace.locator()
	for _, r := range f.analyzed(ctx).References(ctx, f.offset(params.Position), s.workspace.neighbours(f)) {
		if !r.Declares || params.Context.IncludeDeclaration {
			locations = append(locations, locate(r.Span))
		}
	}
	return locations, nil
}

func (s *server) DocumentHighlight(ctx context.Context, params *protocol.DocumentHighlightParams) ([]protocol.DocumentHighlight, error) {
	f := s.workspace.open[params.TextDocument.URI]
	var highlights []protocol.DocumentHighlight
	for _, r := range f.analyzed(ctx).References(ctx, f.offset(params.Position), nil) {
		if r.Source == f.source {
			highlights = append(highlights, protocol.DocumentHighlight{Range: f.rangeOf(r.Span), Kind: protocol.DocumentHighlightKindText})
		}
	}
	return highlights, nil
}

// refusal is the error that an editor shows to its user as it is.
func (s *server) refusal(err error) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), msg.Of(err).In(s.workspace.language))
}

func (s *server) PrepareRename(ctx context.Context, params *protocol.PrepareRenameParams) (protocol.PrepareRenameResult, error) {
	f := s.workspace.open[params.TextDocument.URI]
	span, err := f.analyzed(ctx).Renameable(f.offset(params.Position))
	if err != nil {
		return nil, s.refusal(err)
	}
	return new(f.rangeOf(span)), nil
}

func (s *server) Rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	f := s.workspace.open[params.TextDocument.URI]
	f.document = nil // an included file may have changed on the disk, and edits must fit it as it is
	edits, err := f.analyzed(ctx).Rename(ctx, f.offset(params.Position), params.NewName, s.workspace.neighbours(f))
	if err != nil {
		return nil, s.refusal(err)
	}
	changes, locate := map[uri.URI][]protocol.TextEdit{}, s.workspace.locator()
	for _, e := range edits {
		at := locate(e.Span)
		changes[at.URI] = append(changes[at.URI], protocol.TextEdit{Range: at.Range, NewText: e.Text})
	}
	return &protocol.WorkspaceEdit{Changes: changes}, nil
}
