package interp

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Length returns what an exercise's limit counts of an answer: its statements,
// nested ones too, and each further move that is written after apply moves.
func Length(exercise, answer *ast.File) (length int64) {
	hasDiagonals := false // DL is one move for Larry, and two on any other board
	ast.Walk(exercise, func(node ast.Node) bool {
		grid, isGrid := node.(*ast.Grid)
		load, isLoad := node.(*ast.Load)
		hasDiagonals = hasDiagonals || isGrid && strings.EqualFold(grid.Kind, "nuts") || isLoad && strings.EqualFold(load.Kind, "nuts")
		return !hasDiagonals
	})
	ast.Walk(withoutTests(answer), func(node ast.Node) bool {
		if apply, ok := node.(*ast.Apply); ok {
			length += max(1, writtenMoves(apply, hasDiagonals))
		} else if _, ok := node.(ast.Stmt); ok {
			length++
		}
		return true
	})
	return length
}

// countedWord is a word in a text of moves, with the number that repeats it.
var countedWord = regexp.MustCompile(`([^\s,\d]+)(\d{0,9})`)

// writtenMoves counts the moves that stand in an apply statement as words, in a string or as the items of a list.
func writtenMoves(apply *ast.Apply, hasDiagonals bool) (count int64) {
	inText := func(text string) {
		for _, found := range countedWord.FindAllStringSubmatch(text, -1) {
			word := strings.ToUpper(found[1])
			if strings.Trim(word, "UDLR") == "" && (!hasDiagonals || !slices.Contains([]string{"UL", "UR", "DL", "DR"}, word)) {
				count += int64(len(word)) - 1
			}
			times, _ := strconv.ParseInt(found[2], 10, 64) // there may be no number
			count += max(1, times)
		}
	}
	for _, word := range apply.Words {
		inText(word.Text)
	}
	ast.Walk(apply, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Apply, *ast.Paren, *ast.Binary:
			return true
		case *ast.String:
			inText(n.Value)
		case *ast.List:
			count += int64(len(n.Items))
		case *ast.Tuple:
			count += int64(len(n.Items))
		}
		return false
	})
	return count
}

// checkLimit returns an error if an answer is longer than its exercise allows.
func checkLimit(exercise, answer *ast.File) error {
	header := exercise.Header()
	if header == nil || header.Limit == nil {
		return nil
	}
	limit, length := header.Limit.Value, Length(exercise, answer)
	if length <= limit {
		return nil
	}
	start := answer.Stmts[0].Span()
	start.End = start.Start
	return diag.Saying(start, msg.Plural(limit, "this exercise allows %d statement, and the answer has %d",
		"this exercise allows %d statements, and the answer has %d", limit, length)).
		WithHint("each further move after apply moves counts as one too; a loop does much in few statements")
}
