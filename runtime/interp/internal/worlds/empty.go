package worlds

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// emptyKind is the kind of a grid that was declared without one. No script can
// name it: the first thing that is placed, walls apart, decides the board's world.
var emptyKind = Kind{Name: "empty", Letters: []Letter{dotLetter, wallLetter}, Things: []Thing{wall}, sample: (*emptyGrid)(nil)}

// emptyGrid is a board of no world yet. Its cells are stored as the kernels
// store theirs, so it has the hash of any board with just the same walls.
type emptyGrid struct {
	base
	rows, cols int
	cells      cells.Vector
	mostWalls  int
}

// NewGrid returns a board of no world yet.
func NewGrid(a *value.Account, rows, cols int) (Board, error) {
	if err := picture.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	return &emptyGrid{rows: rows, cols: cols, cells: cells.Zeros(rows * cols)}, a.Alloc(boardSize)
}

// become returns a board of the given world, with the grid's walls.
func (b *emptyGrid) become(a *value.Account, kind *Kind) (Board, error) {
	decided, err := kind.New(a, b.rows, b.cols)
	walls, _ := b.walls()
	if editor, ok := decided.(Editor); ok && err == nil && len(walls) > 0 {
		return editor.Place(a, Placement{Thing: wall}, walls)
	}
	return decided, err
}

func (*emptyGrid) World() *Kind                      { return &emptyKind }
func (*emptyGrid) Kind() string                      { return emptyKind.Name }
func (*emptyGrid) Layout() scene.Layout              { return scene.Layout{Empty: '.'} }
func (*emptyGrid) Fields() []string                  { return emptyFields.names() }
func (b *emptyGrid) Rows() int                       { return b.rows }
func (b *emptyGrid) Cols() int                       { return b.cols }
func (b *emptyGrid) Hash() uint64                    { return b.cells.Hash() }
func (b *emptyGrid) Extent() int64                   { return int64(b.rows * (b.cols + 1)) }
func (b *emptyGrid) Footprint() int64                { return gridFootprint(b.rows*b.cols, b.mostWalls) }
func (b *emptyGrid) Memory(sizer *value.Sizer) int64 { return b.memory(sizer, b.Footprint()) }
func (b *emptyGrid) IsFree(c world.Cell) bool        { return b.cells.At(c.Row*b.cols+c.Col) == cells.Empty }

// Inline writes the grid as a robots board, since a picture needs a kind, and
// boards of walls alone are equal whatever their kind.
func (b *emptyGrid) Inline(room int) string { return inline(b, robotsKind.Name, room) }

func (b *emptyGrid) script() string {
	script := fmt.Sprintf("grid %d x %d\n", b.rows, b.cols)
	if walls, _ := b.walls(); len(walls) > 0 { // a picture alone would decide the kind
		script += "place walls at (" + pictureClause(b, robotsKind.Name) + ").walls\n"
	}
	return script
}

func (b *emptyGrid) String() string {
	picture := bytes.Repeat([]byte(strings.Repeat(".", b.cols)+"\n"), b.rows)
	for i := range b.cells.NonZero() {
		picture[i+i/b.cols] = 'X'
	}
	return string(picture[:len(picture)-1])
}

func (b *emptyGrid) walls() (walls []world.Cell, bare bool) {
	for i := range b.cells.NonZero() {
		walls = append(walls, world.Cell{Row: i / b.cols, Col: i % b.cols})
	}
	return walls, true
}

func (b *emptyGrid) Equal(other value.Object) bool {
	if o, ok := other.(*emptyGrid); ok {
		return b.cols == o.cols && b.cells.Equal(o.cells)
	}
	return equalAcrossKinds(b, other)
}

func (b *emptyGrid) At(c world.Cell) scene.Piece {
	if !c.In(b.rows, b.cols) || b.IsFree(c) {
		return scene.Piece{}
	}
	return wallLetter.Piece
}

func (b *emptyGrid) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	if b.IsFree(c) {
		return value.Character('.'), err
	}
	return value.Character('X'), err
}

func (b *emptyGrid) Contains(item value.Value) (bool, error) { return contains(b, item) }

func (b *emptyGrid) Field(a *value.Account, name string) (value.Value, bool, error) {
	return emptyFields.get(a, b, name)
}

// emptyFields are the fields that an empty grid answers by itself. For any other, it first becomes a board that has it.
var emptyFields = fieldTable[*emptyGrid]{
	{name: "count", get: func(*emptyGrid, *value.Account) (value.Value, error) { return value.Int(0), nil }},
	{name: "robots", get: func(b *emptyGrid, a *value.Account) (value.Value, error) {
		if err := a.Scan(int(b.Footprint())); err != nil {
			return value.None(), err
		}
		return value.ListOf(a, 0, robotWidth, nil)
	}},
}

func (b *emptyGrid) Place(a *value.Account, _ Placement, at []world.Cell) (Editor, error) {
	editor := cells.Edit(b.cells, len(at))
	for _, c := range at {
		if editor.Swap(c.Row*b.cols+c.Col, cells.Wall) != cells.Empty {
			return nil, takenCell(msg.Error("the cell %v is already taken by a wall", c))
		}
	}
	return b.changed(a, editor.Vector(), len(at), len(at))
}

func (b *emptyGrid) Remove(a *value.Account, at []world.Cell) (Editor, error) {
	editor := cells.Edit(b.cells, len(at))
	for _, c := range at {
		editor.Swap(c.Row*b.cols+c.Col, cells.Empty)
	}
	return b.changed(a, editor.Vector(), len(at), 0)
}

// changed returns the grid that has the cells next, after a change to so many cells of b.
func (b *emptyGrid) changed(a *value.Account, next cells.Vector, count, newWalls int) (*emptyGrid, error) {
	n := &emptyGrid{rows: b.rows, cols: b.cols, cells: next, mostWalls: b.mostWalls + newWalls}
	return n, n.pay(a, n.Footprint(), b.share, count)
}

// After lets time pass, in which nothing happens. It costs what it does on a board whose robots are all gone.
func (b *emptyGrid) After(r *run.Run, _ int64) (Board, error) {
	return b.changed(&r.Account, b.cells, b.rows*b.cols, 0)
}

func (b *emptyGrid) Step(r *run.Run) (Stepper, scene.Frame, error) {
	next, err := b.changed(&r.Account, b.cells, b.rows*b.cols, 0)
	return next, scene.Frame{Board: next}, cmp.Or(err, r.Budget().Spend(1))
}

func (*emptyGrid) Collisions(a *value.Account, _ int64) (value.Value, error) {
	if err := a.Budget().Spend(1); err != nil {
		return value.None(), err
	}
	return value.ListOf(a, 0, collisionWidth, nil)
}
