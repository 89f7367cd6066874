package interp

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	shipped "github.com/gridlang/gridlang/scripts/worlds"
)

// program is a script that is ready to run in the session that prepared it, unless it has errors.
type program struct {
	source   *diag.Source
	stmts    []ast.Stmt // with those of included files in place of each include
	resolved *compile.Unit
	included map[string]bool
	sources  map[*ast.Include]*diag.Source // of the includes that were read

	// includeErrors are those of files that could not be read or do not parse.
	includeErrors diag.List
	errors        diag.List // all the others
}

// prepare finds the errors that stop a script from starting, and changes nothing in the session.
func (s *Session) prepare(ctx context.Context, file *ast.File, options resolve.Options) (*program, error) {
	p := s.resolve(ctx, file, options)
	switch {
	case len(p.includeErrors)+len(p.errors) == 0:
		return p, nil
	case ctx.Err() != nil:
		return nil, stopped(ctx, file.Source)
	case len(p.includeErrors) > 0:
		return nil, p.includeErrors
	}
	return nil, p.errors
}

// resolve makes what it can of a script, whatever is wrong with it. It fills in those options that the session knows.
func (s *Session) resolve(ctx context.Context, file *ast.File, options resolve.Options) *program {
	p := s.splice(ctx, file)
	if len(p.includeErrors) > 0 {
		options.Incomplete, options.Lint = true, false
	}
	options.Predeclared, options.Globals = predeclared(), s.globals
	for _, kind := range worlds.Of(s.module) {
		if kind.IsDeclared() {
			options.Worlds = append(options.Worlds, kind.Name)
		}
	}
	options.Provided = s.declared.provided
	options.HasBoard = options.HasBoard || s.Board() != nil || s.declared.hasBoard
	options.Withheld = slices.Concat(options.Withheld, s.declared.withheld)
	options.ExerciseWorlds = slices.Concat(options.ExerciseWorlds, s.declared.worlds)
	whole := &ast.File{Source: file.Source, Stmts: p.stmts}
	p.resolved = &compile.Unit{Result: resolve.Resolve(whole, options), Pictures: map[*ast.Grid]value.Value{}}

	// Pictures are bounded by the size of a script, so they are not held to the limit on work.
	limits := s.limits
	limits.Steps = 0
	checker := literals{unit: p.resolved, account: &run.New(ctx, s.host, limits).Account, lint: options.Lint}
	checker.walk(whole)
	p.errors = slices.Concat(p.resolved.Errors, checker.errors)
	resolve.Sort(p.errors)
	p.errors = p.errors[:min(len(p.errors), resolve.MaxErrors)]
	return p
}

// splice returns a program that is not yet resolved, with the statements of the included files in their places.
func (s *Session) splice(ctx context.Context, file *ast.File) *program {
	p := &program{source: file.Source, included: map[string]bool{safefile.Absolute(file.Source.Name): true}, sources: map[*ast.Include]*diag.Source{}}
	maps.Copy(p.included, s.included)
	p.splice(ctx, s.host, file.Stmts)
	return p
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
func (p *program) splice(ctx context.Context, h *host.Host, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		if header, ok := stmt.(*ast.Exercise); ok {
			for _, function := range header.Provided() {
				p.stmts = append(p.stmts, function)
			}
		}
		include, ok := stmt.(*ast.Include)
		if !ok {
			p.stmts = append(p.stmts, stmt)
		} else if len(p.includeErrors) < resolve.MaxErrors {
			p.includeErrors = append(p.includeErrors, diag.All(p.include(ctx, h, include))...)
		}
	}
}

func (p *program) include(ctx context.Context, h *host.Host, include *ast.Include) error {
	path := host.Locate(include.Span().Source, include.File.Value)
	if p.included[safefile.Absolute(path)] && h.Config().Files != nil {
		return nil
	}
	p.included[safefile.Absolute(path)] = true
	source, err := h.ReadSource(path, ScriptLimit)
	if err != nil {
		return fault.At(include.File.Span(), err)
	}
	p.sources[include] = source
	file, err := parse(ctx, source)
	if _, isSyntax := errors.AsType[diag.List](err); isSyntax {
		file, _ = lang.ParsePartial(source) // it will not run, but an editor still needs its names
	}
	if file != nil {
		p.splice(ctx, h, withoutTests(file).Stmts)
	}
	return err
}

// withoutTests returns a script without its test blocks and its exercise's header.
func withoutTests(file *ast.File) *ast.File {
	return &ast.File{Source: file.Source, Stmts: slices.DeleteFunc(slices.Clone(file.Stmts), func(stmt ast.Stmt) bool {
		_, isTest := stmt.(*ast.Test)
		_, isHeader := stmt.(*ast.Exercise)
		return isTest || isHeader
	})}
}

// declare adds a program's globals to the session.
func (s *Session) declare(p *program) {
	s.globals, s.module.Names = p.resolved.Globals, p.resolved.Globals
	s.module.OwnWorlds = slices.DeleteFunc(slices.Clone(shipped.Names()), func(name string) bool { return !slices.Contains(p.resolved.Worlds, name) })
	for _, global := range p.resolved.Added {
		initial := value.Unset()
		if global.Builtin != nil { // so that let sum = sum(xs) works
			initial = (&value.Function{Code: builtin.Lookup(global.Name), Module: s.module}).Value()
		}
		s.module.Globals = append(s.module.Globals, initial)
	}
}

// start runs a program's top level.
func (s *Session) start(ctx context.Context, p *program) (value.Value, error) {
	s.declare(p)
	r := run.New(ctx, s.host, s.limits)
	result, err := execute(r, compile.Script(p.source, p.stmts, p.resolved), s.module)
	s.showNearby(r, err, s.module.Submission != nil)
	if s.limits.Uncounted = r.Uncounted(); err == nil {
		s.included = p.included
	}
	return result, err
}
