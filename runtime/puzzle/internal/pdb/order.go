package pdb

// Numbering the orders in which a pattern's tiles can stand.
//
// Read the board row by row and list the pattern's tiles as they come: that is
// their order, and a tile's place in the list is its rank. A sideways move
// leaves the order alone. A move up or down takes one tile to another rank,
// past at most cols-1 others.
//
// A table is built from sets of orders, one bit an order, so the numbering is
// chosen to make a move cheap on a whole set. Five of the tiles are "inner". The
// ranks of the others choose a block, and the order of the inner five among
// themselves chooses one of the block's 120 bits. A move then takes every block
// to another block, whole, and at worst shuffles its bits.

import "slices"

const (
	maxTiles   = 7
	innerTiles = 5
	blockBits  = 128
)

// A block is a set of the inner tiles' orders.
type block struct{ low, high uint64 }

// single returns the set of one order.
func single(bit int) block {
	if bit < 64 {
		return block{low: 1 << bit}
	}
	return block{high: 1 << (bit - 64)}
}

func (b block) or(c block) block { return block{b.low | c.low, b.high | c.high} }

// A bitPermutation rearranges the bits of a block, by a look-up for each of its bytes.
type bitPermutation [15][256]block

// newBitPermutation returns the bit permutation in which bit i comes from bit from[i].
func newBitPermutation(from []uint8) *bitPermutation {
	p := new(bitPermutation)
	for i, source := range from {
		p[source/8][1<<(source%8)] = single(i)
	}
	for i := range p {
		for b := 1; b < 256; b++ {
			p[i][b] = p[i][b&(b-1)].or(p[i][b&-b])
		}
	}
	return p
}

func (p *bitPermutation) apply(b block) block {
	l, h := b.low, b.high
	return p[0][byte(l)].or(p[1][byte(l>>8)]).or(p[2][byte(l>>16)]).or(p[3][byte(l>>24)]).
		or(p[4][byte(l>>32)]).or(p[5][byte(l>>40)]).or(p[6][byte(l>>48)]).or(p[7][byte(l>>56)]).
		or(p[8][byte(h)]).or(p[9][byte(h>>8)]).or(p[10][byte(h>>16)]).or(p[11][byte(h>>24)]).
		or(p[12][byte(h>>32)]).or(p[13][byte(h>>40)]).or(p[14][byte(h>>48)])
}

// orderNumber returns the number of an order of the tiles 0 to len(order)-1.
// Tiles in rising order have the number 0.
func orderNumber(order []uint8) uint16 {
	blockNumber, bit := 0, 0
	for tile := 1; tile < len(order); tile++ {
		// Each tile gives one digit: how many smaller tiles stand after it.
		digit := 0
		for _, other := range order[slices.Index(order, uint8(tile)):] {
			if int(other) < tile {
				digit++
			}
		}
		if tile < innerTiles {
			bit = bit*(tile+1) + digit
		} else {
			blockNumber = blockNumber*(tile+1) + digit
		}
	}
	return uint16(blockNumber*blockBits + bit)
}

// orders tells how moves change the order of some number of tiles.
type orders struct {
	blocks, perBlock int         // the number of blocks, and of orders in each
	after            []uint16    // by shift and order: the order after the move
	blockMoves       []blockMove // by shift: what the move does to each block
}

// A shift is a tile's change of rank. Its value is where its part of blockMoves starts.
type shift uint16

func (o *orders) shift(from, to int) shift { return shift((from + 8*to) * o.blocks) }

// moved returns the order that a shift makes of another.
func (o *orders) moved(s shift, order uint16) uint16 { return o.after[uint(s)*blockBits+uint(order)] }

// row returns, by order, what it becomes when the tile of one rank moves to another.
func (o *orders) row(from, to int) []uint16 {
	return o.after[int(o.shift(from, to))*blockBits:][:o.blocks*blockBits]
}

// A blockMove is one block's part in a shift.
type blockMove struct {
	before, after uint16
	back          *bitPermutation // from the bits after the move to those before; nil if they are the same
}

// newOrders works out the shifts that pass fewer than cols tiles.
func newOrders(tiles, cols int) orders {
	inner := min(tiles, innerTiles)
	o := orders{blocks: factorial(tiles) / factorial(inner), perBlock: factorial(inner)}
	o.blockMoves = make([]blockMove, o.shift(0, tiles))
	o.after = make([]uint16, len(o.blockMoves)*blockBits)
	o.addSwaps(tiles)
	permutations := map[string]*bitPermutation{}
	for from := range tiles {
		for to := from; to < min(tiles, from+cols); to++ {
			if to > from+1 {
				o.addLongShift(from, to)
			}
			o.addBlockMoves(from, to, permutations)
			o.addBlockMoves(to, from, permutations)
		}
	}
	return o
}

// addSwaps fills in the shifts that pass one tile or none.
func (o *orders) addSwaps(tiles int) {
	order := []uint8{0, 1, 2, 3, 4, 5, 6}[:tiles]
	permute(order, 0, func() {
		number := orderNumber(order)
		for rank := range tiles {
			o.row(rank, rank)[number] = number
		}
		for rank := range tiles - 1 {
			order[rank], order[rank+1] = order[rank+1], order[rank]
			swapped := orderNumber(order)
			order[rank], order[rank+1] = order[rank+1], order[rank]
			o.row(rank, rank+1)[number], o.row(rank+1, rank)[number] = swapped, swapped
		}
	})
}

// addLongShift fills in a shift, and its reverse, as a shorter one and then a swap.
func (o *orders) addLongShift(from, to int) {
	swap, forth, back := o.row(to-1, to), o.row(from, to), o.row(to, from)
	for number, nearly := range o.row(from, to-1) {
		if number%blockBits < o.perBlock {
			forth[number], back[swap[nearly]] = swap[nearly], uint16(number)
		}
	}
}

// addBlockMoves splits a shift into its blocks. Those that need no permutation come
// first, so that the processor can predict which kind is next.
func (o *orders) addBlockMoves(from, to int, permutations map[string]*bitPermutation) {
	var plain, permuted []blockMove
	bits := make([]uint8, o.perBlock)
	for b := range o.blocks {
		after := o.row(from, to)[b*blockBits:]
		for bit := range bits {
			bits[bit] = uint8(after[bit] % blockBits)
		}
		move := blockMove{before: uint16(b), after: after[0] / blockBits}
		if slices.IsSorted(bits) {
			plain = append(plain, move)
			continue
		}
		if permutations[string(bits)] == nil {
			permutations[string(bits)] = newBitPermutation(bits)
		}
		move.back = permutations[string(bits)]
		permuted = append(permuted, move)
	}
	copy(o.blockMoves[o.shift(from, to):], append(plain, permuted...))
}

func factorial(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}

// permute calls visit with each arrangement of order[fixed:].
func permute(order []uint8, fixed int, visit func()) {
	if fixed == len(order) {
		visit()
	}
	for i := fixed; i < len(order); i++ {
		order[fixed], order[i] = order[i], order[fixed]
		permute(order, fixed+1, visit)
		order[fixed], order[i] = order[i], order[fixed]
	}
}
