package render

import (
	"image"
	"math"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// drawing is all that a frame shows on its page, from the bottom up.
type drawing struct {
	placement
	dots     *image.Paletted // stretched over the board; nil if there are none
	layers   [layerCount]layer
	colorful bool // it has colours beyond the stock palette's
}

// layer is things whose order among themselves matters little.
type layer struct {
	strokes []stroke
	stamps  []stamp
}

// stroke is a straight line with round ends.
type stroke struct {
	from, to image.Point
	width    int
	rgb
}

// sprite is a figure in a colour, for a cell of so many pixels.
type sprite struct {
	look
	size int32
}

// shapes returns the figure's shapes in pixels from its centre.
func (s sprite) shapes() shapes { return s.look.shapes().placed(float64(s.size)/100, 0, 0) }

// stamp is a sprite on the page.
type stamp struct {
	sprite
	x, y int32 // its centre
	inscription
}

// inscription is what is written on a stamp, if its text is not empty.
type inscription struct {
	text      string
	fallback  string // see textLine
	textColor rgb
}

// leastTextSize is the height in pixels below which text is left out.
const leastTextSize = 6

// textLine returns the stamp's text, if it has one that is large enough to read.
func (s stamp) textLine() (textLine, bool) {
	if s.text == "" {
		return textLine{}, false
	}
	centre, size := s.lettering(style.Width(s.text))
	pixels := func(units float64) int { return int(math.Round(units * float64(s.size) / 100)) }
	at := image.Pt(int(s.x)+pixels(centre.x), int(s.y)+pixels(centre.y))
	return textLine{text: s.text, fallback: s.fallback, at: at, size: pixels(size), rgb: s.textColor}, pixels(size) >= leastTextSize
}

// stampOn returns a stamp of so many pixels at a cell's centre.
func (d *drawing) stampOn(c world.Cell, l look, size int, text inscription) stamp {
	at := d.centre(c)
	return stamp{sprite{l, int32(size)}, int32(at.X), int32(at.Y), text}
}

func (d *drawing) add(layer figure, s stamp) {
	d.layers[layer].stamps = append(d.layers[layer].stamps, s)
	d.colorful = d.colorful || s.color != scene.NoColor || !s.isStock()
}

func (d *drawing) draw(layer figure, s stroke) {
	d.layers[layer].strokes = append(d.layers[layer].strokes, s)
}

// put adds a figure in its usual colours and its usual layer.
func (d *drawing) put(f figure, c world.Cell, size int) {
	d.add(f, d.stampOn(c, look{figure: f}, size, inscription{}))
}

// reset empties the drawing for a board. It keeps the layers' memory for the next frame.
func (d *drawing) reset(p page, b scene.Board) {
	d.placement, d.dots, d.colorful = p.placement(b), nil, false
	for i, l := range d.layers {
		d.layers[i] = layer{l.strokes[:0], l.stamps[:0]}
	}
}

// bounds holds all of a stamp. A step of a route or a block reaches into the next cell, and a long text may too.
func (s stamp) bounds() image.Rectangle {
	x, y, reach := int(s.x), int(s.y), int(s.size)*3/2+2
	return image.Rect(x-reach, y-reach, x+reach, y+reach)
}

func (s stroke) bounds() image.Rectangle {
	return image.Rectangle{s.from, s.to}.Canon().Inset(-s.width/2 - 1)
}

// differenceFrom returns a rectangle outside which the drawing looks like an earlier one.
func (d *drawing) differenceFrom(before *drawing) image.Rectangle {
	if d.placement != before.placement || d.dots != nil || before.dots != nil {
		return image.Rectangle{Max: d.size}
	}
	var area image.Rectangle
	for i, l := range d.layers {
		area = area.Union(unshared(l.stamps, before.layers[i].stamps)).Union(unshared(l.strokes, before.layers[i].strokes))
	}
	return area
}

// unshared returns a rectangle that holds the elements which only one of two lists has.
func unshared[E element](a, b []E) (area image.Rectangle) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	if len(a)+len(b) == 0 {
		return area
	}
	surplus := make(map[E]int, len(a))
	for _, e := range a {
		surplus[e]++
	}
	for _, e := range b {
		surplus[e]--
	}
	for e, count := range surplus {
		if count != 0 {
			area = area.Union(e.bounds())
		}
	}
	return area
}

// element is a stamp or a stroke.
type element interface {
	comparable
	bounds() image.Rectangle
	svg() string
}
