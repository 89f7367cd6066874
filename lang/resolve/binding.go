package resolve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Scope says where a variable lives.
type Scope uint8

const (
	Local     Scope = iota // in a block
	Global                 // in a slot of the script's module
	Submitted              // in a slot of the submission that an exercise tests
	Builtin                // a predeclared function
	Kind                   // a world that a script declares
)

// Binding is what a name stands for. All names that stand for the same thing share one.
type Binding struct {
	Name  string
	Scope Scope
	// Decls are where it is declared: a second let or fn in the same scope declares the same
	// variable again. There is none for what is predeclared, submitted or from an earlier input.
	// The tree has no Name for a Kind, so its Decls and Uses are made up, where its name is written.
	Decls []*ast.Name
	Uses  []*ast.Name // where it is read or assigned
	Func  *ast.Func   // what its last fn statement declares, or nil
	// Extent is the text in which a Local is known: its block or comprehension.
	Extent diag.Span

	Slot     int  // of a Global or a Submitted
	Captured bool // a Local that a function inside its own uses
	// Builtin is the function of a Builtin. A new Global that takes a built-in function's
	// name has it too, and holds that function until its let, so that let sum = sum(xs) works.
	Builtin *Function

	owner           *function
	pending         bool // declared further down, and so far visible only to functions
	assigned        bool // it may hold something other than what its declarations give it
	inComprehension bool
	isParameter     bool
	asFunction      bool // a use that may run before its let may want the Builtin

	// These serve hints and warnings.
	values      []ast.Expr // what its lets and plain assignments give it
	otherValues bool       // it also gets values that are not among those, as a parameter does
	hidesOuter  bool       // its let takes the name of a variable outside its block
}

// bindingOf returns the binding of an expression that is a bound name, and otherwise nil.
func (r *Result) bindingOf(e ast.Expr) *Binding {
	name, _ := e.(*ast.Name)
	return r.Bindings[name]
}

// Decl returns the first declaration, or nil if the script has none.
func (b *Binding) Decl() *ast.Name {
	if len(b.Decls) == 0 {
		return nil
	}
	return b.Decls[0]
}

// Merge adds the bindings of an exercise's starter or model, which is a script of its own, for an
// editor's sake. A world, and a global that is part of the exercise's interface, become one binding in all.
func (r *Result) Merge(part *Result, submitted Globals) {
	maps.Copy(r.Bindings, part.Bindings)
	maps.Copy(r.Locals, part.Locals)
	maps.Copy(r.Kinds, part.Kinds)
	for key, b := range part.outermost {
		if _, shared := submitted[key]; !shared && b.Scope != Builtin && (b.Scope != Kind || b.Decl() != nil) {
			continue
		}
		whole := r.outermost[key]
		if whole == nil {
			r.outermost[key] = b
			continue
		}
		if whole.Decl() == b.Decl() { // a provided function
			b.Decls = nil
		}
		whole.Decls, whole.Uses, whole.Func = append(whole.Decls, b.Decls...), append(whole.Uses, b.Uses...), cmp.Or(whole.Func, b.Func)
		for _, name := range slices.Concat(b.Decls, b.Uses) {
			r.Bindings[name] = whole
		}
	}
}

// LocalsAt returns by name the locals that are known at an offset and declared above it.
func (r *Result) LocalsAt(source *diag.Source, offset int) map[string]*Binding {
	known := map[string]*Binding{}
	for _, locals := range r.Locals {
		for _, b := range locals {
			// A comprehension's element stands before its variables.
			above := b.Decl() != nil && b.Decl().Span().End <= offset || b.inComprehension
			// A default stands before its function's block, and sees the parameters before it.
			inDefault := b.isParameter && b.Extent.Source == source && offset < b.Extent.Start
			if other := known[b.Name]; above && (inDefault || covers(b.Extent, source, offset)) && (other == nil || inside(b.Extent, other.Extent)) {
				known[b.Name] = b
			}
		}
	}
	return known
}

func covers(span diag.Span, source *diag.Source, offset int) bool {
	return span.Source == source && span.Start <= offset && offset <= span.End
}

func inside(inner, outer diag.Span) bool { return outer.Start <= inner.Start && inner.End <= outer.End }
