// Package worlds makes the kernels' boards into values of the language.
//
// Each world has one file here, and one line in the table of kinds. The rest of
// the interpreter sees a Board, and asks what it can do by its interfaces.
package worlds

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Board is an immutable board of any world. Its methods that return a new
// board have paid the account for it.
type Board interface {
	value.Object
	value.Indexable
	scene.Board
	// walls returns the walls' cells, and whether the board holds nothing else.
	walls() (cells []world.Cell, bare bool)
}

// Editor is a board on which things are placed.
type Editor interface {
	Board
	// Place puts a wall, or one of its kind's things, on cells that lie on the board.
	Place(a *value.Account, thing string, facing world.Dir, cells []world.Cell) (Board, error)
	Remove(a *value.Account, cells []world.Cell) (Board, error)
}

// Stepper is a board that changes by itself, step by step.
type Stepper interface {
	Board
	After(a *value.Account, steps int64) (Board, error)
	Collisions(a *value.Account, steps int64) (value.Value, error)
	// Step returns the frame after one step, captioned with what happened.
	Step(a *value.Account) (scene.Frame, error)
}

// Mover is a board that changes by moves.
type Mover interface {
	Board
	Apply(a *value.Account, moves []world.Dir) (Board, error)
	// Move returns the frame after one move, captioned with what happened. If
	// the move is a walk, the frame's Route is that one stride.
	Move(a *value.Account, move world.Dir) (scene.Frame, error)
	// Diagonals reports whether a word such as DL is one move, and not two.
	Diagonals() bool
}

// Solver is a board that can be solved.
type Solver interface {
	Board
	// solve may return its best so far along with an error. The goal may be nil.
	solve(ctx context.Context, goal Board, effort world.Effort) (*Solution, error)
}

// Shuffler is a board that can be mixed up.
type Shuffler interface {
	Board
	Shuffle(a *value.Account, random *value.Random) (Board, error)
	Scramble(a *value.Account, random *value.Random, moves int64) (Board, error)
}

// Walker is a board with distances between its cells.
type Walker interface {
	Board
	Distance(a *value.Account, from, to world.Cell) (value.Value, error)
}

// Value turns the results of a function that makes a board into those of a built-in.
func Value(b Board, err error) (value.Value, error) {
	if err != nil {
		return value.None(), err
	}
	return value.Of(b), nil
}

// base is what every board has beside its kernel's.
type base struct {
	value.Header
	share *value.Share // nil for a board so small that a change copies it whole
}

const (
	// boardSize is the memory of a board apart from its cells.
	boardSize = 96
	// changeSize is the memory that changing one cell of a large board takes.
	changeSize = 1024
)

// Type implements value.Object.
func (*base) Type() string { return "board" }

// pay pays for a new board of the given footprint, in which so many cells were
// changed from a board whose share is parent. Without a parent, all is new.
func (b *base) pay(a *value.Account, footprint int64, parent *value.Share, changed int) error {
	fresh := footprint
	switch {
	case footprint <= changeSize:
	case parent == nil || int64(changed)*changeSize >= footprint:
		b.share = &value.Share{Bytes: footprint}
	case changed == 0:
		fresh, b.share = 0, parent
	case parent.Added > 4*footprint: // little of the first board can be left, so the chain of shares starts anew
		fresh, b.share = int64(changed)*changeSize, &value.Share{Bytes: footprint}
	default:
		fresh = int64(changed) * changeSize
		b.share = &value.Share{Bytes: fresh, Parent: parent, Added: parent.Added + fresh}
	}
	return a.Alloc(boardSize + fresh)
}

func (b *base) memory(sizer *value.Sizer, footprint int64) int64 {
	if b.share == nil {
		return boardSize + footprint
	}
	return boardSize + sizer.Claim(b.share, footprint)
}

// gridFootprint is the footprint of a board of so many cells with at most so
// many things on it: its empty stretches take no memory.
func gridFootprint(cells, things int) int64 {
	return min(int64(cells)+int64(cells)/4, int64(things)*changeSize/2)
}

