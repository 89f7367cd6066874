package render

import (
	"image/color"
	"slices"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// ink is a colour, as 0xRRGGBB.
type ink uint32

// The inks. The robots' four stay apart for colour-blind eyes.
const (
	paper     ink = 0xFFFFFF
	floor     ink = 0xFAF7F0
	gridLine  ink = 0xE2DCCD
	slate     ink = 0x475262
	mortar    ink = 0x8993A3
	charcoal  ink = 0x222933
	highlight ink = 0xFFEDB0
	azure     ink = 0x0B72B9
	orange    ink = 0xE58A00
	teal      ink = 0x0E8F6E
	darkTeal  ink = 0x09654D
	violet    ink = 0xA04BA8
	scarlet   ink = 0xD7372B
	gold      ink = 0xFFD23F
	hazel     ink = 0xD08A3C
	bark      ink = 0x6E4421
	skin      ink = 0xF6C9A0
	sand      ink = 0xF3DCAE
	darkSand  ink = 0xCDAB69
	sky       ink = 0x4A9BD9
)

// inks lists them all, for a GIF's palette.
var inks = [...]ink{
	paper, floor, gridLine, slate, mortar, charcoal, highlight, azure, orange, teal,
	darkTeal, violet, scarlet, gold, hazel, bark, skin, sand, darkSand, sky,
}

func (i ink) rgba() color.RGBA { return color.RGBA{uint8(i >> 16), uint8(i >> 8), uint8(i), 0xFF} }

// blend returns the colour that lies part/whole of the way to the other ink.
func (i ink) blend(other ink, part, whole int) color.RGBA {
	a, b := i.rgba(), other.rgba()
	mix := func(x, y uint8) uint8 { return uint8((int(x)*(whole-part) + int(y)*part) / whole) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xFF}
}

// figure is something drawn on a cell. A later figure lies over an earlier one.
type figure int32

const directions = 8

// The figures. One that has a direction is followed by its other turns, in the order of world.Dir.
// Where a new one goes decides isThing and isLandmark.
const (
	noFigure   figure = iota
	haloFigure        // round Larry and his home, to find them on a fine board
	markFigure
	tileMarkFigure
	wallFigure
	tileFigure
	settledTileFigure
	legFigure                                 // one move of a route, from this cell to the next
	bowFigure       = legFigure + directions  // the same, bent aside for the way back
	lineFigure      = bowFigure + directions  // the same on a fine board: bold, and without an arrowhead
	pointerFigure   = lineFigure + directions // an arrowhead now and then on such a line
	nutFigure       = pointerFigure + directions
	robotFigure     = nutFigure + 1
	crashFigure     = robotFigure + 4
	homeFigure      = crashFigure + 1
	larryFigure     = homeFigure + 1
	larryHomeFigure = larryFigure + 1
	badgeFigure     = larryHomeFigure + 1 // a nut's place in the tour
	figureCount     = badgeFigure + 1
)

// isThing reports whether the figure stands on the board, rather than being a part of it or of a route.
func (f figure) isThing() bool { return f >= nutFigure }

// isLandmark reports whether the figure must catch the eye however large the board is.
func (f figure) isLandmark() bool { return f >= homeFigure }

func figureOf(p scene.Piece) figure {
	switch p.Figure {
	case scene.Wall:
		return wallFigure
	case scene.Robot:
		return robotFigure + figure(p.Facing)
	case scene.Nut:
		return nutFigure
	case scene.Home:
		return homeFigure
	case scene.Larry:
		if p.Settled {
			return larryHomeFigure
		}
		return larryFigure
	case scene.Tile:
		if p.Settled {
			return settledTileFigure
		}
		return tileFigure
	}
	return noFigure
}

// upright splits a figure into the one that it is a turn of, and its direction.
func (f figure) upright() (figure, world.Dir) {
	switch {
	case legFigure <= f && f < nutFigure:
		dir := (f - legFigure) % directions
		return f - dir, world.Dir(dir)
	case robotFigure <= f && f < crashFigure:
		return robotFigure, world.Dir(f - robotFigure)
	}
	return f, world.Up
}

// ink is the figure's colour where it is only a dot.
func (f figure) ink() ink {
	switch kind, dir := f.upright(); kind {
	case wallFigure:
		return slate
	case tileFigure:
		return sand
	case settledTileFigure:
		return teal
	case nutFigure:
		return hazel
	case robotFigure:
		return [...]ink{azure, orange, teal, violet}[dir]
	case crashFigure:
		return scarlet
	}
	return sky
}

// shapes is what the figure looks like.
func (f figure) shapes() shapes {
	kind, dir := f.upright()
	next := world.Cell{}.Next(dir)
	way := point{100 * float64(next.Col), 100 * float64(next.Row)}
	switch kind {
	case haloFigure:
		return shapes{{gold, circle(0, 0, 50)}, {highlight, circle(0, 0, 44)}}
	case markFigure:
		return shapes{{highlight, rectangle(10, -46, -46, 46, 46)}}
	case tileMarkFigure:
		return shapes{{gold, rectangle(15, -51, -51, 51, 51)}}
	case wallFigure:
		return wall()
	case tileFigure:
		return tile(sand, darkSand)
	case settledTileFigure:
		return tile(teal, darkTeal)
	case legFigure:
		return leg(way.length(), 0).facing(way)
	case bowFigure:
		return leg(way.length(), 20).facing(way)
	case lineFigure:
		return shapes{{sky, rectangle(13, -13, -way.length()-13, 13, 13)}}.facing(way)
	case pointerFigure:
		return arrowhead(azure).placed(3.4, 0, 0).facing(way)
	case nutFigure:
		return acorn()
	case robotFigure:
		return robot(f.ink()).facing(way)
	case crashFigure:
		return shapes{{scarlet, star(10, 49, 25)}, {gold, star(10, 27, 14)}}
	case homeFigure:
		return append(house(), shape{bark, rectangle(3, -9, 9, 9, 40)})
	case larryFigure:
		return larry()
	case larryHomeFigure:
		return append(house(), larry().placed(0.66, 0, 14)...)
	case badgeFigure:
		return shapes{{paper, circle(badgeX, badgeY, 19)}, {azure, circle(badgeX, badgeY, 16.5)}}
	}
	return nil
}

const badgeX, badgeY = 29, -29

// numbering says how a figure carries a number of so many digits: where, how high and in which ink.
func (f figure) numbering(digits int) (centre point, size float64, _ ink) {
	if f == badgeFigure {
		return point{badgeX, badgeY}, min(23, 42/float64(digits)), paper
	}
	centre, size = point{0, -3}, min(46, 132/float64(digits))
	if f == settledTileFigure {
		return centre, size, paper
	}
	return centre, size, charcoal
}

func wall() shapes {
	ss := shapes{{mortar, rectangle(0, -50, -50, 50, 50)}}
	for course := range 4 {
		top := -50 + 25*float64(course)
		joints := [][]float64{{-50, 0, 50}, {-75, -25, 25, 75}}[course%2]
		for i := range len(joints) - 1 {
			left, right := max(-50, joints[i]+1.5), min(50, joints[i+1]-1.5)
			ss = append(ss, shape{slate, rectangle(0, left, top+1.5, right, top+23.5)})
		}
	}
	return ss
}

func tile(face, edge ink) shapes {
	return shapes{{edge, rectangle(11, -46, -40, 46, 46)}, {face, rectangle(11, -46, -46, 46, 40)}}
}

func robot(body ink) shapes {
	return shapes{
		{body, polygon(6, 0, -43, 39, 5, 17, 5, 17, 39, -17, 39, -17, 5, -39, 5)},
		{paper, circle(-8.5, -10, 6)}, {charcoal, circle(-8.5, -12, 3)},
		{paper, circle(8.5, -10, 6)}, {charcoal, circle(8.5, -12, 3)},
	}
}

func acorn() shapes {
	return shapes{
		{hazel, curve(-23, -8, -26, 14, -16, 29, -4, 33, -3, 35, -1, 38, 0, 38, 1, 38, 3, 35, 4, 33, 16, 29, 26, 14, 23, -8)},
		{sand, curve(-16, 2, -16, 11, -13, 18, -8, 22, -10, 16, -11, 9, -11, 2)},
		{bark, polygon(3, -4, -24, -1, -40, 7, -38, 4, -24)},
		{bark, curve(-29, -7, -29, -21, -15, -29, 0, -29, 15, -29, 29, -21, 29, -7, 29, 1, -29, 1, -29, -7)},
	}.facing(point{-0.3, -1})
}

func house() shapes {
	return shapes{
		{darkSand, polygon(3, 0, -36, 34, -6, 34, 42, -34, 42, -34, -6)},
		{sand, polygon(2, 0, -32, 31, -5, 31, 39, -31, 39, -31, -5)},
		{scarlet, polygon(4, 0, -46, 47, -6, 38, 3, 0, -28, -38, 3, -47, -6)},
	}
}

func larry() shapes {
	return shapes{
		{azure, curve(-29, 38, -29, 18, -16, 9, 0, 9, 16, 9, 29, 18, 29, 38, 29, 44, -29, 44, -29, 38)},
		{bark, circle(0, -16, 27)},
		{skin, curve(-23, -16, -12, -17, 2, -22, 8, -29, 12, -22, 18, -18, 23, -16, 26, 2, 13, 13, 0, 13, -13, 13, -26, 2, -23, -16)},
		{charcoal, circle(-9, -9, 3.2)}, {charcoal, circle(9, -9, 3.2)},
		{bark, curve(-9, 0, -4, 3, 4, 3, 9, 0, 6, 9, -6, 9, -9, 0)},
	}
}

func arrowhead(fill ink) shapes { return shapes{{fill, polygon(2, 0, -14, 13, 12, 0, 7, -13, 12)}} }

// leg is a line upwards with an arrowhead halfway, whose middle swings so far to the right.
func leg(length, swing float64) shapes {
	const half = 4.2
	near, far := -length/4, -length*3/4
	return slices.Concat(shapes{
		{sky, curve(half, 0, swing+half, near, swing+half, far, half, -length,
			half, -length, -half, -length, -half, -length,
			swing-half, far, swing-half, near, -half, 0)},
		{sky, circle(0, 0, half)}, {sky, circle(0, -length, half)},
	}, arrowhead(sky).placed(1.1, swing*0.75, -length/2))
}
