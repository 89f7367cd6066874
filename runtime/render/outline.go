package render

import (
	"image"
	"math"
	"slices"
)

// point is a place in a figure, in hundredths of a cell from the cell's centre; y grows downwards.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }

func pointAt(p image.Point) point { return point{float64(p.X), float64(p.Y)} }

func (p point) pixel() image.Point { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

// towards returns the point that lies the given part of the way to q.
func (p point) towards(q point, part float64) point { return p.plus(q.minus(p).times(part)) }

// outline is a closed curve: its start, then two control points and an end for each cubic piece.
type outline []point

// curve returns the outline whose points have the coordinates x, y, x, y, ...
func curve(xy ...float64) outline {
	o := make(outline, len(xy)/2)
	for i := range o {
		o[i] = point{xy[2*i], xy[2*i+1]}
	}
	return o
}

// kappa is how far a quarter circle's control points lie from its ends towards the corner.
const kappa = 0.5523

// polygon joins corners x, y, x, y, ..., each rounded from so far along its two sides.
func polygon(round float64, xy ...float64) outline {
	corners := curve(xy...)
	var o outline
	for i, corner := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		in := corner.towards(before, min(0.5, round/before.minus(corner).length()))
		out := corner.towards(after, min(0.5, round/after.minus(corner).length()))
		if i > 0 {
			o = append(o, o[len(o)-1], in)
		}
		o = append(o, in, in.towards(corner, kappa), out.towards(corner, kappa), out)
	}
	return o
}

func rectangle(round, left, top, right, bottom float64) outline {
	return polygon(round, left, top, right, top, right, bottom, left, bottom)
}

func circle(x, y, radius float64) outline {
	return rectangle(radius, x-radius, y-radius, x+radius, y+radius)
}

// ring is a disc with a hole, which runs the other way round and so stays unfilled.
func ring(x, y, outer, inner float64) outline {
	rim, hole := circle(x, y, outer), circle(x, y, inner)
	slices.Reverse(hole)
	return slices.Concat(rim, outline{rim[len(rim)-1], hole[0]}, hole, outline{hole[len(hole)-1], rim[0], rim[0]})
}

// star has its tips at the first radius and its notches at the second.
func star(tips int, outer, inner float64) outline {
	var xy []float64
	for i := range 2 * tips {
		radius := [...]float64{outer, inner, outer * 0.84, inner}[i%4]
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.3) / float64(tips))
		xy = append(xy, radius*sin, -radius*cos)
	}
	return polygon(1, xy...)
}

// shape is an outline filled with one colour.
type shape struct {
	rgb
	outline
}

// shapes are painted first to last.
type shapes []shape

func (ss shapes) mapped(f func(point) point) shapes {
	out := make(shapes, len(ss))
	for i, s := range ss {
		out[i].rgb = s.rgb
		for _, p := range s.outline {
			out[i].outline = append(out[i].outline, f(p))
		}
	}
	return out
}

// facing turns shapes that point up so that they point along the vector.
func (ss shapes) facing(v point) shapes {
	v = v.times(1 / v.length())
	return ss.mapped(func(p point) point { return point{-p.x*v.y - p.y*v.x, p.x*v.x - p.y*v.y} })
}

// placed scales the shapes, then moves their centre to x, y.
func (ss shapes) placed(scale, x, y float64) shapes {
	return ss.mapped(func(p point) point { return p.times(scale).plus(point{x, y}) })
}

// with returns the shapes with others on top.
func (ss shapes) with(others shapes) shapes { return slices.Concat(ss, others) }
