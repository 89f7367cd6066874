package course

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// BoardsIn returns the boards that indented lines of a task show side by side, or nil if those are anything else.
// They are of the kind of the session's board or, if it has none, of a built-in kind. The session is not changed.
func BoardsIn(ctx context.Context, session *interp.Session, lines string) (boards []scene.Board) {
	kinds := []string{"nuts", "robots", "puzzle"}
	if given := session.Board(); given != nil && given.Kind() != "plain" { // any text is a plain board
		kinds = []string{given.Kind()}
	}
	// Moves, such as R R D, are no robots.
	if strings.ContainsAny(lines, "{}") || strings.Trim(lines, "UDLR \n") == "" {
		return nil
	}
	for _, picture := range sideBySide(lines) {
		reader := session.Clone()
		if !slices.ContainsFunc(kinds, func(kind string) bool {
			return reader.Run(ctx, &diag.Source{Text: "grid " + kind + " {\n" + picture + "\n}"}) == nil
		}) {
			return nil
		}
		boards = append(boards, reader.Board())
	}
	return boards
}

// sideBySide cuts lines apart wherever three columns are blank in all of them.
func sideBySide(lines string) (pieces []string) {
	var rows [][]rune
	var inked []byte
	for line := range strings.SplitSeq(lines, "\n") {
		row := []rune(line)
		for len(inked) < len(row) {
			inked = append(inked, ' ')
		}
		for i, r := range row {
			if r != ' ' {
				inked[i] = '#'
			}
		}
		rows = append(rows, row)
	}
	start := 0
	for columns := range strings.SplitAfterSeq(string(inked), "   ") {
		var piece []string
		for _, row := range rows {
			piece = append(piece, strings.TrimSpace(string(row[min(start, len(row)):min(start+len(columns), len(row))])))
		}
		if start += len(columns); strings.Contains(columns, "#") {
			pieces = append(pieces, strings.TrimSpace(strings.Join(piece, "\n")))
		}
	}
	return pieces
}
