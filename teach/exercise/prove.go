package exercise

import (
	"context"
	"errors"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Check reports all that can be known to be wrong without running.
func (e *Exercise) Check(options Options) error {
	if len(e.Tests) == 0 {
		return diag.New(e.header.Title.Span(), "this exercise has no tests").WithHint(`add a block such as test "name" { expect ... } below the header`)
	}
	return interp.New(options.config()).Check(e.file.Source)
}

// Proof is how an exercise's own two answers did. It is sound if the model
// passed every test and the starter did not.
type Proof struct{ Model, Starter Result }

// Prove marks the model and the starter. The results hide nothing.
func (e *Exercise) Prove(ctx context.Context, options Options) (proof Proof, err error) {
	if err := e.Check(options); err != nil {
		return proof, err
	}
	if e.header.Model == nil {
		return proof, diag.New(e.header.Title.Span(), "this exercise has no model, so nothing shows that its tests can be passed").
			WithHint("to check an answer against a handout, run: grid grade %s ANSWER.grid", e.file.Source.Name)
	}
	options.ShowHidden = true
	if proof.Model, err = e.mark(ctx, e.asScript(e.header.Model), options); err == nil {
		proof.Starter, err = e.mark(ctx, e.asScript(e.header.Starter), options)
	}
	return proof, err
}

// TryModel marks the model, if there is one, to find a fault of the exercise
// before a class is blamed for it. A model that cannot run is an error. One that
// fails a test, as it may on the boards of an untried seed, is a warning.
func (e *Exercise) TryModel(ctx context.Context, options Options) (warnings diag.List, err error) {
	if e.header.Model == nil {
		return nil, nil
	}
	result, err := e.mark(ctx, e.asScript(e.header.Model), options)
	if err != nil || result.Fault != nil {
		return nil, errors.Join(err, result.Fault)
	}
	measured := map[string]bool{}
	for i, test := range result.Tests {
		for _, measure := range test.Measures {
			if measured[measure.Name] {
				warnings = append(warnings, diag.Warn(e.Tests[i].Name.Span(),
					"an earlier test measures %q too, so a report has the figure of whichever last got that far", measure.Name).
					WithHint("give each test's figure a name of its own"))
			}
			measured[measure.Name] = true
		}
		if !test.Passed() {
			warnings = append(warnings, diag.Warn(e.Tests[i].Name.Span(), "the model itself fails this test, so its marks may be unfair").
				WithHint("grid test, with the same seed and limits, shows why"))
		}
	}
	return warnings, nil
}

func (e *Exercise) asScript(block *ast.Block) *ast.File {
	file := &ast.File{Source: e.file.Source}
	if block != nil {
		file.Stmts = block.Stmts
	}
	return file
}
