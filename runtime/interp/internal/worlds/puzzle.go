package worlds

import (
	"context"
	"fmt"
	"strconv"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

const puzzleKind = "puzzle"

var puzzleWorld = Kind{
	Name:   puzzleKind,
	sample: (*puzzleBoard)(nil),
	New: func(a *value.Account, rows, cols int) (Board, error) {
		return adopt(a, readPuzzle)(puzzle.New(rows, cols))
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		return adopt(a, readPuzzle)(puzzle.Parse(picture))
	},
	Load: func(a *value.Account, file *diag.Source) (Board, error) {
		return adopt(a, readPuzzle)(contest.LoadPuzzle(file))
	},
	Cases: func(a *value.Account, file *diag.Source) (value.Value, error) {
		cases, err := contest.ReadPuzzle(file)
		if err != nil {
			return value.None(), err
		}
		return caseList(a, cases, readPuzzle, caseMoves)
	},
}

type puzzleBoard struct {
	base
	puzzle.Board
}

func readPuzzle(a *value.Account, read puzzle.Board) (Board, error) {
	b := &puzzleBoard{Board: read}
	if err := a.Work(int64(b.cells()) / 2); err != nil {
		return nil, err
	}
	return b, b.pay(a, b.Footprint(), nil, 0)
}

func (*puzzleBoard) Kind() string                      { return puzzleKind }
func (*puzzleBoard) Fields() []string                  { return puzzleFields.names() }
func (*puzzleBoard) Diagonals() bool                   { return false }
func (*puzzleBoard) walls() ([]world.Cell, bool)       { return nil, false }
func (b *puzzleBoard) cells() int                      { return b.Rows() * b.Cols() }
func (b *puzzleBoard) Inline(room int) string          { return inline(b, room) }
func (b *puzzleBoard) Extent() int64                   { return 4 * int64(b.cells()) }
func (b *puzzleBoard) Footprint() int64                { return 2 * int64(b.cells()) }
func (b *puzzleBoard) Memory(sizer *value.Sizer) int64 { return b.memory(sizer, b.Footprint()) }

// Fingerprint is the hash of a board so small that no other shares it.
func (b *puzzleBoard) Fingerprint() int64 {
	if b.cells() > 10 {
		return 0
	}
	return int64(b.Hash())
}

func (b *puzzleBoard) Equal(other value.Object) bool {
	o, ok := other.(*puzzleBoard)
	return ok && b.Board.Equal(o.Board)
}

func (b *puzzleBoard) At(c world.Cell) scene.Piece {
	tile := b.Board.At(c)
	if tile == 0 {
		return scene.Piece{Glyph: "0", Figure: scene.Blank}
	}
	return scene.Piece{Glyph: strconv.Itoa(tile), Figure: scene.Tile, Number: tile, Settled: tile == c.Row*b.Cols()+c.Col+1}
}

func (b *puzzleBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Int(b.Board.At(c)), err
}

func (b *puzzleBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return puzzleFields.get(a, b, name)
}

var puzzleFields = fieldTable[*puzzleBoard]{
	{"moves", func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return legalMoves(a, straightMoves, b.CanMove)
	}},
	{"solved", func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return value.Bool(b.Solved()), a.Scan(b.cells())
	}},
	{"tiles", func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		items, err := value.MakeItems(a, b.cells())
		if err != nil {
			return value.None(), err
		}
		for i, tile := range b.Tiles() {
			items[i] = value.Int(tile)
		}
		return value.Tuple(items...), nil
	}},
	{"blank", func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return CellValue(b.Blank()), a.Alloc(2 * value.Size)
	}},
	{"solvable", func(b *puzzleBoard, a *value.Account) (value.Value, error) {
		return value.Bool(b.Solvable()), a.Work(int64(b.cells()))
	}},
}

func (b *puzzleBoard) Apply(a *value.Account, moves []world.Dir) (Board, error) {
	moved, err := b.Board.Apply(moves)
	if err != nil {
		return nil, fault.WithHint("a move names where the blank goes", err)
	}
	next := &puzzleBoard{Board: moved}
	return next, next.pay(a, next.Footprint(), b.share, len(moves))
}

func (b *puzzleBoard) Move(a *value.Account, move world.Dir) (scene.Frame, error) {
	next, err := b.Apply(a, []world.Dir{move})
	if err != nil {
		return scene.Frame{}, err
	}
	way := [...]string{world.Up: "up", world.Down: "down", world.Left: "left", world.Right: "right"}[move.Opposite()]
	caption := fmt.Sprintf("tile %d slides %s", next.At(b.Blank()).Number, way)
	if next.(*puzzleBoard).Solved() {
		caption += "; solved"
	}
	return scene.Frame{Board: next, Caption: caption, Marked: []world.Cell{b.Blank()}}, nil
}

func (b *puzzleBoard) Shuffle(a *value.Account, random *value.Random) (Board, error) {
	return adopt(a, readPuzzle)(puzzle.Random(b.Rows(), b.Cols(), random.IntN))
}

func (b *puzzleBoard) Scramble(a *value.Account, random *value.Random, count int64) (Board, error) {
	const batch = 4096 // moves are drawn on the blank alone, and applied many at a time
	board, blank := b.Board, b.Blank()
	moves, back := make([]world.Dir, 0, min(count, batch)), world.DownRight
	for ; count > 0; count -= int64(len(moves)) {
		for moves = moves[:0]; int64(len(moves)) < min(count, batch); {
			choices := make([]world.Dir, 0, straightMoves)
			for _, d := range directions[:straightMoves] {
				if d != back && blank.Next(d).In(b.Rows(), b.Cols()) {
					choices = append(choices, d)
				}
			}
			move := choices[random.IntN(len(choices))]
			moves, blank, back = append(moves, move), blank.Next(move), move.Opposite()
		}
		var err error
		if board, err = board.Apply(moves); err == nil {
			err = a.Work(int64(len(moves)))
		}
		if err != nil {
			return nil, err
		}
	}
	return readPuzzle(a, board)
}

func (b *puzzleBoard) solve(ctx context.Context, goal Board, effort world.Effort) (*Solution, error) {
	target, err := puzzle.New(b.Rows(), b.Cols())
	if err != nil {
		return nil, err
	}
	if given, ok := goal.(*puzzleBoard); ok {
		target = given.Board
	} else if goal != nil {
		return nil, fault.New("the goal must be a puzzle too, but it is %s", describe(goal))
	}
	found, err := puzzle.Solve(ctx, b.Board, target, effort)
	return &Solution{moves: found.Moves, optimal: found.Optimal, bound: found.Bound}, err
}
