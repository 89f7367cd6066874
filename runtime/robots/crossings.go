package robots

// A horizontal lane and a vertical one share at most one cell. Each of two robots
// on them passes that cell twice in its period, so they meet there at the times
// t for which
//
//	t = a (mod p) and t = b (mod q)
//
// where p and q are their periods, and a and b each have two values. The Chinese
// remainder theorem gives the first such t, however far off it is.

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sort"
)

// samples is about how many robots or cells an estimate looks at.
const samples = 512

// crossingsCost estimates the work of solveCrossings from evenly spread cells of the
// horizontal lanes.
func (s *trackSet) crossingsCost() cost {
	var cells, pairs, sharing int
	for i, t := range s.tracks {
		if i < s.horizontal {
			cells += int(t.reach) + 1
		}
		if sharing++; s.startsLane(i) {
			sharing = 0
		}
		pairs += sharing
	}
	// An odd stride does not keep falling on the same columns.
	const fewestCells = 32
	stride := max(cells/samples, fewestCells) | 1
	next := stride / 2
	for _, t := range s.tracks[:s.horizontal] {
		for ; next <= int(t.reach); next += stride {
			col, row := t.first+int16(next), t.line
			pairs += stride * (s.firstVertical(func(u track) bool { return u.line > col || u.line == col && u.first > row }) -
				s.firstVertical(func(u track) bool { return u.line > col || u.line == col && u.first+u.reach >= row }))
		}
		next -= int(t.reach) + 1
	}
	return cost(cells+s.cols)*cellCost + cost(pairs+len(s.tracks))*pairCost
}

// firstVertical returns the first vertical track for which past is true, by binary
// search.
func (s *trackSet) firstVertical(past func(track) bool) int {
	return s.horizontal + sort.Search(len(s.tracks)-s.horizontal, func(i int) bool { return past(s.tracks[s.horizontal+i]) })
}

// solveCrossings takes so many steps, at most longestWait, at a cost that does not depend on them.
func (r *run) solveCrossings(s *trackSet, steps int64, work cost) error {
	_, err := r.findMeetings(s, int32(steps), math.MaxInt, work, func(in *search, top, bottom int) {
		s.crossRows(r.ctx, in, int32(steps), top, bottom)
	})
	if err != nil {
		return err
	}
	return r.applyMeetings(s, int32(steps))
}

// A column is the next vertical lane with robots, at or below the current row.
type column struct {
	first, last int16 // its rows
	from, to    int32 // its robots
}

// moveDown moves c, the column col, to the lane after its own.
func (s *trackSet) moveDown(c *column, col int16) {
	c.from = c.to
	if int(c.from) == len(s.tracks) || s.tracks[c.from].line != col {
		c.first, c.last = math.MaxInt16, math.MaxInt16
		return
	}
	t := s.tracks[c.from]
	c.first, c.last, c.to = t.first, t.first+t.reach, int32(s.nextLaneStart(int(c.from)+1))
}

// columns returns each column, just above its first lane.
func (s *trackSet) columns() []column {
	columns := slices.Repeat([]column{{last: -1, to: int32(len(s.tracks))}}, s.cols)
	for i := len(s.tracks) - 1; i >= s.horizontal; i-- {
		columns[s.tracks[i].line].to = int32(i)
	}
	return columns
}

// crossRows finds the meetings within a number of steps between the horizontal
// tracks in a band of rows and the vertical ones that cross them.
func (s *trackSet) crossRows(ctx context.Context, in *search, steps int32, top, bottom int) {
	columns := s.columns()
	const maxCached = 1 << 14
	known := make(gcdCache, min(1<<bits.Len(uint(len(s.tracks))), maxCached))
	for a := s.firstInRow(top); a < s.horizontal && int(s.tracks[a].line) < bottom && in.shouldContinue(ctx, a); a++ {
		t := s.tracks[a]
		for col := t.first; col <= t.first+t.reach; col++ {
			c := &columns[col]
			for c.last < t.line {
				s.moveDown(c, col)
			}
			for b := c.from; b < c.to && c.first <= t.line; b++ {
				if when := firstMeeting(t, s.tracks[b], known); when <= steps {
					in.found = append(in.found, meeting{when, int32(a), b})
				}
			}
		}
	}
}

// visits returns the two times in each period at which a robot is at a position.
func (t track) visits(position int16) [2]uint32 {
	period, offset := 2*t.reach, position-t.first
	forward, back := offset-t.phase, period-offset-t.phase
	if forward < 0 {
		forward += period
	}
	if back < 0 {
		back += period
	}
	return [2]uint32{uint32(forward), uint32(back)}
}

const never = math.MaxInt32

// firstMeeting returns when two robots are first at the crossing of their lanes.
func firstMeeting(horizontal, vertical track, known gcdCache) int32 {
	as, bs := horizontal.visits(vertical.line), vertical.visits(horizontal.line)
	p, q := uint32(horizontal.period()), uint32(vertical.period())
	if (as[0]^bs[0])&^(p|q)&1 != 0 {
		return never // they are always on different colours of the chessboard
	}
	divisor, factor := known.extendedGCD(p, q)
	first := uint32(never)
	for _, a := range as {
		for _, b := range bs {
			// With t = a + k*p, the second congruence is k*p = b - a (mod q). Adding
			// p*q keeps that from being negative. It needs the divisor to divide b - a.
			gap := (b + p*q - a) % q
			when := a + gap/divisor*factor%(q/divisor)*p
			if gap%divisor != 0 {
				when = never
			}
			first = min(first, when)
		}
	}
	return int32(first)
}

// extendedGCD returns the greatest common divisor of p and q, and a factor with
// p*factor = divisor (mod q) that lies between -q and q.
func extendedGCD(p, q int) (divisor, factor int) {
	factor, next := 1, 0
	for q != 0 {
		quotient := p / q
		p, q = q, p-quotient*q
		factor, next = next, factor-quotient*next
	}
	return p, factor
}

// A gcdCache remembers what extendedGCD gave for recent pairs of periods. Its
// length is a power of two.
type gcdCache []struct{ p, q, divisor, factor uint16 }

func (known gcdCache) extendedGCD(p, q uint32) (divisor, factor uint32) {
	e := &known[int(p/2*131+q/2)&(len(known)-1)]
	if uint32(e.p) != p || uint32(e.q) != q {
		divisor, factor := extendedGCD(int(p), int(q))
		e.p, e.q, e.divisor, e.factor = uint16(p), uint16(q), uint16(divisor), uint16(factor+int(q))
	}
	return uint32(e.divisor), uint32(e.factor)
}
