// Package lsp is the language server. It holds the protocol and nothing else:
// all that it says of a script comes from package ide, and it never runs one.
package lsp

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/gridlang/gridlang/internal/msg"
)

// ErrNoShutdown is the result of a client that asks the server to exit without shutting it down first.
var ErrNoShutdown = errors.New("the editor asked for exit before shutdown")

// serverNotInitialized is the protocol's code for a request that comes before initialize.
const serverNotInitialized jsonrpc2.Code = -32002

// server answers one client. Messages are handled one at a time, in their order.
type server struct {
	protocol.UnimplementedServer
	version string
	locale  string
	client  protocol.Client
	log     *log.Logger
	end     context.CancelCauseFunc // ends Serve, which returns the cause unless it is io.EOF

	mu          sync.Mutex // held while a message is handled, and while problems are published
	workspace   workspace
	publisher   *time.Timer
	initialized bool
	shutDown    bool
}

// Serve speaks the protocol on in and out until the client exits or closes in. Faults of its own go to errs.
// It speaks the language of locale or, if that is "", of the client's.
func Serve(ctx context.Context, in io.Reader, out, errs io.Writer, version, locale string) error {
	// protocol.NewServer would handle messages concurrently, and so could apply edits out of order.
	conn := jsonrpc2.NewConn(newStream(in, out), jsonrpc2.WithCodec(codec{}))
	serving, end := context.WithCancelCause(ctx)
	defer end(nil)
	s := &server{
		version: version, locale: locale, client: protocol.ClientDispatcher(conn), log: log.New(errs, "grid lsp: ", 0),
		end: end, workspace: workspace{open: map[uri.URI]*file{}},
	}
	s.publisher = time.AfterFunc(time.Hour, func() { _ = s.guarded("publishing problems", func() error { return s.publish(ctx) }) })
	defer s.publisher.Stop()
	conn.Go(ctx, s.handler())
	select {
	case <-serving.Done():
	case <-conn.Done():
	}
	if cause := context.Cause(serving); !errors.Is(cause, io.EOF) {
		return cause
	}
	return nil
}

func (s *server) handler() jsonrpc2.Handler {
	dispatch := protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		err = s.guarded(request.Method(), func() (err error) {
			switch method := request.Method(); {
			case method == protocol.MethodExit:
			case s.shutDown:
				return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
			case s.initialized && method == protocol.MethodInitialize:
				return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been initialized already")
			case !s.initialized && method != protocol.MethodInitialize:
				return jsonrpc2.NewError(serverNotInitialized, "the server has not been initialized")
			case request.IsCall() && strings.HasPrefix(method, "textDocument/"): // so that no method need ask whether its file is open
				var params protocol.DocumentSymbolParams // which names a file, as all these do, and no more
				if protocol.Unmarshal(request.Params(), &params) != nil || s.workspace.open[params.TextDocument.URI] == nil {
					return jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s is not open", params.TextDocument.URI)
				}
			}
			result, err = dispatch(ctx, request)
			return err
		})
		if !request.IsCall() {
			return nil, nil // nobody awaits an answer, and an error would close the connection
		}
		return result, err
	}
}

// guarded does a job with the server to itself. A panic fails that job alone.
func (s *server) guarded(name string, job func() error) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Printf("%s: %v\n%s", name, cause, debug.Stack())
			err = jsonrpc2.Errorf(jsonrpc2.InternalError, "grid itself has a fault here: %v", cause)
		}
	}()
	return job()
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	folders, _ := params.WorkspaceFolders.Get()
	for _, folder := range folders {
		s.workspace.folders = append(s.workspace.folders, pathOf(folder.URI))
	}
	if root := params.RootURI; len(folders) == 0 && root != nil { //nolint:staticcheck // clients without workspace folders send only this
		s.workspace.folders = []string{pathOf(*root)}
	}
	s.workspace.language, _ = msg.Named(cmp.Or(s.locale, *cmp.Or(params.Locale, new(""))))
	s.initialized = true
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "grid", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:           &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: yes},
			CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: []string{"."}},
			SignatureHelpProvider:      &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ","}},
			CodeActionProvider:         &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}},
			HoverProvider:              yes,
			DefinitionProvider:         yes,
			ReferencesProvider:         yes,
			DocumentHighlightProvider:  yes,
			DocumentSymbolProvider:     yes,
			DocumentFormattingProvider: yes,
			RenameProvider:             &protocol.RenameOptions{PrepareProvider: new(true)},
			SemanticTokensProvider:     &protocol.SemanticTokensOptions{Legend: legend, Full: yes},
		},
	}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.shutDown = true
	s.publisher.Stop()
	return nil
}

func (s *server) Exit(context.Context) error {
	if s.shutDown {
		s.end(io.EOF)
	} else {
		s.end(ErrNoShutdown)
	}
	return nil
}

// codec encodes messages as the protocol's types need.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
