package render

import (
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Two panels of this size stand side by side, indented, in a window of 80 x 24.
const halfWidth, halfHeight, halfGap = 36, 20, 3

// SideBySide draws two boards without colour, under their titles, with the
// cells that differ in brackets. Their sizes may differ; a large board is cut
// round the first difference. The text ends in a line end.
func SideBySide(left, right scene.Board, leftTitle, rightTitle msg.Message) msg.Message {
	focus := firstDifference(left, right)
	return msg.Layout(func(language msg.Language) string {
		first, second := half(left, right, leftTitle, focus, language), half(right, left, rightTitle, focus, language)
		width, lines := 0, ""
		for _, line := range first {
			width = max(width, style.Width(line))
		}
		for _, line := range style.Beside(first, second, width+halfGap) {
			lines += strings.TrimRight(line, " ") + "\n"
		}
		return lines
	})
}

// half returns the lines of one board, marked where it differs from the other.
func half(b, other scene.Board, title msg.Message, focus world.Cell, language msg.Language) []string {
	p := newPanel(b, scene.Marks{}, TextStyle{Width: halfWidth, Height: halfHeight}, 1, []world.Cell{focus})
	for row := p.rows.start; row < p.rows.end(); row++ {
		for col := p.cols.start; col < p.cols.end(); col++ {
			c := world.Cell{Row: row, Col: col}
			p.marked[c] = !c.In(other.Rows(), other.Cols()) || !samePiece(b.At(c), other.At(c))
		}
	}
	lines := append([]string{clip(oneLine(title.In(language)), halfWidth)}, p.lines()...)
	if p.isCut() {
		lines = append(lines, msg.New("(part of %v)", sizeOf(b)).In(language))
	}
	return lines
}

func samePiece(a, b scene.Piece) bool {
	a.Settled = b.Settled // which only follows from the rest of the board
	return a == b
}

// firstDifference prefers a cell that both boards have to one that only one has.
func firstDifference(a, b scene.Board) world.Cell {
	rows, cols := min(a.Rows(), b.Rows()), min(a.Cols(), b.Cols())
	for row := range rows {
		for col := range cols {
			if c := (world.Cell{Row: row, Col: col}); !samePiece(a.At(c), b.At(c)) {
				return c
			}
		}
	}
	switch {
	case a.Cols() != b.Cols():
		return world.Cell{Col: cols}
	case a.Rows() != b.Rows():
		return world.Cell{Row: rows}
	}
	return world.Cell{}
}
