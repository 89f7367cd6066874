package interp

import (
	"context"
	"maps"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// program is a script that is ready to run in the session that prepared it.
type program struct {
	source   *diag.Source
	stmts    []ast.Stmt
	resolved *resolve.Result
	included map[string]bool
}

// prepare finds a script's faults, and changes nothing in the session.
func (s *Session) prepare(ctx context.Context, file *ast.File, options resolve.Options) (*program, error) {
	p := &program{source: file.Source, included: map[string]bool{host.Identity(file.Source.Name): true}}
	maps.Copy(p.included, s.included)
	if err := p.splice(ctx, s.host, file.Stmts); err != nil {
		return nil, err
	}
	// Pictures are bounded by the size of a script, so they are not held to the limit on work.
	limits := s.limits
	limits.Steps = 0
	m := vm.New(ctx, s.host, limits)
	options.Globals, options.Account = s.globals, &m.Account
	options.HasBoard = s.Board() != nil
	var err error
	if p.resolved, err = resolve.Resolve(p.stmts, options); err != nil && ctx.Err() != nil {
		return nil, stopped(ctx, file.Source)
	}
	return p, err
}

// parse is lang.Parse that gives up when ctx is done. The limits of a script bound the work left behind.
func parse(ctx context.Context, source *diag.Source) (*ast.File, error) {
	const quick = 16 << 10
	if len(source.Text) < quick {
		return lang.Parse(source)
	}
	var file *ast.File
	done := make(chan error, 1)
	go func() {
		var err error
		file, err = lang.Parse(source)
		done <- err
	}()
	select {
	case err := <-done:
		return file, err
	case <-ctx.Done():
		return nil, stopped(ctx, source)
	}
}

// stopped returns the error for a script whose context ended before it started.
func stopped(ctx context.Context, source *diag.Source) error {
	d := fault.At(diag.Span{Source: source}, ctx.Err())
	value.ExplainStop(ctx, d)
	return d
}

// splice adds statements to the program, with each file's own in place of its first include.
func (p *program) splice(ctx context.Context, h *host.Host, stmts []ast.Stmt) error {
	for _, stmt := range stmts {
		include, ok := stmt.(*ast.Include)
		if !ok {
			p.stmts = append(p.stmts, stmt)
			continue
		}
		path := host.Locate(include.Span().Source, include.File.Value)
		if p.included[host.Identity(path)] && h.Config().Files != nil {
			continue
		}
		p.included[host.Identity(path)] = true
		source, err := h.ReadSource(path, ScriptLimit)
		if err != nil {
			return fault.At(include.File.Span(), err)
		}
		file, err := parse(ctx, source)
		if err != nil {
			return err
		}
		if err := p.splice(ctx, h, withoutTests(file).Stmts); err != nil {
			return err
		}
	}
	return nil
}

// withoutTests returns a script without its test blocks and its exercise's header.
func withoutTests(file *ast.File) *ast.File {
	plain := &ast.File{Source: file.Source}
	for _, stmt := range file.Stmts {
		switch stmt.(type) {
		case *ast.Test, *ast.Exercise:
		default:
			plain.Stmts = append(plain.Stmts, stmt)
		}
	}
	return plain
}

// start adds a program's globals to the session, and runs its top level.
func (s *Session) start(ctx context.Context, p *program) (value.Value, error) {
	s.globals = p.resolved.Globals
	for _, global := range p.resolved.Added {
		initial := value.Unset()
		if global.Native != nil { // so that let sum = sum(xs) works
			initial = (&value.Function{Code: global.Native, Module: s.module}).Value()
		}
		s.module.Globals = append(s.module.Globals, initial)
	}
	m := vm.New(ctx, s.host, s.limits)
	result, err := run(m, compile.Script(p.source, p.stmts, p.resolved), s.module)
	if s.limits.Uncounted = m.Uncounted(); err == nil {
		s.included = p.included
	}
	return result, err
}
