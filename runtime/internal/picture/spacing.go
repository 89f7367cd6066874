package picture

// Spaces in a picture of letters are not cells, so that it may be indented or
// spread out. Mazes from elsewhere often use a space for floor, and would then
// be read as a smaller board. This file tells the two uses apart by the spacing.

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

const spacesHint msg.Text = "a space is not a cell: write . for each empty cell"

// CheckSpacing returns a warning if the rows of a picture seem to use spaces
// for empty cells, and otherwise nil. The rows must have equally many cells.
func CheckSpacing(source string, rows []Row) *world.PictureError {
	suspect := -1
	if !slices.ContainsFunc(rows, Row.hasDots) {
		// Nothing else stands for floor, so all but the plainest spacing is in doubt.
		if suspect = slices.IndexFunc(rows, Row.unevenlySpaced); suspect < 0 {
			suspect = firstOutOfLine(source, rows)
		}
	} else if slices.ContainsFunc(rows, Row.hasSpaces) {
		suspect = firstWithSpaceUnderCell(rows)
	}
	if suspect < 0 {
		return nil
	}
	message := msg.New("the spaces in this picture are skipped, so the board is only %d x %d", len(rows), rows[0].cells())
	return rows[suspect].Fault(message, msg.New(spacesHint))
}

// BlameSpaces returns the error for a row of the wrong width, with spaces named as its cause.
func BlameSpaces(row Row, wrongWidth msg.Message) *world.PictureError {
	return row.Fault(msg.New("%s (spaces do not count)", wrongWidth), msg.New(spacesHint))
}

// SpacesExplain reports whether a row that should have had want cells has the wrong width because spaces were meant as cells.
func SpacesExplain(source string, row Row, want int) bool {
	indent, trailing := row.margins(source)
	width := len([]rune(row.Text))
	indent, trailing = max(indent, 0), max(trailing, 0)
	// The row is short of cells, but right once its spaces are counted.
	fits := row.cells() < want && slices.Contains([]int{width, indent + width, width + trailing, indent + width + trailing}, want)
	if row.hasDots() { // the writer knows the empty cell, so it takes both signs
		return fits && row.unevenlySpaced()
	}
	return fits || row.unevenlySpaced()
}

func (r Row) hasDots() bool   { return strings.ContainsAny(r.Text, ".…") }
func (r Row) hasSpaces() bool { return strings.Contains(r.Text, " ") }

// cells returns how many cells a row of letters has.
func (r Row) cells() (count int) {
	for _, c := range r.Text {
		if c == '…' {
			count += len("...")
		} else if !text.IsSpace(c) {
			count++
		}
	}
	return count
}

// unevenlySpaced reports whether the row has spaces, other than just one between every two cells.
func (r Row) unevenlySpaced() bool {
	return r.hasSpaces() && (strings.Contains(r.Text, "  ") || len(strings.FieldsFunc(r.Text, text.IsSpace)) != r.cells())
}

// margins returns how many spaces stand before and after a row that has a line
// to itself. For any other row, such as one that ends at a slash, both are -1.
func (r Row) margins(source string) (indent, trailing int) {
	before, after := source[:r.Start], source[r.Start+len(r.Text):]
	above, below := strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	if above != "" && !strings.HasSuffix(above, "\n") || below != "" && below[0] != '\n' {
		return -1, -1
	}
	return len(before) - len(above), len(after) - len(below)
}

// firstOutOfLine returns the first row that is indented unlike the others, or -1.
// In a script the picture's first line follows the opening brace, so its indent
// counts only where all the lines are equally long.
func firstOutOfLine(source string, rows []Row) int {
	indents, ragged := make([]int, len(rows)), false
	for i, row := range rows {
		indent, trailing := row.margins(source)
		if indent < 0 {
			return -1
		}
		_, topTrailing := rows[0].margins(source)
		indents[i] = indent
		ragged = ragged || indent+trailing != indents[0]+topTrailing
	}
	first := 0
	if ragged && rows[0].Start == indents[0] {
		first = 1
	}
	for i := first; i < len(rows); i++ {
		if indents[i] != indents[first] {
			return i
		}
	}
	return -1
}

// firstWithSpaceUnderCell returns the first row that has a space where the first
// row has a cell, or the reverse, provided that all rows are equally long with
// their spaces. Spaces that only spread a picture out line up. Without such a row it returns -1.
func firstWithSpaceUnderCell(rows []Row) int {
	top, found := []rune(rows[0].Text), -1
	for i, row := range rows {
		characters := []rune(row.Text)
		if len(characters) != len(top) {
			return -1
		}
		if found < 0 && !slices.EqualFunc(top, characters, func(a, b rune) bool { return text.IsSpace(a) == text.IsSpace(b) }) {
			found = i
		}
	}
	return found
}
