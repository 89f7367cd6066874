package interp

import (
	"context"
	"errors"
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/resolve"
)

// Check reports all that can be known to be wrong without running.
func (s *Session) Check(source *diag.Source) error {
	file, err := lang.Parse(source)
	if err != nil {
		return err
	}
	ctx := context.Background()
	_, err = s.prepare(ctx, file, resolve.Options{Submitted: interfaceOf(file, nil), Thorough: true})
	header := headerOf(file)
	if header == nil {
		return err
	}
	forbidden, badWord := forbiddenBy(header)
	faults := []error{badWord}
	for _, block := range []*ast.Block{header.Starter, header.Model} {
		if block != nil {
			script := &ast.File{Source: source, Stmts: block.Stmts}
			_, err := s.sandbox(header).prepare(ctx, script, resolve.Options{Forbidden: forbidden, Thorough: true})
			faults = append(faults, err)
		}
	}
	return joined(append(faults, err))
}

// joined returns the diagnostics of several errors as one list, or nil if there are none.
func joined(faults []error) error {
	var all diag.List
	for _, err := range faults {
		if list, ok := errors.AsType[diag.List](err); ok {
			all = append(all, list...)
		} else if err != nil {
			all = append(all, fault.At(diag.Span{}, err))
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all
}

// forbiddenBy returns the words that an exercise forbids, and an error if one of them means nothing.
func forbiddenBy(header *ast.Exercise) (map[string]bool, error) {
	known := slices.Concat(manual.Names(manual.Statement), manual.Names(manual.Function), manual.Names(manual.Field))
	forbidden := map[string]bool{}
	for _, word := range header.Forbid {
		if !slices.Contains(known, word.Text) {
			hint := "grid doc lists them"
			if near, ok := spell.Nearest(word.Text, known); ok {
				hint = "did you mean " + near + "?"
			}
			return forbidden, fault.At(word.Span(),
				fault.Hinted(hint, "cannot forbid %s: it is no statement, built-in function or field", word.Text))
		}
		forbidden[word.Text] = true
	}
	if forbidden["step"] {
		forbidden["collisions"] = true
	}
	return forbidden, nil
}
