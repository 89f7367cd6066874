package interp

import (
	"context"
	"hash/fnv"
	"math"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/scene"
)

// TestResult is how one test block went.
type TestResult struct {
	Name   string
	Worth  int64
	Hidden bool
	Err    error   // nil unless it failed
	Share  float64 // of its worth that it earned: 0 if it failed, and otherwise 1 unless it called score
	// Measures are the figures that it reported, unless it failed.
	Measures []Measure
	Output   string      // what it printed, cut after a few kilobytes
	Frame    scene.Frame // its board, with marks and walk, unless it passed; the Board may be nil
	Attempts []Attempt   // if it failed, and Config.KeepsAttempts
	Steps    int64       // the counted work that it took
}

// Passed reports whether the test earned all its worth.
func (r TestResult) Passed() bool { return r.Share == 1 }

// Duration returns the test's counted work as time, as clock() does, so it is the same on every machine.
func (r TestResult) Duration() time.Duration {
	return time.Duration(r.Steps) * (time.Second / meter.UnitsPerSecond)
}

// Measure is a figure that a test reports.
type Measure = run.Measure

// Test runs a script's top level, then each of its tests. The error is that of
// the top level or, along with the results so far, the interruption of the last of them.
func (s *Session) Test(ctx context.Context, file *ast.File) ([]TestResult, error) {
	if s.limits.Steps == 0 {
		// Work is counted even without a limit, so that a solver answers alike on every machine.
		s.limits.Steps = math.MaxInt64 / 2
		defer func() { s.limits.Steps = 0 }()
	}
	p, err := s.prepareToRun(ctx, file)
	if err == nil {
		_, err = s.start(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	return s.runTests(ctx, p, nil)
}

func testsOf(stmts []ast.Stmt) []*ast.Test {
	var tests []*ast.Test
	for _, stmt := range stmts {
		if test, ok := stmt.(*ast.Test); ok {
			tests = append(tests, test)
		}
	}
	return tests
}

func resultOf(test *ast.Test, err error) TestResult {
	return TestResult{Name: test.Name.Value, Worth: test.Worth, Hidden: test.Hidden, Err: err}
}

// runTests runs each test on a copy of the state. Its error is an interruption, of the last test returned.
// The marker is nil if there is no submission.
func (s *Session) runTests(ctx context.Context, p *program, k *marker) ([]TestResult, error) {
	var results []TestResult
	for _, test := range testsOf(p.stmts) {
		result := s.runTest(ctx, test, p.resolved, k)
		if k != nil && k.keepsAttempts && !test.Hidden && !result.Passed() {
			result.Attempts = k.attemptsOf(ctx, test, result)
		}
		if results = append(results, result); result.Err != nil && ctx.Err() != nil {
			return results, result.Err
		}
	}
	return results, nil
}

func (s *Session) runTest(ctx context.Context, test *ast.Test, resolved *compile.Unit, k *marker) TestResult {
	var output tailBuffer
	config := s.config
	config.Stdin, config.Events, config.Animates = nil, event.Print(&output), false

	name := fnv.New64a()
	name.Write([]byte(test.Name.Value))
	module := s.module.Clone()
	module.Random.Seed(config.Seed, name.Sum64())

	r := run.New(ctx, host.New(config), s.limits)
	r.Test = &run.Test{Share: 1}
	if k != nil {
		r.Test.Attempt, r.Walk, k.attempts = k.attempt, run.NewWalk(module, false), nil
	}
	_, err := execute(r, compile.Test(test, resolved), module)
	if !test.Hidden {
		s.showNearby(r, err, k != nil)
	}
	walk := r.Walk
	if k != nil && !walk.Strict { // it made no attempt, so it judged what the first run left
		if walk.IsEmpty() {
			walk = k.firstWalk
		}
		if k.firstErr != nil && k.header.Given != nil && ctx.Err() == nil {
			err = k.firstErr
		}
	}
	result := resultOf(test, err)
	result.Output, result.Steps = output.text(config.Language), r.Steps()
	if err == nil {
		result.Share, result.Measures = r.Test.Share, r.Test.Measures
	}
	if !result.Passed() {
		if k != nil && k.keepsFirstBoard(module) && module.Marks.IsEmpty() {
			module.Marks = k.learner.module.Marks // back on the submission's own board, where the test has drawn nothing
		}
		if result.Frame = r.Test.Evidence; result.Frame.Board == nil {
			result.Frame = frameWithWalk(module, walk)
		}
	}
	return result
}

// tailBuffer keeps the end of what is written to it, which is nearest to a failure.
type tailBuffer struct {
	kept []byte
	cut  bool
}

const tailSize = 4 << 10

func (t *tailBuffer) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	if extra := len(t.kept) - tailSize; extra > 0 {
		t.kept, t.cut = t.kept[:copy(t.kept, t.kept[extra:])], true
	}
	return len(p), nil
}

func (t *tailBuffer) text(language msg.Language) string {
	text := strings.ToValidUTF8(string(t.kept), "")
	if !t.cut {
		return text
	}
	if _, whole, ok := strings.Cut(text, "\n"); ok && whole != "" {
		text = whole
	}
	return msg.New("(earlier output is cut)").In(language) + "\n" + text
}
