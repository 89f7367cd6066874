package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// TextStyle describes a terminal, and where a frame stands on it.
type TextStyle struct {
	Color         bool
	Width, Height int // the window, in characters and lines; 0 is no limit
	// Heading puts the caption over the board, after an empty line. That suits
	// frames which follow one another down the screen; one that is redrawn in place stands stiller without.
	Heading bool
	// Corner, unless nil, is the cell to show at the top left of a board that is too large for the window.
	Corner *world.Cell
}

// Text draws a frame for a terminal, with row and column numbers and the
// caption. Marked cells stand in brackets, a crash is a star, and a route or a
// trail leaves arrows. A board too large for the window is cut round what has
// just changed, with a note. The text ends in a line end.
func Text(f scene.Frame, window TextStyle) string {
	p := panelFor(f, window)
	p.overlay(f)
	lines := p.lines()
	var notes []string
	if p.isCut() {
		notes = append(notes, p.paint(faint, clip(p.note().In(f.Language), window.Width)))
	}
	// A long caption gets only lines to spare, so that the board keeps its size from frame to frame.
	spare := cmp.Or(window.Height, math.MaxInt) - len(lines) - len(notes)
	caption := wrap(f.CaptionText(), cmp.Or(window.Width, math.MaxInt), max(1, spare))
	spare -= len(caption)
	if legend := p.legend().In(f.Language); legend != "" && spare > 0 {
		notes, spare = append(notes, clip(legend, window.Width)), spare-1
	}
	if spare < 0 { // in so low a window the ruler and the top edge go first
		lines = lines[min(2, -spare):]
	}
	if window.Heading && len(caption) > 0 && spare >= 0 {
		for i, line := range caption {
			caption[i] = p.paint(bright, line)
		}
		lines = slices.Concat(make([]string, min(1, spare)), caption, lines, notes)
	} else {
		lines = slices.Concat(lines, caption, notes)
	}
	return strings.Join(lines[:min(len(lines), cmp.Or(window.Height, math.MaxInt))], "\n") + "\n"
}

// Viewport is the part of a board that Text shows.
type Viewport struct {
	Corner     world.Cell // at its top left
	Rows, Cols int
}

// ViewportOf returns the part of the frame's board that Text would show.
func ViewportOf(f scene.Frame, window TextStyle) Viewport {
	p := panelFor(f, window)
	return Viewport{world.Cell{Row: p.rows.start, Col: p.cols.start}, p.rows.size, p.cols.size}
}

func panelFor(f scene.Frame, window TextStyle) *panel {
	focus := slices.Concat(f.Crashes, f.Marked)
	if latest := f.Marks.Latest(); len(focus) == 0 && len(latest) > 0 && latest[0].In(f.Board.Rows(), f.Board.Cols()) {
		focus = latest
	} else {
		focus = append(focus, f.Route[:min(1, len(f.Route))]...)
	}
	return newPanel(f.Board, f.Marks, window, min(1, len(f.CaptionText())), focus)
}

// panel is the part of a board that fits a window.
type panel struct {
	board      scene.Board
	marks      scene.Marks
	window     TextStyle
	rows, cols span
	gutter     int // the width of the row numbers
	glyphWidth int
	pitch      int // from one column to the next; neighbours share a bracket where room is short
	marked     map[world.Cell]bool
	over       map[world.Cell]glyph   // the route's arrows and the crashes, which show on empty cells
	trails     map[world.Cell][]glyph // the arrows of the last two trails through a cell
	paints     [scene.Colors]bool     // those that have been drawn
}

// The lines above and below a panel's rows: the ruler and two edges.
const panelLines = 3

// newPanel fits the board into the window, round the cells in focus, and leaves some lines free.
func newPanel(b scene.Board, marks scene.Marks, window TextStyle, freeLines int, focus []world.Cell) *panel {
	p := &panel{
		board: b, marks: marks, window: window, gutter: digits(b.Rows() - 1),
		marked: map[world.Cell]bool{}, over: map[world.Cell]glyph{}, trails: map[world.Cell][]glyph{},
	}
	// Wider columns bring other cells into view, which may need wider columns still.
	for width := max(1, scene.LayoutOf(b).GlyphWidth); ; {
		p.fit(width, freeLines, focus)
		needed, wanted := p.widest()
		if needed > width {
			width = needed
			continue
		}
		if roomy := *p; wanted > width {
			if roomy.fit(wanted, freeLines, focus); roomy.cols.size == roomy.cols.total {
				return &roomy
			}
		}
		return p
	}
}

