package exercise

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Handout returns the exercise as learners may have it: without the model, the
// debrief, the hidden tests, the functions and variables that nothing else
// needs, and the comments on all of those. Its first line says how many tests
// were withheld. The warnings say what a teacher should know before giving it out.
func (e *Exercise) Handout() (handout string, warnings diag.List, err error) {
	source := e.file.Source
	var cuts []diag.Span
	if model := e.header.Model; model != nil {
		cuts = append(cuts, withWord(model.Span()))
	}
	if debrief := e.header.Debrief; debrief != nil {
		cuts = append(cuts, withWord(debrief.Span()))
	}
	var parts []ast.Node // of the header, and then of the file
	ast.Walk(e.header, func(node ast.Node) bool {
		if node != e.header {
			parts = append(parts, node)
		}
		return node == e.header
	})
	kept := e.visibleStatements()
	for _, stmt := range e.file.Stmts {
		parts = append(parts, stmt)
		if !kept[stmt] {
			cuts = append(cuts, stmt.Span())
		} else if message := e.disclosure(stmt); message != "" {
			warnings = append(warnings, &diag.Diagnostic{Span: stmt.Span(), Warning: true, Message: message})
		}
	}
	if !slices.ContainsFunc(e.Tests, func(test *ast.Test) bool { return !test.Hidden }) {
		warnings = append(warnings, &diag.Diagnostic{
			Span: e.header.Title.Span(), Warning: true,
			Message: "the handout has no tests, so learners cannot check their work by it",
		})
	}

	slices.SortFunc(cuts, func(a, b diag.Span) int { return cmp.Compare(a.Start, b.Start) })
	var rest strings.Builder
	withheld, from := e.withheld()
	for _, test := range e.Tests {
		if test.Hidden {
			withheld.count, withheld.worth = withheld.count+1, withheld.worth+test.Worth
		}
	}
	if withheld.count > 0 {
		rest.WriteString("# " + withheld.String() + "\n\n")
	}
	for _, cut := range cuts {
		start, end := withComments(cut, endBefore(parts, cut.Start))
		rest.WriteString(source.Text[from:max(from, start)])
		from = end
	}
	rest.WriteString(source.Text[from:])
	handout, err = lang.Format(&diag.Source{Name: source.Name + " (handout)", Text: rest.String()})
	return handout, warnings, err
}

// disclosure says what a statement that stays may show learners unawares, or returns "".
func (e *Exercise) disclosure(stmt ast.Stmt) string {
	switch s := stmt.(type) {
	case *ast.Include:
		return "learners need this file too, and will see all of it"
	case *ast.ExprStmt:
		if _, isCall := s.X.(*ast.Call); !isCall || defines(s) != nil {
			return ""
		}
	case *ast.For, *ast.While, *ast.Repeat, *ast.If:
	default:
		return ""
	}
	if !slices.ContainsFunc(e.Tests, func(test *ast.Test) bool { return test.Hidden }) {
		return ""
	}
	return "learners will see this and all that it uses; if it is for a hidden test, move it into that test"
}

// visibleStatements returns the top-level statements that the handout keeps. A
// statement that only defines or fills names stays if one that stays uses them.
func (e *Exercise) visibleStatements() map[ast.Stmt]bool {
	uses := e.globalsUsed()
	kept := map[ast.Stmt]bool{}
	needed := map[string]bool{"board": true, "solution": true} // statements use these without naming them
	for grown := true; grown; {
		grown = false
		for _, stmt := range e.file.Stmts {
			if test, ok := stmt.(*ast.Test); kept[stmt] || ok && test.Hidden {
				continue
			}
			if names := defines(stmt); names == nil || slices.ContainsFunc(names, func(name string) bool { return needed[name] }) {
				kept[stmt], grown = true, true
				for _, name := range uses(stmt) {
					needed[name] = true
				}
			}
		}
	}
	return kept
}

