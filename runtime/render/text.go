package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// TextStyle describes a terminal.
type TextStyle struct {
	Color         bool
	Width, Height int // the window, in characters and lines; 0 is no limit
}

// Text draws a frame for a terminal, with row and column numbers and the
// caption below. Marked cells stand in brackets, a crash is a star, and a route
// leaves arrows on the empty cells. A board too large for the window is cut
// round the marked cells, with a note. The text ends in a line end.
func Text(f scene.Frame, window TextStyle) string {
	p := newPanel(f.Board, window, min(1, len(f.Caption)))
	p.follow(f.Crashes, f.Marked, f.Route[:min(1, len(f.Route))])
	p.overlay(f)
	var note []string
	if p.isCut() {
		note = append(note, p.paint(faint, clip(p.note(), window.Width)))
	}
	// A long caption gets only lines to spare, so that the board keeps its size from frame to frame.
	lines := p.lines()
	spare := cmp.Or(window.Height, math.MaxInt) - len(lines) - len(note)
	lines = slices.Concat(lines, wrap(f.Caption, cmp.Or(window.Width, math.MaxInt), max(1, spare)), note)
	if window.Height > 0 && len(lines) > window.Height {
		// In so low a window the ruler and the top edge go first.
		lines = lines[min(2, len(lines)-window.Height):][:window.Height]
	}
	return strings.Join(lines, "\n") + "\n"
}

// The terminal's colours, from the sixteen that follow the user's theme.
var (
	faint  = style.Dim
	bright = style.Bold
	red    = bright.With(style.Red)
	green  = bright.With(style.Green)
	yellow = bright.With(style.Yellow)
	blue   = bright.With(style.Blue)
	purple = bright.With(style.Magenta)
	cyan   = bright.With(style.Cyan)
	solid  = faint.With(style.Inverse)
)

// glyph is a cell as text.
type glyph struct {
	text  string
	color style.Style
}

func glyphOf(p scene.Piece) glyph { return glyph{cmp.Or(p.Glyph, "."), colorOf(p)} }

func colorOf(p scene.Piece) style.Style {
	switch p.Figure {
	case scene.Wall:
		return solid
	case scene.Robot:
		return [...]style.Style{cyan, yellow, green, purple}[p.Facing]
	case scene.Nut:
		return yellow
	case scene.Larry:
		return cyan
	case scene.Home:
		return green
	case scene.Tile:
		if p.Settled {
			return green
		}
		return bright
	}
	return faint
}

// panel is the part of a board that fits a window.
type panel struct {
	board      scene.Board
	window     TextStyle
	rows, cols span
	gutter     int // the width of the row numbers
	glyphWidth int
	pitch      int // from one column to the next; neighbours share a bracket where room is short
	marked     map[world.Cell]bool
	over       map[world.Cell]glyph // what is drawn on empty cells
}

// The lines above and below a panel's rows: the ruler and two edges.
const panelLines = 3

// newPanel fits the board's top left into the window, leaving lines free below.
func newPanel(b scene.Board, window TextStyle, linesBelow int) *panel {
	p := &panel{
		board: b, window: window,
		rows: span{0, b.Rows(), b.Rows()}, cols: span{0, b.Cols(), b.Cols()},
		gutter: digits(b.Rows() - 1), glyphWidth: 1,
		marked: map[world.Cell]bool{}, over: map[world.Cell]glyph{},
	}
	if isTiled(b) {
		p.glyphWidth = digits(b.Rows()*b.Cols() - 1)
	}
	p.pitch = p.glyphWidth + 2
	if window.Width > 0 && p.width() > window.Width {
		p.pitch--
		excess := max(0, p.width()-window.Width)
		p.cols.size = max(1, p.cols.size-(excess+p.pitch-1)/p.pitch)
	}
	if room := window.Height - panelLines - linesBelow; window.Height > 0 && (p.isCut() || p.rows.size > room) {
		p.rows.size = max(1, min(p.rows.size, room-1)) // the note takes a line
	}
	return p
}

func (p *panel) inside() int { return (p.cols.size-1)*p.pitch + p.glyphWidth + 2 }
func (p *panel) width() int  { return p.gutter + len(" |") + p.inside() + len("|") }
func (p *panel) isCut() bool { return p.rows.size < p.rows.total || p.cols.size < p.cols.total }

func (p *panel) shows(c world.Cell) bool { return p.rows.has(c.Row) && p.cols.has(c.Col) }

func (p *panel) note() string {
	return fmt.Sprintf("(rows %v and columns %v of %d x %d)", p.rows, p.cols, p.rows.total, p.cols.total)
}

func (p *panel) overlay(f scene.Frame) {
	arrows := [...]string{"^", "v", "<", ">", `\`, "/", "/", `\`}
	if p.window.Color {
		arrows = [...]string{"↑", "↓", "←", "→", "↖", "↗", "↙", "↘"}
	}
	for c, dir := range legs(f.Route) {
		if p.shows(c) {
			p.over[c] = glyph{arrows[dir], blue}
		}
	}
	for _, c := range f.Crashes {
		if p.shows(c) {
			p.over[c] = glyph{"*", red}
		}
	}
	for _, c := range f.Marked {
		if p.shows(c) {
			p.marked[c] = true
		}
	}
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
	return append(lines, p.paint(faint, margin+b.bottomLeft+strings.Repeat(bottom, p.inside())+b.bottomRight))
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

func (p *panel) row(row int) string {
	var b strings.Builder
	afterMark := false
	for col := p.cols.start; col < p.cols.end(); col++ {
		c := world.Cell{Row: row, Col: col}
		piece := p.board.At(c)
		g, covered := p.over[c]
		if !covered || piece.Figure != scene.Empty {
			g = glyphOf(piece)
		}
		b.WriteString(p.gap(afterMark, p.marked[c], col > p.cols.start))
		b.WriteString(strings.Repeat(" ", max(0, p.glyphWidth-len(g.text))) + p.paint(g.color, g.text))
		afterMark = p.marked[c]
	}
	return b.String() + p.gap(afterMark, false, false)
}

// gap returns what stands beside a cell: it closes the mark before and opens the mark after.
func (p *panel) gap(closes, opens, betweenCells bool) string {
	closing, opening := " ", " "
	if closes {
		closing = p.paint(bright, "]")
	}
	if opens {
		opening = p.paint(bright, "[")
	}
	switch {
	case betweenCells && p.pitch == p.glyphWidth+2:
		return closing + opening
	case closes && opens:
		return p.paint(bright, "|")
	case closes:
		return closing
	}
	return opening
}
