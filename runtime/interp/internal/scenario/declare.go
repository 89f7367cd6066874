package scenario

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/world"
)

// Picture returns the board of a picture in the script. Its error points into the picture.
func Picture(a *value.Account, g *ast.Grid) (value.Value, error) {
	kind, err := worlds.Named(g.Kind)
	if err != nil {
		return value.None(), err
	}
	b, err := kind.Parse(a, g.Picture.Text())
	if bad, ok := errors.AsType[*world.PictureError](err); ok {
		span := diag.Span{Source: g.Picture.Source, Start: g.Picture.Start + bad.Start, End: g.Picture.Start + bad.End}
		return value.None(), &diag.Diagnostic{Span: span, Message: bad.Message, Hint: bad.Hint}
	}
	return worlds.Value(b, err)
}

// Sized returns an empty board of the named kind, or of none; cols is Unset for a square.
func Sized(a *value.Account, kindName string, rows, cols value.Value) (value.Value, error) {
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
	if kindName == "" {
		return worlds.Value(worlds.NewGrid(a, int(height), int(width)))
	}
	kind, err := worlds.Named(kindName)
	if err != nil {
		return rows, err
	}
	return worlds.Value(kind.New(a, int(height), int(width)))
}

// Size is the expression grid KIND ROWS x COLS.
func Size(g *ast.Grid) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		return Sized(&m.Account, g.Kind, args[0], args[1])
	}
}

// From is the expression grid KIND from EXPR.
func From(g *ast.Grid) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		kind, err := worlds.Named(g.Kind)
		if err != nil {
			return args[0], err
		}
		picture, err := pictureText(&m.Account, args[0])
		if err != nil {
			return args[0], at(g.From, err)
		}
		b, err := kind.Parse(&m.Account, picture)
		if bad, ok := errors.AsType[*world.PictureError](err); ok {
			err = &diag.Diagnostic{Span: g.From.Span(), Message: bad.Message, Hint: bad.Hint, Detail: rowAt(picture, bad.Start)}
		}
		return worlds.Value(b, err)
	}
}

// rowAt quotes the row of a picture that holds the given byte.
func rowAt(picture string, offset int) string {
	start := strings.LastIndexAny(picture[:offset], "/\n") + 1
	row := picture[start:]
	if end := strings.IndexAny(row, "/\n"); end >= 0 {
		row = row[:end]
	}
	if row = strings.TrimSpace(row); row == "" {
		return ""
	}
	return "the row is " + value.Brief(value.String(row))
}

// pictureText returns the picture that a string, or a list of rows, stands for.
func pictureText(a *value.Account, v value.Value) (string, error) {
	const hint = `give it as "R./.U", as ["R.", ".U"], or as [[1, 2], [3, 0]]`
	if v.Is(value.KindString) {
		return v.Str(), a.Scan(8 * len(v.Str()))
	}
	rows, ok := v.Sequence()
	if !ok {
		return "", fault.Hinted(hint, "a board comes from a string or a list of rows, not %s", v.Noun())
	}
	var picture strings.Builder
	for i, row := range rows {
		text, err := rowText(a, row)
		switch {
		case err != nil:
			return "", err
		case text == "" && !row.Is(value.KindString):
			return "", fault.Hinted(hint, "row %d has no cells", i+1)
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

func rowText(a *value.Account, row value.Value) (string, error) {
	if row.Is(value.KindString) {
		return row.Str(), nil
	}
	cells, ok := row.Sequence()
	if !ok {
		return "", fault.Hinted("the list must hold rows, as in [[1, 2], [3, 0]]", "a row is a string or a list of cells, not %s", row.Noun())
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
			return "", fault.Hinted("a cell is one character of a picture, or a tile's number", "%s is not a cell", value.Brief(cell))
		}
		text.WriteByte(' ')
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
func Load(l *ast.Load) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		kind, err := worlds.Named(l.Kind)
		if err != nil {
			return args[0], err
		}
		file, err := m.ReadFile(args[0])
		if err != nil {
			return args[0], at(l.File, err)
		}
		if saved := savedGrid(file); saved == nil {
			return worlds.Value(kind.Load(&m.Account, file))
		} else if saved.Picture != nil && saved.Kind == l.Kind {
			return Picture(&m.Account, saved)
		}
		return args[0], at(l.File, fault.Hinted("include "+value.Brief(args[0])+" runs it",
			"%s is a script, and not the picture of a %s board", file.Name, l.Kind))
	}
}

// savedGrid returns the grid statement that a .grid file starts with, or nil if
// it is no such script. Only a file that is that statement alone, as save writes it, has a Picture.
func savedGrid(source *diag.Source) *ast.Grid {
	if !strings.EqualFold(filepath.Ext(source.Name), ".grid") {
		return nil
	}
	file, err := lang.Parse(source)
	if err != nil || len(file.Stmts) == 0 {
		return nil
	}
	first, _ := file.Stmts[0].(*ast.ExprStmt)
	if first == nil {
		return nil
	}
	g, _ := first.X.(*ast.Grid)
	if g != nil && len(file.Stmts) > 1 {
		return new(ast.Grid)
	}
	return g
}
