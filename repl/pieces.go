package repl

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/session"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// piece is some lines of an input, which keep their numbers.
type piece struct {
	source   *diag.Source
	newBoard bool // it starts a board, which has no changes to mark
}

// piecesOf cuts an input after each line with a value, and before each that may
// print, so that a paste answers as it would if typed. It does not cut between
// the use of a name and its later definition.
func piecesOf(file *ast.File, globals []session.Variable) []piece {
	text := file.Source.Text
	defined := definitions(file.Stmts)
	for _, v := range globals {
		delete(defined, v.Name)
	}
	tokens := tokensOf(text)

	var pieces []piece
	start, first, needed := 0, 0, 0
	for i, stmt := range file.Stmts {
		for ; len(tokens) > 0 && tokens[0].Start < stmt.Span().End; tokens = tokens[1:] {
			if tokens[0].Class == lang.Name {
				needed = max(needed, defined[tokens[0].text])
			}
		}
		end := len(text)
		if i+1 < len(file.Stmts) {
			next := file.Stmts[i+1]
			end = strings.LastIndexByte(text[:next.Span().Start], '\n') + 1
			if needed > i || end <= stmt.Span().End || valueOf(stmt) == nil && !mayPrint(next) {
				continue
			}
		}
		above := strings.Repeat("\n", strings.Count(text[:start], "\n"))
		pieces = append(pieces, piece{
			source:   &diag.Source{Name: file.Source.Name, Text: above + text[start:end]},
			newBoard: slices.ContainsFunc(file.Stmts[first:i+1], makesBoard),
		})
		start, first = end, i+1
	}
	if pieces == nil {
		return []piece{{source: file.Source}} // a comment, which :save keeps
	}
	return pieces
}

// definitions returns, for each name that statements define, the index of the first that does.
func definitions(stmts []ast.Stmt) map[string]int {
	defined := map[string]int{}
	for i, stmt := range slices.Backward(stmts) {
		switch stmt := stmt.(type) {
		case *ast.FuncDecl:
			defined[stmt.Name.Text] = i
		case *ast.Let:
			for _, t := range tokensOf(stmt.Target.Span().Text()) {
				defined[t.text] = i
			}
		}
	}
	return defined
}
