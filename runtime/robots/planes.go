package robots

// A crowded board is kept as four bit planes, one for each direction, so that one
// operation on a word moves or checks 64 cells. Moving left or right is a
// shift. Moving up or down costs nothing: those two bitmaps are rings of rows,
// and only the place where the ring starts is moved.
//
// A row's step therefore touches no other row's memory, and needs only that the
// rows above and below have taken the step before. So a block of several steps
// can run down the board as one wavefront while its rows are in the cache,
// and each core can take a band of rows.

import (
	"context"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/world"
)

// blockSteps is how many steps go down the board together.
const blockSteps = 8

type planes struct {
	rows, cols            int
	up, down, left, right bitmap
	rotation              int // by how many rows the rings have moved, modulo rows
	walls                 bitmap
	stuck                 bitmap // the robots with no room to move, which are in no other bitmap
	hasStuck              []bool // for each row, whether it may have any
}

// A planeRow is one row of the four bitmaps at one time.
type planeRow struct{ up, down, left, right []uint64 }

// row returns a row as it is so many steps from now.
func (p *planes) row(row, steps int) planeRow {
	rotation := uint32(p.rotation+steps) % uint32(p.rows)
	up, down := row+int(rotation), row-int(rotation)
	if up >= p.rows {
		up -= p.rows
	}
	if down < 0 {
		down += p.rows
	}
	return planeRow{p.up.row(up), p.down.row(down), p.left.row(row), p.right.row(row)}
}

func (r *run) newPlanes() *planes {
	b := r.board
	p := &planes{rows: b.rows, cols: b.cols, hasStuck: make([]bool, b.rows)}
	for _, m := range [...]*bitmap{&p.up, &p.down, &p.left, &p.right} {
		*m = newBitmap(b.rows, b.cols)
	}
	if b.walls > 0 {
		p.walls = newBitmap(b.rows, b.cols)
	}
	bands := r.bandCount(cost(b.words())*packCost, b.rows)
	parallelBands(b.rows, bands, func(_, top, bottom int) { b.eachRow(top, bottom, p.pack) })
	if b.walls > 0 || b.rows == 1 || b.cols == 1 {
		p.stuck = newBitmap(b.rows, b.cols)
		parallelBands(b.rows, bands, func(_, top, bottom int) {
			for row := top; row < bottom; row++ {
				p.setStuckAside(row)
			}
		})
	}
	return p
}

func (p *planes) pack(row int, codes []byte) {
	at := p.row(row, 0)
	for i := range at.up {
		low, middle, high := codeBits(codes[i*wordBits:])
		at.up[i], at.down[i], at.left[i], at.right[i] = middle&^low, middle&low, high&^low, high&low
		if p.walls.words != nil {
			p.walls.row(row)[i] = low &^ (middle | high)
		}
	}
}

// wall returns a word of walls, where all beyond the border counts as wall.
func (p *planes) wall(row, i int) (word uint64) {
	if row < 0 || row >= p.rows || i < 0 || i >= p.up.stride {
		return ^uint64(0)
	}
	if p.walls.words != nil {
		word = p.walls.words[row*p.walls.stride+i]
	}
	return word | ^uint64(0)<<uint(p.cols-i*wordBits)
}

// setStuckAside moves the robots of a row that have walls both before and behind
// them into the stuck plane.
func (p *planes) setStuckAside(row int) {
	at := p.row(row, 0)
	for i := range at.up {
		here := p.wall(row, i)
		narrow := (here<<1 | p.wall(row, i-1)>>63) & (here>>1 | p.wall(row, i+1)<<63)
		flat := p.wall(row-1, i) & p.wall(row+1, i)
		if stuck := narrow&(at.left[i]|at.right[i]) | flat&(at.up[i]|at.down[i]); stuck != 0 {
			p.stuck.row(row)[i], p.hasStuck[row] = stuck, true
			at.remove(i, stuck)
		}
	}
}

func (at *planeRow) occupied(i int) uint64 { return at.up[i] | at.down[i] | at.left[i] | at.right[i] }

func (at *planeRow) remove(i int, cells uint64) {
	at.up[i] &^= cells
	at.down[i] &^= cells
	at.left[i] &^= cells
	at.right[i] &^= cells
}

// stepPlanes takes so many steps.
func (r *run) stepPlanes(p *planes, steps int64) error {
	// Between two steps here the robots have already turned for the next.
	for row := range p.rows {
		at := p.row(row, 0)
		p.turn(row, &at)
	}
	// Collisions are logged in order, and a block needs room between its seams.
	block := max(1, min(blockSteps, p.rows/2))
	hitRows := 1
	if r.logging {
		block, hitRows = 1, p.rows
	}
	stepCost := r.board.planeStepCost()
	hits := make([]bitmap, r.bandCount(stepCost*cost(block), p.rows/(2*block)))
	for band := range hits {
		hits[band] = newBitmap(hitRows, p.cols)
	}
	for end := r.now + steps; r.now < end; {
		n := int(min(int64(block), end-r.now))
		if err := r.spend(stepCost * cost(n)); err != nil {
			return err
		}
		r.now += int64(n)
		p.stepBlock(n, r.now == end, hits)
		if r.logging {
			r.logHits(p, hits)
		}
	}
	return nil
}

func (r *run) logHits(p *planes, hits []bitmap) {
	for band, m := range hits {
		for row := p.rows * band / len(hits); row < p.rows*(band+1)/len(hits); row++ {
			eachBit(m.row(row), func(col int) { r.log = append(r.log, newLogEntry(r.now, row, col)) })
		}
	}
}

