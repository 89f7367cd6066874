package worlds

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// CellValue returns a cell as a pair.
func CellValue(c world.Cell) value.Value { return value.Pair(c.Row, c.Col) }

func cellList(a *value.Account, cells []world.Cell) (value.Value, error) {
	return value.ListOf(a, uint64(len(cells)), 2, func(i int) value.Value { return CellValue(cells[i]) })
}

// cellsOf returns cells that were found by going through a board.
func cellsOf(a *value.Account, b Board, cells []world.Cell) (value.Value, error) {
	if err := a.Scan(int(b.Footprint())); err != nil {
		return value.None(), err
	}
	return cellList(a, cells)
}

// RowAndCol returns the two ints of a cell, wherever it lies.
func RowAndCol(v value.Value) (row, col int64, err error) {
	if v.IsPair() {
		row, col = v.Pair()
		return row, col, nil
	}
	pair, _ := v.Sequence()
	if len(pair) != 2 || !pair[0].IsInt() || !pair[1].IsInt() {
		hint := msg.New("a cell is a row and a column together, as in at (0, 2) or board[0, 2]")
		if len(pair) == 1 && pair[0].IsPair() {
			hint = msg.New("this is a list that holds one cell, as find gives it; [0] takes the cell out")
		}
		return 0, 0, fault.New("%s is not a cell", value.Brief(v)).Hinting(hint)
	}
	return pair[0].Int(), pair[1].Int(), nil
}

// CellOn returns the cell that v stands for, which must lie on the board.
func CellOn(b scene.Board, v value.Value) (world.Cell, error) {
	row, col, err := RowAndCol(v)
	if err != nil {
		return world.Cell{}, err
	}
	if !liesOn(b, row, col) {
		return world.Cell{}, fault.New("the cell (%d, %d) is outside the %d x %d board", row, col, b.Rows(), b.Cols()).
			WithHint("cells count from 0: the corners are (0, 0) and (%d, %d)", b.Rows()-1, b.Cols()-1)
	}
	return world.Cell{Row: int(row), Col: int(col)}, nil
}

func liesOn(b scene.Board, row, col int64) bool {
	return uint64(row) < uint64(b.Rows()) && uint64(col) < uint64(b.Cols())
}

// contains is `item in b`.
func contains(b Board, item value.Value) (bool, error) {
	row, col, err := RowAndCol(item)
	if err != nil {
		return false, fault.New("only a cell can be in a board, not %s", value.Brief(item)).
			WithHint(`(row, col) in b tells whether a cell lies on the board, and find(b, "#") where a character is`)
	}
	return liesOn(b, row, col), nil
}

// CellsOn returns the cells that v stands for: one cell, or a collection of them. All must lie on the board.
func CellsOn(a *value.Account, b scene.Board, v value.Value) (cells []world.Cell, err error) {
	items, isSequence := v.Sequence()
	switch {
	case v.Is(value.KindSet) || v.Is(value.KindQueue):
		if items, err = value.Collect(a, v); err != nil {
			return nil, err
		}
	case !isSequence || len(items) > 0 && !items[0].Is(value.KindTuple) && !items[0].Is(value.KindList):
		items = []value.Value{v}
	}
	if err := a.AllocN(uint64(len(items)), 4*value.Size); err != nil {
		return nil, err
	}
	cells = make([]world.Cell, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		cells[i], err = CellOn(b, items[i])
	}
	return cells, err
}
