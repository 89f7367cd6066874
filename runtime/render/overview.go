package render

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"slices"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// sketchOverview draws a board whose cells are too small for figures. Paint,
// terrain and the route become dots. Things are drawn larger than their cells
// while they are few enough, and else become dots too.
func (d *drawing) sketchOverview(ctx context.Context, f scene.Frame) error {
	const leastThing = leastCell + 2
	dots := newDots(&d.placement)
	things := thingSorter{dots: dots, most: d.thingRoom() / (leastThing * leastThing)}
	err := eachPiece(ctx, f.Board, func(c world.Cell, piece scene.Piece) {
		if piece.Floor != scene.NoColor {
			dots.paint(c, piece.Floor)
		}
		switch l := lookOf(piece, piece.Layers()[0], f.Marks.PaintAt(c)); {
		case piece.Has(scene.Block):
			dots.add(c, look{solidFigure, cmp.Or(blockColor(piece), scene.Orange)})
		case l.isThing():
			things.add(thing{l, c, piece.Text})
		case l.figure != noFigure:
			dots.add(c, l)
		}
	})
	if err != nil {
		return err
	}
	for c, color := range f.Marks.Paint() {
		if d.holds(c) {
			dots.paint(c, color)
		}
	}
	for _, c := range f.Crashes {
		things.add(thing{look: look{figure: crashFigure}, Cell: c})
	}
	groups, count := things.few()
	for _, group := range groups {
		size := max(leastThing, d.thingSize(count))
		if len(group) <= maxLandmarks && (group[0].isLandmark() || group[0].figure == symbolFigure) {
			size = d.longSide() / 25
		}
		for _, t := range group {
			s := d.stampOn(t.Cell, t.look, size, inscription{})
			if t.figure == symbolFigure {
				s = d.stampOn(t.Cell, look{figure: tagFor(style.Width(t.text))}, 2*size, inscription{text: oneLine(t.text), textColor: t.body()})
				if _, legible := s.textLine(); !legible {
					s = d.stampOn(t.Cell, look{discFigure, dotColor(t.color, t.text)}, size, inscription{})
				}
			}
			d.add(s.figure, s)
		}
	}
	for c := range steps(f.Route) {
		dots.underlay(c, look{figure: lineFigure})
	}
	d.sketchJumps(f.Route)
	d.sketchPointers(f.Route)
	d.dots = dots.image()
	d.colorful = d.colorful || dots.colorful
	return nil
}

// thing is a figure that stands on a cell.
type thing struct {
	look
	world.Cell
	text string // of a symbol
}

// thingSorter sorts things by their kind, and turns the kinds that crowd the board into dots.
type thingSorter struct {
	dots   *dots
	most   int // how many things the board has room for
	groups []thingGroup
}

type thingGroup struct {
	kind    figure
	text    string
	things  []thing
	crowded bool
}

func (s *thingSorter) add(t thing) {
	const mostKinds = 32 // a board of numbers may have as many kinds as cells
	kind, _ := t.upright()
	i := slices.IndexFunc(s.groups, func(g thingGroup) bool { return g.kind == kind && g.text == t.text })
	if i < 0 && (len(s.groups) < mostKinds || kind != symbolFigure) {
		i, s.groups = len(s.groups), append(s.groups, thingGroup{kind: kind, text: t.text})
	}
	if i < 0 || s.groups[i].crowded {
		s.dot(t)
		return
	}
	g := &s.groups[i]
	if g.things = append(g.things, t); len(g.things) > max(s.room(kind), maxLandmarks) {
		s.dissolve(g)
	}
}

// room returns how many things of a kind may be drawn as figures. Pickups get
// more than their share, since they are what the picture of a tour is about.
func (s *thingSorter) room(kind figure) int {
	if kind.isPickup() {
		return 5 * s.most
	}
	return s.most
}