// stepBlock takes a few steps, with one band of rows for each bitmap of hits.
// Such a bitmap takes the cells of collisions, or is one row of scratch.
func (p *planes) stepBlock(steps int, last bool, hits []bitmap) {
	step := func(band, row, step int) {
		hit := hits[band].words
		if len(hit) > p.up.stride {
			hit = hits[band].row(row)
		}
		at := p.row(row, step+1)
		at.move(hit)
		if p.hasStuck[row] {
			p.hitStuck(row, &at, hit)
		}
		if !last || step < steps-1 {
			p.turn(row, &at)
		}
	}
	// With each step a band can do one row less at either end.
	parallelBands(p.rows, len(hits), func(band, top, bottom int) {
		for front := top; front < bottom; front++ {
			for s := 0; s < steps && front-s >= top+s; s++ {
				step(band, front-s, s)
			}
		}
	})
	// That leaves a triangle at each seam, also where the rings close.
	for band := range hits {
		seam := p.rows * band / len(hits)
		for s := 1; s < steps; s++ {
			for row := seam - s; row < seam+s; row++ {
				step(band, (row+p.rows)%p.rows, s)
			}
		}
	}
	p.rotation = (p.rotation + steps) % p.rows
}

// move shifts the robots that go sideways, and takes out all that then share a
// cell. It notes those cells in hit.
func (at *planeRow) move(hit []uint64) {
	left := at.left
	up, down, right, hit := at.up[:len(left)], at.down[:len(left)], at.right[:len(left)], hit[:len(left)]
	var carry uint64
	for i := range left {
		l := left[i] >> 1
		if i+1 < len(left) {
			l |= left[i+1] << 63
		}
		r := right[i]<<1 | carry
		carry = right[i] >> 63
		shared := l&r | (l|r)&up[i] | (l|r|up[i])&down[i]
		hit[i], left[i], right[i] = shared, l&^shared, r&^shared
		up[i] &^= shared
		down[i] &^= shared
	}
}

// hitStuck takes out the stuck robots that others have run into, and those others.
func (p *planes) hitStuck(row int, at *planeRow, hit []uint64) {
	stuck, remain := p.stuck.row(row), uint64(0)
	for i, word := range stuck {
		if word != 0 {
			hit[i] |= word & at.occupied(i)
			at.remove(i, word)
			stuck[i] &^= hit[i]
			remain |= stuck[i]
		}
	}
	p.hasStuck[row] = remain != 0
}

// turn turns round the robots of a row that face a wall or the border. No
// robot here has one behind it as well, so turning twice does no harm.
func (p *planes) turn(row int, at *planeRow) {
	last := len(at.left) - 1
	flip(at.left, at.right, 0, at.left[0]&1)
	flip(at.left, at.right, last, at.right[last]&(1<<(uint(p.cols-1)%wordBits)))
	if row == 0 {
		turnAll(at.up, at.down)
	}
	if row == p.rows-1 {
		turnAll(at.down, at.up)
	}
	if p.walls.words != nil {
		// At the border a row's own walls stand in, as no robot is on them.
		at.turnAtWalls(p.walls.row(max(row-1, 0)), p.walls.row(row), p.walls.row(min(row+1, p.rows-1)))
	}
}

func flip(one, other []uint64, i int, robots uint64) {
	one[i] ^= robots
	other[i] ^= robots
}

func turnAll(from, to []uint64) {
	for i, robots := range from {
		flip(from, to, i, robots)
	}
}

func (at *planeRow) turnAtWalls(above, here, below []uint64) {
	up, down, left, right := at.up[:len(here)], at.down[:len(here)], at.left[:len(here)], at.right[:len(here)]
	above, below = above[:len(here)], below[:len(here)]
	for i := range here {
		u, d := up[i], down[i]
		turning := u&above[i] | d&below[i]
		up[i], down[i] = u^turning, d^turning
	}
	var carry uint64
	for i, wall := range here {
		ahead := wall >> 1
		if i+1 < len(here) {
			ahead |= here[i+1] << 63
		}
		l, r := left[i], right[i]
		turning := l&(wall<<1|carry) | r&ahead
		left[i], right[i], carry = l^turning, r^turning, wall>>63
	}
}

func (p *planes) count() (robots int) {
	for _, m := range [...]bitmap{p.up, p.down, p.left, p.right, p.stuck} {
		for _, word := range m.words {
			robots += bits.OnesCount64(word)
		}
	}
	return robots
}

// list returns the robots in reading order. A stuck one faces as on the first
// board. The list is cut short if the context ends.
func (p *planes) list(ctx context.Context, first Board) []robot {
	robots := make([]robot, 0, p.count())
	for row := 0; row < p.rows && ctx.Err() == nil; row++ {
		at := p.row(row, 0)
		for i := range at.up {
			var stuck uint64
			if p.hasStuck[row] {
				stuck = p.stuck.row(row)[i]
			}
			// These are the two bits of each robot's direction.
			sideways, forward := at.left[i]|at.right[i], at.down[i]|at.right[i]
			for word := at.occupied(i) | stuck; word != 0; word &= word - 1 {
				bit := bits.TrailingZeros64(word)
				col, facing := i*wordBits+bit, world.Dir(sideways>>bit&1<<1|forward>>bit&1)
				if stuck>>bit&1 != 0 {
					facing = first.facingAt(row, col)
				}
				robots = append(robots, newRobot(row, col, facing))
			}
		}
	}
	return robots
}
