package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// This file resolves the names that are no variables: the kinds of board, and the things that are put on one.

// Normalized returns a grid, load, solve, place or scatter as it is meant: with its kind or
// thing spelt as declared, and a grid that can be read in two ways read in the right one.
// Any other node is given back as it is.
func Normalized[T ast.Node](r *Result, written T) T {
	if meant, ok := r.normalized[written]; ok {
		return meant.(T)
	}
	return written
}

// respell returns a copy of a node, to be put right by the caller, and makes that what [Normalized] gives.
// The tree itself is shared, and never changed.
func respell[T any, P interface {
	*T
	ast.Node
}](r *resolver, written P) P {
	meant := P(new(*written))
	r.result.normalized[written] = meant
	return meant
}

// kindKey returns a world's key among the outermost bindings. Kinds are named
// apart from variables, so it is no name that a script can write.
func kindKey(name string) string { return "world " + name }

// Worlds returns the names of the worlds that statements declare.
func Worlds(stmts []ast.Stmt) []string {
	var names []string
	for _, stmt := range stmts {
		if w, ok := stmt.(*ast.World); ok {
			names = append(names, w.Name.Text)
		}
	}
	return names
}

// wordsAfterKind may stand where a kind does, so no world can have them as its name.
var wordsAfterKind = []string{"x", "from", "on", "to", "within"}

// addKind makes a declared world known, unless it is already.
func (r *resolver) addKind(name string, pending bool) {
	if r.declaredKind(name) == nil {
		r.result.outermost[kindKey(name)] = &Binding{Name: name, Scope: Kind, pending: pending}
		r.result.Worlds = append(r.result.Worlds, name)
	}
}

// declaredKind returns the binding of the declared world of that name, or nil.
func (r *resolver) declaredKind(name string) *Binding { return r.result.outermost[kindKey(name)] }

// builtinKind returns the predeclared kind that a word names in any letter case, or "". One of the library gives way to the script's own.
func (r *resolver) builtinKind(word string) string {
	if lower := strings.ToLower(word); slices.Contains(r.Predeclared.Kinds, lower) || slices.Contains(r.Predeclared.Library, lower) && r.declaredKind(lower) == nil {
		return lower
	}
	return ""
}

func (r *resolver) isKind(word string) bool {
	return r.declaredKind(word) != nil || r.builtinKind(word) != ""
}

func (r *resolver) kindNames() []string {
	library := slices.DeleteFunc(slices.Clone(r.Predeclared.Library), func(name string) bool {
		return r.declaredKind(name) != nil || slices.Contains(r.Withheld, name)
	})
	return slices.Concat(r.Predeclared.Kinds, r.result.Worlds, library)
}

// world resolves a world's declaration. Its names are the locals of its block,
// so each declaration has rules of its own, and its functions are hoisted.
func (r *resolver) world(w *ast.World) {
	if b := r.declaredKind(w.Name.Text); b != nil { // nil only where a broken script has it inside a block
		r.checkWorldName(w.Name.Span(), b)
		name := &ast.Name{At: w.Name.At, Text: w.Name.Text}
		b.pending, b.Decls = false, append(b.Decls, name)
		r.result.Bindings[name], r.result.Kinds[w] = b, b
	}
	r.openScope(w.Body)
	for _, stmt := range w.Body.Stmts {
		if decl, ok := stmt.(*ast.FuncDecl); ok && r.scope.bindings[decl.Name.Text] == nil {
			r.addLocal(decl.Name.Text)
		}
	}
	r.blockStatements(w.Body.Stmts)
	r.scope = r.scope.outer
	for _, b := range r.result.Locals[w.Body] {
		r.inWorld[b.Name], b.hidesOuter = w.Name.Text, false // the world itself may be its only user
	}
}

func (r *resolver) checkWorldName(span diag.Span, b *Binding) {
	const rename = "give it another name"
	switch name := b.Name; {
	case slices.Contains(r.Predeclared.Kinds, strings.ToLower(name)) || name == "empty":
		r.fail("world-name", span, "a world cannot be called %s: that kind of board is built in", name).WithHint(rename)
	case slices.Contains(wordsAfterKind, strings.ToLower(name)):
		r.fail("world-name", span, "a world cannot be called %s: that word is part of grid or solve", name).WithHint(rename)
	case slices.Contains(r.ExerciseWorlds, name):
		r.fail("world-name", span, "the exercise declares the world %s already", name).
			WithHint("use the exercise's, or give yours another name")
	case b.Decl() != nil:
		r.fail("world-name", span, "the world %s is declared twice", name).
			WithHint("the first is at %v; give one of them another name", b.Decl().Span())
	}
}

// kind resolves the kind that a grid, load or solve names, and returns it as it is declared.
// If the word is a variable instead, variableHint says what was probably meant.
func (r *resolver) kind(node ast.Node, word string, span diag.Span, variableHint msg.Message) string {
	if word == "" {
		return ""
	}
	if b := r.declaredKind(word); b != nil {
		r.use(&ast.Name{At: ast.At(span), Text: word}, b)
		r.result.Kinds[node] = b
		if b.pending && r.function.isTop {
			r.checkLatent(span, func() *diag.Diagnostic { return NoKindYet(word) })
		}
		return word
	}
	if builtin := r.builtinKind(word); builtin != "" {
		if slices.Contains(r.Withheld, builtin) {
			r.report(span, diag.New(span, "this exercise does not use the world %s", builtin).
				WithHint("an answer may name only those worlds of the library that its exercise names; world %s { ... } declares your own", builtin))
		}
		return builtin
	}
	if !r.Incomplete && !r.dropsErrors() {
		d := r.fail("unknown-kind", span, "there is no kind of board called %s", word)
		if near, ok := spell.Nearest(word, r.kindNames()); ok {
			d.Suggesting(near)
		} else if r.isVariable(word) {
			d.Hinting(variableHint)
		} else {
			d.WithHint("the kinds are %s; world %s { ... } declares another", msg.And(r.kindNames()), word)
		}
	}
	return word
}