// fit chooses the rows and columns to show, for glyphs of a width.
func (p *panel) fit(glyphWidth, freeLines int, focus []world.Cell) {
	rows, cols := p.board.Rows(), p.board.Cols()
	p.rows, p.cols = span{0, rows, rows}, span{0, cols, cols}
	p.glyphWidth, p.pitch = glyphWidth, glyphWidth+2
	if p.window.Width > 0 && p.width() > p.window.Width {
		p.pitch--
		excess := max(0, p.width()-p.window.Width)
		p.cols.size = max(1, cols-(excess+p.pitch-1)/p.pitch)
	}
	if room := p.window.Height - panelLines - freeLines; p.window.Height > 0 && (p.isCut() || rows > room) {
		p.rows.size = max(1, min(rows, room-1)) // the note takes a line
	}
	if corner := p.window.Corner; corner != nil {
		p.rows.moveTo(corner.Row)
		p.cols.moveTo(corner.Col)
	} else {
		p.follow(focus)
	}
}

// widest returns the columns that the cells in view need for a glyph or a label, and that they want for both.
func (p *panel) widest() (needed, wanted int) {
	for row := p.rows.start; row < p.rows.end(); row++ {
		for col := p.cols.start; col < p.cols.end(); col++ {
			c := world.Cell{Row: row, Col: col}
			piece := p.board.At(c)
			own, label := style.Width(glyphOf(piece).text), style.Width(p.labelAt(c))
			if needed = max(needed, own, label); label > 0 && piece.Figure != scene.Empty {
				wanted = max(wanted, own+len(labelSeparator)+label)
			}
		}
	}
	return needed, wanted
}

func (p *panel) inside() int { return (p.cols.size-1)*p.pitch + p.glyphWidth + 2 }
func (p *panel) width() int  { return p.gutter + len(" |") + p.inside() + len("|") }
func (p *panel) isCut() bool { return p.rows.size < p.rows.total || p.cols.size < p.cols.total }

func (p *panel) shows(c world.Cell) bool { return p.rows.has(c.Row) && p.cols.has(c.Col) }

func (p *panel) note() msg.Message {
	return msg.New("(rows %v and columns %v of %d x %d)", p.rows, p.cols, p.rows.total, p.cols.total)
}

func (p *panel) paint(color style.Style, text string) string {
	return style.Painter(p.window.Color).Paint(color, text)
}

// border is the characters of a panel's edges. A cut edge is dotted.
type border struct{ across, down, cutAcross, cutDown, topLeft, topRight, bottomLeft, bottomRight string }

func (p *panel) lines() []string {
	b := border{"-", "|", "~", ":", "+", "+", "+", "+"}
	if p.window.Color {
		b = border{"─", "│", "╌", "┆", "┌", "┐", "└", "┘"}
	}
	margin := strings.Repeat(" ", p.gutter+1)
	top, bottom := p.rows.ends(b.across, b.cutAcross)
	left, right := p.cols.ends(b.down, b.cutDown)
	lines := []string{
		p.paint(faint, p.ruler()),
		p.paint(faint, margin+b.topLeft+strings.Repeat(top, p.inside())+b.topRight),
	}
	for row := p.rows.start; row < p.rows.end(); row++ {
		lines = append(lines, p.paint(faint, fmt.Sprintf("%*d %s", p.gutter, row, left))+p.row(row)+p.paint(faint, right))
	}
	lines = append(lines, p.paint(faint, margin+b.bottomLeft+strings.Repeat(bottom, p.inside())+b.bottomRight))
	if p.window.Width > 0 && p.width() > p.window.Width { // not even one cell fits
		for i, line := range lines {
			lines[i] = clip(line, p.window.Width)
		}
	}
	return lines
}

// ruler numbers the columns. Each number's last digit stands over its column.
func (p *panel) ruler() string {
	step := rulerStep(float64(p.pitch), float64(digits(p.cols.end()-1)+1))
	var b strings.Builder
	for col := p.cols.start; col < p.cols.end(); col++ {
		end := p.gutter + len(" |[") + (col-p.cols.start)*p.pitch + p.glyphWidth
		if col%step == 0 {
			fmt.Fprintf(&b, "%*d", end-b.Len(), col)
		}
	}
	return b.String()
}
