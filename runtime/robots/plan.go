package robots

import "github.com/gridlang/gridlang/runtime/internal/cells"

// Four methods give the same answers at different prices:
//
//   - list.go moves each robot in turn, and has nothing to set up;
//   - planes.go moves 64 cells at once, which suits a crowded board;
//   - sweep.go finds the meetings of many steps at once, when robots are few;
//   - crossings.go finds all that will ever happen, when few paths cross.
//
// A long run usually goes through the last three in that order. This file
// chooses between them by estimates that depend on the board alone, so the work
// that a budget pays for is the same on every machine.

// A cost is an estimate of work, in about nanoseconds of a fast machine.
type cost int64

const (
	listStepCost  cost = 25               // one robot's step in the list
	rowCost       cost = 12               // one row's step in the planes
	wordCost      cost = 1                // 64 cells' step in the planes; twice that with walls
	planesCost    cost = 400              // setting up the planes
	packCost      cost = 20               // putting 64 cells into the planes
	trackSetCost  cost = 3000             // setting up a track set
	trackCost     cost = 100              // one robot's whole stay in a track set
	legCost       cost = 30               // one straight leg in a sweep
	cellCost      cost = 2                // looking for crossings at one cell
	pairCost      cost = 15               // working out when two robots meet
	changeCost    cost = cells.ChangeCost // changing one cell of a board
	collisionCost cost = 20               // reporting one collision

	goroutineGrain cost = 100_000

	// unitCost is what one unit of a budget stands for.
	unitCost cost = 10

	// maxEstimatedSteps is more steps than any method but the crossings is asked to take.
	// Estimates stop there, so that they cannot overflow.
	maxEstimatedSteps = 1 << 26

	// firstSpan is the fewest steps over which the methods are compared.
	firstSpan = 32
)

func (c cost) units() int64 { return 1 + int64(c/unitCost) }

// over returns the cost of so many steps that cost c each.
func (c cost) over(steps int64) cost { return c * cost(min(steps, maxEstimatedSteps)) }

func (b Board) words() int { return b.rows * wordsFor(b.cols) }

func (b Board) planesCost() cost { return planesCost + cost(b.words())*packCost }

func (b Board) planeStepCost() cost {
	perWord := wordCost
	if b.walls > 0 {
		perWord *= 2
	}
	return cost(b.rows)*rowCost + cost(b.words())*perWord
}

// scanCost is the cost of reading every cell, less the empty parts, which are not stored.
func (b Board) scanCost() cost {
	const wordsPerThing = 4
	return cost(min(b.words(), wordsPerThing*(b.robots+b.walls))) * packCost
}

func (b Board) trackSetCost(robots int) cost {
	return trackSetCost + cost(robots)*trackCost + cost(b.rows+b.cols+b.walls)*cellCost
}

// span is how far to look ahead. Robots thin out in proportion to the time
// gone by, so that much again is when a choice is next worth making.
func (r *run) span() int64 { return min(max(r.now, firstSpan), r.left()) }

// plan runs to the end, and returns the robots that are left.
func (r *run) plan() ([]robot, error) {
	const sparse = 64 // cells a robot
	b := r.board
	byList := (cost(b.robots) * listStepCost).over(r.end)
	byPlanes := b.planesCost() + b.planeStepCost().over(r.end)
	byTracks := b.trackSetCost(b.robots)
	if byList <= min(byPlanes, byTracks) {
		return r.stepList(r.listRobots())
	}
	if byTracks < byPlanes && b.robots*sparse <= b.rows*b.cols {
		if s, err := r.tryTracks(r.listRobots(), wallsOf(b)); err != nil {
			return nil, err
		} else if s != nil {
			return r.withTracks(s)
		}
	}
	return r.withPlanes()
}

// listRobots returns a list of the board's robots that the run may change.
func (r *run) listRobots() []robot {
	if r.board.robotList == nil {
		_ = r.spend(r.board.scanCost()) // whatever stops the run will stop its next payment too
	}
	return r.board.listRobots()
}

// withPlanes keeps to the planes while they get rid of robots more cheaply
// than a track set would.
func (r *run) withPlanes() ([]robot, error) {
	b := r.board
	if err := r.spend(b.planesCost()); err != nil {
		return nil, err
	}
	p := r.newPlanes()
	// Robots that outnumber the lanes must soon collide, so they are not worth listing.
	maxToList := b.rows*b.cols/16 + 4*(b.walls+b.rows+b.cols)
	for robots, nextTry := b.robots, r.now+r.now/2; robots > 0; {
		steps := min(max(r.now/8, blockSteps), r.left())
		if err := r.stepPlanes(p, steps); err != nil {
			return nil, err
		}
		if r.left() == 0 {
			break
		}
		before := robots
		robots = p.count()
		paying := cost(before-robots)*trackCost > b.planeStepCost().over(steps)
		if paying || robots > maxToList || r.now < nextTry || b.planeStepCost().over(r.left()) < b.trackSetCost(robots) {
			continue
		}
		if s, err := r.tryTracks(p.list(r.ctx, b), p.walls); err != nil {
			return nil, err
		} else if s != nil {
			return r.withTracks(s)
		}
		nextTry = 2 * r.now
	}
	return p.list(r.ctx, b), r.ctx.Err()
}

// tryTracks returns a track set of the robots, or nil if the planes would do better
// for now: when very many robots turn very often, and very many paths cross.
func (r *run) tryTracks(robots []robot, walls bitmap) (*trackSet, error) {
	setUp := r.board.trackSetCost(len(robots))
	if err := r.spend(setUp / 2); err != nil {
		return nil, err
	}
	s, err := newTrackSet(r.ctx, r.board, robots, walls)
	if err != nil {
		return nil, err
	}
	if min(s.sweepCost(r.span()), s.crossingsCost()) > setUp+r.board.planeStepCost().over(r.span()) {
		return nil, nil
	}
	return s, nil
}

// withTracks sweeps ever longer windows of time until the crossings are cheaper.
func (r *run) withTracks(s *trackSet) ([]robot, error) {
	lastMeeting := r.now + min(r.left(), s.commonPeriod())
	for window := r.span(); r.now < lastMeeting; {
		ahead := lastMeeting - r.now
		// Twice the sweep's cost allows for the sweeps that would follow it.
		if work := s.crossingsCost(); work < 2*s.sweepCost(min(r.span(), ahead)) {
			if err := r.solveCrossings(s, ahead, work); err != nil {
				return nil, err
			}
			break
		}
		window = min(window, ahead, s.longestWindow())
		switch done, err := r.sweep(s, window); {
		case err != nil:
			return nil, err
		case done:
			window *= 2
		case window < 4 || s.sweepCost(window/4) > r.board.planeStepCost().over(window/4):
			return r.backToPlanes(s)
		default:
			window /= 4
		}
	}
	s.advance(r.left(), nil)
	return s.list(r.ctx, r.board), r.ctx.Err()
}

// backToPlanes goes on with a track set whose robots are few but close together.
func (r *run) backToPlanes(s *trackSet) ([]robot, error) {
	robots := s.list(r.ctx, r.board)
	if err := r.spend(r.board.rebuildCost(len(robots))); err != nil {
		return nil, err
	}
	r.board = r.board.withRobots(robots)
	return r.withPlanes()
}
