package worlds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file is all that a fourth built-in world takes, and descriptor_test.go
// tries it through the language, the manual and play. A ferry sails along one row to its right end.

func init() { builtIn = append(builtIn, &ferryKind) }

var (
	boat       = Thing{Name: "boat", Title: "the boat", Single: true}
	boatLetter = Letter{"boat", scene.Piece{Glyph: "B", Figure: scene.Box}, Placement{Thing: boat}}
)

var ferryKind = Kind{
	Name:     "ferry",
	Topic:    manual.Entry{Summary: "A boat that crosses a river.", Example: "grid ferry { B.. }"},
	Example:  "grid ferry 1 x 4; place boat at (0, 1)",
	Letters:  []Letter{dotLetter, boatLetter},
	Things:   []Thing{boat},
	Controls: Controls{Keys: arrowKeys[2:], Help: msg.New("arrows: sail"), Unsolve: msg.New("sail back first")},
	New: func(a *value.Account, _, cols int) (Board, error) {
		return &ferryBoard{width: cols}, a.Alloc(boardSize)
	},
	Parse: func(a *value.Account, picture string) (Board, error) {
		row := strings.TrimSpace(picture)
		if strings.Trim(row, ".") != "B" {
			return nil, &world.PictureError{End: len(picture), Message: "a river has one boat"}
		}
		return &ferryBoard{width: len(row), at: strings.Index(row, "B")}, a.Alloc(boardSize)
	},
	sample:    (*ferryBoard)(nil),
	fieldHelp: ferryFields.entries(),
}

var ferryFields = fieldTable[*ferryBoard]{
	{name: "solved", get: func(b *ferryBoard, _ *value.Account) (value.Value, error) { return value.Bool(b.at == b.width-1), nil }},
	{
		name: "offshore", help: manual.Entry{Of: []string{"board"}, Summary: "How far the boat has come."},
		get: func(b *ferryBoard, _ *value.Account) (value.Value, error) { return value.Int(b.at), nil },
	},
}

type ferryBoard struct {
	base
	width, at int
}

func (*ferryBoard) World() *Kind                           { return &ferryKind }
func (*ferryBoard) Kind() string                           { return ferryKind.Name }
func (*ferryBoard) Rows() int                              { return 1 }
func (*ferryBoard) Layout() scene.Layout                   { return scene.Layout{Empty: '.'} }
func (*ferryBoard) Fields() []string                       { return ferryFields.names() }
func (*ferryBoard) Footprint() int64                       { return 0 }
func (*ferryBoard) Memory(*value.Sizer) int64              { return boardSize }
func (*ferryBoard) walls() ([]world.Cell, bool)            { return nil, false }
func (b *ferryBoard) Cols() int                            { return b.width }
func (b *ferryBoard) Extent() int64                        { return int64(b.width) }
func (b *ferryBoard) Hash() uint64                         { return uint64(b.at) }
func (b *ferryBoard) Inline(room int) string               { return inline(b, b.Kind(), room) }
func (b *ferryBoard) IsFree(c world.Cell) bool             { return c.Col != b.at }
func (b *ferryBoard) Contains(v value.Value) (bool, error) { return contains(b, v) }

func (b *ferryBoard) String() string {
	return strings.Repeat(".", b.at) + "B" + strings.Repeat(".", b.width-b.at-1)
}

func (b *ferryBoard) Equal(other value.Object) bool {
	o, ok := other.(*ferryBoard)
	return ok && b.width == o.width && b.at == o.at
}

func (b *ferryBoard) At(c world.Cell) scene.Piece {
	if b.IsFree(c) {
		return scene.Piece{}
	}
	return boatLetter.Piece
}

func (b *ferryBoard) Index(key value.Value) (value.Value, error) {
	c, err := CellOn(b, key)
	return value.Character(b.String()[c.Col]), err
}

func (b *ferryBoard) Field(a *value.Account, name string) (value.Value, bool, error) {
	return ferryFields.get(a, b, name)
}

func (b *ferryBoard) Place(_ *value.Account, _ Placement, cells []world.Cell) (Editor, error) {
	return &ferryBoard{width: b.width, at: cells[0].Col}, nil
}

func (b *ferryBoard) Remove(*value.Account, []world.Cell) (Editor, error) { return b, nil }

func (*ferryBoard) readMoves(r *run.Run, v value.Value) (Moves, error) {
	return readDirections(&r.Account, v, directions[:straightMoves])
}

func (b *ferryBoard) canMove(d world.Dir) bool { return world.Cell{Col: b.at}.Next(d).In(1, b.width) }

func (b *ferryBoard) Legal(*run.Run) (Moves, error) {
	return legalAmong(directions[:straightMoves], b.canMove), nil
}

func (b *ferryBoard) Apply(_ *run.Run, moves Moves) (Board, error) { return b.sail(moves.dirs) }

func (b *ferryBoard) sail(moves []world.Dir) (*ferryBoard, error) {
	next := &ferryBoard{width: b.width, at: b.at}
	for i, d := range moves {
		if !next.canMove(d) {
			return nil, &world.MoveError{Index: i, Move: d, Reason: "the boat would run aground"}
		}
		next.at = world.Cell{Col: next.at}.Next(d).Col
	}
	return next, nil
}

func (b *ferryBoard) Move(_ *run.Run, move Moves) (Mover, scene.Frame, error) {
	next, err := b.sail(move.dirs)
	if err != nil {
		return nil, scene.Frame{}, err
	}
	return next, scene.Frame{Board: next, Caption: msg.Verbatim(fmt.Sprintf("the boat is at %d", next.at))}, nil
}

func (b *ferryBoard) solve(*run.Run, Board, world.Effort) (*Solution, error) { //nolint:unparam // as Solver has it
	left := b.width - 1 - b.at
	return &Solution{moves: Moves{dirs: slices.Repeat([]world.Dir{world.Right}, left)}, optimal: true, bound: int64(left)}, nil
}
