package worlds

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// contestCase is one case of a contest file.
type contestCase struct {
	value.Header
	board  Board
	steps  int64
	moves  []world.Dir
	fields fieldTable[*contestCase]
}

var (
	caseBoard = field[*contestCase]{"board", func(c *contestCase, _ *value.Account) (value.Value, error) {
		return value.Of(c.board), nil
	}}
	caseSteps = field[*contestCase]{"steps", func(c *contestCase, _ *value.Account) (value.Value, error) {
		return value.Int(c.steps), nil
	}}
	caseMoves = field[*contestCase]{"moves", func(c *contestCase, a *value.Account) (value.Value, error) {
		return moveList(a, c.moves)
	}}
)

// caseList returns a kernel's cases as a list. Each has a board, and the extra fields.
func caseList[B any](a *value.Account, cases []contest.Case[B], wrap func(*value.Account, B) (Board, error),
	extra ...field[*contestCase],
) (value.Value, error) {
	fields := append(fieldTable[*contestCase]{caseBoard}, extra...)
	items, err := value.MakeItems(a, len(cases))
	for i := 0; i < len(cases) && err == nil; i++ {
		c := &contestCase{steps: cases[i].Steps, moves: cases[i].Moves, fields: fields}
		c.board, err = wrap(a, cases[i].Board)
		items[i] = value.Of(c)
	}
	return value.NewList(items), err
}

func (*contestCase) Type() string             { return "case" }
func (c *contestCase) String() string         { return c.Inline(math.MaxInt) }
func (c *contestCase) Inline(room int) string { return "<case: " + c.board.Inline(room) + ">" }
func (c *contestCase) Hash() uint64           { return c.board.Hash() + uint64(c.steps) }
func (c *contestCase) Extent() int64          { return boardSize + c.board.Extent() + int64(len(c.moves)) }
func (c *contestCase) Footprint() int64       { return boardSize + c.board.Footprint() + int64(len(c.moves)) }
func (c *contestCase) Fields() []string       { return c.fields.names() }

func (c *contestCase) Equal(other value.Object) bool {
	o, ok := other.(*contestCase)
	return ok && c.steps == o.steps && slices.Equal(c.moves, o.moves) && c.board.Equal(o.board)
}

func (c *contestCase) Memory(sizer *value.Sizer) int64 {
	sizer.Add([]value.Value{value.Of(c.board)})
	return boardSize + int64(len(c.moves))
}

func (c *contestCase) Field(a *value.Account, name string) (value.Value, bool, error) {
	return c.fields.get(a, c, name)
}
