package contest

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/world"
)

// A layout is a board of letters, as the list of those that are not dots.
type layout struct {
	rows, cols int
	pieces     []piece
}

type piece struct {
	row, col int16
	letter   byte
}

func newPiece(c world.Cell, letter byte) piece { return piece{int16(c.Row), int16(c.Col), letter} }

func (p piece) cell() world.Cell { return world.Cell{Row: int(p.row), Col: int(p.col)} }

func (l layout) has(c world.Cell) bool {
	return slices.ContainsFunc(l.pieces, func(p piece) bool { return p.cell() == c })
}

func (l layout) index(c world.Cell) int { return c.Row*l.cols + c.Col }
func (l layout) cell(i int) world.Cell  { return world.Cell{Row: i / l.cols, Col: i % l.cols} }

// cells returns the letter of every cell, in reading order.
func (l layout) cells() []byte {
	cells := bytes.Repeat([]byte{'.'}, l.rows*l.cols)
	for _, p := range l.pieces {
		cells[l.index(p.cell())] = p.letter
	}
	return cells
}

// count returns how many pieces have one of the letters.
func (l layout) count(letters string) (n int) {
	for _, p := range l.pieces {
		if strings.IndexByte(letters, p.letter) >= 0 {
			n++
		}
	}
	return n
}

// hasShape reports whether the layout has the size, the walls and the count of things that a shape fixes.
func (l layout) hasShape(s Shape, things string) bool {
	return allows(s.Rows, l.rows) && allows(s.Cols, l.cols) && allows(s.Count, l.count(things)) && allows(s.Walls, l.count("X"))
}

// wallCount returns the walls that a shape fixes, or else draws a share of the
// cells, in percent, that leaves room for so many other pieces.
func (l layout) wallCount(r rng, s Shape, minShare, maxShare, others int) int {
	if s.Walls != Free {
		return s.Walls
	}
	cells := l.rows * l.cols
	return min(max(cells*r.between(minShare, maxShare)/100, 1), cells-others)
}

// scatter adds pieces on random free cells, each with one of the letters. It is
// selection sampling: a cell is taken with the chance of the pieces left over the cells left.
func (l *layout) scatter(r rng, count int, letters string) {
	cells, free := l.cells(), l.rows*l.cols-len(l.pieces)
	l.pieces = slices.Grow(l.pieces, count)
	for i := 0; count > 0; i++ {
		if cells[i] != '.' {
			continue
		}
		if r.IntN(free) < count {
			l.pieces = append(l.pieces, newPiece(l.cell(i), letters[r.IntN(len(letters))]))
			count--
		}
		free--
	}
}

func (l layout) appendTo(file []byte) []byte {
	start := len(file)
	file = append(file, bytes.Repeat(append(bytes.Repeat([]byte{'.'}, l.cols), '\n'), l.rows)...)
	for _, p := range l.pieces {
		file[start+int(p.row)*(l.cols+1)+int(p.col)] = p.letter
	}
	return file
}

// A cut is some rows or columns that lie side by side.
type cut struct{ start, length int }

// cuts returns ways to take so many out of n rows: from either end, and then
// from each place between.
func cuts(n, length int) []cut {
	all := []cut{{n - length, length}}
	for start := 0; start < n-length; start += length {
		all = append(all, cut{start, length})
	}
	return all
}

// fits reports whether the cut lies within n rows and leaves some.
func (c cut) fits(n int) bool { return c.length < n && c.start+c.length <= n }

// closeUp returns a position once the cut is gone, or false if it goes too.
func (c cut) closeUp(position int16) (int16, bool) {
	if int(position) < c.start {
		return position, true
	}
	return position - int16(c.length), int(position) >= c.start+c.length
}

// without returns the layout less some rows and columns, and what stood in them.
func (l layout) without(rows, cols cut) layout {
	rest := layout{rows: l.rows - rows.length, cols: l.cols - cols.length}
	for _, p := range l.pieces {
		row, rowStays := rows.closeUp(p.row)
		if col, colStays := cols.closeUp(p.col); rowStays && colStays {
			rest.pieces = append(rest.pieces, piece{row, col, p.letter})
		}
	}
	return rest
}

// withFewerPieces yields the layout with fewer pieces.
func (l layout) withFewerPieces(yield func(layout) bool) {
	for fewer := range sublists(l.pieces) {
		if !yield(layout{l.rows, l.cols, fewer}) {
			return
		}
	}
}

// withPieceMoved yields the layout with one piece a step earlier in reading order,
// which in time leaves the last rows and columns empty.
func (l layout) withPieceMoved(yield func(layout) bool) {
	for i, p := range l.pieces {
		for _, d := range [...]world.Dir{world.UpLeft, world.Up, world.Left, world.UpRight} {
			if to := p.cell().Next(d); to.In(l.rows, l.cols) && !l.has(to) {
				moved := slices.Clone(l.pieces)
				moved[i] = newPiece(to, p.letter)
				if !yield(layout{l.rows, l.cols, moved}) {
					return
				}
			}
		}
	}
}

// checkRoom refuses a size past the limit, and more things than there are
// cells, of which some are taken.
func checkRoom(s Shape, taken int, things string) error {
	rows, cols := fixedOr(s.Rows, world.MaxSide), fixedOr(s.Cols, world.MaxSide)
	if err := picture.CheckSize(rows, cols); err != nil {
		return err
	}
	room := rows*cols - taken
	if s.Count > room {
		return fmt.Errorf("a board of %d x %d has room for %d %s, not %d", rows, cols, room, things, s.Count)
	}
	if room -= max(s.Count, 0); s.Walls > room {
		return fmt.Errorf("a board of %d x %d has room for %s beside its %s, not %d", rows, cols, counted(room, "wall"), things, s.Walls)
	}
	return nil
}

// sideFor returns the side of the smallest square with so many cells.
func sideFor(cells int) int { return int(math.Ceil(math.Sqrt(float64(max(cells, 0))))) }
