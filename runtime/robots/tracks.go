package robots

// A robot never leaves its lane: the open cells of its row or column, from
// wall to wall. Going there and back is going round a circle, so its place at
// any time follows from one number, its phase, and nothing needs to be stepped.
// What is left to find is which robots meet, and when. Two searches do that, in
// sweep.go and crossings.go. Both list the meetings as if no robot ever
// vanished; taken in time order, a meeting counts if both are still there.

import (
	"context"

	"github.com/gridlang/gridlang/runtime/world"
)

// A track is a robot on its lane. Positions are columns for a robot that
// goes across, and rows for one that goes up and down.
type track struct {
	line  int16 // the row or column that it stays in
	first int16 // the lane's first position
	reach int16 // the lane's length less one; 0 if the robot has no room
	phase int16 // the steps since it was last at first
}

func (t track) period() int { return max(2*int(t.reach), 1) }

// after returns the track so many steps later.
func (t track) after(steps int64) track {
	t.phase = int16((uint64(t.phase) + uint64(steps)) % uint64(t.period()))
	return t
}

func (t track) position() int { return int(t.first + min(t.phase, 2*t.reach-t.phase)) }

// A trackSet is all the robots as tracks: first those that go across, by row and
// lane, then the others, by column and lane. Two on one lane whose
// phases are both odd or both even cannot pass each other, and stay in order.
type trackSet struct {
	rows, cols int
	tracks     []track
	horizontal int // how many go across
	searches   []search
	scratch    [2][]meeting
}

// newTrackSet takes the robots in reading order.
func newTrackSet(ctx context.Context, b Board, robots []robot, walls bitmap) (*trackSet, error) {
	s := &trackSet{rows: b.rows, cols: b.cols, tracks: make([]track, len(robots))}
	// A counting sort, in which all that go across come before column 0.
	group := func(r robot) int {
		if r.facing() >= world.Left {
			return 0
		}
		return 1 + r.col()
	}
	next := make([]int32, b.cols+2)
	for _, r := range robots {
		next[group(r)+1]++
	}
	s.horizontal = int(next[1])
	prefixSums(next)
	transposedWalls := walls.transposed(b.rows, b.cols)
	for i, r := range robots {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		g := group(r)
		if g == 0 {
			s.tracks[next[g]] = newTrack(walls, r.row(), r.col(), b.cols, r.facing() == world.Right)
		} else {
			s.tracks[next[g]] = newTrack(transposedWalls, r.col(), r.row(), b.rows, r.facing() == world.Down)
		}
		next[g]++
	}
	return s, nil
}

// pollInterval is how many robots are handled between two looks at the context.
const pollInterval = 1 << 16

// prefixSums turns counts into running totals.
func prefixSums(counts []int32) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}

func newTrack(walls bitmap, line, position, length int, forward bool) track {
	first, last := walls.gap(line, position, length)
	phase := position - first
	if !forward && phase > 0 {
		phase = 2*(last-first) - phase
	}
	return track{int16(line), int16(first), int16(last - first), int16(phase)}
}

// startsLane reports whether robot i is the first of its lane.
func (s *trackSet) startsLane(i int) bool {
	return i == 0 || i == s.horizontal || s.tracks[i].line != s.tracks[i-1].line || s.tracks[i].first != s.tracks[i-1].first
}

// nextLaneStart returns the first robot from i on that starts a lane, or the number of robots.
func (s *trackSet) nextLaneStart(i int) int {
	for i < len(s.tracks) && !s.startsLane(i) {
		i++
	}
	return i
}

// cell returns where robot i is when its track is t.
func (s *trackSet) cell(i int, t track) (row, col int) {
	if i < s.horizontal {
		return int(t.line), t.position()
	}
	return t.position(), int(t.line)
}

// list returns the robots, each of which has taken at least one step. One
// without room faces as on the first board. The list is wrong if the context ends.
func (s *trackSet) list(ctx context.Context, first Board) []robot {
	robots := make([]robot, len(s.tracks))
	for i, t := range s.tracks {
		if i%pollInterval == 0 && ctx.Err() != nil {
			break
		}
		row, col := s.cell(i, t)
		facing := world.Up
		if i < s.horizontal {
			facing = world.Left
		}
		if t.reach == 0 {
			facing = first.facingAt(row, col)
		} else if 0 < t.phase && t.phase <= t.reach {
			facing = facing.Opposite()
		}
		robots[i] = newRobot(row, col, facing)
	}
	return robots
}

// advance moves on by so many steps, and drops the robots for which vanished is not 0.
func (s *trackSet) advance(steps int64, vanished []int32) {
	kept, horizontal := 0, 0
	for i, t := range s.tracks {
		s.tracks[kept] = t.after(steps)
		if vanished == nil || vanished[i] == 0 {
			kept++
		}
		if i < s.horizontal {
			horizontal = kept
		}
	}
	s.tracks, s.horizontal = s.tracks[:kept], horizontal
}

// longestWait is more steps than two robots can need to meet for the first time.
const longestWait = 2 * world.MaxSide * world.MaxSide

// commonPeriod returns a time after which no robots meet that have not met before.
func (s *trackSet) commonPeriod() int64 {
	common, previous := 1, 1
	for _, t := range s.tracks {
		if period := t.period(); period != previous {
			divisor, _ := extendedGCD(period, common%period)
			if common, previous = common/divisor, period; common > longestWait/period {
				return longestWait
			}
			common *= period
		}
	}
	return int64(common)
}
