package nuts

import (
	"fmt"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// Place returns the board with a nut ('#') or a wall ('X') on each of the
// cells, or with Larry and his home ('L') moved to one cell. A cell that is
// off the board or taken is an error.
func (b Board) Place(letter byte, at ...world.Cell) (Board, error) {
	if err := b.checkCells(at...); err != nil {
		return Board{}, err
	}
	switch letter {
	case '#':
		return b.fill(nut, at)
	case 'X':
		return b.fill(cells.Wall, at)
	case 'L':
		return b.placeLarry(at)
	}
	return Board{}, fmt.Errorf("only a nut, a wall or Larry can be placed on a nuts board, not %q", letter)
}

func (b Board) fill(code byte, at []world.Cell) (Board, error) {
	d := draft{board: b}
	for _, c := range at {
		if b.hasLarry && (c == b.larry || c == b.home) {
			return Board{}, takenError(c, b.At(c))
		}
		if old := d.at(c); old != cells.Empty {
			return Board{}, takenError(c, letterOf(old))
		}
		d.set(c, code)
	}
	return d.finish(), nil
}

func (b Board) placeLarry(at []world.Cell) (Board, error) {
	if len(at) != 1 {
		return Board{}, fmt.Errorf("there is one Larry, so he needs one cell, not %d", len(at))
	}
	if old := b.cells.At(b.index(at[0])); old != cells.Empty {
		return Board{}, takenError(at[0], letterOf(old))
	}
	b.larry, b.home, b.hasLarry = at[0], at[0], true
	return b, nil
}

func takenError(c world.Cell, letter byte) error {
	holder := map[byte]string{'#': "a nut", 'X': "a wall", 'L': "Larry", 'H': "Larry's home"}[letter]
	return fmt.Errorf("the cell %v is already taken by %s", c, holder)
}

// Remove returns the board with the cells emptied. Larry and his home go together.
func (b Board) Remove(at ...world.Cell) (Board, error) {
	if err := b.checkCells(at...); err != nil {
		return Board{}, err
	}
	d := draft{board: b}
	for _, c := range at {
		if c == b.larry || c == b.home {
			d.board.larry, d.board.home, d.board.hasLarry = world.Cell{}, world.Cell{}, false
		}
		if d.at(c) != cells.Empty {
			d.set(c, cells.Empty)
		}
	}
	return d.finish(), nil
}

// cellsPerChange is about how many cells can be copied in the time that one
// change to a shared vector takes.
const cellsPerChange = 1024

// A draft is a board under change. It starts by changing the shared vector,
// which suits a few changes, and turns to a flat copy once that would have
// been cheaper.
type draft struct {
	board   Board
	flat    []byte
	changes int
}

func (d *draft) at(c world.Cell) byte {
	if d.flat != nil {
		return d.flat[d.board.index(c)]
	}
	return d.board.cells.At(d.board.index(c))
}

func (d *draft) set(c world.Cell, code byte) {
	b := &d.board
	b.count(d.at(c), -1)
	b.count(code, +1)
	if d.flat == nil && d.changes*cellsPerChange > b.cells.Len() {
		d.flat = b.cells.Bytes()
	}
	d.changes++
	if d.flat != nil {
		d.flat[b.index(c)] = code
	} else {
		b.cells = b.cells.With(b.index(c), code)
	}
}

func (d *draft) finish() Board {
	if d.flat != nil {
		d.board.cells = cells.From(d.flat)
	}
	return d.board
}

func (b *Board) count(code byte, change int) {
	switch code {
	case nut:
		b.nuts += change
	case cells.Wall:
		b.walls += change
	}
}
