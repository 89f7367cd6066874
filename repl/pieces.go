package repl

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// piece is some statements of an input, which keep their lines and columns.
type piece struct {
	source   *diag.Source
	shift    int  // from an offset in source to the same place in the input
	newBoard bool // it starts a board, which has no changes to mark
}

// locate makes the errors of a piece point into the input, so that they show whole lines.
func (p piece) locate(err error, input *diag.Source) error {
	list, _ := errors.AsType[diag.List](err)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok && list == nil {
		list = diag.List{d}
	}
	for _, d := range list {
		if d.Span.Source == p.source {
			d.Span = diag.Span{Source: input, Start: d.Span.Start + p.shift, End: d.Span.End + p.shift}
		}
	}
	return err
}

// piecesOf cuts an input after each line with a value, and before each that may
// print, so that a paste answers as it would if typed. Within a line it cuts
// only before a solve, whose answer should follow the board. It does not cut between
// the use of a name and its later definition.
func piecesOf(file *ast.File, globals []interp.Variable) []piece {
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
		end, nextStart := len(text), len(text)
		if i+1 < len(file.Stmts) {
			next := file.Stmts[i+1]
			nextStart = strings.LastIndexByte(text[:next.Span().Start], '\n') + 1
			cut := valueOf(stmt) != nil || mayPrint(next)
			if end = nextStart; end <= stmt.Span().End {
				// Cut off from the rest of its line, an expression would echo.
				cut = isSolve(next) && valueOf(stmt) == nil
				end, nextStart = stmt.Span().End, next.Span().Start
			}
			if needed > i || !cut {
				continue
			}
		}
		line, col := diag.Span{Source: file.Source, Start: start}.Position()
		before := strings.Repeat("\n", line-1) + strings.Repeat(" ", col-1)
		pieces = append(pieces, piece{
			source:   &diag.Source{Name: file.Source.Name, Text: before + text[start:end]},
			shift:    start - len(before),
			newBoard: slices.ContainsFunc(file.Stmts[first:i+1], makesBoard),
		})
		start, first = nextStart, i+1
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
