package render

import (
	"context"
	"image"
	"math"
	"strconv"

	"github.com/gridlang/gridlang/runtime/scene"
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
		if !d.tiled {
			d.put(markFigure, c, d.cell, 0)
		} else if f.Board.At(c).Figure == scene.Tile { // a marked blank would look like a tile
			d.put(tileMarkFigure, c, d.cell, 0)
		}
	}
	for _, c := range f.Crashes {
		d.put(crashFigure, c, d.cell, 0)
	}
	return eachFigure(ctx, f.Board, func(c world.Cell, fig figure, number int) {
		d.put(fig, c, d.cell, number)
		if fig.isLandmark() && d.isFine() {
			d.put(haloFigure, c, d.longSide()/22, 0)
		}
	})
}

// still returns the drawing of a frame that has a page to itself.
func still(ctx context.Context, f scene.Frame) (*drawing, error) {
	frames := []scene.Frame{f}
	p := newPage(format{cell: 144, side: 1200, maxSide: 3200}, frames).withCaptions(frames)
	d := new(drawing)
	return d, d.sketch(ctx, p, f)
}

// eachFigure visits each cell that has something to draw, in reading order.
func eachFigure(ctx context.Context, b scene.Board, visit func(c world.Cell, f figure, number int)) error {
	rows, cols := b.Rows(), b.Cols()
	// A picture of one letter a cell shows which cells are empty far faster than At does.
	letters := ""
	if !isTiled(b) {
		letters = b.String()
	}
	lettered := len(letters) == rows*(cols+1)-1
	for row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		for col := range cols {
			if lettered && letters[row*(cols+1)+col] == '.' {
				continue
			}
			c := world.Cell{Row: row, Col: col}
			if piece := b.At(c); piece.Figure != scene.Empty && piece.Figure != scene.Blank {
				visit(c, figureOf(piece), piece.Number)
			}
		}
	}
	return nil
}
