package interp

import (
	"cmp"
	"context"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Picture is a board that a script writes out, with its kind.
type Picture struct {
	Span  diag.Span // the whole expression, from the word grid on
	Draft Draft
	Err   error // why there is no draft
}

// Pictures returns the boards that a script writes out as a picture, a size or
// rows, in order. It passes over tests and an exercise's header. The script is
// not run, so a declared world counts only if its cells are written out too.
func (s *Session) Pictures(ctx context.Context, source *diag.Source) []Picture {
	analysis := s.Analyze(ctx, source)
	if analysis.File == nil || analysis.Names == nil {
		return nil
	}
	m := draftRun(ctx)
	checker := literals{unit: &compile.Unit{Result: analysis.Names}, account: &m.Account}
	var pictures []Picture
	ast.Walk(withoutTests(analysis.File), func(node ast.Node) bool {
		switch n := resolve.Normalized(analysis.Names, node).(type) {
		case *ast.World:
			checker.checkWorld(n)
		case *ast.Grid:
			kind := cmp.Or(checker.predeclaredKind(n), checker.worlds[n.Kind])
			if kind == nil || !scenario.IsConstant(n) {
				break
			}
			v, err := scenario.ConstantBoard(m, kind, n)
			picture := Picture{Span: n.Span()}
			if picture.Draft.board, _ = worlds.BoardOf(v); err != nil {
				picture.Err = fault.At(n.Span(), err)
			}
			pictures = append(pictures, picture)
		}
		return true
	})
	return pictures
}

// draftRun returns a run that belongs to no session, and whose warnings go nowhere.
func draftRun(ctx context.Context) *run.Run {
	s := New(Config{})
	r := run.New(ctx, s.host, s.limits)
	r.Module = s.module
	return r
}

// Draft is a board that a person is drawing. It is immutable, and always a legal board of its world.
type Draft struct{ board worlds.Board }

// Brush is something that can be drawn on a cell.
type Brush struct {
	Name  string // such as "wall"
	Piece scene.Piece

	letter worlds.Letter
}

// Board returns the board as it stands.
func (d Draft) Board() scene.Board { return d.board }

// Palette returns the brushes, the one for an empty cell first. A board of tiles has none, and is changed by Swap.
func (d Draft) Palette() []Brush {
	var brushes []Brush
	for _, letter := range worlds.Palette(d.board) {
		brushes = append(brushes, Brush{Name: letter.Name, Piece: letter.Piece, letter: letter})
	}
	return brushes
}

// Draw puts a brush of the palette on a cell, in place of what was there. Larry moves, and does not double.
func (d Draft) Draw(cell world.Cell, brush Brush) (Draft, error) {
	return d.then(worlds.Draw(draftAccount(), d.board, cell, brush.letter))
}

// Swap lets two tiles change places.
func (d Draft) Swap(first, second world.Cell) (Draft, error) {
	return d.then(worlds.Swap(draftAccount(), d.board, first, second))
}

// Resize changes the size, and keeps what fits of the top left. A board of tiles starts anew, in order.
func (d Draft) Resize(rows, cols int) (Draft, error) {
	return d.then(worlds.Resize(draftAccount(), d.board, rows, cols))
}

// Source returns the expression that gives the board, over several lines and without a last line end.
func (d Draft) Source() string { return strings.TrimSuffix(worlds.Script(d.board), "\n") }

func draftAccount() *value.Account { return &draftRun(context.Background()).Account }

// then returns the draft of a changed board or, with the error, d as it is.
func (d Draft) then(b worlds.Board, err error) (Draft, error) {
	if err != nil {
		return d, err
	}
	return Draft{b}, nil
}
