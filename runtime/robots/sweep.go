package robots

// Over a window of time a robot's path is a few straight legs. On a leg to the
// right, column - time stays the same, and on a leg downwards row - time does.
// Two such legs can therefore meet only if row + column - time is the same for
// both: they lie on one diagonal. The other directions differ in signs only.
//
// So sweep down the rows, and keep the vertical legs that pass through the
// current row in a table by diagonal. Each leg across the row looks up the few
// that can meet it. A robot then costs about as much for a window of hundreds
// of steps as it would for one step on a list.

import (
	"context"
	"math/bits"
	"slices"
	"sort"
)

// eachLeg calls do for the legs of a robot's next steps. From step `from` to
// step `to` its position is origin + sign*step.
func (t track) eachLeg(steps int32, do func(from, to, origin, sign int32)) {
	first, reach, phase := int32(t.first), int32(t.reach), int32(t.phase)+1
	for from := int32(1); from <= steps; {
		if phase >= 2*reach {
			phase = 0
		}
		sign, offset, length := int32(1), phase, max(reach-phase, 1)
		if phase >= reach && reach > 0 {
			sign, offset, length = -1, 2*reach-phase, 2*reach-phase
		}
		do(from, min(from+length-1, steps), first+offset-sign*from, sign)
		from, phase = from+length, phase+length
	}
}

// A leg is a straight part of the path of a robot that goes up and down. At
// step t it is in row origin + sign*t.
type leg struct {
	top, bottom, col, sign int16
	origin, robot          int32
	next                   [2]int32 // the chains that it is in, for legs to the left and to the right
}

// turnUnit is the fixed-point scale of turns.
const turnUnit = 1 << 16

// turns returns how many robots turn in one step, on average, times turnUnit.
func (s *trackSet) turns() (sum int64) {
	stride := len(s.tracks)/samples + 1
	for i := 0; i < len(s.tracks); i += stride {
		sum += turnUnit / int64(max(s.tracks[i].reach, 1))
	}
	return sum * int64(stride)
}

func (s *trackSet) legs(steps int64) int { return len(s.tracks) + int(s.turns()*steps/turnUnit) }

func (s *trackSet) sweepCost(steps int64) cost {
	return cost(s.legs(steps))*legCost + cost(s.rows+s.cols)*cellCost
}

// longestWindow bounds the memory of a sweep by the number of turns in it.
func (s *trackSet) longestWindow() int64 {
	const alwaysAllowed = 1 << 18
	return 1 + int64(max(len(s.tracks), alwaysAllowed))*turnUnit/(s.turns()+1)
}

// sweep takes so many steps. It does nothing and returns false if too many
// pairs come close in them, as when robots march in a block.
func (r *run) sweep(s *trackSet, window int64) (done bool, err error) {
	const pairsPerLeg = 3
	steps := int32(window)
	done, err = r.findMeetings(s, steps, pairsPerLeg*s.legs(window), s.sweepCost(window), func(in *search, top, bottom int) {
		s.verticalLegs(in, steps, int32(top), int32(bottom))
		s.sweepRows(r.ctx, in, steps, top, bottom)
	})
	if err != nil || !done {
		return false, err
	}
	return true, r.applyMeetings(s, steps)
}

// verticalLegs leaves in byTop the parts of vertical legs that lie in a band of rows.
func (s *trackSet) verticalLegs(in *search, steps, top, bottom int32) {
	legs := slices.Grow(in.legs[:0], s.legs(int64(steps))*int(bottom-top)/s.rows*5/8)
	next := make([]int32, bottom-top+1)
	for i := s.horizontal; i < len(s.tracks); i++ {
		t := s.tracks[i]
		if row := int32(t.position()); row+min(steps, int32(t.reach)) < top || row-min(steps, int32(t.reach)) >= bottom {
			continue
		}
		t.eachLeg(steps, func(from, to, origin, sign int32) {
			start, end := origin+sign*from, origin+sign*to
			if first, last := max(min(start, end), top), min(max(start, end), bottom-1); first <= last {
				legs = append(legs, leg{top: int16(first), bottom: int16(last), col: t.line, sign: int16(sign), origin: origin, robot: int32(i)})
				next[first-top+1]++
			}
		})
	}
	prefixSums(next)
	// Leg 0 is none: it ends the chains.
	in.legs, in.byTop = legs, slices.Grow(in.byTop[:0], len(legs)+1)[:len(legs)+1]
	for _, l := range legs {
		next[int32(l.top)-top]++
		in.byTop[next[int32(l.top)-top]] = l
	}
}

// diagonals holds chains of vertical legs, for each way that two legs can go.
type diagonals [][2][2]int32

// chain returns the start of the chain for legs that go these ways on a diagonal.
func (d diagonals) chain(verticalSign, horizontalSign, diagonal int32) *int32 {
	return &d[int(diagonal)&(len(d)-1)][side(verticalSign)][side(horizontalSign)]
}

// side returns 0 for the sign -1, and 1 for +1.
func side(sign int32) int32 { return (sign + 1) >> 1 & 1 }

// sweepRows is the sweep itself, over a band of rows. It enters vertical legs into
// the table as the sweep reaches them, and unlinks them once it has passed.
func (s *trackSet) sweepRows(ctx context.Context, in *search, steps int32, top, bottom int) {
	table := make(diagonals, 1<<bits.Len(uint(s.rows+s.cols-1)))
	legs, entered := in.byTop, int32(1)
	for i := s.firstInRow(top); i < s.horizontal && int(s.tracks[i].line) < bottom && in.shouldContinue(ctx, i); i++ {
		row := s.tracks[i].line
		for ; int(entered) < len(legs) && legs[entered].top <= row; entered++ {
			l := &legs[entered]
			sign := int32(l.sign)
			leftward, rightward := table.chain(sign, -1, sign*l.origin-int32(l.col)), table.chain(sign, 1, sign*l.origin+int32(l.col))
			l.next, *leftward, *rightward = [2]int32{*leftward, *rightward}, entered, entered
		}
		s.tracks[i].eachLeg(steps, func(from, to, origin, sign int32) {
			for vertical := int32(-1); vertical <= 1; vertical += 2 {
				for link := table.chain(vertical, sign, vertical*int32(row)+sign*origin); *link != 0; {
					l := &legs[*link]
					if l.bottom < row {
						*link = l.next[side(sign)]
						continue
					}
					in.tried++
					if when := vertical * (int32(row) - l.origin); from <= when && when <= to && origin+sign*when == int32(l.col) {
						in.found = append(in.found, meeting{when, int32(i), l.robot})
					}
					link = &l.next[side(sign)]
				}
			}
		})
	}
}

// firstInRow returns the first robot that goes across in this row or a later one.
func (s *trackSet) firstInRow(row int) int {
	return sort.Search(s.horizontal, func(i int) bool { return int(s.tracks[i].line) >= row })
}
