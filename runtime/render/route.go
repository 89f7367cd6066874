package render

import (
	"cmp"
	"iter"
	"strconv"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// isJump reports whether the way between two cells follows no row, column or diagonal, as a knight's does.
func isJump(from, to world.Cell) bool {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	return rows != 0 && cols != 0 && rows != cols && rows != -cols
}

// steps yields each step of a route: the cell that it leaves, and its direction. A slide is many steps, and a jump is left out.
func steps(route []world.Cell) iter.Seq2[world.Cell, world.Dir] {
	return func(yield func(world.Cell, world.Dir) bool) {
		ways := [3][3]world.Dir{
			{world.UpLeft, world.Up, world.UpRight},
			{world.Left, 0, world.Right},
			{world.DownLeft, world.Down, world.DownRight},
		}
		for i := 1; i < len(route); i++ {
			from, to := route[i-1], route[i]
			way := ways[1+cmp.Compare(to.Row, from.Row)][1+cmp.Compare(to.Col, from.Col)]
			for ; from != to && !isJump(from, to); from = from.Next(way) {
				if !yield(from, way) {
					return
				}
			}
		}
	}
}

// jumps yields the start and the end of each jump of a route.
func jumps(route []world.Cell) iter.Seq2[world.Cell, world.Cell] {
	return func(yield func(from, to world.Cell) bool) {
		for i := 1; i < len(route); i++ {
			if isJump(route[i-1], route[i]) && !yield(route[i-1], route[i]) {
				return
			}
		}
	}
}

// sketchJumps draws each jump as a straight line from a dot, with an arrowhead past its middle.
func (d *drawing) sketchJumps(route []world.Cell) {
	width := max(2, int(d.pitch()*0.07), d.longSide()/400)
	line := func(from, to point, width int) { d.draw(lineFigure, stroke{from.pixel(), to.pixel(), width, sky}) }
	for from, to := range jumps(route) {
		start, end := pointAt(d.centre(from)), pointAt(d.centre(to))
		line(start, start, 5*width/2)
		line(start, end, width)
		if !d.hasSmallCells() {
			tip, back := start.towards(end, 0.62), start.minus(end)
			back = back.times(2.4 * float64(width) / back.length())
			for _, side := range [...]float64{-0.7, 0.7} {
				line(tip.plus(back).plus(point{-back.y, back.x}.times(side)), tip, width)
			}
		}
	}
}

// sketchRoute draws each step once, however often the route takes it, and numbers the pickups that it reaches.
func (d *drawing) sketchRoute(f scene.Frame) {
	if len(f.Route) == 0 {
		return
	}
	d.sketchJumps(f.Route)
	// For each cell, these have a bit for each direction in which the route leaves it.
	all, drawn := make([]uint8, d.rows*d.cols), make([]uint8, d.rows*d.cols)
	index := func(c world.Cell) int { return c.Row*d.cols + c.Col }
	for c, dir := range steps(f.Route) {
		all[index(c)] |= 1 << dir
	}
	var pickups []world.Cell
	for c, dir := range steps(f.Route) {
		if drawn[index(c)] == 0 && f.Board.At(c).Figure.IsPickup() {
			pickups = append(pickups, c)
		}
		switch {
		case drawn[index(c)]&(1<<dir) != 0:
		case d.hasTinyCells():
			d.draw(lineFigure, stroke{d.centre(c), d.centre(c.Next(dir)), max(2, d.longSide()/400), sky})
		case d.hasSmallCells():
			d.put(lineFigure+figure(dir), c, d.cell)
		case all[index(c.Next(dir))]&(1<<dir.Opposite()) != 0:
			d.put(returnStepFigure+figure(dir), c, d.cell)
		default:
			d.put(stepFigure+figure(dir), c, d.cell)
		}
		drawn[index(c)] |= 1 << dir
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