// grid resolves a grid expression, in the reading that the names in scope call for.
func (r *resolver) grid(written *ast.Grid) {
	g := written
	if other := g.AsKind; other != nil && r.isKind(other.Kind) && r.lookup(other.Kind) == nil {
		g, r.result.normalized[written] = other, other
	}
	hint := msg.New("a kind is written out, as in grid plain 5")
	if g.Rows != nil && g.Cols == nil {
		hint = msg.New("a size has an x in it: grid %s x %s", g.Kind, g.Rows.Span().Text())
	}
	if kind := r.kind(g, g.Kind, g.KindSpan, hint); kind != g.Kind {
		g = new(*g)
		g.Kind, r.result.normalized[written] = kind, g
	}
	if g.Kind != "" || !r.kindAsSize(g.Rows) {
		r.nonFunctions(g.Rows)
	}
	r.nonFunctions(g.Cols, g.From)
}

// kindAsSize reports an unknown name that starts a grid's size, where it was more likely meant as a kind or as from.
func (r *resolver) kindAsSize(rows ast.Expr) bool {
	first, _ := ast.Chain(rows)
	name, ok := first.(*ast.Name)
	switch {
	case !ok || r.lookup(name.Text) != nil:
		return false
	case strings.EqualFold(name.Text, "from"):
		r.fail("unknown-kind", name.Span(), "the kind of board is missing before from").
			WithHint("the kinds are %s, as in grid plain from ...", msg.And(r.kindNames()))
	case r.isKind(name.Text):
		r.fail("unknown-kind", name.Span(), "grid %s needs a size or a picture", name.Text).
			WithHint("write grid %s 5 x 7, or grid %s { ... } with its rows", name.Text, name.Text)
	default:
		r.read(name, nil, r.kindNames()...)
		return false
	}
	return true
}

func (r *resolver) load(l *ast.Load) {
	if kind := r.kind(l, l.Kind, l.KindSpan, msg.New("the kind comes first, and is written out: load plain %s", l.Kind)); kind != l.Kind {
		respell(r, l).Kind = kind
	}
	r.fileName(l.File)
}

func (r *resolver) solve(s *ast.Solve) {
	if (s.Kind == "by" || slices.Contains(ast.Methods(), s.Kind)) && !r.isKind(s.Kind) {
		r.report(s.KindSpan, diag.New(s.KindSpan, "a method comes after by, as in solve by bfs").WithHint("the methods are %s", msg.And(ast.Methods())))
	} else if kind := r.kind(s, s.Kind, s.KindSpan, msg.New("to solve the board in a variable, write solve on %s", s.Kind)); kind != s.Kind {
		respell(r, s).Kind = kind
	}
	r.exprs(s.On, s.To, s.Within)
	if s.On == nil {
		r.useBoard(s.Span(), "solve", false)
	}
}

// predeclaredThing returns the thing that a word names, in any letter case and in the plural too, or "".
func (r *resolver) predeclaredThing(word string) string {
	lower := strings.ToLower(word)
	for _, thing := range r.Predeclared.Things {
		if lower == thing || lower == thing+"s" || lower == thing+"es" {
			return thing
		}
	}
	return ""
}

// thing resolves what a place or a scatter names, and returns it as it is predeclared.
func (r *resolver) thing(word string, span diag.Span) string {
	thing := r.predeclaredThing(word)
	if things := r.Predeclared.Things; thing == "" && word != "" && !r.dropsErrors() {
		d := r.fail("unknown-thing", span, "there is no thing called %s to put on a board", word)
		if r.isVariable(word) {
			d.WithHint("it takes no variable; write board = put(board, cells, %s)", word)
		} else if near, ok := spell.Nearest(word, things); ok {
			d.Suggesting(near)
		} else if near, ok := spell.Nearest(strings.TrimSuffix(word, "s"), things); ok {
			d.Suggesting(near + "s") // as the statement has it, in any language
		} else {
			d.WithHint(`the things are %s; a plain board takes a character in quotes, such as "A"`, msg.And(things))
		}
	}
	return cmp.Or(thing, word)
}

func (r *resolver) place(p *ast.Place) {
	if thing := r.thing(p.Thing, p.ThingSpan); thing != p.Thing {
		respell(r, p).Thing = thing
	}
	r.expr(p.Facing)
	r.nonFunctions(p.Cells...)
}

func (r *resolver) scatter(s *ast.Scatter) {
	if thing := r.thing(s.Thing, s.ThingSpan); thing != s.Thing {
		respell(r, s).Thing = thing
	}
	if name, ok := s.Count.(*ast.Name); ok && s.Literal != nil && r.lookup(name.Text) == nil && r.predeclaredThing(name.Text) != "" {
		r.fail("unknown-thing", name.Span(), "scatter needs a count first").WithHint("write scatter %s %s", s.Literal.Span().Text(), name.Text)
		return
	}
	r.nonFunctions(s.Count)
}
