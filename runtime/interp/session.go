// Package interp joins the parts of the interpreter into a session: it parses,
// splices includes in, resolves, compiles and runs.
package interp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Session implements session.Session.
type Session struct {
	host   *host.Host
	limits value.Limits
	module *value.Module
	// These two are replaced, never changed, so clones may share them.
	globals  resolve.Globals
	included map[string]bool
}

// New returns a session in which nothing has run.
func New(config session.Config) *Session {
	s := &Session{
		host:    host.New(config),
		module:  &value.Module{Globals: []value.Value{value.None(), value.None()}},
		globals: resolve.NewGlobals(),
		limits: value.Limits{
			Steps: config.MaxSteps, StepsName: fmt.Sprintf("its limit of %d steps (--max-steps)", config.MaxSteps),
			Memory: config.MaxMemory,
		},
	}
	if s.limits.Memory <= 0 {
		s.limits.Memory = session.DefaultMaxMemory
	}
	s.limits.MemoryName = fmt.Sprintf("the limit of %s (--max-memory)", value.FormatBytes(s.limits.Memory))
	s.module.Random.Seed(config.Seed, 0)
	return s
}

// Run implements session.Session.
func (s *Session) Run(ctx context.Context, source *diag.Source) error {
	_, err := s.evaluate(ctx, source)
	return err
}

// Eval implements session.Session.
func (s *Session) Eval(ctx context.Context, source *diag.Source) (*session.Value, error) {
	const longest = 10_000
	result, err := s.evaluate(ctx, source)
	if err != nil || result == value.None() {
		return nil, err
	}
	shown := describe(result, longest)
	return &shown, nil
}

func (s *Session) evaluate(ctx context.Context, source *diag.Source) (value.Value, error) {
	file, err := parse(ctx, source)
	if err != nil {
		return value.None(), err
	}
	p, err := s.prepare(ctx, file, resolve.Options{Submitted: interfaceOf(file, nil)})
	if err != nil {
		return value.None(), err
	}
	return s.start(ctx, p)
}

// ErrInternal is the cause of an error that is the interpreter's own fault.
var ErrInternal = errors.New("internal error")

// run runs a routine. A fault of the interpreter's own ends that run alone, not
// the lesson at the prompt or the marking of a class.
func run(m *vm.Machine, routine *vm.Routine, module *value.Module) (result value.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &diag.Diagnostic{
				Span: m.Site(), Message: "grid itself has a fault here, not your script",
				Hint: "please report it, with this script", Cause: fmt.Errorf("%w: %v", ErrInternal, cause),
			}
		}
	}()
	return m.Run(routine, module)
}

// Clone implements session.Session.
func (s *Session) Clone() session.Session {
	clone := *s
	clone.module = s.module.Clone()
	return &clone
}

// Size implements session.Session.
func (s *Session) Size() int64 {
	census := value.NewCensus(context.Background())
	census.AddModule(s.module)
	return census.Total()
}

// Globals implements session.Session.
func (s *Session) Globals() []session.Variable {
	const longest = 200
	var variables []session.Variable
	for _, name := range slices.Sorted(maps.Keys(s.globals)) {
		if v := s.module.Globals[s.globals[name]]; !v.IsUnset() {
			variables = append(variables, session.Variable{Name: name, Value: describe(v, longest)})
		}
	}
	return variables
}

// Text returns a global as print shows it.
func (s *Session) Text(ctx context.Context, name string) (string, error) {
	slot, ok := s.globals[name]
	if !ok || s.module.Globals[slot].IsUnset() {
		return "", fmt.Errorf("the script has no global variable %s", name)
	}
	m := vm.New(ctx, s.host, s.limits)
	text, err := value.Text(&m.Account, s.module.Globals[slot])
	if err != nil {
		return "", err
	}
	return text.Str(), nil
}

// Board implements session.Session.
func (s *Session) Board() scene.Board { return boardOf(s.module.Globals[value.BoardSlot]) }

func boardOf(v value.Value) scene.Board {
	if b, ok := value.As[worlds.Board](v); ok {
		return b
	}
	return nil
}

func describe(v value.Value, longest int) session.Value {
	return session.Value{Type: v.Type(), Text: value.Excerpt(v, longest), Board: boardOf(v), Fields: worlds.FieldsOf(v)}
}
