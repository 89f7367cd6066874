package lsp

import (
	"context"
	"slices"
	"strings"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/ide"
)

// This file follows the editor's changes, and tells it the problems.

// settleTime is how long after a change the problems are looked for, so that a burst of changes is analysed once.
const settleTime = 5 * time.Millisecond

func (s *server) changed() error {
	s.workspace.forgetIncludes()
	s.publisher.Reset(settleTime)
	return nil
}

func (s *server) DidOpen(ctx context.Context, params *protocol.DidOpenTextDocumentParams) error {
	s.workspace.set(ctx, params.TextDocument.URI, params.TextDocument.Version, params.TextDocument.Text)
	return s.changed()
}

func (s *server) DidChange(ctx context.Context, params *protocol.DidChangeTextDocumentParams) error {
	for _, change := range params.ContentChanges {
		if whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument); ok { // as the capabilities ask
			s.workspace.set(ctx, params.TextDocument.URI, params.TextDocument.Version, whole.Text)
		}
	}
	return s.changed()
}

func (s *server) DidClose(ctx context.Context, params *protocol.DidCloseTextDocumentParams) error {
	delete(s.workspace.open, params.TextDocument.URI)
	_ = s.changed()
	return s.client.PublishDiagnostics(ctx, &protocol.PublishDiagnosticsParams{URI: params.TextDocument.URI, Diagnostics: []protocol.Diagnostic{}})
}

func (s *server) DidSave(context.Context, *protocol.DidSaveTextDocumentParams) error {
	return s.changed()
}

func (s *server) DidChangeWatchedFiles(context.Context, *protocol.DidChangeWatchedFilesParams) error {
	return s.changed()
}

// publish sends the problems of each open file that may have others than the editor knows.
func (s *server) publish(ctx context.Context) error {
	for address, f := range s.workspace.open {
		if f.reported {
			continue
		}
		f.reported = true
		list := []protocol.Diagnostic{}
		for _, p := range f.analyzed(ctx).Problems() {
			list = append(list, s.diagnostic(f, p))
		}
		params := &protocol.PublishDiagnosticsParams{URI: address, Version: protocol.NewOptional(f.version), Diagnostics: list}
		if err := s.client.PublishDiagnostics(ctx, params); err != nil {
			return err
		}
	}
	return nil
}

func (s *server) diagnostic(f *file, p ide.Problem) protocol.Diagnostic {
	words := p.Words()
	if !words.Hint.IsZero() {
		words.Hint = msg.Join(" ", msg.New("hint:"), words.Hint)
	}
	message := msg.Lines(words.Message, words.Detail, words.Hint).In(s.workspace.language)
	d := protocol.Diagnostic{
		Range: f.rangeOf(p.Span), Severity: protocol.DiagnosticSeverityError,
		Source: protocol.NewOptional("grid"), Message: protocol.String(strings.ToValidUTF8(message, "\uFFFD")),
	}
	if p.Code != "" {
		d.Code = protocol.String(p.Code)
	}
	if p.Warning {
		d.Severity = protocol.DiagnosticSeverityWarning
	}
	if p.Origin.Source != nil {
		d.RelatedInformation = []protocol.DiagnosticRelatedInformation{{
			Location: s.workspace.locator()(p.Origin), Message: msg.New("it is here").In(s.workspace.language),
		}}
	}
	return d
}

func (s *server) CodeAction(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	f := s.workspace.open[params.TextDocument.URI]
	if only := params.Context.Only; len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return nil, nil // an editor that asks for other kinds may apply whatever it gets, as on saving
	}
	var actions []protocol.CommandOrCodeAction
	for _, p := range f.analyzed(ctx).Problems() {
		// The cursor need only be on the problem's line.
		if at := f.rangeOf(p.Span); at.End.Line < params.Range.Start.Line || at.Start.Line > params.Range.End.Line {
			continue
		}
		for i, fix := range f.analyzed(ctx).Fixes(ctx, p) {
			edits := []protocol.TextEdit{{Range: f.rangeOf(fix.Span), NewText: fix.Text}}
			actions = append(actions, &protocol.CodeAction{
				Title: fix.Title, Kind: new(protocol.CodeActionKindQuickFix), IsPreferred: new(i == 0),
				Diagnostics: []protocol.Diagnostic{s.diagnostic(f, p)},
				Edit:        &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{params.TextDocument.URI: edits}},
			})
		}
	}
	return actions, nil
}