func (s *thingSorter) dot(t thing) {
	if t.figure == symbolFigure {
		t.color = dotColor(t.color, t.text)
	}
	s.dots.add(t.Cell, t.look)
}

func (s *thingSorter) dissolve(g *thingGroup) {
	for _, t := range g.things {
		s.dot(t)
	}
	g.things, g.crowded = nil, true
}

// few returns the rarest kinds of thing, as many as there is room for, and how many things those are.
func (s *thingSorter) few() (groups [][]thing, count int) {
	slices.SortStableFunc(s.groups, func(a, b thingGroup) int { return cmp.Compare(len(a.things), len(b.things)) })
	for i, g := range s.groups {
		switch {
		case g.crowded:
		case count+len(g.things) > s.room(g.kind) && len(g.things) > maxLandmarks:
			s.dissolve(&s.groups[i])
		default:
			groups, count = append(groups, g.things), count+len(g.things)
		}
	}
	return groups, count
}

// dots is a board shrunk so that a dot stands for a square block of cells. A dot has the
// colour of its block's topmost figure, the stronger the fuller the block is, over the block's paint.
type dots struct {
	block, width, height int
	blocks               []dot
	colorful             bool // see drawing
}

type dot struct {
	top   look
	paint scene.Color
	count uint16 // how many of the block's cells are taken
}

// shades is how many strengths a dot's colour has.
const shades = 4

func newDots(s *placement) *dots {
	// A dot of less than two pixels would be lost on a slide.
	across := max(1, s.longSide()/2)
	block := (max(s.rows, s.cols) + across - 1) / across
	return &dots{block: block, width: (s.cols + block - 1) / block, height: (s.rows + block - 1) / block}
}

func (d *dots) at(c world.Cell) *dot {
	if d.blocks == nil {
		d.blocks = make([]dot, d.width*d.height)
	}
	return &d.blocks[c.Row/d.block*d.width+c.Col/d.block]
}

func (d *dots) paint(c world.Cell, color scene.Color) { d.at(c).paint, d.colorful = color, true }

func (d *dots) add(c world.Cell, l look) {
	dot := d.at(c)
	// Among robots the last one wins, or one direction's colour would cover the others'.
	if l.figure >= dot.top.figure || l.figure >= robotFigure {
		dot.top = l
	}
	dot.count++
	d.colorful = d.colorful || l.color != scene.NoColor || !l.isStock()
}

// underlay fills the cell's whole block, with the figure unless a higher one is there.
func (d *dots) underlay(c world.Cell, l look) {
	dot := d.at(c)
	if dot.count = uint16(d.block * d.block); l.figure > dot.top.figure {
		dot.top = l
	}
}

func (d *dots) color(dot dot) rgb {
	if dot.count == 0 {
		return softShade(dot.paint)
	}
	// A lone thing must show, where a lone wall may fade.
	least, shade := 1, min(shades-1, (int(dot.count)*shades-1)/(d.block*d.block))
	if dot.top.isThing() {
		least = 2 * shades
	}
	return softShade(dot.paint).blend(dot.top.body(), least+shade, least+shades-1)
}

// image returns the dots, or nil if there are none. Empty blocks are transparent.
func (d *dots) image() *image.Paletted {
	if d.blocks == nil {
		return nil
	}
	kinds, counts := map[dot]int{}, map[rgb]int{}
	for _, b := range d.blocks {
		if b != (dot{}) {
			kinds[b]++
		}
	}
	for b, count := range kinds {
		counts[d.color(b)] += count
	}
	p := paletteFor(counts)
	for b := range kinds {
		kinds[b] = int(p.index(d.color(b)))
	}
	colors := color.Palette{color.RGBA{}}
	for _, c := range p.colors {
		colors = append(colors, c.rgba())
	}
	img := image.NewPaletted(image.Rect(0, 0, d.width, d.height), colors)
	for i, b := range d.blocks {
		if b != (dot{}) {
			img.Pix[i] = uint8(kinds[b])
		}
	}
	return img
}
