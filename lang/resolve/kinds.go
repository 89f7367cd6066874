package resolve

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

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

// builtinKind returns the predeclared kind that a word names in any letter case, or "".
func (r *resolver) builtinKind(word string) string {
	if lower := strings.ToLower(word); slices.Contains(r.Predeclared.Kinds, lower) {
		return lower
	}
	return ""
}

func (r *resolver) isKind(word string) bool {
	return r.declaredKind(word) != nil || r.builtinKind(word) != ""
}

func (r *resolver) kindNames() []string {
	return slices.Concat(r.Predeclared.Kinds, r.result.Worlds)
}

// world resolves a world's declaration. Its names are the locals of its block,
// so each declaration has rules of its own, and its functions are hoisted.
func (r *resolver) world(w *ast.World) {
	if b := r.declaredKind(w.Name.Text); b != nil { // nil only where a broken script has it inside a block
		r.report(w.Name.Span(), r.badWorldName(b))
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

func (r *resolver) badWorldName(b *Binding) *diag.Diagnostic {
	const rename = "give it another name"
	switch name := b.Name; {
	case r.builtinKind(name) != "" || name == "empty":
		return problem(rename, "a world cannot be called %s: that kind of board is built in", name)
	case slices.Contains(wordsAfterKind, strings.ToLower(name)):
		return problem(rename, "a world cannot be called %s: that word is part of grid or solve", name)
	case slices.Contains(r.ExerciseWorlds, name):
		return problem("use the exercise's, or give yours another name", "the exercise declares the world %s already", name)
	case b.Decl() != nil:
		return problem("the first is at "+b.Decl().Span().String()+"; give one of them another name", "the world %s is declared twice", name)
	}
	return nil
}

// kind resolves the kind that a grid, load or solve names, and returns it as it is declared.
// If the word is a variable instead, variableHint says what was probably meant.
func (r *resolver) kind(node ast.Node, word string, span diag.Span, variableHint string) string {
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
		return builtin
	}
	if !r.Incomplete && !r.full() {
		hint := "the kinds are " + text.List(r.kindNames(), "and") + "; world " + word + " { ... } declares another"
		if near, ok := spell.Nearest(word, r.kindNames()); ok {
			hint = "did you mean " + near + "?"
		} else if r.isVariable(word) {
			hint = variableHint
		}
		r.report(span, problem(hint, "there is no kind of board called %s", word))
	}
	return word
}

// grid resolves a grid expression, in the reading that the names in scope call for.
func (r *resolver) grid(written *ast.Grid) {
	g := written
	if other := g.AsKind; other != nil && r.isKind(other.Kind) && r.lookup(other.Kind) == nil {
		g = other
	}
	hint := "a kind is written out, as in grid plain 5"
	if g.Rows != nil && g.Cols == nil {
		hint = "a size has an x in it: grid " + g.Kind + " x " + g.Rows.Span().Text()
	}
	if kind := r.kind(g, g.Kind, g.KindSpan, hint); kind != g.Kind {
		folded := *g
		folded.Kind = kind
		g = &folded
	}
	r.readAs(written, g)
	if g.Kind != "" || !r.kindAsSize(g.Rows) {
		r.data(g.Rows)
	}
	r.data(g.Cols, g.From)
}

// kindAsSize reports an unknown name that starts a grid's size, where it was more likely meant as a kind or as from.
func (r *resolver) kindAsSize(rows ast.Expr) bool {
	first, _ := Chain(rows)
	name, ok := first.(*ast.Name)
	switch {
	case !ok || r.lookup(name.Text) != nil:
		return false
	case strings.EqualFold(name.Text, "from"):
		r.report(name.Span(), problem("the kinds are "+text.List(r.kindNames(), "and")+", as in grid plain from ...",
			"the kind of board is missing before from"))
	case r.isKind(name.Text):
		r.report(name.Span(), problem("write grid "+name.Text+" 5 x 7, or grid "+name.Text+" { ... } with its rows",
			"grid %s needs a size or a picture", name.Text))
	default:
		r.read(name, nil, r.kindNames()...)
		return false
	}
	return true
}

func (r *resolver) load(l *ast.Load) {
	if kind := r.kind(l, l.Kind, l.KindSpan, "the kind comes first, and is written out: load plain "+l.Kind); kind != l.Kind {
		folded := *l
		folded.Kind = kind
		r.readAs(l, &folded)
	}
	r.file(l.File)
}

func (r *resolver) solve(s *ast.Solve) {
	if kind := r.kind(s, s.Kind, s.KindSpan, "to solve the board in a variable, write solve on "+s.Kind); kind != s.Kind {
		folded := *s
		folded.Kind = kind
		r.readAs(s, &folded)
	}
	r.exprs([]ast.Expr{s.On, s.To, s.Within})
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
	if thing := r.predeclaredThing(word); thing != "" {
		return thing
	}
	if things := r.Predeclared.Things; word != "" && !r.full() {
		hint := "the things are " + text.List(things, "and") + `; a plain board takes a character in quotes, such as "A"`
		if r.isVariable(word) {
			hint = "it takes no variable; write board = put(board, cells, " + word + ")"
		} else if near, ok := spell.Nearest(word, things); ok {
			hint = "did you mean " + near + "?"
		} else if near, ok := spell.Nearest(strings.TrimSuffix(word, "s"), things); ok {
			hint = "did you mean " + near + "s?"
		}
		r.report(span, problem(hint, "there is no thing called %s to put on a board", word))
	}
	return word
}

func (r *resolver) place(p *ast.Place) {
	if thing := r.thing(p.Thing, p.ThingSpan); thing != p.Thing {
		folded := *p
		folded.Thing = thing
		r.readAs(p, &folded)
	}
	r.expr(p.Facing)
	r.data(p.Cells...)
}

func (r *resolver) scatter(s *ast.Scatter) {
	if thing := r.thing(s.Thing, s.ThingSpan); thing != s.Thing {
		folded := *s
		folded.Thing = thing
		r.readAs(s, &folded)
	}
	if name, ok := s.Count.(*ast.Name); ok && s.Literal != nil && r.lookup(name.Text) == nil && r.predeclaredThing(name.Text) != "" {
		r.report(name.Span(), problem("write scatter "+s.Literal.Span().Text()+" "+name.Text, "scatter needs a count first"))
		return
	}
	r.data(s.Count)
}

func (r *resolver) readAs(written, meant ast.Node) {
	if meant != written {
		r.result.readings[written] = meant
	}
}

// Reading returns a grid, load, solve, place or scatter as it is meant: with its kind or
// thing spelt as declared, and a grid that can be read in two ways read in the right one.
// Any other node is its own reading.
func Reading[T ast.Node](r *Result, written T) T {
	if meant, ok := r.readings[written]; ok {
		return meant.(T)
	}
	return written
}
