package worlds

import (
	"cmp"
	"fmt"

	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// emptyKind is the kind of a grid that was declared without one. No script can
// name it: the first thing that is placed, walls apart, decides the board's world.
var emptyKind = Kind{Name: "empty", Letters: []Letter{dotLetter, wallLetter}, Things: []Thing{wall}, sample: (*emptyGrid)(nil)}

// emptyGrid is a board of no world yet. Its walls are kept on a board without
// robots, so it has the hash of any kernel's board with just the same walls.
type emptyGrid struct{ robotsBoard }

// NewGrid returns a board of no world yet.
func NewGrid(a *value.Account, rows, cols int) (Board, error) {
	empty, err := robots.New(rows, cols)
	if err != nil {
		return nil, err
	}
	return &emptyGrid{robotsBoard{Board: empty}}, a.Alloc(boardSize)
}

// become returns a board of the given world, with the grid's walls.
func (b *emptyGrid) become(a *value.Account, kind *Kind) (Board, error) {
	decided, err := kind.New(a, b.Rows(), b.Cols())
	walls := b.Walls()
	if editor, ok := decided.(Editor); ok && err == nil && len(walls) > 0 {
		return editor.Place(a, Placement{Thing: wall}, walls)
	}
	return decided, err
}

func (*emptyGrid) World() *Kind     { return &emptyKind }
func (*emptyGrid) Kind() string     { return emptyKind.Name }
func (*emptyGrid) Fields() []string { return emptyFields.names() }

// Inline writes the grid as a robots board, since a picture needs a kind, and
// boards of walls alone are equal whatever their kind.
func (b *emptyGrid) Inline(room int) string { return inline(b, robotsKind.Name, room) }

func (b *emptyGrid) script() string {
	script := fmt.Sprintf("grid %d x %d\n", b.Rows(), b.Cols())
	if len(b.Walls()) > 0 { // a picture alone would decide the kind
		script += "place walls at (" + pictureClause(b, robotsKind.Name) + ").walls\n"
	}
	return script
}

func (b *emptyGrid) Equal(other value.Object) bool {
	if o, ok := other.(*emptyGrid); ok {
		return b.Board.Equal(o.Board)
	}
	return equalAcrossKinds(b, other)
}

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
	next, err := b.Board.Place('X', at...)
	if err != nil {
		return nil, takenCell(err)
	}
	return b.changed(a, next, len(at), len(at))
}

func (b *emptyGrid) Remove(a *value.Account, at []world.Cell) (Editor, error) {
	next, err := b.Board.Remove(at...)
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, len(at), 0)
}

// changed returns the grid that next is, after a change to so many cells of b.
func (b *emptyGrid) changed(a *value.Account, next robots.Board, count, newWalls int) (*emptyGrid, error) {
	n := &emptyGrid{robotsBoard{Board: next, mostWalls: b.mostWalls + newWalls}}
	return n, n.pay(a, n.Footprint(), b.share, count)
}

// After lets time pass, in which nothing happens. It costs what it does on a board whose robots are all gone.
func (b *emptyGrid) After(r *run.Run, _ int64) (Board, error) {
	return b.changed(&r.Account, b.Board, b.Rows()*b.Cols(), 0)
}

func (b *emptyGrid) Step(r *run.Run) (Stepper, scene.Frame, error) {
	next, err := b.changed(&r.Account, b.Board, b.Rows()*b.Cols(), 0)
	return next, scene.Frame{Board: next}, cmp.Or(err, r.Budget().Spend(1))
}

func (*emptyGrid) Collisions(a *value.Account, _ int64) (value.Value, error) {
	if err := a.Budget().Spend(1); err != nil {
		return value.None(), err
	}
	return value.ListOf(a, 0, collisionWidth, nil)
}