func inline(b Board, room int) string {
	kind := b.Kind()
	if b.Extent() > int64(room) {
		return fmt.Sprintf("<%s board, %d x %d>", kind, b.Rows(), b.Cols())
	}
	if kind == undecided {
		kind = robotsKind // boards of walls alone are equal whatever their kind
	}
	return "grid " + kind + " { " + strings.ReplaceAll(b.String(), "\n", " / ") + " }"
}

// Script returns statements that declare the board, with its kind.
func Script(b Board) string {
	if b.Kind() != undecided {
		return "grid " + b.Kind() + " {\n  " + strings.ReplaceAll(b.String(), "\n", "\n  ") + "\n}\n"
	}
	script := fmt.Sprintf("grid %d x %d\n", b.Rows(), b.Cols())
	if walls, _ := b.walls(); len(walls) > 0 { // a picture alone would decide the kind
		script += "place walls at (grid robots {\n  " + strings.ReplaceAll(b.String(), "\n", "\n  ") + "\n}).walls\n"
	}
	return script
}

// equalAcrossKinds reports whether boards of two worlds are equal, as they are
// if they hold the same walls and nothing else.
func equalAcrossKinds(b Board, other value.Object) bool {
	o, ok := other.(Board)
	if !ok || b.Rows() != o.Rows() || b.Cols() != o.Cols() || b.Hash() != o.Hash() {
		return false
	}
	mine, bare := b.walls()
	theirs, otherBare := o.walls()
	return bare && otherBare && slices.Equal(mine, theirs)
}

// CellValue returns a cell as a pair.
func CellValue(c world.Cell) value.Value { return value.Tuple(value.Int(c.Row), value.Int(c.Col)) }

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

// CellOn returns the cell that v stands for, which must lie on the board.
func CellOn(b scene.Board, v value.Value) (world.Cell, error) {
	pair, _ := v.Sequence()
	if len(pair) != 2 || !pair[0].IsInt() || !pair[1].IsInt() {
		return world.Cell{}, fault.Hinted("a cell is a row and a column together, as in at (0, 2) or board[0, 2]", "%s is not a cell", value.Brief(v))
	}
	row, col := pair[0].Int(), pair[1].Int()
	if row < 0 || col < 0 || row >= int64(b.Rows()) || col >= int64(b.Cols()) {
		return world.Cell{}, fault.Hinted(
			fmt.Sprintf("cells count from 0: the corners are (0, 0) and (%d, %d)", b.Rows()-1, b.Cols()-1),
			"the cell (%d, %d) is outside the %d x %d board", row, col, b.Rows(), b.Cols())
	}
	return world.Cell{Row: int(row), Col: int(col)}, nil
}

// Count returns v as a number of things, which what names: "steps", "rows".
func Count(v value.Value, what string) (int64, error) {
	n, whole := v.Whole()
	f, isNumber := v.Number()
	switch {
	case !isNumber:
		return 0, fault.New("the number of %s must be an int, not %s", what, v.Noun())
	case f < 0:
		return 0, fault.Hinted("it must be 0 or more", "the number of %s cannot be negative, as %s is", what, value.Brief(v))
	case !whole && f >= 1<<63:
		return 0, fault.Hinted("the largest int is 9_223_372_036_854_775_807", "the number of %s is too large: %s", what, value.Brief(v))
	case !whole:
		return 0, fault.Hinted("// divides ints", "the number of %s must be whole, not %s", what, value.Brief(v))
	}
	return n, nil
}

// ReadSteps checks the operands of a statement or function, which what names, that steps a board.
func ReadSteps(a *value.Account, b Board, what string, count value.Value) (Stepper, int64, error) {
	stepper, err := Need[Stepper](a, b, what)
	if err != nil {
		return nil, 0, err
	}
	steps, err := Count(count, "steps")
	return stepper, steps, err
}

// adopt returns a function that turns the results of a kernel's reader into a board of the language.
func adopt[B any](a *value.Account, wrap func(*value.Account, B) (Board, error)) func(B, error) (Board, error) {
	return func(read B, err error) (Board, error) {
		if err != nil {
			return nil, err
		}
		return wrap(a, read)
	}
}

// takenCell adds the way out to a kernel's refusal to place something.
func takenCell(err error) error {
	return fault.WithHint("a cell holds one thing; remove at (row, col) empties it", err)
}
