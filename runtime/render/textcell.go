package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// The colours of glyphs, from the sixteen that follow the user's theme.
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

func glyphOf(p scene.Piece) glyph {
	text := cmp.Or(p.Glyph, ".")
	if p.Figure == scene.Symbol {
		text = p.Text
	}
	return glyph{oneLine(text), colorOf(p)}
}

func colorOf(p scene.Piece) style.Style {
	isSolid := p.Figure == scene.Wall || p.Figure == scene.Solid
	switch {
	case isSolid && p.Color != scene.NoColor:
		return background(p.Color)
	case isSolid:
		return solid
	case p.Color != scene.NoColor:
		return foreground(p.Color)
	case p.Figure == scene.Home, p.Figure == scene.Tile && p.Settled, p.Figure == scene.Box && p.Has(scene.Target):
		return green
	case p.Figure == scene.Robot:
		return [...]style.Style{cyan, yellow, green, purple}[p.Facing]
	}
	return cmp.Or(glyphColors[p.Figure], faint)
}

// glyphColors has the usual colour of each figure that is not faint.
var glyphColors = [scene.Block + 1]style.Style{
	scene.Nut: yellow, scene.Box: yellow, scene.Key: yellow, scene.Larry: cyan, scene.Target: red, scene.Flag: red,
	scene.Door: purple, scene.Water: blue, scene.Tile: bright, scene.Symbol: bright,
}

// foreground is a colour for a glyph on the terminal's own background, which may be dark or light.
func foreground(c scene.Color) style.Style {
	if _, isHeat := c.Level(); isHeat || c == scene.Orange {
		index, _ := xterm(softShade(c))
		return bright.With(style.Style(fmt.Sprint("38;5;", index)))
	}
	return [...]style.Style{scene.Red: red, scene.Yellow: yellow, scene.Green: green, scene.Blue: blue, scene.Purple: purple, scene.Grey: faint}[c]
}

// background is paint, with black or white text. Both are fixed colours, so no theme can make them alike.
func background(c scene.Color) style.Style {
	const blackIndex, whiteIndex = 16, 231
	index, shade := xterm(softShade(c))
	text := blackIndex
	if shade.textColor() == paper {
		text = whiteIndex
	}
	return style.Style(fmt.Sprintf("38;5;%d;48;5;%d", text, index))
}

// xterm returns the nearest colour of the 6 x 6 x 6 cube that terminals with 256 colours have.
func xterm(c rgb) (index int, shade rgb) {
	levels := [...]int{0, 95, 135, 175, 215, 255}
	channels := c.rgba()
	for _, channel := range [...]uint8{channels.R, channels.G, channels.B} {
		i := 0
		for i < len(levels)-1 && 2*int(channel) > levels[i]+levels[i+1] {
			i++
		}
		index, shade = 6*index+i, shade<<8|rgb(levels[i])
	}
	return 16 + index, shade
}

// Without colour, a painted cell shows a letter for a named colour, and a sign that grows heavier with heat.
const paintLetters, heatSigns = " roygbpe", "-~=%&"

func paintSign(c scene.Color) string {
	if level, isHeat := c.Level(); isHeat {
		return string(heatSigns[level*len(heatSigns)/scene.HeatLevels])
	}
	return string(paintLetters[c])
}

// legend explains the signs that the rows drawn so far use for paint.
func (p *panel) legend() msg.Message {
	var signs []msg.Message
	for i, name := range scene.ColorNames() { // as a script writes them
		if c := scene.Red + scene.Color(i); p.paints[c] {
			signs = append(signs, msg.Verbatim(paintSign(c)+" "+name))
		}
	}
	if slices.Contains(p.paints[scene.Heat(0):], true) {
		signs = append(signs, msg.New("%s 0 to 1", heatSigns))
	}
	if signs == nil {
		return msg.Message{}
	}
	return msg.New("(paint: %s)", msg.Join(", ", signs...))
}

