package console

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp"
)

// piece is some statements of an input that run together, after which the board and a value are shown.
type piece struct {
	statements *ast.File
	text       diag.Span // with the comments round them, which :save keeps
	newBoard   bool      // they start a board, which has no changes to mark
}

// piecesOf cuts an input after each line with a value, and before each that may
// print, so that a paste answers as it would if typed. Within a line it cuts
// only before a solve, whose answer should follow the board. It does not cut between
// the use of a name and its later definition, unless earlier inputs have defined that name.
func piecesOf(file *ast.File, known func(name string) bool) []piece {
	text, defined := file.Source.Text, definitions(file.Stmts)
	var pieces []piece
	start, first, needed := 0, 0, 0
	add := func(last, end int) {
		stmts := file.Stmts[first : last+1]
		pieces = append(pieces, piece{
			statements: &ast.File{Source: file.Source, Stmts: stmts},
			text:       diag.Span{Source: file.Source, Start: start, End: end},
			newBoard:   slices.ContainsFunc(stmts, makesBoard),
		})
	}
	for i := range len(file.Stmts) - 1 {
		stmt, next := file.Stmts[i], file.Stmts[i+1]
		for name := range ast.All[*ast.Name](stmt) {
			if !known(name.Text) {
				needed = max(needed, defined[name.Text])
			}
		}
		nextStart := strings.LastIndexByte(text[:next.Span().Start], '\n') + 1
		end, cut := nextStart, interp.Echoes(stmt) || mayPrint(next)
		if end <= stmt.Span().End {
			// Cut off from the rest of its line, an expression would echo.
			cut = isSolve(next) && !interp.Echoes(stmt)
			end, nextStart = stmt.Span().End, next.Span().Start
		}
		if cut && needed <= i {
			add(i, end)
			start, first = nextStart, i+1
		}
	}
	add(len(file.Stmts)-1, len(text))
	return pieces
}

// definitions returns, for each name that statements define, the index of the first that does.
func definitions(stmts []ast.Stmt) map[string]int {
	defined := map[string]int{}
	for i, stmt := range slices.Backward(stmts) {
		for _, name := range resolve.Declared([]ast.Stmt{stmt}) {
			defined[name.Text] = i
		}
	}
	return defined
}

// mayPrint reports whether a statement is of a kind that tends to print something other than the board.
func mayPrint(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ExprStmt, *ast.If, *ast.While, *ast.For, *ast.Repeat:
		return true
	}
	return false
}

// isSolve reports whether a statement is solve, which prints its answer.
func isSolve(stmt ast.Stmt) bool {
	alone, ok := stmt.(*ast.ExprStmt)
	if ok {
		_, ok = alone.X.(*ast.Solve)
	}
	return ok
}

// makesBoard reports whether a statement is grid or load.
func makesBoard(stmt ast.Stmt) bool {
	_, alone := stmt.(*ast.ExprStmt)
	return alone && !interp.Echoes(stmt) && !isSolve(stmt)
}
