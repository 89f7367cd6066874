package worlds

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// Files is how a world reads files.
type Files struct {
	// Load returns the first board of a file.
	Load func(r *run.Run, file *diag.Source) (Board, error)
	// Cases returns a list of all the cases of a file.
	Cases func(r *run.Run, file *diag.Source) (value.Value, error)
}

// contestFiles reads the files of a contest. Each case has a board, and the extra fields.
func contestFiles[B any](format contest.Format[B], wrap func(*value.Account, B) (Board, error), extra ...field[*fileCase]) Files {
	fields := append(slices.Clone(caseFields), extra...)
	return Files{
		Load: func(r *run.Run, file *diag.Source) (Board, error) {
			return adopt(&r.Account, wrap)(format.Load(file))
		},
		Cases: func(r *run.Run, file *diag.Source) (value.Value, error) {
			cases, err := format.Cases(file)
			if err != nil {
				return value.None(), err
			}
			items, err := value.MakeItems(&r.Account, len(cases))
			for i := 0; i < len(cases) && err == nil; i++ {
				c := &fileCase{title: value.None(), steps: cases[i].Steps, moves: cases[i].Moves, fields: fields}
				c.board, err = wrap(&r.Account, cases[i].Board)
				items[i] = value.Of(c)
			}
			return value.NewList(&r.Account, items), err
		},
	}
}

// Warn hands the front end a warning, despite which the run goes on.
func Warn(r *run.Run, d *diag.Diagnostic) error {
	d.Warning = true
	return r.Host.Emit(event.Warning{Diagnostic: d})
}

// fileCase is one case of a contest file, or one level of a collection.
type fileCase struct {
	value.Header
	board  Board
	title  value.Value // a string or none
	steps  int64
	moves  []world.Dir
	fields fieldTable[*fileCase]
}

var (
	// caseFields are those of every case.
	caseFields = fieldTable[*fileCase]{
		{name: "board", get: func(c *fileCase, _ *value.Account) (value.Value, error) { return value.Of(c.board), nil }},
		{name: "title", get: func(c *fileCase, _ *value.Account) (value.Value, error) { return c.title, nil }},
	}
	caseMoves = field[*fileCase]{name: "moves", get: func(c *fileCase, a *value.Account) (value.Value, error) {
		return Moves{dirs: c.moves}.List(a)
	}}
)

func (*fileCase) Type() string             { return "case" }
func (c *fileCase) String() string         { return c.Inline(math.MaxInt) }
func (c *fileCase) Inline(room int) string { return "<case: " + c.board.Inline(room) + ">" }
func (c *fileCase) Hash() uint64           { return c.board.Hash() + uint64(c.steps) }
func (c *fileCase) Extent() int64          { return boardSize + c.board.Extent() + int64(len(c.moves)) }
func (c *fileCase) Footprint() int64       { return boardSize + c.board.Footprint() + int64(len(c.moves)) }
func (c *fileCase) Fields() []string       { return c.fields.names() }

func (c *fileCase) Equal(other value.Object) bool {
	o, ok := other.(*fileCase)
	return ok && c.steps == o.steps && value.SameKey(c.title, o.title) && slices.Equal(c.moves, o.moves) && c.board.Equal(o.board)
}

func (c *fileCase) Memory(sizer *value.Sizer) int64 {
	sizer.Add([]value.Value{value.Of(c.board), c.title})
	return boardSize + int64(len(c.moves))
}

func (c *fileCase) Field(a *value.Account, name string) (value.Value, bool, error) {
	return c.fields.get(a, c, name)
}
