package robots

import (
	"context"
	"slices"
)

// A meeting is two robots of a track set on one cell, so many steps from now.
type meeting struct{ when, a, b int32 }

// A search finds the meetings of the next steps in one band of the board. It
// keeps its memory from one window of time to the next.
type search struct {
	found        []meeting
	tried, limit int // how many pairs it has looked at, and may look at
	legs, byTop  []leg
}

// shouldContinue reports whether the search may take on a robot.
func (in *search) shouldContinue(ctx context.Context, robot int) bool {
	const robotsPerPoll = 64
	return in.tried <= in.limit && (robot%robotsPerPoll != 0 || ctx.Err() == nil)
}

// headOn finds the meetings of robots that share a lane, for the lanes
// whose first robot is one of from..to.
//
// Two can meet only if their phases are both odd or both even, and then they are
// listed in the order in which they stand. Of those before a robot, the ones that
// go forward meet it the sooner the nearer they are, and the ones that go back
// the sooner the farther they are.
func (s *trackSet) headOn(ctx context.Context, in *search, steps int32, from, to int) {
	meet := func(a, b int32) bool {
		// They meet when their phases mirror each other, adding up to whole periods.
		reach := s.tracks[a].reach
		when := int32(reach - (s.tracks[a].phase+s.tracks[b].phase)/2%reach)
		if when <= steps {
			in.found, in.tried = append(in.found, meeting{when, a, b}), in.tried+1
		}
		return when <= steps
	}
	var forward, back [2][]int32 // those before, with even and with odd phases
	for b, end := s.nextLaneStart(from), s.nextLaneStart(to); b < end && in.shouldContinue(ctx, b); b++ {
		if s.startsLane(b) {
			forward[0], forward[1], back[0], back[1] = forward[0][:0], forward[1][:0], back[0][:0], back[1][:0]
		}
		t := s.tracks[b]
		forward, back := &forward[t.phase&1], &back[t.phase&1]
		for _, a := range slices.Backward(*forward) {
			if !meet(a, int32(b)) {
				break
			}
		}
		for _, a := range *back {
			if !meet(a, int32(b)) {
				break
			}
		}
		joins := back
		if t.phase < t.reach {
			joins = forward
		}
		*joins = append(*joins, int32(b))
	}
}

// findMeetings adds the head-on meetings of the next steps to those that find
// gives for each band of rows. It gives up, and returns false, if that takes
// looking at more pairs than the limit.
func (r *run) findMeetings(s *trackSet, steps int32, limit int, work cost, find func(in *search, top, bottom int)) (bool, error) {
	if err := r.spend(work); err != nil {
		return false, err
	}
	bands := r.bandCount(work, s.rows)
	s.searches = slices.Grow(s.searches[:0], bands)[:bands]
	parallelBands(s.rows, bands, func(band, top, bottom int) {
		in, n := s.searches[band], len(s.tracks)
		in.found, in.tried, in.limit = slices.Grow(in.found[:0], n/bands/2), 0, limit
		s.headOn(r.ctx, &in, steps, n*band/bands, n*(band+1)/bands)
		find(&in, top, bottom)
		s.searches[band] = in
	})
	tried := 0
	for _, in := range s.searches {
		tried += in.tried
	}
	return tried <= limit, r.ctx.Err()
}

// applyMeetings takes the steps whose meetings have been found.
func (r *run) applyMeetings(s *trackSet, steps int32) error {
	vanished := make([]int32, len(s.tracks)) // when; 0 for never
	logged := len(r.log)
	for _, m := range s.inTimeOrder(steps) {
		// Robots that vanish in this very step still count, as more than two may meet.
		a, b := vanished[m.a], vanished[m.b]
		if a != 0 && a != m.when || b != 0 && b != m.when {
			continue
		}
		vanished[m.a], vanished[m.b] = m.when, m.when
		if r.logging {
			row, col := s.cell(int(m.a), s.tracks[m.a].after(int64(m.when)))
			r.log = append(r.log, newLogEntry(r.now+int64(m.when), row, col))
		}
	}
	r.sortLog(logged)
	s.advance(int64(steps), vanished)
	r.now += int64(steps)
	return r.ctx.Err()
}

// inTimeOrder gathers the meetings that the searches found, by a radix sort.
func (s *trackSet) inTimeOrder(latest int32) []meeting {
	const digitBits = 9
	parts, count := make([][]meeting, len(s.searches)), 0
	for i, in := range s.searches {
		parts[i], count = in.found, count+len(in.found)
	}
	for shift := 0; latest>>shift > 0; shift += digitBits {
		digit := func(m meeting) int32 { return m.when >> shift & (1<<digitBits - 1) }
		var next [1<<digitBits + 1]int32
		for _, part := range parts {
			for _, m := range part {
				next[digit(m)+1]++
			}
		}
		prefixSums(next[:])
		sorted := slices.Grow(s.scratch[0][:0], count)[:count]
		for _, part := range parts {
			for _, m := range part {
				sorted[next[digit(m)]] = m
				next[digit(m)]++
			}
		}
		parts, s.scratch = append(parts[:0], sorted), [2][]meeting{s.scratch[1], sorted}
	}
	return parts[0]
}
