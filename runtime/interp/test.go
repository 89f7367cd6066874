package interp

import (
	"context"
	"hash/fnv"
	"math"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// TestResult is how one test block went.
type TestResult struct {
	Name   string
	Worth  int64
	Hidden bool
	Err    error       // nil if it passed
	Output string      // what it printed, cut after a few kilobytes
	Board  scene.Board // the test's board when it failed; may be nil
	Steps  int64       // the counted work that it took
}

// Test runs a script's top level, then each of its tests. The error is that of
// the top level or, along with the results so far, the interruption of the last of them.
func (s *Session) Test(ctx context.Context, file *ast.File) ([]TestResult, error) {
	if s.limits.Steps == 0 {
		// Work is counted even without a limit, so that a solver answers alike on every machine.
		s.limits.Steps = math.MaxInt64 / 2
		defer func() { s.limits.Steps = 0 }()
	}
	p, err := s.prepare(ctx, file, resolve.Options{Submitted: interfaceOf(file, nil)})
	if err == nil {
		_, err = s.start(ctx, p)
	}
	if err != nil {
		return nil, err
	}
	return s.runTests(ctx, p)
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
func (s *Session) runTests(ctx context.Context, p *program) ([]TestResult, error) {
	var results []TestResult
	for _, test := range testsOf(p.stmts) {
		result := s.runTest(ctx, test, p.resolved)
		if results = append(results, result); result.Err != nil && ctx.Err() != nil {
			return results, result.Err
		}
	}
	return results, nil
}

func (s *Session) runTest(ctx context.Context, test *ast.Test, resolved *compile.Unit) TestResult {
	var output tail
	config := s.config
	config.Stdin, config.Events, config.Animates = nil, event.Print(&output), false

	name := fnv.New64a()
	name.Write([]byte(test.Name.Value))
	module := s.module.Clone()
	module.Random.Seed(config.Seed, name.Sum64())

	m := vm.New(ctx, config.host(), s.limits)
	_, err := run(m, compile.Test(test, resolved), module)
	if !test.Hidden {
		showNearby(m, err, module.Submission != nil)
	}
	result := resultOf(test, err)
	result.Output, result.Steps = output.String(), m.Steps()
	if err != nil {
		result.Board = boardOf(module.Globals[value.BoardSlot])
	}
	return result
}

// tail keeps the end of what is written to it, which is nearest to a failure.
type tail struct {
	kept []byte
	cut  bool
}

const tailSize = 4 << 10

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	if extra := len(t.kept) - tailSize; extra > 0 {
		t.kept, t.cut = t.kept[:copy(t.kept, t.kept[extra:])], true
	}
	return len(p), nil
}

func (t *tail) String() string {
	text := strings.ToValidUTF8(string(t.kept), "")
	if !t.cut {
		return text
	}
	if _, whole, ok := strings.Cut(text, "\n"); ok && whole != "" {
		text = whole
	}
	return "(earlier output is cut)\n" + text
}
