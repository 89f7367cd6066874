package interp

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// defaultBudget is the work that each test of an exercise may take unless its header says otherwise.
const defaultBudget = 10_000_000

// Marking is how a submission did in an exercise's tests.
type Marking struct {
	// Fault is why the tests could not start. Every test has then failed with it.
	Fault error
	Tests []TestResult
}

// Mark runs an exercise's tests on a submission, under the exercise's budget and
// forbid. The error is an interruption, or a fault of the exercise itself.
//
// The submission and the exercise each get a session of their own; only the
// exercise's module can see the other's.
func (s *Session) Mark(ctx context.Context, exercise, submission *ast.File) (Marking, error) {
	header := headerOf(exercise)
	if header == nil {
		header = new(ast.Exercise)
	}
	options, err := submissionOptions(header, exercise.Stmts)
	if err != nil {
		return Marking{}, err
	}
	learner := s.sandbox(header)
	submitted, failure := learner.prepare(ctx, withoutTests(submission), options)
	if failure == nil {
		_, failure = learner.start(ctx, submitted)
	}

	config := s.config
	teacher := New(Config{Files: config.Files, Seed: config.Seed})
	teacher.limits, teacher.module.Submission = learner.limits, learner.module
	tests, err := teacher.prepare(ctx, exercise, resolve.Options{Submitted: interfaceOf(exercise, learner.globals)})
	if err != nil {
		return Marking{}, err
	}
	if failure == nil {
		board := learner.module.Globals[value.BoardSlot]
		teacher.module.Globals[value.BoardSlot] = board
		_, failure = teacher.start(ctx, tests)
		teacher.module.Globals[value.BoardSlot] = board
	}
	switch {
	case failure == nil:
		results, err := teacher.runTests(ctx, tests)
		return Marking{Tests: results}, err
	case ctx.Err() != nil:
		return Marking{}, failure
	}
	var results []TestResult
	for _, test := range testsOf(tests.stmts) {
		results = append(results, resultOf(test, failure))
	}
	return Marking{Fault: failure, Tests: results}, nil
}

// sandbox returns a session for a submission to the exercise.
func (s *Session) sandbox(header *ast.Exercise) *Session {
	config := s.config
	box := New(Config{Events: config.Events, Seed: config.Seed, MaxSteps: config.MaxSteps, MaxMemory: config.MaxMemory})
	box.module.Rules = value.Rules{
		Sandboxed:  true,
		NoStepping: slices.ContainsFunc(header.Forbid, func(word ast.Word) bool { return word.Text == "step" }),
	}
	if config.MaxSteps == 0 {
		box.limits.Steps = defaultBudget
		if header.Budget != nil {
			box.limits.Steps = max(header.Budget.Value, 1)
		}
		box.limits.StepsName = fmt.Sprintf("the exercise's budget of %d steps", box.limits.Steps)
	}
	return box
}

func headerOf(file *ast.File) *ast.Exercise {
	for _, stmt := range file.Stmts {
		if header, ok := stmt.(*ast.Exercise); ok {
			return header
		}
	}
	return nil
}

// interfaceOf returns the names that an exercise's starter defines, each with its slot among a submission's globals.
func interfaceOf(file *ast.File, submitted resolve.Globals) resolve.Globals {
	header := headerOf(file)
	if header == nil || header.Starter == nil {
		return nil
	}
	names, own := resolve.Globals{}, newGlobals()
	for _, name := range resolve.Declared(header.Starter.Stmts) {
		if _, everyScriptHasIt := own[name.Text]; everyScriptHasIt {
			continue
		}
		slot, defined := submitted[name.Text]
		if !defined {
			slot = resolve.Missing
		}
		names[name.Text] = slot
	}
	return names
}