// overlay notes what lies over the cells in view.
func (p *panel) overlay(f scene.Frame) {
	arrows, end := [...]string{"^", "v", "<", ">", `\`, "/", "/", `\`}, "+"
	if p.window.Color {
		arrows, end = [...]string{"↑", "↓", "←", "→", "↖", "↗", "↙", "↘"}, "•"
	}
	cover := func(c world.Cell, g glyph) {
		if p.shows(c) {
			p.over[c] = g
		}
	}
	for c, dir := range steps(f.Route) {
		cover(c, glyph{arrows[dir], blue})
	}
	for c := range jumps(f.Route) {
		cover(c, glyph{end, blue})
	}
	for _, t := range f.Marks.Trails() {
		cells, color := slices.Collect(along(t.Cells)), foreground(t.Color)
		own := map[world.Cell]string{cells[len(cells)-1]: end}
		for c, dir := range steps(cells) {
			if p.shows(c) {
				own[c] = arrows[dir]
			}
		}
		for c, arrow := range own {
			earlier := p.trails[c]
			p.trails[c] = append(earlier[max(0, len(earlier)-1):], glyph{arrow, color})
		}
	}
	for _, c := range f.Crashes {
		cover(c, glyph{"*", red})
	}
	for _, c := range f.Marked {
		if p.shows(c) {
			p.marked[c] = true
		}
	}
}

// labelSeparator stands between a piece's glyph and the label on its cell.
const labelSeparator = ":"

func (p *panel) labelAt(c world.Cell) string {
	const widest = 8
	if label := p.marks.LabelAt(c); label != "" {
		return clip(oneLine(label), widest)
	}
	return ""
}

// textCell is a cell as text: its glyph, and a column on either side for a bracket or for a trail's arrow.
type textCell struct {
	left, middle, right glyph
	fill                style.Style // of all three, if the cell is painted
}

func (p *panel) cellAt(c world.Cell) textCell {
	piece, label, paint := p.board.At(c), p.labelAt(c), p.marks.PaintAt(c)
	cell, arrows := textCell{middle: glyphOf(piece)}, p.trails[c]
	over, covered := p.over[c]
	isEmpty, showsPaint := piece.Figure == scene.Empty, p.window.Color || paint == scene.NoColor
	switch both := cell.middle.text + labelSeparator + label; {
	case label != "" && !isEmpty && style.Width(both) <= p.glyphWidth:
		cell.middle.text = both
	case label != "" && piece.Figure != scene.Larry:
		cell.middle = glyph{text: label}
	case !isEmpty:
	case covered:
		cell.middle = over
	case len(arrows) > 0:
		cell.middle, arrows = arrows[0], arrows[1:]
	case !showsPaint:
		cell.middle.text, p.paints[paint], showsPaint = paintSign(paint), true, true
	}
	if !showsPaint {
		cell.left.text, cell.right.text = "(", ")"
	}
	if len(arrows) > 0 {
		cell.right = arrows[len(arrows)-1]
	}
	if p.marked[c] {
		cell.left, cell.right = glyph{"[", bright}, glyph{"]", bright}
	}
	if color := cmp.Or(paint, piece.Floor); color != scene.NoColor && p.window.Color {
		if cell.fill, cell.middle.color = background(color), bright; isEmpty {
			cell.middle.color = style.Plain
		}
	}
	if piece.Has(scene.Block) && p.window.Color {
		cell.fill, cell.middle.color = background(cmp.Or(paint, blockColor(piece), scene.Orange)), bright
		// A line on its right and under it keeps two blocks of one colour apart.
		if cell.right.text == "" && !joins(p.board, piece, c.Next(world.Right)) {
			cell.right.text = "▕"
		}
		if !joins(p.board, piece, c.Next(world.Down)) {
			cell.fill = cell.fill.With(style.Underlined)
		}
	}
	return cell
}

func (p *panel) row(row int) string {
	var b strings.Builder
	side := func(cell textCell, g glyph) {
		b.WriteString(p.paint(cmp.Or(cell.fill, g.color), cmp.Or(g.text, " ")))
	}
	var before textCell
	for col := p.cols.start; col < p.cols.end(); col++ {
		cell := p.cellAt(world.Cell{Row: row, Col: col})
		switch { // where room is short, neighbours share the column between them
		case col == p.cols.start:
			side(cell, cell.left)
		case p.pitch == p.glyphWidth+2:
			side(before, before.right)
			side(cell, cell.left)
		case before.right.text == "]" && cell.left.text == "[":
			side(cell, glyph{"|", bright})
		case before.right.text == ")" && cell.left.text == "(":
			side(cell, glyph{text: ","})
		case before.right.text != "" && cell.left.text != "[":
			side(before, before.right)
		default:
			side(cell, cell.left)
		}
		b.WriteString(p.paint(cell.fill, strings.Repeat(" ", max(0, p.glyphWidth-style.Width(cell.middle.text)))))
		b.WriteString(p.paint(cell.fill.With(cell.middle.color), cell.middle.text))
		before = cell
	}
	side(before, before.right)
	return b.String()
}
