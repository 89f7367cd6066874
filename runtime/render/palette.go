package render

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
)

// palette is the colours of an indexed picture. Index 0 is transparent, and colors[i] has the index i+1.
type palette struct {
	colors  []rgb
	indexes map[rgb]uint8 // of the nearest colour, for each that has been looked up
}

const (
	// unchanged is the transparent index. In a GIF, the frame before shows through it.
	unchanged = 0
	maxColors = 255
)

func newPalette(colors []rgb) palette { return palette{colors, map[rgb]uint8{}} }

// stockPalette holds the stock colours, and the blends that smooth their edges.
func stockPalette() palette {
	var colors []rgb
	ramp := func(from, to rgb, steps int) {
		for i := 1; i < steps; i++ {
			colors = append(colors, from.blend(to, i, steps))
		}
	}
	for _, c := range [...]rgb{
		paper, floor, gridLine, slate, mortar, charcoal, highlight, azure, orange, teal,
		darkTeal, violet, scarlet, gold, hazel, bark, skin, sand, darkSand, sky,
	} {
		colors = append(colors, c)
		ramp(floor, c, 8)
	}
	for _, pair := range [...][2]rgb{
		{sand, charcoal}, {sand, slate}, {darkSand, slate}, {teal, slate}, {skin, bark}, {hazel, bark},
		{scarlet, gold}, {scarlet, sand}, {highlight, azure}, {highlight, teal}, {highlight, violet}, {paper, charcoal},
	} {
		ramp(pair[0], pair[1], 7)
	}
	return newPalette(colors)
}

// paletteFor chooses a palette by how many pixels each colour has. The commonest
// colours, which are the flat areas, are kept exactly. Of the rest, which
// smooth the edges, one stands for all that lie near it.
func paletteFor(counts map[rgb]int) palette {
	const exact = 110
	all := slices.SortedFunc(maps.Keys(counts), func(a, b rgb) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	colors := all
	for near := 25; len(colors) > maxColors; near *= 2 {
		colors = slices.Clone(all[:exact])
		for _, c := range all[exact:] {
			if len(colors) <= maxColors && !slices.ContainsFunc(colors, func(taken rgb) bool { return c.distance(taken) <= near }) {
				colors = append(colors, c)
			}
		}
	}
	return newPalette(colors)
}

// index returns the index of the palette's nearest colour.
func (p palette) index(c rgb) uint8 {
	index, known := p.indexes[c]
	if !known {
		nearest := slices.MinFunc(p.colors, func(a, b rgb) int { return c.distance(a) - c.distance(b) })
		index = uint8(slices.Index(p.colors, nearest) + 1)
		p.indexes[c] = index
	}
	return index
}

// table returns the palette as a GIF's colour table, and the code for its size, which is a power of two.
func (p palette) table() (table []byte, sizeCode byte) {
	sizeCode = byte(max(1, bits.Len(uint(len(p.colors)))) - 1)
	table = make([]byte, 3*2<<sizeCode)
	for i, c := range p.colors {
		copy(table[3*(i+1):], []byte{byte(c >> 16), byte(c >> 8), byte(c)})
	}
	return table, sizeCode
}
