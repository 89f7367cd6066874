package render

import "slices"

// The functions here draw the figures, in hundredths of a cell from its centre. Those that have a direction face up.

func wall(brick, mortar rgb) shapes {
	ss := shapes{{mortar, rectangle(0, -50, -50, 50, 50)}}
	for course := range 4 {
		top := -50 + 25*float64(course)
		joints := [][]float64{{-50, 0, 50}, {-75, -25, 25, 75}}[course%2]
		for i := range len(joints) - 1 {
			left, right := max(-50, joints[i]+1.5), min(50, joints[i+1]-1.5)
			ss = append(ss, shape{brick, rectangle(0, left, top+1.5, right, top+23.5)})
		}
	}
	return ss
}

func tile(face, edge rgb) shapes {
	return shapes{{edge, rectangle(11, -46, -40, 46, 46)}, {face, rectangle(11, -46, -46, 46, 40)}}
}

// slab draws a block's edge or its face over one, two or four cells. The number counts from blockEdgeFigure.
func slab(face rgb, number figure) shapes {
	right, down := 100*float64(number&slabRight), 50*float64(number&slabDown)
	if number < slabs {
		return shapes{{face.darker(42), rectangle(15, -45.5, -45.5, 45.5+right, 46.5+down)}}
	}
	return shapes{{face, rectangle(12.5, -42.5, -42.5, 42.5+right, 37+down)}}
}

func robot(body rgb) shapes {
	return shapes{
		{body, polygon(6, 0, -43, 39, 5, 17, 5, 17, 39, -17, 39, -17, 5, -39, 5)},
		{paper, circle(-8.5, -10, 6)}, {charcoal, circle(-8.5, -12, 3)},
		{paper, circle(8.5, -10, 6)}, {charcoal, circle(8.5, -12, 3)},
	}
}

func acorn(body rgb) shapes {
	return shapes{
		{body, curve(-23, -8, -26, 14, -16, 29, -4, 33, -3, 35, -1, 38, 0, 38, 1, 38, 3, 35, 4, 33, 16, 29, 26, 14, 23, -8)},
		{sand, curve(-16, 2, -16, 11, -13, 18, -8, 22, -10, 16, -11, 9, -11, 2)},
		{bark, polygon(3, -4, -24, -1, -40, 7, -38, 4, -24)},
		{bark, curve(-29, -7, -29, -21, -15, -29, 0, -29, 15, -29, 29, -21, 29, -7, 29, 1, -29, 1, -29, -7)},
	}.facing(point{-0.3, -1})
}

func house(roof rgb) shapes {
	return shapes{
		{darkSand, polygon(3, 0, -36, 34, -6, 34, 42, -34, 42, -34, -6)},
		{sand, polygon(2, 0, -32, 31, -5, 31, 39, -31, 39, -31, -5)},
		{roof, polygon(4, 0, -46, 47, -6, 38, 3, 0, -28, -38, 3, -47, -6)},
	}
}

func larry(shirt rgb) shapes {
	return shapes{
		{shirt, curve(-29, 38, -29, 18, -16, 9, 0, 9, 16, 9, 29, 18, 29, 38, 29, 44, -29, 44, -29, 38)},
		{bark, circle(0, -16, 27)},
		{skin, curve(-23, -16, -12, -17, 2, -22, 8, -29, 12, -22, 18, -18, 23, -16, 26, 2, 13, 13, 0, 13, -13, 13, -26, 2, -23, -16)},
		{charcoal, circle(-9, -9, 3.2)}, {charcoal, circle(9, -9, 3.2)},
		{bark, curve(-9, 0, -4, 3, 4, 3, 9, 0, 6, 9, -6, 9, -9, 0)},
	}
}

func ball(body rgb) shapes {
	return shapes{{body.darker(35), circle(0, 0, 35)}, {body, circle(-1.5, -2, 31)}, {body.blend(paper, 55, 100), circle(-12, -14, 8)}}
}

func pawn(body rgb) shapes {
	return shapes{
		{body, curve(-8, -6, -8, 10, -14, 20, -21, 29, -21, 29, 21, 29, 21, 29, 14, 20, 8, 10, 8, -6)},
		{body.darker(30), rectangle(4, -17, -11, 17, -3)},
		{body, circle(0, -23, 15)},
		{body.blend(paper, 55, 100), circle(-5, -28, 4)},
		{body.darker(30), rectangle(5, -27, 27, 27, 39)},
	}
}

func knight(body rgb) shapes {
	return shapes{
		{body.darker(30), curve(0, -35, 24, -35, 37, -8, 30, 32, 30, 32, 10, 32, 10, 32, 10, 32, 0, -35, 0, -35)},
		{body, polygon(5, -19, 33, -14, 17, 0, 3, -3, -5, -16, 1, -26, 9, -38, -1, -19, -29, -14, -45, -4, -33, 12, -28, 23, -8, 24, 33)},
		{paper, circle(-14, -19, 3.6)}, {charcoal, circle(-14.8, -19, 1.8)},
		{body.darker(30), rectangle(5, -27, 30, 34, 42)},
	}
}

