// Package worlds makes boards into values of the language.
//
// A world is a kernel and one descriptor, a Kind. Each built-in world has one
// file here and one name in the table builtIn; a world that a script declares
// is one more Kind, which its module holds. The rest of the interpreter sees a
// Board, and asks with Need for one that can do more.
package worlds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Board is an immutable board of any world. Its methods that return a new
// board have paid the account for it.
type Board interface {
	value.Object
	value.Indexable
	value.Container
	scene.Board
	Layout() scene.Layout
	// World returns the descriptor of the board's world.
	World() *Kind
	// walls returns the walls' cells, and whether the board holds nothing else.
	walls() (cells []world.Cell, bare bool)
}

// Editor is a board on which things are placed. The cells that it is given lie on it.
type Editor interface {
	Board
	// Place makes a placement for which NeedRoomFor has passed the board.
	Place(a *value.Account, p Placement, cells []world.Cell) (Editor, error)
	Remove(a *value.Account, cells []world.Cell) (Editor, error)
	// IsFree reports whether scatter may use the cell.
	IsFree(world.Cell) bool
}

// Stepper is a board that changes by itself, step by step.
type Stepper interface {
	Board
	After(r *run.Run, steps int64) (Board, error)
	// Step returns the board after one step, and its frame, captioned with what happened.
	Step(r *run.Run) (Stepper, scene.Frame, error)
}

// Collider is a board on which pieces can meet as it steps.
type Collider interface {
	Stepper
	Collisions(a *value.Account, steps int64) (value.Value, error)
}

// Mover is a board that changes by moves.
type Mover interface {
	Board
	// readMoves returns the moves that a text, a list or a solution stands for.
	readMoves(r *run.Run, v value.Value) (Moves, error)
	// Legal returns the moves that can be made on the board.
	Legal(r *run.Run) (Moves, error)
	// Apply returns the board after the moves. IllegalMove tells which of them an error is about.
	Apply(r *run.Run, moves Moves) (Board, error)
	// Move returns the board after just one move, and its frame, captioned with what
	// happened. If the move is a walk, the frame's Route is that one stride.
	Move(r *run.Run, move Moves) (Mover, scene.Frame, error)
}

// Solver is a board that can be solved.
type Solver interface {
	Mover
	// solve may return its best so far along with an error. The goal may be nil.
	solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error)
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
	// Path returns the moves of a shortest way, or none.
	Path(a *value.Account, from, to world.Cell) (value.Value, error)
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

// inline returns a board as a grid expression of the named kind on one line or, if that has no room, its summary.
func inline(b Board, kind string, room int) string {
	if b.Extent() > int64(room) {
		return summary(b)
	}
	return "grid " + kind + " { " + strings.ReplaceAll(b.String(), "\n", " / ") + " }"
}

func summary(b Board) string { return fmt.Sprintf("<%s board, %d x %d>", b.Kind(), b.Rows(), b.Cols()) }

// pictureClause returns a board as a grid expression of the named kind, a row a line.
func pictureClause(b Board, kind string) string {
	return "grid " + kind + " {\n  " + strings.ReplaceAll(b.String(), "\n", "\n  ") + "\n}"
}

// Script returns statements that declare the board, with its kind.
func Script(b Board) string {
	if b, needsMoreThanAPicture := b.(interface{ script() string }); needsMoreThanAPicture {
		return b.script()
	}
	return pictureClause(b, b.Kind()) + "\n"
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

// Count returns v as a number of things, which what names: "steps", "rows".
func Count(v value.Value, what msg.Text) (int64, error) {
	n, whole := v.Whole()
	f, isNumber := v.Number()
	switch {
	case !isNumber:
		return 0, fault.New("the number of %s must be an int, not %s", what, v.Noun())
	case f < 0:
		return 0, fault.New("the number of %s cannot be negative, as %s is", what, value.Brief(v)).WithHint("it must be 0 or more")
	case !whole && f >= 1<<63:
		return 0, fault.New("the number of %s is too large: %s", what, value.Brief(v)).WithHint("the largest int is 9_223_372_036_854_775_807")
	case !whole:
		return 0, fault.New("the number of %s must be whole, not %s", what, value.Brief(v)).WithHint("// divides ints")
	}
	return n, nil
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
	return diag.From(err).WithHint("a cell holds one thing; remove at (row, col) empties it")
}
