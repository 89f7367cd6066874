package worlds

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// String returns the rows. If any cell holds an int, the cells are right-aligned and one space apart.
func (b *plainBoard) String() string {
	width := 0
	if b.holdsInt() {
		b.cells.Each(func(c plain.Cell) { width = max(width, style.Width(c.String())) })
	}
	var rows strings.Builder
	rows.Grow(b.rows * (b.cols*(width+1) + 1))
	col := 0
	b.cells.Each(func(c plain.Cell) {
		if col == b.cols {
			rows.WriteByte('\n')
			col = 0
		}
		if col++; width == 0 {
			rows.WriteRune(c.Char())
			return
		}
		cell := c.String()
		rows.WriteString(strings.Repeat(" ", width-style.Width(cell)+min(col-1, 1)))
		rows.WriteString(cell)
	})
	return rows.String()
}

func (b *plainBoard) holdsInt() (holds bool) {
	if b.cells.Holds().Ints {
		b.cells.Each(func(c plain.Cell) { holds = holds || c.IsInt() })
	}
	return holds
}

// fitsBraces reports whether a picture between braces can hold all the cells.
func (b *plainBoard) fitsBraces() bool {
	fits := true
	b.cells.Each(func(c plain.Cell) {
		r := c.Char()
		fits = fits && !c.IsInt() && unicode.IsGraphic(r) && !unicode.IsSpace(r) && !text.IsSpace(r) && !mayJoin(r) && !strings.ContainsRune("/{}…", r)
	})
	return fits
}

// rowLiterals returns each row as a script writes it: a string or, if that cannot hold its cells, a list.
func (b *plainBoard) rowLiterals() []string {
	var rows []string
	var row []value.Value
	var letters strings.Builder
	b.cells.Each(func(c plain.Cell) {
		if row = append(row, contentValue(c)); !c.IsInt() {
			letters.WriteRune(c.Char())
		}
		if len(row) < b.cols {
			return
		}
		literal := value.String(letters.String())
		if slices.ContainsFunc(row, value.Value.IsInt) || strings.ContainsFunc(letters.String(), isNoCellInText) {
			literal = (&value.List{Items: row}).Value()
		}
		rows, row = append(rows, Literal(literal)), row[:0]
		letters.Reset()
	})
	return rows
}

func isNoCellInText(r rune) bool { return mayJoin(r) || picture.IsIgnorable(r) }

// Literal returns a value as a script writes it, however long that is.
func Literal(v value.Value) string { return value.Excerpt(v, math.MaxInt32) }

func (b *plainBoard) Inline(room int) string {
	if b.Extent()+b.state.size()/4 > int64(room) {
		return summary(b)
	}
	var clause string
	if b.fitsBraces() {
		clause = inline(b, b.Kind(), room)
	} else {
		clause = "grid " + b.Kind() + " from [" + strings.Join(b.rowLiterals(), ", ") + "]"
	}
	if b.state == nil {
		return clause
	}
	return "with_state(" + clause + ", " + value.Excerpt(b.state.value, min(room, math.MaxInt32)) + ")"
}

func (b *plainBoard) script() string {
	var script string
	if b.fitsBraces() {
		script = pictureClause(b, b.Kind()) + "\n"
	} else {
		script = "grid " + b.Kind() + " from [\n  " + strings.Join(b.rowLiterals(), ",\n  ") + ",\n]\n"
	}
	if b.state != nil {
		script += "board = with_state(board, " + Literal(b.state.value) + ")\n"
	}
	return script
}