// globalsUsed returns a function that lists the names, other than locals, in a top-level
// statement. Of the header only given counts: the starter and the model are scripts of their own.
func (e *Exercise) globalsUsed() func(ast.Stmt) []string {
	// Without files an include is not read, and the names that it would define are left unbound.
	analysis := interp.New(interp.Config{}).Analyze(context.Background(), e.file.Source)
	locals := map[int]bool{} // by their offsets, since the analysis has a tree of its own
	for name, binding := range analysis.Names.Bindings {
		locals[name.Start] = locals[name.Start] || binding.Scope == resolve.Local
	}
	return func(stmt ast.Stmt) (names []string) {
		var root ast.Node = stmt
		if stmt == e.header {
			if e.header.Given == nil {
				return nil
			}
			root = e.header.Given
		}
		ast.Walk(root, func(node ast.Node) bool {
			if name, ok := node.(*ast.Name); ok && !locals[name.Start] {
				names = append(names, name.Text)
			}
			return true
		})
		return names
	}
}

// defines returns the globals that a top-level statement is there to define or
// fill, or nil if it may have another purpose.
func defines(stmt ast.Stmt) (names []string) {
	var target ast.Expr
	switch stmt := stmt.(type) {
	case *ast.FuncDecl:
		target = stmt.Name
	case *ast.Let:
		target = stmt.Target
	case *ast.Assign:
		target = container(stmt.Target)
	case *ast.ExprStmt:
		call, ok := stmt.X.(*ast.Call)
		if !ok || !slices.Contains([]string{"push", "insert"}, call.X.Span().Text()) || len(call.Args) == 0 {
			return nil
		}
		target = container(call.Args[0])
	default:
		return nil
	}
	ast.Walk(target, func(node ast.Node) bool {
		if name, ok := node.(*ast.Name); ok {
			names = append(names, name.Text)
		}
		return true
	})
	return names
}

// container returns the a of a[i][j].
func container(target ast.Expr) ast.Expr {
	for {
		index, ok := target.(*ast.Index)
		if !ok {
			return target
		}
		target = index.X
	}
}

// withWord stretches the span of a header's part back over the word that names it.
func withWord(part diag.Span) diag.Span {
	for _, token := range lang.Tokens(part.Source.Text[:part.Start]) {
		if token.Class == lang.Keyword || token.Class == lang.Name {
			part.Start = token.Start
		}
	}
	return part
}

// endBefore returns the end of the last node that ends by an offset, or 0.
func endBefore(nodes []ast.Node, offset int) (end int) {
	for _, node := range nodes {
		if at := node.Span().End; at <= offset {
			end = max(end, at)
		}
	}
	return end
}

// withComments stretches a cut over the comment that follows it on its line,
// and over the lines of comment above it, back to the code that ends at floor.
// The comment that opens a file stays, if an empty line sets it apart.
func withComments(cut diag.Span, floor int) (start, end int) {
	source := cut.Source.Text
	start, end = cut.Start, cut.End
	after, _, _ := strings.Cut(source[end:], "\n")
	next := strings.TrimLeftFunc(after, func(r rune) bool { return text.IsSpace(r) || r == ';' })
	if !hasNoCode(next) {
		return start, end + len(after) - len(next)
	}
	end += len(after)

	lineStart := func(offset int) int { return strings.LastIndexByte(source[:offset], '\n') + 1 }
	if !hasNoCode(source[lineStart(start):start]) {
		return start, end
	}
	for start = lineStart(start); start > 0; {
		above := lineStart(start - 1)
		line := source[above : start-1]
		if above < floor || !hasNoCode(line) || floor == 0 && !strings.Contains(line, "#") {
			break
		}
		start = above
	}
	return start, min(end+1, len(source))
}

// hasNoCode reports whether a line is blank or only a comment.
func hasNoCode(line string) bool {
	line = strings.TrimLeftFunc(line, text.IsSpace)
	return line == "" || line[0] == '#'
}
