package picture

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

// Spaces in a picture of letters are not cells, so that it may be indented or
// spread out. Mazes from elsewhere often use a space for floor, and would then
// be read as a smaller board. This file tells the two uses apart by the spacing.

const spacesHint msg.Text = "a space is not a cell: write . for each empty cell"

// IsIgnorable reports whether a character has no shape and takes no room, and so is neither a cell nor a space.
// Keyboards put a variation selector after many an emoji, and web pages leave zero-width spaces behind.
func IsIgnorable(r rune) bool {
	return r >= utf8.RuneSelf && (unicode.Is(unicode.Variation_Selector, r) || text.IsSpace(r) && !unicode.IsSpace(r))
}

// CheckSpacing refuses a picture that seems to use spaces for empty cells. Its rows must have equally many cells.
//
// Where the picture has no empty cell, nothing else stands for floor. Then the rows must be indented
// alike, and have one space or tab between every two cells, or none. A picture that has the empty cell
// may be spread out in any way, unless it is the spaces that bring its rows to one length.
func CheckSpacing(source string, empty rune) *world.PictureError {
	rows := slices.Collect(Rows(source))
	var suspect int
	if slices.ContainsFunc(rows, func(r Row) bool { return r.has(empty) }) {
		suspect = firstWithSpaceUnderCell(rows)
	} else {
		spaces := rows[0].spaces()
		if suspect = slices.IndexFunc(rows, func(r Row) bool { return r.isUneven() || r.spaces() != spaces }); suspect < 0 {
			suspect = firstOutOfLine(source, rows)
		}
	}
	if suspect < 0 {
		return nil
	}
	message := msg.New("the spaces in this picture seem to stand for cells, but without them the board is only %d x %d", len(rows), rows[0].cells())
	return rows[suspect].Fault(message, msg.New(spacesHint))
}

// FirstWithSpaces returns the first row that has a space between two cells, or is indented unlike the others.
func FirstWithSpaces(source string) (row Row, found bool) {
	rows := slices.Collect(Rows(source))
	i := slices.IndexFunc(rows, func(r Row) bool { return r.spaces() > 0 && !r.IsTabbed() })
	if i < 0 {
		if i = firstOutOfLine(source, rows); i < 0 {
			return row, false
		}
	}
	return rows[i], true
}

// BlameSpaces returns the error for a row of the wrong width, with spaces named as its cause.
func BlameSpaces(row Row, wrongWidth msg.Message) *world.PictureError {
	return row.Fault(msg.New("%s (spaces do not count)", wrongWidth), msg.New(spacesHint))
}

// SpacesExplain reports whether a row that should have had want cells has the wrong width because spaces were meant as cells.
func SpacesExplain(source string, row Row, want int) bool {
	indent, trailing := row.margins(source)
	width := row.cells() + row.spaces()
	indent, trailing = max(indent, 0), max(trailing, 0)
	// The row is short of cells, but right once its spaces are counted.
	fits := row.cells() < want && slices.Contains([]int{width, indent + width, width + trailing, indent + width + trailing}, want)
	if row.has('.') { // the writer knows the empty cell, so it takes both signs
		return fits && row.isUneven()
	}
	return fits || row.isUneven()
}

// IsTabbed reports whether the row is cells with one tab between every two, as a spreadsheet gives them.
func (r Row) IsTabbed() bool {
	tabs := strings.Count(r.Text, "\t")
	return tabs > 0 && tabs == r.spaces() && !r.isUneven()
}

func (r Row) has(cell rune) bool {
	return strings.ContainsRune(r.Text, cell) || cell == '.' && strings.ContainsRune(r.Text, '…')
}

// outline returns the row with an x for each cell, and a plain space for each space.
func (r Row) outline() string {
	return strings.Map(func(c rune) rune {
		switch {
		case IsIgnorable(c):
			return -1
		case text.IsSpace(c):
			return ' '
		}
		return 'x'
	}, strings.ReplaceAll(r.Text, "…", "..."))
}

func (r Row) cells() int  { return strings.Count(r.outline(), "x") }
func (r Row) spaces() int { return strings.Count(r.outline(), " ") }

// isUneven reports whether the row has spaces, other than just one between every two cells.
func (r Row) isUneven() bool {
	outline := r.outline()
	return strings.Contains(outline, " ") && outline != strings.Repeat("x ", len(outline)/2)+"x"
}

// margins returns how many spaces stand before and after a row that has a line to itself. For any other
// row, such as one that ends at a slash, both are -1. A tab is an indent of no known width, unless the cells stand between tabs.
func (r Row) margins(source string) (indent, trailing int) {
	tabbed := r.IsTabbed()
	isSpace := func(c rune) bool { return text.IsSpace(c) && (c != '\t' || tabbed) }
	before, after := source[:r.Start], source[r.Start+len(r.Text):]
	above, below := strings.TrimRightFunc(before, isSpace), strings.TrimLeftFunc(after, isSpace)
	if above != "" && !strings.HasSuffix(above, "\n") || below != "" && below[0] != '\n' {
		return -1, -1
	}
	return Row{Text: before[len(above):]}.spaces(), Row{Text: after[:len(after)-len(below)]}.spaces()
}

// firstOutOfLine returns the first row that is indented unlike the others, or -1.
// In a script the picture's first line follows the opening brace, so its indent
// counts only where all the lines are equally long.
func firstOutOfLine(source string, rows []Row) int {
	indents, ragged, topMargins := make([]int, len(rows)), false, 0
	for i, row := range rows {
		indent, trailing := row.margins(source)
		if indent < 0 {
			return -1
		} else if i == 0 {
			topMargins = indent + trailing
		}
		indents[i], ragged = indent, ragged || indent+trailing != topMargins
	}
	first := 0
	if ragged && !strings.Contains(source[:rows[0].Start], "\n") {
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
	if rows[0].spaces() == 0 { // then a row with a space is longer, and a large picture need not be gone through
		return -1
	}
	top, found := rows[0].outline(), -1
	for i, row := range rows {
		outline := row.outline()
		if len(outline) != len(top) {
			return -1
		}
		if found < 0 && outline != top {
			found = i
		}
	}
	return found
}
