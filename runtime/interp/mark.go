package interp

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// defaultBudget is the work that each test of an exercise may take unless its header says otherwise.
const defaultBudget = 10_000_000

// Marking is how a submission did in an exercise's tests.
type Marking struct {
	// Fault is why the tests could not start. Every test has then failed with it.
	Fault error
	// Frame shows where the submission's top level ended, if it was given a board
	// or failed in the middle of a walk. Otherwise its Board is nil.
	Frame scene.Frame
	Tests []TestResult
}

// marker marks one submission. The submission and the exercise each have a
// session of their own, and only the exercise's module can see the other's.
type marker struct {
	header           *ast.Exercise
	learner, teacher *Session
	tests            *program

	submitted *program
	topLevel  *vm.Routine   // the submission's
	pristine  *value.Module // the submission's module before anything has run in it, with the given board
	// The submission's first run leaves the state that the tests start from.
	firstWalk *run.Walk
	firstErr  error

	keepsAttempts bool
	attempts      []madeAttempt // the latest of the latest test
}

// Mark runs an exercise's tests on a submission, under the exercise's budget and
// rules. The error is an interruption, or a fault of the exercise itself.
func (s *Session) Mark(ctx context.Context, exercise, submission *ast.File) (Marking, error) {
	k := &marker{header: cmp.Or(exercise.Header(), new(ast.Exercise)), keepsAttempts: s.config.KeepsAttempts}
	k.learner = s.sandbox(k.header)
	k.teacher = New(Config{Files: s.config.Files, Seed: s.config.Seed, Language: s.config.Language, EnglishFiles: s.config.EnglishFiles})
	k.teacher.limits, k.teacher.module.Submission = k.learner.limits, k.learner.module

	// The submission needs the names of the exercise's worlds, and the exercise the slots of the submission's names.
	options, err := submissionOptions(k.header, k.teacher.splice(ctx, exercise).stmts)
	if err != nil {
		return Marking{}, err
	}
	p, failure := k.learner.prepare(ctx, withoutTests(submission), options)
	if failure == nil {
		failure = checkLimit(exercise, submission)
	}
	if failure == nil {
		k.learner.declare(p)
		k.submitted, k.topLevel = p, compile.Script(p.source, p.stmts, p.resolved)
	}
	k.tests, err = k.teacher.prepare(ctx, exercise, resolve.Options{Submitted: interfaceOf(exercise, k.learner.globals)})
	if err != nil {
		return Marking{}, err
	}
	var marking Marking
	if failure == nil {
		if marking, err = k.run(ctx); err != nil {
			return marking, err
		}
		failure = marking.Fault
	}
	if failure != nil && ctx.Err() != nil {
		return Marking{}, failure
	}
	if failure != nil {
		marking.Fault, marking.Tests = failure, nil
		for _, test := range testsOf(k.tests.stmts) {
			marking.Tests = append(marking.Tests, resultOf(test, failure))
		}
	}
	return marking, nil
}

// run runs both top levels, and then the tests.
func (k *marker) run(ctx context.Context) (marking Marking, err error) {
	// Where the submission needs the exercise's worlds or board, the exercise's top level has to go first.
	exerciseFirst := hasSetup(k.header, k.tests)
	if exerciseFirst {
		if err := k.teacher.runSetup(ctx, k.header, k.tests, k.learner.module); err != nil {
			return marking, err
		}
	}
	k.runSubmission(ctx)
	if frame := frameWithWalk(k.learner.module, k.firstWalk); k.header.Given != nil || k.firstErr != nil && frame.Marked != nil {
		marking.Frame = frame
	}
	// Where the tests make attempts, each has its own chance, and without a given board the first run may well lack one.
	if k.firstErr != nil && (ctx.Err() != nil || !callsAttempt(k.tests)) {
		marking.Fault = k.firstErr
		return marking, nil
	}

	k.teacher.limits = k.learner.limits
	if !exerciseFirst {
		copyBoard(k.teacher.module, k.learner.module)
		if _, marking.Fault = k.teacher.start(ctx, k.tests); marking.Fault != nil {
			return marking, nil
		}
	}
	// The submission's marks stay behind: they would lie over any board that a test assigns.
	k.teacher.module.Globals[value.BoardSlot], k.teacher.module.Marks = k.learner.module.Globals[value.BoardSlot], scene.Marks{}
	marking.Tests, err = k.teacher.runTests(ctx, k.tests, k)
	// A program that fails on the given board may yet earn marks on others. If it does not, that first failure is the one to show.
	if k.header.Given != nil && !slices.ContainsFunc(marking.Tests, func(test TestResult) bool { return test.Share > 0 }) {
		marking.Fault = k.firstErr
	}
	return marking, err
}

// keepsFirstBoard reports whether a test's board is still the one that the submission's first run left.
func (k *marker) keepsFirstBoard(test *value.Module) bool {
	return test.Globals[value.BoardSlot] == k.learner.module.Globals[value.BoardSlot]
}

// runSubmission runs the submission's top level for the first time.
func (k *marker) runSubmission(ctx context.Context) {
	module := k.learner.module
	k.pristine = freshCopy(module)
	if exercise := module.Provider; exercise != nil && callsAttempt(k.tests) {
		// What the provided functions change in this run must not be there when an attempt starts.
		module.Provider = exercise.Clone()
		module.Provider.Submission = module
		defer func() { module.Provider = exercise }()
	}
	r := run.New(ctx, k.learner.host, k.learner.limits)
	k.firstWalk = run.NewWalk(module, false)
	r.Walk = k.firstWalk
	_, k.firstErr = execute(r, k.topLevel, module)
	k.learner.showNearby(r, k.firstErr, true)
	k.learner.limits.Uncounted = r.Uncounted()
}

// sandbox returns a session for a submission to the exercise.
func (s *Session) sandbox(header *ast.Exercise) *Session {
	config := s.config
	box := New(Config{
		Events: config.Events, Seed: config.Seed, MaxSteps: config.MaxSteps, MaxMemory: config.MaxMemory, Language: config.Language,
	})
	box.module.Restrictions = value.Restrictions{
		Sandboxed:  true,
		NoStepping: slices.ContainsFunc(header.Forbid, func(word ast.Word) bool { return word.Text == "step" }),
	}
	if config.MaxSteps == 0 {
		box.limits.Steps = defaultBudget
		if header.Budget != nil {
			box.limits.Steps = max(header.Budget.Value, 1)
		}
		box.limits.StepsName = msg.New("the exercise's budget of %d steps", box.limits.Steps)
	}
	box.provide(header)
	return box
}

// interfaceOf returns the names that an exercise's starter defines, each with its slot among a submission's globals.
func interfaceOf(file *ast.File, submitted resolve.Globals) resolve.Globals {
	header := file.Header()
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
