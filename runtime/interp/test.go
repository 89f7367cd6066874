package interp

import (
	"context"
	"hash/fnv"
	"math"
	"strings"

	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Test implements session.Session.
func (s *Session) Test(ctx context.Context, file *ast.File) ([]session.TestResult, error) {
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

func resultOf(test *ast.Test, err error) session.TestResult {
	return session.TestResult{Name: test.Name.Value, Worth: test.Worth, Hidden: test.Hidden, Err: err}
}

// runTests runs each test on a copy of the state. Its error is an interruption, of the last test returned.
func (s *Session) runTests(ctx context.Context, p *program) ([]session.TestResult, error) {
	var results []session.TestResult
	for _, test := range testsOf(p.stmts) {
		result := s.runTest(ctx, test, p.resolved)
		if results = append(results, result); result.Err != nil && ctx.Err() != nil {
			return results, result.Err
		}
	}
	return results, nil
}

func (s *Session) runTest(ctx context.Context, test *ast.Test, resolved *resolve.Result) session.TestResult {
	var output tail
	config := *s.host.Config()
	config.Stdin, config.Stdout, config.Display = nil, &output, nil

	name := fnv.New64a()
	name.Write([]byte(test.Name.Value))
	module := s.module.Clone()
	module.Random.Seed(config.Seed, name.Sum64())

	m := vm.New(ctx, host.New(config), s.limits)
	_, err := run(m, compile.Test(test, resolved), module)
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
