// Package resolve binds every name of a script to its declaration, and finds
// the errors that can be known without running it. Unlike package lang, it is
// free to change in any release.
//
// It knows nothing of the interpreter but a table of [Predeclared] names. It
// takes the partial tree of a script with syntax errors too, and always gives
// the bindings that it could make, so an editor can rely on it.
//
// Some errors stop a script before it starts, such as an unknown name. Others
// are latent: they would be met only if their line ran, such as a call with too
// few arguments. Those are reported only on request, for grid check.
package resolve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Globals gives each global variable its slot in a module.
type Globals map[string]int

// Missing is the slot of a name that a submission fails to define.
const Missing = -1

// Options are what a script is resolved against. Resolve changes none of them.
type Options struct {
	Predeclared *Predeclared
	Globals     Globals  // board, solution, and those of earlier inputs
	Worlds      []string // those that earlier inputs declared
	HasBoard    bool     // an earlier input has set the global board

	Submitted Globals // an exercise's interface, with the submission's slots

	// These four bind a submission to an exercise.
	Forbidden      map[string]bool // words that it may not use
	Required       [][]string      // it must use a word of each list
	ExerciseWorlds []string        // it may name these, and cannot declare them
	Withheld       []string        // the kinds of the library that it may not name

	// Provided are those of the Globals that the exercise gives, and that the script can neither declare nor assign.
	Provided map[string]*ast.FuncDecl

	// Incomplete says that part of the script is missing, so an unknown name may be no error.
	Incomplete bool
	Lint       bool // also report latent errors, and warnings
}

// Result is what is known of a script.
type Result struct {
	// Bindings holds every name that is declared or used, but for the unknown ones.
	Bindings map[*ast.Name]*Binding
	// Locals are the variables of each Block and each for Clause. A function's parameters and a loop's names come first.
	Locals map[ast.Node][]*Binding

	// Kinds holds each World, and each [Normalized] Grid, Load and Solve that names a declared world.
	Kinds map[ast.Node]*Binding

	Globals Globals    // those of the Options, and the script's own
	Added   []*Binding // the script's own, in the order of their slots
	Worlds  []string   // those of the Options, and the script's own

	Errors   diag.List // at most MaxErrors, in the order of their places
	Warnings diag.List // in the order of their places

	outermost  map[string]*Binding   // the bindings outside every block, by name or kindKey
	normalized map[ast.Node]ast.Node // those that differ from what is written; see Normalized
}

// UnknownName is the code of the error for reading a name that nothing declares.
const UnknownName diag.Code = "unknown-name"

// MaxErrors is how many errors are reported for one script.
const MaxErrors = 10

type resolver struct {
	Options
	result   *Result
	scope    *scope // nil at top level
	function *function

	unknown  map[string]bool     // names already reported
	ended    map[string]*Binding // locals whose block has ended, for hints
	inWorld  map[string]string   // the world that declares a name, for hints
	used     map[string]bool     // the words that an exercise could forbid or require
	inRule   map[*Binding]bool   // the functions that checkRules has looked at
	muted    bool                // inside what did not parse, where the parser has said all there is to say
	deferred []func()            // checks that need the whole script resolved
}

// function is the function, test or top level that is being resolved.
type function struct {
	isFunction bool
	isTop      bool
	loops      int // how many of its loops are open
}

// Resolve resolves a script, in which the statements of included files already
// stand in place of each include. It can be compiled only if there are no Errors.
func Resolve(file *ast.File, options Options) *Result {
	r := &resolver{
		Options: options,
		result: &Result{
			Bindings:   map[*ast.Name]*Binding{},
			Locals:     map[ast.Node][]*Binding{},
			Kinds:      map[ast.Node]*Binding{},
			Globals:    Globals{},
			outermost:  map[string]*Binding{},
			normalized: map[ast.Node]ast.Node{},
		},
		inWorld:  map[string]string{},
		inRule:   map[*Binding]bool{},
		used:     map[string]bool{},
		function: &function{isTop: true},
		unknown:  map[string]bool{},
		ended:    map[string]*Binding{},
	}
	maps.Copy(r.result.Globals, options.Globals)
	for _, name := range Declared(file.Stmts) {
		r.addGlobal(name)
	}
	for _, name := range slices.Concat(options.Worlds, options.ExerciseWorlds) {
		r.addKind(name, false)
	}
	for _, name := range Worlds(file.Stmts) {
		r.addKind(name, true)
	}
	r.statements(file.Stmts)
	r.checkRequired(file)
	for _, b := range r.result.Added {
		if !b.asFunction && slices.Contains(variableLikeBuiltins, b.Name) {
			b.Builtin = nil // so that reading it too early is an error, as for any variable
		}
	}
	for _, check := range r.deferred {
		check()
	}
	if options.Lint {
		r.result.Warnings = lint(file, r.result, options.Forbidden == nil)
	}
	Sort(r.result.Errors)
	Sort(r.result.Warnings)
	return r.result
}

// Sort puts diagnostics in the order of their places, file by file.
func Sort(list diag.List) {
	slices.SortStableFunc(list, func(a, b *diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Span.Source.Name, b.Span.Source.Name), cmp.Compare(a.Span.Start, b.Span.Start))
	})
}

// Declared returns the names that statements declare in their own scope.
func Declared(stmts []ast.Stmt) []*ast.Name {
	var names []*ast.Name
	for _, stmt := range stmts {
		switch s := stmt.(type) {
		case *ast.Let:
			names = append(names, namesIn(s.Target)...)
		case *ast.FuncDecl:
			names = append(names, s.Name)
		}
	}
	return names
}

// leaves returns what the target of a let, a for or an assignment consists of, with its tuples taken apart.
func leaves(target ast.Expr) []ast.Expr {
	tuple, ok := target.(*ast.Tuple)
	if !ok {
		return []ast.Expr{target}
	}
	var all []ast.Expr
	for _, item := range tuple.Items {
		all = append(all, leaves(item)...)
	}
	return all
}

// namesIn returns the names among the leaves of a target.
func namesIn(target ast.Expr) (names []*ast.Name) {
	for _, leaf := range leaves(target) {
		if name, ok := leaf.(*ast.Name); ok {
			names = append(names, name)
		}
	}
	return names
}

// dropsErrors reports whether no further error is wanted here, so that none need be worked out.
func (r *resolver) dropsErrors() bool { return r.muted || len(r.result.Errors) >= MaxErrors }

// report notes an error, unless d is nil.
func (r *resolver) report(span diag.Span, d *diag.Diagnostic) {
	if d != nil && !r.dropsErrors() {
		d.Span = span
		r.result.Errors = append(r.result.Errors, d)
	}
}

// fail notes an error, and returns it to be given its hint.
func (r *resolver) fail(code diag.Code, span diag.Span, text msg.Text, args ...any) *diag.Diagnostic {
	d := diag.New(span, text, args...).WithCode(code)
	r.report(span, d)
	return d
}

// checkLatent notes the latent error, if any, that check finds once the whole script is resolved.
func (r *resolver) checkLatent(span diag.Span, check func() *diag.Diagnostic) {
	if r.Lint && !r.muted {
		r.deferred = append(r.deferred, func() { r.report(span, check()) })
	}
}
