// Package interp is the interpreter as the front ends see it: a Session takes
// typed requests, and answers with results and one stream of events. It serves
// the grid command, and unlike package runtime may change in any release.
package interp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Session is an interpreter's state: its globals and its random numbers.
// It is not safe for concurrent use; separate sessions that are not clones are.
//
// A script's fault comes back as a *diag.Diagnostic or a diag.List. After an
// interruption, errors.Is finds the context's error in it.
type Session struct {
	config Config
	host   *host.Host
	limits value.Limits
	module *value.Module
	// These are replaced, never changed, so clones may share them.
	globals  resolve.Globals
	included map[string]bool
	declared declaredSetup
}

// New returns a session in which nothing has run.
func New(config Config) *Session {
	s := &Session{
		config:  config,
		host:    host.New(config),
		module:  &value.Module{Globals: []value.Value{value.None(), value.None()}, Library: library{}},
		globals: newGlobals(),
		limits: value.Limits{
			Steps: config.MaxSteps, StepsName: msg.New("its limit of %d steps (--max-steps)", config.MaxSteps),
			Memory: config.MaxMemory,
		},
	}
	if s.limits.Memory <= 0 {
		s.limits.Memory = DefaultMaxMemory
	}
	s.limits.MemoryName = cmp.Or(msg.New(config.MemoryName), msg.New("the limit of %s (--max-memory)", value.FormatBytes(s.limits.Memory)))
	s.module.Random.Seed(config.Seed, 0)
	return s
}

// Run runs a script, without its tests. What ran before an error stays done.
func (s *Session) Run(ctx context.Context, source *diag.Source) error {
	file, err := parse(ctx, source)
	if err == nil {
		_, err = s.evaluate(ctx, file)
	}
	return err
}

func (s *Session) evaluate(ctx context.Context, file *ast.File) (value.Value, error) {
	p, err := s.prepareToRun(ctx, file)
	if err != nil {
		return value.None(), err
	}
	return s.start(ctx, p)
}

// prepareToRun is prepare for a script that runs by itself, so that an exercise's tests find no submission.
func (s *Session) prepareToRun(ctx context.Context, file *ast.File) (*program, error) {
	return s.prepare(ctx, file, resolve.Options{Submitted: interfaceOf(file, nil)})
}

// ErrInternal is the cause of an error that is the interpreter's own fault.
var ErrInternal = errors.New("internal error")

// execute runs a routine, guarded.
func execute(r *run.Run, routine *vm.Routine, module *value.Module) (value.Value, error) {
	return guarded(r, &value.Function{Code: routine, Module: module})
}

// guarded makes a run's call so that a fault of the interpreter's own ends that
// call alone, not the lesson at the prompt or the marking of a class.
func guarded(r *run.Run, f *value.Function, args ...value.Value) (result value.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = diag.New(r.Site(), "grid itself has a fault here, not your script").
				WithHint("please report it, with this script").Because(fmt.Errorf("%w: %v", ErrInternal, cause))
		}
	}()
	result, err = r.Execute(f, args...)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		leaveLibrary(d)
	}
	return result, err
}

// Clone returns a deep copy of the state, in which lists that were one list still are.
func (s *Session) Clone() *Session {
	clone := *s
	clone.module = s.module.Clone()
	return &clone
}

// Size returns roughly how many bytes the state's values take.
func (s *Session) Size() int64 { return sizeOf(s.module) }

func sizeOf(module *value.Module) int64 {
	sizer := value.NewSizer(context.Background())
	sizer.AddModule(module)
	return sizer.Total()
}

// Globals lists the variables that have a value, by name. Their Text is cut to a short line.
func (s *Session) Globals() []Variable {
	const longest = 200
	var variables []Variable
	for name, v := range s.globalValues() {
		variables = append(variables, Variable{Name: name, Value: describe(v, longest)})
	}
	return variables
}

// globalValues yields the globals that have a value, by name.
func (s *Session) globalValues() iter.Seq2[string, value.Value] {
	return func(yield func(string, value.Value) bool) {
		for _, name := range slices.Sorted(maps.Keys(s.globals)) {
			if v := s.module.Globals[s.globals[name]]; !v.IsUnset() && s.declared.provided[name] == nil && !yield(name, v) {
				return
			}
		}
	}
}

// Defines reports whether a global of that name has a value.
func (s *Session) Defines(name string) bool {
	slot, ok := s.globals[name]
	return ok && !s.module.Globals[slot].IsUnset()
}

// Text returns a global as print shows it.
func (s *Session) Text(ctx context.Context, name string) (string, error) {
	if !s.Defines(name) {
		return "", msg.Error("the script has no global variable %s", name)
	}
	r := run.New(ctx, s.host, s.limits)
	text, err := value.Text(&r.Account, s.module.Globals[s.globals[name]])
	if err != nil {
		return "", err
	}
	return text.Str(), nil
}

// Board returns the global board, or nil if it holds none.
func (s *Session) Board() scene.Board { return boardOf(s.module.Globals[value.BoardSlot]) }

func boardOf(v value.Value) scene.Board {
	if b, ok := value.As[worlds.Board](v); ok {
		return b
	}
	return nil
}

// Value is a script's value, for showing.
type Value struct {
	Type   string      // as type() names it
	Text   string      // as it prints inside a list, so a string has its quotes; cut if huge
	Board  scene.Board // if it is a board
	Fields []string    // what may follow it after a dot
}

// Variable is a global and its value.
type Variable struct {
	Name string
	Value
}

func describe(v value.Value, longest int) Value {
	return Value{Type: v.Type(), Text: value.Excerpt(v, longest), Board: boardOf(v), Fields: worlds.FieldsOf(v)}
}
