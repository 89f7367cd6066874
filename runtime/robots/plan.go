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
	swarmCost     cost = 3000             // setting up a swarm
	trackCost     cost = 100              // one robot's whole stay in a swarm
	legCost       cost = 30               // one straight leg in a sweep
	cellCost      cost = 2                // looking for crossings at one cell
	pairCost      cost = 15               // working out when two robots meet
	changeCost    cost = cells.ChangeCost // changing one cell of a board
	collisionCost cost = 20               // reporting one collision

	goroutineGrain cost = 100_000

	// unitCost is what one unit of a budget stands for.
	unitCost cost = 10

	// farOff is more steps than any method but the crossings is asked to take.
	// Estimates stop there, so that they cannot overflow.
	farOff = 1 << 26

	// firstSpan is the fewest steps over which the methods are compared.
	firstSpan = 32
)

func (c cost) units() int64 { return 1 + int64(c/unitCost) }

// over returns the cost of so many steps that cost c each.
func (c cost) over(steps int64) cost { return c * cost(min(steps, farOff)) }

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

func (b Board) swarmCost(robots int) cost {
	return swarmCost + cost(robots)*trackCost + cost(b.rows+b.cols+b.walls)*cellCost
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
	bySwarm := b.swarmCost(b.robots)
	if byList <= min(byPlanes, bySwarm) {
		return r.stepList(r.roster())
	}
	if bySwarm < byPlanes && b.robots*sparse <= b.rows*b.cols {
		if s, err := r.trySwarm(r.roster(), wallsOf(b)); err != nil {
			return nil, err
		} else if s != nil {
			return r.withSwarm(s)
		}
	}
	return r.withPlanes()
}

// roster returns a list of the board's robots that the run may change.
func (r *run) roster() []robot {
	if r.board.roster == nil {
		_ = r.spend(r.board.scanCost()) // whatever stops the run will stop its next payment too
	}
	return r.board.listRobots()
}

// withPlanes keeps to the planes while they get rid of robots more cheaply
// than a swarm would.
func (r *run) withPlanes() ([]robot, error) {
	b := r.board
	if err := r.spend(b.planesCost()); err != nil {
		return nil, err
	}
	p := r.newPlanes()
	// Robots that outnumber the stretches must soon collide, so they are not worth listing.
	mostToList := b.rows*b.cols/16 + 4*(b.walls+b.rows+b.cols)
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
		if paying || robots > mostToList || r.now < nextTry || b.planeStepCost().over(r.left()) < b.swarmCost(robots) {
			continue
		}
		if s, err := r.trySwarm(p.list(r.ctx, b), p.walls); err != nil {
			return nil, err
		} else if s != nil {
			return r.withSwarm(s)
		}
		nextTry = 2 * r.now
	}
	return p.list(r.ctx, b), r.ctx.Err()
}

// trySwarm returns a swarm of the robots, or nil if the planes would do better
// for now: when very many robots turn very often, and very many paths cross.
func (r *run) trySwarm(robots []robot, walls bitmap) (*swarm, error) {
	setUp := r.board.swarmCost(len(robots))
	if err := r.spend(setUp / 2); err != nil {
		return nil, err
	}
	s, err := newSwarm(r.ctx, r.board, robots, walls)
	if err != nil {
		return nil, err
	}
	if min(s.sweepCost(r.span()), s.crossingsCost()) > setUp+r.board.planeStepCost().over(r.span()) {
		return nil, nil
	}
	return s, nil
}

// withSwarm sweeps ever longer windows of time until the crossings are cheaper.
func (r *run) withSwarm(s *swarm) ([]robot, error) {
	lastMeeting := r.now + min(r.left(), s.commonPeriod())
	for window := r.span(); r.now < lastMeeting; {
		ahead := lastMeeting - r.now
		// Twice the sweep's cost allows for the sweeps that would follow it.
		if work := s.crossingsCost(); work < 2*s.sweepCost(min(r.span(), ahead)) {
			if err := r.cross(s, ahead, work); err != nil {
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

// backToPlanes goes on with a swarm whose robots are few but close together.
func (r *run) backToPlanes(s *swarm) ([]robot, error) {
	robots := s.list(r.ctx, r.board)
	if err := r.spend(r.board.rebuildCost(len(robots))); err != nil {
		return nil, err
	}
	r.board = r.board.withRobots(robots)
	return r.withPlanes()
}
