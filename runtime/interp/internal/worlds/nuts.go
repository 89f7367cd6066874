package worlds

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	nutsKind   = "nuts"
	nutThing   = "nut"
	larryThing = "larry"
)

var nutsWorld = Kind{
	Name:   nutsKind,
	sample: (*nutsBoard)(nil),
	things: []string{nutThing, larryThing},
	New: func(a *value.Account, rows, cols int) (Board, error) {
		empty, err := nuts.New(rows, cols)
		if err != nil {
			return nil, err
		}
		return &nutsBoard{Board: empty}, a.Alloc(boardSize)
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readNuts)(nuts.Parse(picture))
	},
	Load: func(a *value.Account, file *diag.Source) (Board, error) {
		return adopt(a, readNuts)(contest.LoadNuts(file))
	},
	Cases: func(a *value.Account, file *diag.Source) (value.Value, error) {
		cases, err := contest.ReadNuts(file)
		if err != nil {
			return value.None(), err
		}
		return caseList(a, cases, readNuts)
	},
}

type nutsBoard struct {
	base
	nuts.Board
	mostWalls int
}

func readNuts(a *value.Account, read nuts.Board) (Board, error) {
	b := &nutsBoard{Board: read, mostWalls: read.Rows() * read.Cols()}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

// changed returns the board that next is, after a change to so many cells of b.
func (b *nutsBoard) changed(a *value.Account, next nuts.Board, cells, newWalls int) (Board, error) {
	n := &nutsBoard{Board: next, mostWalls: b.mostWalls + newWalls}
	return n, n.pay(a, n.Footprint(), b.share, cells)
}

func (*nutsBoard) Kind() string                      { return nutsKind }
func (*nutsBoard) Fields() []string                  { return nutsFields.names() }
func (*nutsBoard) Diagonals() bool                   { return true }
func (b *nutsBoard) Inline(room int) string          { return inline(b, room) }
func (b *nutsBoard) Extent() int64                   { return int64(b.Rows() * (b.Cols() + 1)) }
func (b *nutsBoard) Memory(sizer *value.Sizer) int64 { return b.memory(sizer, b.Footprint()) }

func (b *nutsBoard) Footprint() int64 { return gridFootprint(b.Rows()*b.Cols(), b.Count()+b.mostWalls) }

func (b *nutsBoard) walls() ([]world.Cell, bool) {
	_, hasLarry := b.Larry()
	return b.Walls(), b.Count() == 0 && !hasLarry
}

func (b *nutsBoard) Equal(other value.Object) bool {
	if o, ok := other.(*nutsBoard); ok {
		return b.Board.Equal(o.Board)
	}
	return equalAcrossKinds(b, other)
}

func (b *nutsBoard) At(c world.Cell) scene.Piece {
	switch b.Board.At(c) {
	case '#':
		return scene.Piece{Glyph: "#", Figure: scene.Nut}
	case 'X':
		return scene.Piece{Glyph: "X", Figure: scene.Wall}
	case 'H':
		return scene.Piece{Glyph: "H", Figure: scene.Home}
	case 'L':
		home, _ := b.Home()
		return scene.Piece{Glyph: "L", Figure: scene.Larry, Settled: c == home}
	}
	return scene.Piece{}
}

func (b *nutsBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Character(b.Board.At(c)), err
}

func (b *nutsBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return nutsFields.get(a, b, name)
}

var nutsFields = fieldTable[*nutsBoard]{
	{"solved", func(b *nutsBoard, _ *value.Account) (value.Value, error) { return value.Bool(b.Solved()), nil }},
	{"moves", func(b *nutsBoard, a *value.Account) (value.Value, error) {
		return legalMoves(a, len(directions), b.CanMove)
	}},
	{"count", func(b *nutsBoard, _ *value.Account) (value.Value, error) { return value.Int(b.Count()), nil }},
	{"nuts", func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellsOf(a, b, b.Nuts()) }},
	{"larry", func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellOrNone(a, b.Larry) }},
	{"home", func(b *nutsBoard, a *value.Account) (value.Value, error) { return cellOrNone(a, b.Home) }},
}

func cellOrNone(a *value.Account, find func() (world.Cell, bool)) (value.Value, error) {
	if c, ok := find(); ok {
		return CellValue(c), a.Alloc(2 * value.Size)
	}
	return value.None(), nil
}

func (b *nutsBoard) Place(a *value.Account, thing string, _ world.Dir, cells []world.Cell) (Board, error) {
	letter, walls := byte('#'), 0
	switch thing {
	case wallThing:
		letter, walls = 'X', len(cells)
	case larryThing:
		if letter = 'L'; len(cells) != 1 {
			return nil, fault.New("there is one Larry, so he needs one cell, not %d", len(cells))
		}
	}
	next, err := b.Board.Place(letter, cells...)
	if err != nil {
		return nil, takenCell(err)
	}
	return b.changed(a, next, len(cells), walls)
}

func (b *nutsBoard) Remove(a *value.Account, cells []world.Cell) (Board, error) {
	next, err := b.Board.Remove(cells...)
	if err != nil {
		return nil, err
	}
	return b.changed(a, next, len(cells), 0)
}

func (b *nutsBoard) Apply(a *value.Account, moves []world.Dir) (Board, error) {
	next, err := b.Board.Apply(moves)
	if err != nil {
		return nil, withLarryHint(err)
	}
	return b.changed(a, next, b.Count()-next.Count(), 0)
}

func withLarryHint(err error) error {
	if errors.Is(err, nuts.ErrNoLarry) {
		return fault.WithHint("put an L in the picture, or write place larry at (0, 0)", err)
	}
	return err
}

func (b *nutsBoard) Move(a *value.Account, move world.Dir) (scene.Frame, error) {
	moved, err := b.Apply(a, []world.Dir{move})
	if err != nil {
		return scene.Frame{}, err
	}
	next := moved.(*nutsBoard)
	at, _ := next.Larry()
	caption := fmt.Sprintf("Larry goes to %v", at)
	switch {
	case next.Solved():
		caption = fmt.Sprintf("Larry is home at %v with every nut", at)
	case next.Count() < b.Count():
		caption = fmt.Sprintf("Larry takes the nut at %v; %s left", at, text.Count(next.Count(), "nut"))
	}
	from, _ := b.Larry()
	return scene.Frame{Board: next, Caption: caption, Marked: []world.Cell{at}, Route: []world.Cell{from, at}}, nil
}

func (b *nutsBoard) Distance(a *value.Account, from, to world.Cell) (value.Value, error) {
	moves, reachable, err := b.Board.Distance(a.Context(), from, to, a.Budget())
	if !reachable {
		return value.None(), err
	}
	return value.Int(moves), err
}

func (b *nutsBoard) solve(ctx context.Context, goal Board, effort world.Effort) (*Solution, error) {
	if goal != nil {
		return nil, fault.Hinted("Larry's tour always ends at his home", "only a puzzle is solved to a goal")
	}
	tour, err := nuts.Solve(ctx, b.Board, effort)
	from, _ := b.Larry()
	return &Solution{moves: tour.Moves, optimal: tour.Optimal, bound: tour.Bound, isTour: true, from: from, order: tour.Order},
		withLarryHint(err)
}
