package interp

import (
	"context"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

// Analysis is all that can be known of a script without running it.
type Analysis struct {
	File *ast.File // partial if there are SyntaxErrors
	// Names holds the bindings of the script, of what it includes, and of an exercise's starter and model.
	Names *resolve.Result
	// Includes gives the text of each file that an include has read, however deep.
	Includes map[*ast.Include]*diag.Source
	// Predeclared are the names that it may use without declaring them.
	Predeclared *resolve.Predeclared

	SyntaxErrors diag.List
	Errors       diag.List // all the others; after a syntax error, only those of the parts that parse
	Warnings     diag.List // what runs, but is surely not meant
}

// Err returns the syntax errors or, if there are none, the others. It is nil for a sound script.
func (a *Analysis) Err() error {
	switch {
	case len(a.SyntaxErrors) > 0:
		return a.SyntaxErrors
	case len(a.Errors) > 0:
		return a.Errors
	}
	return nil
}

// Check reports all that can be known to be wrong without running. Warnings are no part of that.
func (s *Session) Check(source *diag.Source) error {
	return s.Analyze(context.Background(), source).Err()
}

// Analyze makes what it can of a script as the session's next input, whatever
// is wrong with it or with what it includes. It changes nothing in the session.
func (s *Session) Analyze(ctx context.Context, source *diag.Source) *Analysis {
	file, syntaxErrors := lang.ParsePartial(source)
	a := &Analysis{File: file, Predeclared: predeclared(), SyntaxErrors: syntaxErrors}
	lint := len(a.SyntaxErrors) == 0
	submitted := interfaceOf(file, nil)
	p := s.resolve(ctx, file, resolve.Options{Submitted: submitted, Lint: lint})
	a.Names, a.Includes = p.resolved.Result, p.sources
	if header := file.Header(); header != nil {
		options, err := submissionOptions(header, p.stmts)
		a.Errors, options.Lint = diag.All(err), lint
		shared := resolve.Globals{}
		maps.Copy(shared, submitted)
		for _, function := range header.Provided() {
			shared[function.Name.Text] = resolve.Missing
		}
		for _, block := range []*ast.Block{header.Starter, header.Model} {
			if block == nil {
				continue
			}
			options, script := options, &ast.File{Source: source, Stmts: block.Stmts}
			if block == header.Starter {
				options.Required = nil // what is required is the learner's to add
			} else {
				a.Errors = append(a.Errors, diag.All(checkLimit(file, script))...)
			}
			part := s.sandbox(header).resolve(ctx, script, options)
			a.Names.Merge(part.resolved.Result, shared)
			a.add(part)
		}
	}
	a.add(p)
	return a
}

func (a *Analysis) add(p *program) {
	a.Errors = slices.Concat(a.Errors, p.includeErrors, p.errors)
	a.Warnings = append(a.Warnings, p.resolved.Warnings...)
}
