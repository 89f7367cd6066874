package render

import (
	"context"
	"image"
	"iter"
	"math"
	"strconv"

	"github.com/gridlang/gridlang/internal/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// sprite is a figure for a cell of so many pixels.
type sprite struct {
	figure
	size int32
}

// shapes returns the figure's shapes in pixels from its centre.
func (s sprite) shapes() shapes { return s.figure.shapes().placed(float64(s.size)/100, 0, 0) }

// stamp is a sprite on the page.
type stamp struct {
	sprite
	x, y   int32 // its centre
	number int32 // written on it, unless 0
}

// label returns the stamp's number, if it has one that is large enough to read.
func (s stamp) label() (label, bool) {
	if s.number == 0 {
		return label{}, false
	}
	text := strconv.Itoa(int(s.number))
	centre, size, fill := s.numbering(len(text))
	pixels := func(units float64) int { return int(math.Round(units * float64(s.size) / 100)) }
	at := image.Pt(int(s.x)+pixels(centre.x), int(s.y)+pixels(centre.y))
	return label{text, at, false, pixels(size), fill}, pixels(size) >= 6
}

// drawing is all that a frame shows on its sheet, from the bottom up.
type drawing struct {
	sheet
	dots   *image.Paletted // stretched over the board; nil if there are none
	stamps [figureCount][]stamp
}

func (d *drawing) put(f figure, c world.Cell, size, number int) {
	at := d.centre(c)
	d.stamps[f] = append(d.stamps[f], stamp{sprite{f, int32(size)}, int32(at.X), int32(at.Y), int32(number)})
}

// sketch makes the drawing show a frame. It reuses the memory of the stamps.
func (d *drawing) sketch(ctx context.Context, p page, f scene.Frame) error {
	d.sheet, d.dots = p.sheet(f.Board), nil
	for i := range d.stamps {
		d.stamps[i] = d.stamps[i][:0]
	}
	if d.cell == 0 {
		return d.sketchOverview(ctx, f)
	}
	d.sketchRoute(f)
	for _, c := range f.Marked {
		d.put(markFigure, c, d.cell, 0)
	}
	for _, c := range f.Crashes {
		d.put(crashFigure, c, d.cell, 0)
	}
	return scan(ctx, f.Board, func(c world.Cell, fig figure, number int) { d.put(fig, c, d.cell, number) })
}

// scan visits each cell that has something to draw, in reading order.
func scan(ctx context.Context, b scene.Board, visit func(c world.Cell, f figure, number int)) error {
	cols := b.Cols()
	for row := range b.Rows() {
		if err := ctx.Err(); err != nil {
			return err
		}
		for col := range cols {
			c := world.Cell{Row: row, Col: col}
			if piece := b.At(c); piece.Shape != scene.Empty && piece.Shape != scene.Blank {
				visit(c, figureOf(piece), piece.Number)
			}
		}
	}
	return nil
}

// legs yields each move of a route: the cell that it leaves, and its direction.
func legs(route []world.Cell) iter.Seq2[world.Cell, world.Dir] {
	return func(yield func(world.Cell, world.Dir) bool) {
		for i := 1; i < len(route); i++ {
			for dir := range world.Dir(directions) {
				if route[i-1].Next(dir) == route[i] && !yield(route[i-1], dir) {
					return
				}
			}
		}
	}
}

// maxBadge is the greatest number that a badge has room for.
const maxBadge = 99

// sketchRoute draws each leg once, and numbers the nuts as the route meets them.
func (d *drawing) sketchRoute(f scene.Frame) {
	if len(f.Route) == 0 {
		return
	}
	index := func(c world.Cell) int { return c.Row*d.cols + c.Col }
	exits := make([]uint8, d.rows*d.cols) // a bit for each direction
	for c, dir := range legs(f.Route) {
		exits[index(c)] |= 1 << dir
	}
	drawn := make([]uint8, len(exits))
	var nuts []world.Cell
	for c, dir := range legs(f.Route) {
		seen := &drawn[index(c)]
		if *seen == 0 && f.Board.At(c).Shape == scene.Nut {
			nuts = append(nuts, c)
		}
		if *seen&(1<<dir) == 0 {
			*seen |= 1 << dir
			kind := legFigure
			if exits[index(c.Next(dir))]&(1<<dir.Opposite()) != 0 {
				kind = bowFigure
			}
			d.put(kind+figure(dir), c, d.cell, 0)
		}
	}
	if d.cell > legibleCell && len(nuts) <= maxBadge {
		for i, c := range nuts {
			d.put(badgeFigure, c, d.cell, i+1)
		}
	}
}
