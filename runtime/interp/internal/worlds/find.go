package worlds

import (
	"math"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
	"github.com/gridlang/gridlang/runtime/world"
)

// Find returns the list of the cells of any board that hold one of a string's characters, or an int.
func Find(a *value.Account, board, what value.Value) (value.Value, error) {
	found, cols, err := find(a, board, what, make([]int32, 0, 16), math.MaxInt32)
	if err != nil {
		return board, err
	}
	cells, err := value.MakeItems(a, len(found))
	for i := range cells {
		cells[i] = cellAt(found[i], cols)
	}
	return value.NewList(a, cells), err
}

// FindCounted is Find where only the length of the list is used, so that a memo need note no more.
func FindCounted(a *value.Account, board, what value.Value) (value.Value, error) {
	list, err := Find(a, board, what)
	if b := plainOf(board); b != nil && err == nil {
		b.cells.NoteCount()
	}
	return list, err
}

// FindFirst is find(board, what)[0], without the list.
func FindFirst(a *value.Account, board, what value.Value) (value.Value, error) {
	found, cols, err := find(a, board, what, make([]int32, 0, 32), 1)
	switch {
	case err != nil:
		return board, err
	case len(found) == 0:
		return board, fault.New("index 0 is out of range: no cell of the board holds %s", value.Brief(what)).
			WithHint("find gives an empty list when no cell matches; test that before you take [0]")
	}
	return cellAt(found[0], cols), nil
}

func cellAt(index int32, cols int) value.Value {
	row := uint32(index) / uint32(cols)
	return value.Pair(int(row), int(index)-int(row)*cols)
}

// find appends the indexes of at most limit cells that Find gives.
func find(a *value.Account, board, what value.Value, found []int32, limit int) (_ []int32, cols int, err error) {
	var query plain.Query
	switch {
	case what.Is(value.KindString):
		for _, r := range what.Str() {
			query.Add(plain.Char(r))
		}
	case what.IsInt():
		query.Add(plain.Int(what.Int()))
	}
	b := plainOf(board)
	if b == nil {
		if _, ok := BoardOf(board); !ok {
			hint := vm.UsageHint("find")
			if _, isSequence := board.Sequence(); isSequence || board.Is(value.KindString) {
				hint = msg.New("index(xs, x) finds an item in a list or a string")
			}
			return nil, 0, fault.New("find needs a board, not %s", board.Noun()).Hinting(hint)
		}
	}
	steps := int64(0)
	switch {
	case what.Is(value.KindString):
		steps = int64(len(what.Str()) / 8)
	case !what.IsInt():
		return nil, 0, fault.New("find looks for the characters of a string or for an int, not for %s", what.Noun()).Hinting(vm.UsageHint("find"))
	}
	if b == nil {
		other, _ := BoardOf(board)
		all, err := findByLooking(a, other, query, limit)
		return append(found, all...), other.Cols(), err
	}
	found, scanned := b.cells.Find(&query, found, min(limit, b.cells.Len()))
	return found, b.cols, a.Work(steps + int64(scanned/value.BytesPerStep+len(found)/4))
}

// findByLooking is find for a kernel's board, whose glyphs are its letters or, if it is tiled, its numbers.
func findByLooking(a *value.Account, b Board, query plain.Query, limit int) (found []int32, err error) {
	tiled := b.Layout().Tiled
	for row := 0; row < b.Rows() && len(found) < limit && err == nil; row++ {
		for col := range b.Cols() {
			piece, c := b.At(world.Cell{Row: row, Col: col}), plain.Char('.')
			if tiled {
				c = plain.Int(int64(piece.Number))
			} else if piece.Glyph != "" {
				r, _ := utf8.DecodeRuneInString(piece.Glyph)
				c = plain.Char(r)
			}
			if query.Has(c) {
				found = append(found, int32(row*b.Cols()+col))
			}
		}
		err = a.Work(1 + int64(b.Cols()/2))
	}
	return found[:min(len(found), limit)], err
}

// Neighbours returns the list of the cells next to one that lie on the board: those in the first count directions.
func Neighbours(a *value.Account, b Board, cell world.Cell, count int) (value.Value, error) {
	cells, err := value.MakeItems(a, count)
	if err != nil {
		return value.None(), err
	}
	cells = cells[:0]
	rows, cols := b.Rows(), b.Cols()
	for _, d := range directions[:count] {
		if next := cell.Next(d); next.In(rows, cols) {
			cells = append(cells, CellValue(next))
		}
	}
	return value.NewList(a, cells), nil
}
