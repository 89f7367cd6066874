package nuts

import (
	"github.com/gridlang/gridlang/internal/msg"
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
	return Board{}, msg.Error("only a nut, a wall or Larry can be placed on a nuts board, not %q", letter)
}

func (b Board) fill(code byte, at []world.Cell) (Board, error) {
	d := b.edit(len(at))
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
		return Board{}, msg.Error("there is one Larry, so he needs one cell, not %d", len(at))
	}
	if old := b.cells.At(b.index(at[0])); old != cells.Empty {
		return Board{}, takenError(at[0], letterOf(old))
	}
	b.larry, b.home, b.hasLarry = at[0], at[0], true
	return b, nil
}

func takenError(c world.Cell, letter byte) error {
	holder := map[byte]msg.Text{'#': "a nut", 'X': "a wall", 'L': "Larry", 'H': "Larry's home"}[letter]
	return msg.Error("the cell %v is already taken by %s", c, holder)
}

// Remove returns the board with the cells emptied. Larry and his home go together.
func (b Board) Remove(at ...world.Cell) (Board, error) {
	if err := b.checkCells(at...); err != nil {
		return Board{}, err
	}
	d := b.edit(len(at))
	for _, c := range at {
		if c == b.larry || c == b.home {
			d.board.larry, d.board.home, d.board.hasLarry = world.Cell{}, world.Cell{}, false
		}
		d.set(c, cells.Empty)
	}
	return d.finish(), nil
}

// An editor is a board under change.
type editor struct {
	board Board
	cells cells.Editor
}

// edit returns an editor of the board, for at least so many changes.
func (b Board) edit(changes int) editor { return editor{b, cells.Edit(b.cells, changes)} }

func (d *editor) at(c world.Cell) byte { return d.cells.At(d.board.index(c)) }

func (d *editor) set(c world.Cell, code byte) {
	d.board.count(d.cells.Swap(d.board.index(c), code), -1)
	d.board.count(code, +1)
}

func (d *editor) finish() Board {
	d.board.cells = d.cells.Vector()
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
