package scenario

import (
	"errors"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/world"
)

// Picture returns the board of a picture in the script. Its error points into the picture.
func Picture(a *value.Account, kind *worlds.Kind, g *ast.Grid) (value.Value, error) {
	b, err := kind.Parse(a, g.Picture.Text())
	return worlds.Value(b, worlds.InSource(*g.Picture, err))
}

// Grid is a grid expression whose board is not known before the script runs.
func Grid(g *ast.Grid) run.Action {
	return ofKind(g.Kind, func(r *run.Run, kind *worlds.Kind, args []value.Value) (value.Value, error) {
		return gridOf(r, kind, g, args)
	})
}

// GridOperands returns those of a grid expression. The columns of a square are nil.
func GridOperands(g *ast.Grid) []ast.Expr {
	switch {
	case g.Picture != nil:
		return nil
	case g.From != nil:
		return []ast.Expr{g.From}
	}
	return []ast.Expr{g.Rows, g.Cols}
}

func gridOf(r *run.Run, kind *worlds.Kind, g *ast.Grid, operands []value.Value) (value.Value, error) {
	switch {
	case g.Picture != nil:
		return Picture(&r.Account, kind, g)
	case g.From != nil:
		return from(r, kind, g.From, operands[0])
	}
	return Sized(&r.Account, kind, operands[0], operands[1])
}

// ofKind runs an expression that names a kind of board. Without a name, the kind is nil.
func ofKind(name string, action func(*run.Run, *worlds.Kind, []value.Value) (value.Value, error)) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		if name == "" {
			return action(r, nil, args)
		}
		kind, err := kindNamed(r, name)
		if err != nil {
			return value.None(), err
		}
		return action(r, kind, args)
	}
}

// Sized returns an empty board of a kind, or of none if that is nil; cols is Unset for a square.
func Sized(a *value.Account, kind *worlds.Kind, rows, cols value.Value) (value.Value, error) {
	if cols.IsUnset() {
		cols = rows
	}
	height, err := worlds.Count(rows, "rows")
	if err != nil {
		return rows, err
	}
	width, err := worlds.Count(cols, "columns")
	if err != nil {
		return cols, err
	}
	const tooLarge = 1 << 30 // keeps a size that the board will refuse from wrapping round in an int
	if strconv.IntSize == 32 {
		height, width = min(height, tooLarge), min(width, tooLarge)
	}
	if kind == nil {
		return worlds.Value(worlds.NewGrid(a, int(height), int(width)))
	}
	return worlds.Value(kind.New(a, int(height), int(width)))
}

// from returns the board that the value of an expression stands for.
func from(r *run.Run, kind *worlds.Kind, operand ast.Expr, v value.Value) (value.Value, error) {
	if kind.From != nil {
		b, err := kind.From(&r.Account, v)
		return worlds.Value(b, at(operand, err))
	}
	picture, err := pictureText(&r.Account, v, kind.Letters == nil)
	if err != nil {
		return v, at(operand, err)
	}
	b, err := kind.Parse(&r.Account, picture)
	if bad, ok := errors.AsType[*world.PictureError](err); ok {
		return v, at(operand, worlds.WithRow(bad, rowAt(picture, bad.Start)))
	}
	return worlds.Value(b, err)
}

// rowAt returns the row of a picture that holds the given byte, or none if that is empty.
func rowAt(picture string, offset int) value.Value {
	row := picture[strings.LastIndexAny(picture[:offset], "/\n")+1:]
	if row = strings.TrimSpace(row[:strings.IndexAny(row+"\n", "/\n")]); row == "" {
		return value.None()
	}
	return value.String(row)
}

// pictureText returns the picture that a string, a board or a list of rows stands for.
func pictureText(a *value.Account, v value.Value, tiled bool) (string, error) {
	const hint msg.Text = `give it as "R./.U", as ["R.", ".U"], or as [[1, 2], [3, 0]]`
	if v.Is(value.KindString) {
		return v.Str(), a.Scan(8 * len(v.Str()))
	}
	if b, ok := worlds.BoardOf(v); ok {
		return b.String(), a.Scan(8 * int(b.Extent()))
	}
	rows, ok := v.Sequence()
	if !ok {
		return "", fault.New("a board comes from a string or a list of rows, not %s", v.Noun()).WithHint(hint)
	}
	var picture strings.Builder
	for i, row := range rows {
		text, err := rowText(a, row, tiled)
		switch {
		case err != nil:
			return "", err
		case text == "" && !row.Is(value.KindString):
			return "", fault.New("row %d has no cells", i+1).WithHint(hint)
		case picture.Len()+len(text) > maxPicture:
			return "", fault.New("these rows are past the limit of %d x %[1]d for a board", world.MaxSide)
		}
		if err := a.Scan(value.BytesPerStep + 8*len(text)); err != nil {
			return "", err
		}
		picture.WriteString(text)
		picture.WriteByte('\n')
	}
	return picture.String(), nil
}

// maxPicture is the size of the largest board's picture with room to spare for spaces.
const maxPicture = 4 * world.MaxSide * world.MaxSide

func rowText(a *value.Account, row value.Value, tiled bool) (string, error) {
	if row.Is(value.KindString) {
		return row.Str(), nil
	}
	cells, ok := row.Sequence()
	if !ok {
		return "", fault.New("a row is a string or a list of cells, not %s", row.Noun()).
			WithHint("the list must hold rows, as in [[1, 2], [3, 0]]")
	}
	if err := a.Work(int64(len(cells))); err != nil {
		return "", err
	}
	var text strings.Builder
	for _, cell := range cells {
		switch {
		case cell.IsInt():
			text.WriteString(value.Brief(cell))
		case cell.Is(value.KindString) && isOneCell(cell.Str()):
			text.WriteString(cell.Str())
		default:
			return "", fault.New("%s is not a cell", value.Brief(cell)).WithHint("a cell is one character of a picture, or a tile's number")
		}
		if tiled {
			text.WriteByte(' ')
		}
	}
	return text.String(), nil
}

func isOneCell(s string) bool {
	if len(s) == 1 {
		return !strings.ContainsAny(s, " \t\r\n/,")
	}
	return s != "" && len(s) < 20 && strings.Trim(s, "0123456789") == ""
}

// Load is the expression load KIND FILE.
func Load(l *ast.Load) run.Action {
	return ofKind(l.Kind, func(r *run.Run, kind *worlds.Kind, args []value.Value) (value.Value, error) {
		file, err := r.ReadFile(args[0])
		if err != nil {
			return args[0], at(l.File, err)
		}
		script := scriptIn(file)
		if script == nil {
			return worlds.Value(kind.Files.Load(r, file))
		}
		if saved, ok := readSaved(script); ok && saved.grid.Kind == l.Kind && saved.grid.Rows == nil {
			return saved.board(r, kind)
		}
		return args[0], at(l.File, fault.New("%s is a script, and not the picture of a %s board", file.Name, l.Kind).
			WithHint("include %s runs it", value.Brief(args[0])))
	})
}

// OpenWorld begins the statement that declares a world.
func OpenWorld(w *ast.World) run.Action {
	return func(r *run.Run, _ []value.Value) (value.Value, error) {
		return value.None(), worlds.Declare(&r.Account, r.Module, w.Name.Span())
	}
}

// DefineMember tells the world that is being declared of one of its names. Its operand is that name's value.
func DefineMember(name *ast.Name) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		return value.None(), worlds.Define(&r.Account, r.Module, name.Span(), args[0])
	}
}
