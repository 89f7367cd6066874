package lsp

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
)

// This file has the help that comes while typing: completion, hover and signatures.

var completionKinds = map[ide.Class]protocol.CompletionItemKind{
	ide.Keyword: protocol.CompletionItemKindKeyword, ide.Variable: protocol.CompletionItemKindVariable,
	ide.Function: protocol.CompletionItemKindFunction, ide.Builtin: protocol.CompletionItemKindFunction,
	ide.Field: protocol.CompletionItemKindField, ide.Kind: protocol.CompletionItemKindClass,
	ide.Move: protocol.CompletionItemKindConstant, ide.String: protocol.CompletionItemKindFile,
}

func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	f := s.workspace.open[params.TextDocument.URI]
	offset := f.offset(params.Position)
	typed, choices := f.context.CompleteAt(ctx, f.source, offset)
	// Which words are offered depends on what is typed, so the editor must ask again after each letter.
	list := &protocol.CompletionList{IsIncomplete: true, Items: []protocol.CompletionItem{}}
	replaced := f.rangeOf(diag.Span{Start: offset - len(typed), End: offset})
	for i, choice := range choices {
		if choice.Class == ide.String && params.Context.TriggerKind == protocol.CompletionTriggerKindTriggerCharacter {
			continue // "." is far more often an empty cell than the start of a hidden file's name
		}
		list.Items = append(list.Items, protocol.CompletionItem{
			Label: choice.Text, Kind: completionKinds[choice.Class], Detail: protocol.NewOptional(choice.Usage),
			Documentation: protocol.String(strings.ToValidUTF8(choice.Help, "\uFFFD")),
			SortText:      protocol.NewOptional(fmt.Sprintf("%05d", i)),
			TextEdit:      &protocol.TextEdit{Range: replaced, NewText: choice.Text},
		})
	}
	return list, nil
}

func (s *server) Hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	f := s.workspace.open[params.TextDocument.URI]
	help, ok := f.analyzed(ctx).Hover(f.offset(params.Position))
	if !ok {
		return nil, nil
	}
	return &protocol.Hover{
		Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: markdown(help)},
		Range:    new(f.rangeOf(help.Span)),
	}, nil
}

var (
	markdownMarks = regexp.MustCompile("[[:punct:]]")
	backquotes    = regexp.MustCompile("`+")
)

// markdown writes help so that nothing from the script can be taken as markup.
func markdown(help ide.Help) string {
	var paragraphs []string
	code := func(language, text string) {
		fence := "```"
		for _, run := range backquotes.FindAllString(text, -1) {
			fence = max(fence, run+"`")
		}
		if text != "" {
			paragraphs = append(paragraphs, fence+language+"\n"+strings.TrimSuffix(text, "\n")+"\n"+fence)
		}
	}
	code("grid", help.Code)
	if help.Summary != "" {
		paragraphs = append(paragraphs, help.Summary)
	}
	for _, paragraph := range help.Details {
		if paragraph.LaidOut {
			code("text", paragraph.Text)
		} else {
			paragraphs = append(paragraphs, paragraph.Text)
		}
	}
	if help.Comment != "" {
		paragraphs = append(paragraphs, markdownMarks.ReplaceAllString(help.Comment, `\$0`))
	}
	code("grid", help.Example)
	code("text", help.Output)
	return strings.ToValidUTF8(strings.Join(paragraphs, "\n\n"), "\uFFFD")
}

func (s *server) SignatureHelp(ctx context.Context, params *protocol.SignatureHelpParams) (*protocol.SignatureHelp, error) {
	f := s.workspace.open[params.TextDocument.URI]
	call, ok := f.analyzed(ctx).CallAt(f.offset(params.Position))
	if !ok {
		return nil, nil
	}
	help := &protocol.SignatureHelp{
		ActiveSignature: new(uint32(call.Best)), ActiveParameter: protocol.NewNullable(uint32(call.Signatures[call.Best].Active)),
	}
	for _, signature := range call.Signatures {
		info := protocol.SignatureInformation{
			Label: signature.Label, Documentation: protocol.String(strings.ToValidUTF8(call.Summary, "\uFFFD")),
			ActiveParameter: protocol.NewNullable(uint32(signature.Active)),
		}
		for _, param := range signature.Params {
			at := protocol.ParameterInformationLabelTuple{uint32(text.UTF16Length(signature.Label[:param[0]])), uint32(text.UTF16Length(signature.Label[:param[1]]))}
			info.Parameters = append(info.Parameters, protocol.ParameterInformation{Label: at})
		}
		help.Signatures = append(help.Signatures, info)
	}
	return help, nil
}