func arrowhead(fill rgb) shapes { return shapes{{fill, polygon(2, 0, -14, 13, 12, 0, 7, -13, 12)}} }

// routeStep is a line upwards with an arrowhead halfway, whose middle swings so far to the right.
func routeStep(length, swing float64) shapes {
	const half = 4.2
	near, far := -length/4, -length*3/4
	return slices.Concat(shapes{
		{sky, curve(half, 0, swing+half, near, swing+half, far, half, -length,
			half, -length, -half, -length, -half, -length,
			swing-half, far, swing-half, near, -half, 0)},
		{sky, circle(0, 0, half)}, {sky, circle(0, -length, half)},
	}, arrowhead(sky).placed(1.1, swing*0.75, -length/2))
}

func crate(wood rgb) shapes {
	edge, panel := wood.darker(45), wood.darker(18)
	brace := shapes{{edge, rectangle(0, -7.5, -38, 7.5, 38)}, {wood, rectangle(0, -5.5, -38, 5.5, 38)}}
	ss := shapes{
		{edge, rectangle(6, -38, -38, 38, 38)}, {wood, rectangle(4, -35, -35, 35, 35)},
		{edge, rectangle(1, -25, -25, 25, 25)}, {panel, rectangle(0, -23, -23, 23, 23)},
	}
	ss = slices.Concat(ss, brace.facing(point{1, -1}), brace.facing(point{-1, -1}))
	// The frame lies over the ends of the braces.
	side := shapes{{edge, rectangle(0, -25, -26, 25, -23)}, {wood, rectangle(4, -35, -35, 35, -25)}, {edge, circle(-29.5, -29.5, 2)}, {edge, circle(29.5, -29.5, 2)}}
	return append(ss, side.allRound()...)
}

// targetCorners still show round a box, or round Larry.
func targetCorners(color rgb) shapes {
	return shapes{{color, polygon(2, -47, -47, -27, -47, -27, -42, -42, -42, -42, -27, -47, -27)}}.allRound()
}

func key(metal rgb) shapes {
	body := func(fill rgb, grow float64) shapes {
		return shapes{
			{fill, ring(0, -27, 19+grow, 8.5-grow)},
			{fill, rectangle(3, -4.5-grow, -13, 4.5+grow, 45+grow)},
			{fill, rectangle(2, 0, 33-grow, 19+grow, 41+grow)},
			{fill, rectangle(2, 0, 18-grow, 14+grow, 26+grow)},
		}
	}
	return slices.Concat(body(metal.darker(50), 2.6), body(metal, 0)).facing(point{-1, -1})
}

func door(wood rgb) shapes {
	arch := func(half, top, bottom float64) outline {
		k := half * kappa
		return curve(-half, bottom, -half, bottom, -half, top+half, -half, top+half, -half, top+half-k, -k, top, 0, top,
			k, top, half, top+half-k, half, top+half, half, top+half, half, bottom, half, bottom)
	}
	joint := wood.darker(28)
	return shapes{
		{slate, arch(39, -46, 46)}, {wood.darker(50), arch(33, -40, 46)}, {wood, arch(30, -37, 43)},
		{joint, rectangle(0, -12, -35, -10, 43)}, {joint, rectangle(0, 10, -35, 12, 43)},
		{wood.darker(50), circle(0, 6, 15.5)}, {highlight, circle(0, 6, 13)},
		{charcoal, circle(0, 2, 4.8)}, {charcoal, polygon(1, -1.5, 3, 1.5, 3, 4, 15, -4, 15)},
	}
}

func flag(cloth rgb) shapes {
	return shapes{
		{mortar, rectangle(5, -38, 35, -6, 44)},
		{cloth.darker(25), curve(-22, -30, -2, -38, 14, -18, 38, -26, 38, -26, 38, 4, 38, 4, 14, 12, -2, -8, -22, 2)},
		{cloth, curve(-22, -36, -2, -46, 14, -26, 38, -34, 38, -34, 38, -1, 38, -1, 14, 7, -2, -13, -22, -3)},
		{slate, rectangle(2, -25, -40, -19, 38)}, {gold.darker(15), circle(-22, -41, 5.5)},
	}
}

func water(deep rgb) shapes {
	ripple := shapes{{deep.blend(paper, 62, 100), curve(-21, 0, -14, -9, -7, -9, 0, -2, 7, 4, 14, 4, 21, -4, 14, 9, 7, 9, 0, 3, -7, -4, -14, -4, -21, 0)}}
	return slices.Concat(shapes{{deep, rectangle(0, -50, -50, 50, 50)}}, ripple.placed(1, -17, -27), ripple.placed(1, 19, 1), ripple.placed(1, -13, 29))
}

// allRound returns shapes that face up along with their three other turns.
func (ss shapes) allRound() shapes {
	return slices.Concat(ss, ss.facing(point{1, 0}), ss.facing(point{0, 1}), ss.facing(point{-1, 0}))
}
