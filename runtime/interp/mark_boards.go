package interp

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
)

// mostAttempts is how many of a test's attempts are shown.
const mostAttempts = 12

// Attempt is where a submission ended on one of a test's boards.
type Attempt struct {
	Frame  scene.Frame
	Passed bool // the test got past it
}

// madeAttempt is an attempt of the test that is running, or ran last.
type madeAttempt struct {
	site   diag.Span // in the test's own body
	module *value.Module
	walk   *run.Walk
}

// attemptsOf returns the attempts of a test that has just failed. A test ends at its first failure,
// so to reach its later boards it is run again without the statement that failed. No mark depends on those runs.
func (k *marker) attemptsOf(ctx context.Context, test *ast.Test, result TestResult) (attempts []Attempt) {
	seen := 0 // the offset up to which the test's attempts are in hand
	for range mostAttempts {
		fresh := slices.DeleteFunc(k.attempts, func(made madeAttempt) bool { return made.site.Start < seen })
		for i, made := range fresh {
			attempts = append(attempts, Attempt{frameWithWalk(made.module, made.walk), i < len(fresh)-1 || result.Passed()})
		}
		if result.Err == nil || len(attempts) == 0 || len(attempts) >= mostAttempts || ctx.Err() != nil {
			break
		}
		d := diag.From(result.Err)
		site := d.Span
		if len(d.Calls) > 0 {
			site = d.Calls[len(d.Calls)-1].Site
		}
		failed := slices.IndexFunc(test.Body.Stmts, func(stmt ast.Stmt) bool {
			return stmt.Span().Source == site.Source && stmt.Span().Start <= site.Start && site.Start < stmt.Span().End
		})
		if failed < 0 || failed == len(test.Body.Stmts)-1 {
			break
		} else if _, declares := test.Body.Stmts[failed].(*ast.Let); declares { // the rest cannot do without it
			break
		}
		seen = test.Body.Stmts[failed].Span().End
		body := &ast.Block{At: test.Body.At, Stmts: slices.Delete(slices.Clone(test.Body.Stmts), failed, failed+1)}
		k.tests.resolved.Locals[body] = k.tests.resolved.Locals[test.Body]
		test = &ast.Test{Name: test.Name, Body: body}
		result = k.teacher.runTest(ctx, test, k.tests.resolved, k)
	}
	return attempts[:min(len(attempts), mostAttempts)]
}
