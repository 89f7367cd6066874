package render

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// sketchOverview draws a board whose cells are too small for figures. Walls,
// tiles and the route become dots. Robots and nuts are drawn larger than their
// cells while they are few enough, and Larry and his home always are.
func (d *drawing) sketchOverview(ctx context.Context, f scene.Frame) error {
	// Figures shrink so as to cover at most an eighth of the board.
	room, least := d.area.Dx()*d.area.Dy()/8, leastCell+2
	crowd := room / (least * least)
	dots := newDots(&d.sheet)
	type placed struct {
		figure
		world.Cell
	}
	var few []placed
	visit := func(c world.Cell, fig figure, _ int) {
		switch {
		case fig.isLandmark():
			d.put(fig, c, d.longSide()/25, 0)
		case !fig.isThing() || len(few) > crowd:
			dots.add(c, fig)
		default:
			few = append(few, placed{fig, c})
		}
	}
	if err := eachFigure(ctx, f.Board, visit); err != nil {
		return err
	}
	for _, c := range f.Crashes {
		visit(c, crashFigure, 0)
	}
	size := max(least, min(d.longSide()/60, int(math.Sqrt(float64(room/(len(few)+1)))))) &^ 1
	for _, p := range few {
		if len(few) > crowd {
			dots.add(p.Cell, p.figure)
		} else {
			d.put(p.figure, p.Cell, size, 0)
		}
	}
	for c := range legs(f.Route) {
		dots.underlay(c, lineFigure)
	}
	d.sketchPointers(f.Route)
	d.dots = dots.image()
	return nil
}

// dots is a board shrunk so that a dot stands for a square block of cells. A
// dot has the ink of its block's topmost figure, the stronger the fuller the block is.
type dots struct {
	block, width, height int
	top                  []uint8  // each block's figure
	counts               []uint16 // how many of its cells are taken
}

// shades is how many strengths an ink has.
const shades = 4

func newDots(s *sheet) *dots {
	// A dot of less than two pixels would be lost on a slide.
	across := s.longSide() / 2
	block := (max(s.rows, s.cols) + across - 1) / across
	return &dots{block: block, width: (s.cols + block - 1) / block, height: (s.rows + block - 1) / block}
}

func (d *dots) index(c world.Cell) int {
	if d.top == nil {
		d.top, d.counts = make([]uint8, d.width*d.height), make([]uint16, d.width*d.height)
	}
	return c.Row/d.block*d.width + c.Col/d.block
}

func (d *dots) add(c world.Cell, f figure) {
	i := d.index(c)
	// Among robots the last one wins, or one direction's ink would cover the others'.
	if uint8(f) > d.top[i] || f >= robotFigure {
		d.top[i] = uint8(f)
	}
	d.counts[i]++
}

// underlay fills the cell's whole block, with the figure unless a higher one is there.
func (d *dots) underlay(c world.Cell, f figure) {
	i := d.index(c)
	d.top[i], d.counts[i] = max(d.top[i], uint8(f)), uint16(d.block*d.block)
}

// image returns the dots, or nil if there are none. Empty blocks are transparent.
func (d *dots) image() *image.Paletted {
	if d.top == nil {
		return nil
	}
	palette := make(color.Palette, figureCount*shades)
	for i := range palette {
		// A lone robot or nut must show, where a lone wall may fade.
		f, least := figure(i/shades), 1
		if f.isThing() {
			least = 2 * shades
		}
		palette[i] = floor.blend(f.ink(), least+i%shades, least+shades-1)
	}
	palette[0] = color.RGBA{}
	img := image.NewPaletted(image.Rect(0, 0, d.width, d.height), palette)
	for i, count := range d.counts {
		if count > 0 {
			img.Pix[i] = d.top[i]*shades + uint8(min(shades-1, (int(count)*shades-1)/(d.block*d.block)))
		}
	}
	return img
}
