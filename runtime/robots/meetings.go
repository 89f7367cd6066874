package robots

import "slices"

// A meeting is two robots of a swarm on one cell, so many steps from now.
type meeting struct{ when, a, b int32 }

// A search finds the meetings of the next steps in one band of the board. It
// keeps its memory from one window of time to the next.
type search struct {
	found       []meeting
	legs, byTop []leg
}

// headOn finds the meetings of robots from..to with later ones on the same stretch.
func (s *swarm) headOn(found []meeting, from, to int, steps int32, limit int) []meeting {
	for a := from; a < to && len(found) <= limit; a++ {
		tracks := s.tracks
		if a < s.across {
			tracks = tracks[:s.across]
		}
		t := tracks[a]
		farthest := t.position() + 2*int(steps)
		for b := a + 1; b < len(tracks) && t.sharesStretch(tracks[b]); b++ {
			sum := t.phase + tracks[b].phase
			if sum%2 != 0 {
				continue
			}
			if tracks[b].position() > farthest {
				break
			}
			// They meet when their phases mirror each other, adding up to whole periods.
			if when := int32(t.reach - sum/2%t.reach); when <= steps {
				found = append(found, meeting{when, int32(a), int32(b)})
			}
		}
	}
	return found
}

// findMeetings adds the head-on meetings of the next steps to those that find
// gives for each band of rows. It returns how many there are, or some number
// past the limit.
func (r *run) findMeetings(s *swarm, steps int32, limit int, work cost, find func(in *search, top, bottom int)) (int, error) {
	if err := r.spend(work); err != nil {
		return 0, err
	}
	bands := r.parts(work, s.rows)
	s.searches = slices.Grow(s.searches[:0], bands)[:bands]
	inBands(s.rows, bands, func(band, top, bottom int) {
		in, n := s.searches[band], len(s.tracks)
		in.found = s.headOn(slices.Grow(in.found[:0], n/bands), n*band/bands, n*(band+1)/bands, steps, limit)
		find(&in, top, bottom)
		s.searches[band] = in
	})
	count := 0
	for _, in := range s.searches {
		count += len(in.found)
	}
	return count, r.ctx.Err()
}

// settle takes the steps whose meetings have been found.
func (r *run) settle(s *swarm, steps int32) error {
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
			r.log = append(r.log, newEntry(r.now+int64(m.when), row, col))
		}
	}
	r.tidyLog(logged)
	s.advance(int64(steps), vanished)
	r.now += int64(steps)
	return r.ctx.Err()
}

// inTimeOrder gathers the meetings that the searches found, by a radix sort.
func (s *swarm) inTimeOrder(latest int32) []meeting {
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
		accumulate(next[:])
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
