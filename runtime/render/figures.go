package render

import (
	"cmp"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// figure is something drawn on a cell. It is also the number of the layer in
// which it lies as a rule, so a later figure covers an earlier one.
type figure uint8

const directions = 8

// The figures. One that has a direction is followed by its other turns, in the order of world.Dir.
const (
	noFigure    figure = iota
	paintFigure        // a coloured floor
	haloFigure         // round Larry and his home, to find them among small cells
	markFigure
	tileMarkFigure

	// The terrain.
	waterFigure
	solidFigure
	wallFigure
	tileFigure
	settledTileFigure
	outlineFigure // marks a cell on which markFigure would hide the paint, or be hidden

	// The parts of a route.
	stepFigure                                       // one move, from this cell to the next
	returnStepFigure = stepFigure + directions       // the same, bent aside for the way back
	lineFigure       = returnStepFigure + directions // the same among small cells: bold, and without an arrowhead
	pointerFigure    = lineFigure + directions       // an arrowhead now and then on such a line

	// Trails are strokes, so these two only number layers.
	casingLayer = pointerFigure + directions
	trailLayer  = casingLayer + 1
)

// The things that stand on the board.
const (
	targetFigure        figure = trailLayer + 1 + iota
	coveredTargetFigure        // only its corners
	// A block is the union of slabs that each span one cell, or two or four that are joined. All its edges lie under all its faces.
	blockEdgeFigure
	blockFigure = blockEdgeFigure + slabs
)

const (
	doorFigure    figure = blockFigure + slabs + iota
	discFigure           // lies under a symbol on a door or a box, or stands for one too small to read
	stationFigure        // carries a symbol or a label that a line would run through, in the line's colour
	symbolFigure         // nothing but its text
	holeFigure
	ballFigure
	pawnFigure
	knightFigure
	boxFigure
	keyFigure
	nutFigure
	robotFigure
)

const (
	crashFigure figure = robotFigure + 4 + iota
	flagFigure
	homeFigure
	larryFigure
	larryHomeFigure
	badgeFigure // a pickup's place in the tour
	// A label on a plate, where its cell is taken. It comes in three widths.
	tagFigure
	figureCount = tagFigure + tagWidths
)

const tagWidths = 3

// A slab's figure is followed by those that also span the cell to the right, the one below, and all four.
const slabRight, slabDown, slabs = 1, 2, 4

// A stack of figures may need as many layers above the last figure's as it has figures. Labels lie over all.
const (
	labelLayer = figureCount + scene.MaxLayers
	layerCount = labelLayer + 1
)

// isTerrain reports whether the figure fills its cell, and so takes the cell's paint as its own colour.
func (f figure) isTerrain() bool { return waterFigure <= f && f <= settledTileFigure }

// isThing reports whether the figure stands on the board, rather than being a part of it or of a route.
func (f figure) isThing() bool { return f >= targetFigure }

// isLandmark reports whether the figure must catch the eye however large the board is.
func (f figure) isLandmark() bool {
	return flagFigure <= f && f <= larryHomeFigure || f == knightFigure || f == pawnFigure
}

func (f figure) isPickup() bool { return f == nutFigure || f == keyFigure }

// isStock reports whether the figure, unless it is given a colour, has only those of the stock palette.
func (f figure) isStock() bool {
	switch f {
	case waterFigure, targetFigure, coveredTargetFigure, doorFigure, boxFigure, keyFigure, flagFigure, holeFigure, ballFigure, pawnFigure, knightFigure:
		return false
	}
	return !f.isSlab()
}

func (f figure) isSlab() bool { return blockEdgeFigure <= f && f < doorFigure }

var figureFor = [...]figure{
	scene.Wall: wallFigure, scene.Robot: robotFigure, scene.Nut: nutFigure, scene.Larry: larryFigure, scene.Home: homeFigure,
	scene.Tile: tileFigure, scene.Box: boxFigure, scene.Target: targetFigure, scene.Key: keyFigure, scene.Door: doorFigure,
	scene.Flag: flagFigure, scene.Water: waterFigure, scene.Symbol: symbolFigure, scene.Solid: solidFigure,
	scene.Block: blockFigure,
}

// gamePieces are the characters that are drawn as figures, since fonts lack them or make them small.
var gamePieces = map[string]figure{"○": holeFigure, "●": ballFigure, "♟": pawnFigure, "♞": knightFigure}

// look is a figure in a colour. With NoColor it has its usual ones.
type look struct {
	figure
	color scene.Color
}

// lookOf returns how one of a piece's layers is drawn, on a cell that may be painted.
func lookOf(p scene.Piece, layer scene.Layer, paint scene.Color) look {
	l := look{figureFor[layer.Figure], layer.Color}
	switch {
	case l.figure == symbolFigure && len(p.Text) > 1 && gamePieces[p.Text] != noFigure:
		l.figure = gamePieces[p.Text]
	case l.figure == robotFigure:
		l.figure += figure(p.Facing)
	case l.figure == tileFigure && p.Settled:
		l.figure = settledTileFigure
	case l.figure == larryFigure && (p.Settled || p.Has(scene.Home)):
		l.figure = larryHomeFigure
	case l.figure == homeFigure && p.Has(scene.Larry):
		l.figure = noFigure
	case l.figure == targetFigure && p.Figure != scene.Target:
		l.figure = coveredTargetFigure
	case l.figure == boxFigure && l.color == scene.NoColor && p.Has(scene.Target):
		l.color = scene.Green
	}
	if l.isTerrain() && paint != scene.NoColor {
		l.color = paint
	}
	return l
}

// upright splits a figure into the one that it is a turn of, and its direction.
func (f figure) upright() (figure, world.Dir) {
	switch {
	case stepFigure <= f && f < casingLayer:
		dir := (f - stepFigure) % directions
		return f - dir, world.Dir(dir)
	case robotFigure <= f && f < crashFigure:
		return robotFigure, world.Dir(f - robotFigure)
	}
	return f, world.Up
}

// body is the figure's main colour, which is all that shows of it where it is only a dot.
func (l look) body() rgb {
	kind, dir := l.upright()
	isPaintable := kind.isTerrain() && kind != wallFigure
	switch {
	case kind == paintFigure, kind == discFigure, isPaintable && l.color != scene.NoColor:
		return softShade(l.color)
	case l.color != scene.NoColor:
		return strongShade(l.color)
	case kind == robotFigure:
		return [...]rgb{azure, orange, teal, violet}[dir]
	}
	return cmp.Or(usualColors[kind], sky)
}

// usualColors has the main colour of each figure that was given none. Those left out are sky.
var usualColors = [layerCount]rgb{
	wallFigure: slate, solidFigure: slate, waterFigure: 0x86C3EA, tileFigure: sand, settledTileFigure: teal,
	holeFigure: slate, ballFigure: slate, pawnFigure: slate, knightFigure: slate, symbolFigure: charcoal,
	nutFigure: hazel, keyFigure: gold, doorFigure: 0xA86A36, boxFigure: 0xDDA85E, blockFigure: 0xDDA85E,
	crashFigure: scarlet, targetFigure: scarlet, coveredTargetFigure: scarlet, flagFigure: scarlet, homeFigure: scarlet,
	larryFigure: azure, larryHomeFigure: azure, stationFigure: azure,
}

// artwork has the figures that need only their main colour to be drawn.
var artwork = [layerCount]func(body rgb) shapes{
	waterFigure: water, coveredTargetFigure: targetCorners, doorFigure: door, ballFigure: ball, pawnFigure: pawn,
	knightFigure: knight, keyFigure: key, nutFigure: acorn, flagFigure: flag, larryFigure: larry,
}

// shapes is what the figure looks like.
func (l look) shapes() shapes {
	kind, dir := l.upright()
	next := world.Cell{}.Next(dir)
	way, body := point{100 * float64(next.Col), 100 * float64(next.Row)}, l.body()
	if l.isSlab() {
		return slab(look{blockFigure, l.color}.body(), l.figure-blockEdgeFigure)
	} else if artwork[kind] != nil {
		return artwork[kind](body)
	}
	// shade returns the stock colour that goes with the usual body, or the one that goes with a colour.
	shade := func(stock, colored rgb) rgb {
		if l.color == scene.NoColor {
			return stock
		}
		return colored
	}
	switch kind {
	case paintFigure, solidFigure:
		return shapes{{body.blend(paper, 25, 100), rectangle(0, -50, -50, 50, 50)}, {body, rectangle(0, -49, -49, 49, 49)}}
	case haloFigure:
		return shapes{{gold, circle(0, 0, 50)}, {highlight, circle(0, 0, 44)}}
	case markFigure:
		return shapes{{highlight, rectangle(10, -46, -46, 46, 46)}}
	case tileMarkFigure:
		return shapes{{gold, rectangle(15, -51, -51, 51, 51)}}
	case outlineFigure:
		return shapes{{charcoal, rectangle(2, -48, -48, 48, -40)}}.allRound().with(shapes{{gold, rectangle(1, -46.5, -46.5, 46.5, -41.5)}}.allRound())
	case wallFigure:
		return wall(body, shade(mortar, body.blend(paper, 45, 100)))
	case tileFigure:
		return tile(body, shade(darkSand, body.darker(25)))
	case settledTileFigure:
		return tile(body, shade(darkTeal, body.darker(25)))
	case stepFigure:
		return routeStep(way.length(), 0).facing(way)
	case returnStepFigure:
		return routeStep(way.length(), 20).facing(way)
	case lineFigure:
		return shapes{{sky, rectangle(13, -13, -way.length()-13, 13, 13)}}.facing(way)
	case pointerFigure:
		return arrowhead(azure).placed(3.4, 0, 0).facing(way)
	case targetFigure:
		return targetCorners(body).with(shapes{{body, ring(0, 0, 23, 16)}, {body, circle(0, 0, 8.5)}})
	case discFigure:
		return shapes{{body, circle(0, 0, 30)}}
	case stationFigure:
		return shapes{{paper, circle(0, 0, 35)}, {body, circle(0, 0, 32)}}
	case holeFigure:
		return shapes{{body, circle(0, 0, 21)}, {body.blend(floor, 78, 100), circle(0, 1.5, 17)}}
	case boxFigure:
		return crate(body.blend(shade(body, paper), 20, 100))
	case robotFigure:
		return robot(body).facing(way)
	case crashFigure:
		return shapes{{scarlet, star(10, 49, 25)}, {gold, star(10, 27, 14)}}
	case homeFigure:
		return append(house(body), shape{bark, rectangle(3, -9, 9, 9, 40)})
	case larryHomeFigure:
		return house(scarlet).with(larry(body).placed(0.66, 0, 14))
	case badgeFigure:
		return shapes{{paper, circle(badgeX, badgeY, 19)}, {azure, circle(badgeX, badgeY, 16.5)}}
	case tagFigure, tagFigure + 1, tagFigure + 2:
		half := tagHalfWidth(kind)
		return shapes{{slate, rectangle(11, -half, -17, half, 17)}, {paper, rectangle(9, 2-half, -15, half-2, 15)}}
	}
	return nil
}

const badgeX, badgeY = 29, -29

// tagFor returns the tag for a text of so many columns.
func tagFor(width int) figure { return tagFigure + figure(min(max(width, 1)-1, tagWidths)*2/tagWidths) }

func tagHalfWidth(tag figure) float64 { return [tagWidths]float64{20, 30, 48}[tag-tagFigure] }

// lettering says where a figure carries a text of so many columns, and how high that is.
func (f figure) lettering(width int) (centre point, size float64) {
	columns := float64(max(width, 1))
	switch {
	case f == badgeFigure:
		return point{badgeX, badgeY}, min(23, 42/columns)
	case f >= tagFigure:
		return point{}, min(25, (tagHalfWidth(f)-4)*3.1/columns)
	case f == tileFigure || f == settledTileFigure:
		return point{0, -3}, min(46, 132/columns)
	case f == discFigure || f == stationFigure:
		return point{}, min(42, 88/columns)
	}
	return point{}, min(44, 132/columns)
}
