package render

import (
	"iter"
	"strconv"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// steps yields each move of a route: the cell that it leaves, and its direction. A jump is left out.
func steps(route []world.Cell) iter.Seq2[world.Cell, world.Dir] {
	return func(yield func(world.Cell, world.Dir) bool) {
		ways := [3][3]world.Dir{
			{world.UpLeft, world.Up, world.UpRight},
			{world.Left, 0, world.Right},
			{world.DownLeft, world.Down, world.DownRight},
		}
		for i := 1; i < len(route); i++ {
			from, to := route[i-1], route[i]
			way := world.Cell{Row: to.Row - from.Row + 1, Col: to.Col - from.Col + 1}
			if from != to && way.In(3, 3) && !yield(from, ways[way.Row][way.Col]) {
				return
			}
		}
	}
}

// exits has for each cell a bit for each direction in which a route leaves it.
type exits struct {
	cols int
	bits []uint8
}

func newExits(s boardSize) exits { return exits{s.cols, make([]uint8, s.rows*s.cols)} }

func (e exits) of(c world.Cell) *uint8               { return &e.bits[c.Row*e.cols+c.Col] }
func (e exits) has(c world.Cell, dir world.Dir) bool { return *e.of(c)&(1<<dir) != 0 }
func (e exits) add(c world.Cell, dir world.Dir)      { *e.of(c) |= 1 << dir }

// sketchRoute draws each step once, however often the route takes it, and numbers the pickups that it reaches.
func (d *drawing) sketchRoute(f scene.Frame) {
	if len(f.Route) == 0 {
		return
	}
	all, drawn := newExits(d.boardSize), newExits(d.boardSize)
	for c, dir := range steps(f.Route) {
		all.add(c, dir)
	}
	var pickups []world.Cell
	for c, dir := range steps(f.Route) {
		if *drawn.of(c) == 0 && f.Board.At(c).Figure.IsPickup() {
			pickups = append(pickups, c)
		}
		switch {
		case drawn.has(c, dir):
		case d.hasTinyCells():
			line := stroke{d.centre(c), d.centre(c.Next(dir)), max(2, d.longSide()/400), sky}
			d.layers[lineFigure].strokes = append(d.layers[lineFigure].strokes, line)
		case d.hasSmallCells():
			d.put(lineFigure+figure(dir), c, d.cell)
		case all.has(c.Next(dir), dir.Opposite()):
			d.put(returnStepFigure+figure(dir), c, d.cell)
		default:
			d.put(stepFigure+figure(dir), c, d.cell)
		}
		drawn.add(c, dir)
	}
	const maxBadge = 99 // a badge has room for two digits
	if d.hasSmallCells() {
		d.sketchPointers(f.Route)
	} else if d.cell > legibleCell && len(pickups) <= maxBadge {
		for i, c := range pickups {
			d.add(badgeFigure, d.stampOn(c, look{figure: badgeFigure}, d.cell, inscription{text: strconv.Itoa(i + 1), textColor: paper}))
		}
	}
}

// sketchPointers puts an arrowhead on the route now and then.
func (d *drawing) sketchPointers(route []world.Cell) {
	const mostPointers = 100
	size := max(leastCell, d.longSide()/75)
	every, moves := max(max(d.rows, d.cols)/8, len(route)/mostPointers, 1), 0
	for c, dir := range steps(route) {
		if moves++; moves%every == every/2 {
			d.put(pointerFigure+figure(dir), c, size)
		}
	}
}
