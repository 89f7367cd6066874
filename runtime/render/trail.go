package render

import (
	"context"
	"image"
	"iter"
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// crossings has the colour of the last trail through each cell, and NoColor for a cell that only the route crosses.
type crossings map[world.Cell]scene.Color

// station returns the stamp of a text that lies on a line, if its cell is crossed by one.
func (cs crossings) station(c world.Cell, s stamp) (stamp, bool) {
	color, crossed := cs[c]
	s.look = look{stationFigure, color}
	s.textColor = s.body().textColor()
	return s, crossed
}

// along yields the cells that a line passes through, each a neighbour of the one before.
func along(cells []world.Cell) iter.Seq[world.Cell] {
	return func(yield func(world.Cell) bool) {
		if len(cells) == 0 || !yield(cells[0]) {
			return
		}
		for i, to := range cells[1:] {
			from := cells[i]
			rows, cols := to.Row-from.Row, to.Col-from.Col
			count := max(rows, -rows, cols, -cols)
			for k := 1; k <= count; k++ {
				share := func(whole int) int { return int(math.Round(float64(whole*k) / float64(count))) }
				if !yield(world.Cell{Row: from.Row + share(rows), Col: from.Col + share(cols)}) {
					return
				}
			}
		}
	}
}

// edge is the way between two neighbouring cells, in either direction.
type edge [2]world.Cell

func edges(cells []world.Cell) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		var last world.Cell
		first := true
		for c := range along(cells) {
			e := edge{last, c}
			if c.Row < last.Row || c.Row == last.Row && c.Col < last.Col {
				e = edge{c, last}
			}
			if !first && !yield(e) {
				return
			}
			last, first = c, false
		}
	}
}

// maxLanes is how many lines can lie side by side in a cell. Any more share the last lane.
const maxLanes = 5

// assignLanes gives each trail the lowest lane that neither the route nor an earlier trail takes on any of its edges.
func assignLanes(route []world.Cell, trails []scene.Trail) (lanes []int, count int) {
	lanes = make([]int, len(trails))
	if len(trails) == 1 && len(route) == 0 {
		return lanes, 1
	}
	taken := map[edge]uint8{} // a bit for each lane
	for e := range edges(route) {
		taken[e] = 1
	}
	for i, t := range trails {
		var met uint8
		for e := range edges(t.Cells) {
			met |= taken[e]
		}
		lanes[i] = min(bits.TrailingZeros8(^met), maxLanes-1)
		for e := range edges(t.Cells) {
			taken[e] |= 1 << lanes[i]
		}
		count = max(count, lanes[i]+1)
	}
	return lanes, count
}

// sketchTrails draws the trails, and returns the cells that they or the route cross, as far as text on those could be read.
// The first lane runs through the cells' centres, and each further one keeps more to the right of its way.
func (d *drawing) sketchTrails(ctx context.Context, f scene.Frame) (crossings, error) {
	crossed := crossings{}
	cross := func(cells []world.Cell, color scene.Color) {
		if d.cell > leastCell {
			for c := range along(cells) {
				crossed[c] = color
			}
		}
	}
	for i := range f.Route { // a jump passes over the cells between its ends
		if cross(f.Route[i:i+1], scene.NoColor); i > 0 && !isJump(f.Route[i-1], f.Route[i]) {
			cross(f.Route[i-1:i+1], scene.NoColor)
		}
	}
	trails := f.Marks.Trails()
	if len(trails) == 0 {
		return crossed, nil
	}
	d.colorful = true
	lanes, count := assignLanes(f.Route, trails)
	spacing := d.pitch() * min(0.2, 0.42/float64(max(1, count-1)))
	pen := pen{drawing: d, width: max(2, int(spacing*0.47), d.longSide()/260), drawn: map[stroke]bool{}}
	spacing = max(spacing, 1.4*float64(pen.width))
	for i, t := range trails {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		pen.color = strongShade(t.Color)
		for _, run := range d.runsOnBoard(t.Cells) {
			last := run[len(run)-1]
			pen.trail(run, float64(lanes[i])*spacing, f.Board.At(last).Figure != scene.Empty || f.Marks.LabelAt(last) != "")
			cross(run, t.Color)
		}
	}
	return crossed, nil
}

// runsOnBoard cuts a trail where it leaves the board, which it can do once an assignment has made the board smaller.
func (s *placement) runsOnBoard(cells []world.Cell) (runs [][]world.Cell) {
	var run []world.Cell
	for i, c := range cells {
		if s.holds(c) && (len(run) == 0 || run[len(run)-1] != c) {
			run = append(run, c)
		}
		if len(run) > 0 && (!s.holds(c) || i == len(cells)-1) {
			runs, run = append(runs, run), nil
		}
	}
	return runs
}

// pen draws lines on a pale casing, which sets them off from paint of their own colour.
type pen struct {
	*drawing
	width int
	color rgb
	drawn map[stroke]bool
}

func (p *pen) line(from, to image.Point, width int) {
	if s := (stroke{from, to, width, p.color}); !p.drawn[s] {
		p.drawn[s] = true
		p.draw(trailLayer, s)
		p.draw(casingLayer, stroke{from, to, width + 2*max(1, p.width/5), paper})
	}
}

// trail draws a line so many pixels to the right of the cells' centres, with a dot at its start and an arrowhead at its end.
// If a figure or a label hides the end, the arrowhead stands short of it.
func (p *pen) trail(cells []world.Cell, offset float64, endIsHidden bool) {
	heading := func(i int) point { // from cell i to the next
		way := pointAt(p.centre(cells[i+1]).Sub(p.centre(cells[i])))
		return way.times(1 / max(1, way.length()))
	}
	right := func(way point) point { return point{-way.y, way.x} }
	if at := p.centre(cells[0]); len(cells) == 1 {
		p.line(at, at, 2*p.width)
		return
	}
	var points []point
	for i, c := range cells {
		centre := pointAt(p.centre(c))
		in, out := right(heading(max(i-1, 0))), right(heading(min(i, len(cells)-2)))
		if turn := 1 + in.dot(out); turn > 0.5 { // a mitre, unless the bend is so sharp that it would reach far out
			points = append(points, centre.plus(in.plus(out).times(offset/turn)))
		} else {
			points = append(points, centre.plus(in.times(offset)), centre.plus(out.times(offset)))
		}
	}
	p.line(points[0].pixel(), points[0].pixel(), 2*p.width)
	for i, to := range points[1:] {
		p.line(points[i].pixel(), to.pixel(), p.width)
	}
	way, size := heading(len(cells)-2), 1.5*float64(p.width)
	tip := points[len(points)-1]
	if endIsHidden {
		tip = tip.minus(way.times(0.45 * p.pitch()))
	}
	for _, side := range [...]float64{-size, size} {
		p.line(tip.minus(way.times(size*1.3)).plus(right(way).times(side)).pixel(), tip.pixel(), p.width)
	}
}
