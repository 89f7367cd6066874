package interp

import (
	"maps"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// The functions in an exercise's provide block are globals of the exercise, like any other.
// A submission has a built-in of each name, which lends its board to the exercise's function.

// provide gives the session the functions that an exercise provides. They can run once its module has a Provider.
func (s *Session) provide(header *ast.Exercise) {
	s.globals, s.declared.provided = maps.Clone(s.globals), map[string]*ast.FuncDecl{}
	for _, decl := range header.Provided() {
		name := decl.Name.Text
		if _, taken := s.globals[name]; taken {
			continue
		}
		params, required := resolve.ParamNames(decl.Func), decl.Func.Required()
		native := &vm.Native{Name: name, Max: vm.Unlimited, Run: run.Native(func(r *run.Run, args []value.Value) (value.Value, error) {
			if len(args) < required || len(args) > len(params) {
				return value.None(), resolve.WrongCount(name, params, required, len(args))
			}
			return r.CallProvided(name, args)
		})}
		s.globals[name], s.declared.provided[name] = len(s.module.Globals), decl
		s.module.Globals = append(s.module.Globals, (&value.Function{Code: native, Module: s.module}).Value())
	}
}

// Provided returns the declarations of the functions that the session has from an exercise, by name.
func (s *Session) Provided() map[string]*ast.FuncDecl { return s.declared.provided }
