// Package resolve ties every name of a script to its variable, and finds the
// faults that can be known without running it.
//
// Some faults stop a script before it starts, such as an unknown name. Others
// would be met only if their line ran, such as a call with too few arguments;
// those are reported only by a thorough check.
package resolve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
)

// Globals gives each global variable its slot in a module.
type Globals map[string]int

// NewGlobals returns the globals that every script starts with.
func NewGlobals() Globals { return Globals{"board": value.BoardSlot, "solution": value.SolutionSlot} }

// Missing is the slot of a name that a submission fails to define.
const Missing = -1

// Options are what a script is resolved against.
type Options struct {
	Globals   Globals         // from earlier inputs; not changed
	Submitted Globals         // an exercise's interface, with the submission's slots
	Forbidden map[string]bool // words that a submission may not use
	Thorough  bool
	HasBoard  bool           // something sets the global board, at first an earlier input
	Account   *value.Account // pays for the script's pictures
}

// Place says where a variable lives.
type Place uint8

// The places.
const (
	Local Place = iota
	Global
	Submitted
	Builtin
)

// Variable is what a name stands for.
type Variable struct {
	Place        Place
	Slot         int        // of a Global or a Submitted
	Captured     bool       // a Local that a function inside its own uses
	Native       *vm.Native // a Builtin; or the one whose name a new Global takes, which it holds until its let
	Declarations int        // how many lets and fns declare it

	owner    *function
	pending  bool // declared further down, and so far visible only to functions
	assigned bool
	function *ast.Func // what its last fn declares
}

// Result is a resolved script.
type Result struct {
	Globals   Globals
	Added     []*Variable // the new globals, in the order of their slots
	Variables map[*ast.Name]*Variable
	// Locals are each block's variables; a function's parameters and a loop's names come first.
	Locals   map[*ast.Block][]*Variable
	Pictures map[*ast.Grid]value.Value
}

// maxErrors is how many faults one run reports.
const maxErrors = 10

type resolver struct {
	Options
	result   *Result
	globals  map[string]*Variable
	scope    *scope
	function *function
	errors   diag.List

	unknown map[string]bool      // names already reported
	ended   map[string]diag.Span // locals whose block has ended, for hints
	later   []func()             // checks that need the whole script seen
}

// function is the function, test or top level that is being resolved.
type function struct {
	isFunction bool
	isTop      bool
	loops      int
}

// Resolve resolves a script's top level, with its includes already spliced in. Its error is a diag.List.
func Resolve(stmts []ast.Stmt, options Options) (*Result, error) {
	r := &resolver{
		Options: options,
		result: &Result{
			Globals:   maps.Clone(options.Globals),
			Variables: map[*ast.Name]*Variable{},
			Locals:    map[*ast.Block][]*Variable{},
			Pictures:  map[*ast.Grid]value.Value{},
		},
		globals:  map[string]*Variable{},
		function: &function{isTop: true},
		unknown:  map[string]bool{},
		ended:    map[string]diag.Span{},
	}
	for _, name := range Declared(stmts) {
		r.addGlobal(name)
	}
	r.statements(stmts)
	for _, check := range r.later {
		check()
	}
	if len(r.errors) == 0 {
		return r.result, nil
	}
	slices.SortStableFunc(r.errors, func(a, b *diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Span.Source.Name, b.Span.Source.Name), cmp.Compare(a.Span.Start, b.Span.Start))
	})
	return nil, r.errors
}

// Declared returns the names that statements declare in their own scope.
func Declared(stmts []ast.Stmt) []*ast.Name {
	var names []*ast.Name
	for _, stmt := range stmts {
		switch s := stmt.(type) {
		case *ast.Let:
			names = appendNames(names, s.Target)
		case *ast.FuncDecl:
			names = append(names, s.Name)
		}
	}
	return names
}

func appendNames(names []*ast.Name, target ast.Expr) []*ast.Name {
	if tuple, ok := target.(*ast.Tuple); ok {
		for _, item := range tuple.Items {
			names = appendNames(names, item)
		}
		return names
	}
	return append(names, target.(*ast.Name))
}

// report notes a fault that stops the script from starting. A nil error is no fault.
func (r *resolver) report(span diag.Span, err error) {
	if err != nil && len(r.errors) < maxErrors {
		r.errors = append(r.errors, fault.At(span, err))
	}
}

// foresee notes, in a thorough check, the fault that check finds once the whole script is resolved.
func (r *resolver) foresee(span diag.Span, check func() error) {
	if r.Thorough {
		r.later = append(r.later, func() { r.report(span, check()) })
	}
}

// permit refuses a word that the exercise forbids.
func (r *resolver) permit(span diag.Span, word string) {
	if r.Forbidden[word] {
		r.report(span, fault.Hinted("the task is to do without it", "this exercise forbids %s", word))
	}
}
