package contest

// This file models the mistakes that contestants usually make, so that a set of
// tests can be chosen to expose them (mutation testing). A case too large to try
// them on is not searched further: such a one exposes them anyway.

import (
	"bytes"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/world"
)

// A robotsMistake is a way to misread the rules of the robots.
type robotsMistake int

const (
	noMistake            robotsMistake = iota
	onlyPairsVanish                    // of three robots that meet, one survives
	turningTakesAStep                  // a robot that turns round does not move in that step
	turningIsForgotten                 // a robot that bounces keeps facing the border
	swappingCollides                   // robots that swap cells vanish
	oneSurvives                        // of robots that meet, the first stays
	movesOneAfterAnother               // a robot runs into one that has yet to move
	oneStepShort
	robotsMistakes // how many there are, noMistake included
)

// exposed counts the mistakes that lead to another final board.
func (s robotsCase) exposed() (count int, tryMore bool) {
	const maxCellSteps = 50_000
	if s.steps > maxCellSteps/int64(s.rows*s.cols) {
		// Few robots outlive a long run, and an empty board proves little.
		survivors, err := s.finalBoard(s.steps)
		return survivors.Count(), err == nil && survivors.Count() == 0 && len(s.pieces) < maxCellSteps
	}
	right := s.simulate(noMistake)
	for mistake := noMistake + 1; mistake < robotsMistakes; mistake++ {
		if !bytes.Equal(s.simulate(mistake), right) {
			count++
		}
	}
	return count, count < int(robotsMistakes)-1
}

// simulate returns the final cells as a program with one mistake computes them.
func (s robotsCase) simulate(mistake robotsMistake) []byte {
	const robots, crash = "UDLR", '*'
	cells, steps := s.cells(), s.steps
	if mistake == oneStepShort {
		steps--
	}
	isOpen := func(c world.Cell) bool { return c.In(s.rows, s.cols) && cells[s.index(c)] != 'X' }
	target := func(from int) (to int, facing byte) {
		at, dir := s.cell(from), world.Dir(strings.IndexByte(robots, cells[from]))
		switch back := dir.Opposite(); {
		case isOpen(at.Next(dir)):
			return s.index(at.Next(dir)), robots[dir]
		case !isOpen(at.Next(back)):
			return from, robots[dir]
		case mistake == turningTakesAStep:
			return from, robots[back]
		case mistake == turningIsForgotten:
			return s.index(at.Next(back)), robots[dir]
		default:
			return s.index(at.Next(back)), robots[back]
		}
	}
	isRobot := func(i int) bool { return cells[i] != '.' && cells[i] != 'X' }
	for range steps {
		next := slices.Clone(cells)
		for i := range next {
			if isRobot(i) {
				next[i] = '.'
			}
		}
		for from := range cells {
			if !isRobot(from) {
				continue
			}
			to, facing := target(from)
			if to != from && isRobot(to) {
				if theirs, _ := target(to); mistake == swappingCollides && theirs == from {
					continue
				}
				if mistake == movesOneAfterAnother && to > from {
					cells[to] = '.'
					continue
				}
			}
			switch {
			case next[to] == '.':
				next[to] = facing
			case mistake == onlyPairsVanish:
				next[to] = '.'
			case mistake != oneSurvives:
				next[to] = crash
			}
		}
		cells = bytes.ReplaceAll(next, []byte{crash}, []byte{'.'})
	}
	return cells
}

// exposed weighs three mistakes: always going to the nearest nut, however the
// ties are broken; improving that tour by 2-opt and no more; and walking through walls.
func (s nutsCase) exposed() (count int, tryMore bool) {
	const minNuts, maxCells = 3, 10_000 // any order of fewer nuts is as good as another
	sites := s.sites()
	if len(sites) <= minNuts || len(sites) > 1+nutsMaxCount || s.rows*s.cols > maxCells {
		return 0, false
	}
	distances := make(distanceMatrix, len(sites))
	for i, from := range sites {
		all := s.distancesFrom(from)
		for _, to := range sites {
			distances[i] = append(distances[i], all[s.index(to)])
		}
	}
	best, err := s.shortest(context.Background())
	wallsMatter := false
	if s.count("X") > 0 {
		open := nutsCase{layout{s.rows, s.cols, slices.DeleteFunc(slices.Clone(s.pieces), func(p piece) bool { return p.letter == 'X' })}}
		through, _ := open.shortest(context.Background()) // it cannot fail where the walled field does not
		wallsMatter = len(through) < len(best)
	}
	// A greedy tour is by far the commonest mistake, so it outweighs the other two.
	greedyFails, twoOptFails := distances.bestGreedy(0, 1, map[[2]int]int{}) > len(best), distances.twoOpt() > len(best)
	for weight, fails := range []bool{twoOptFails, wallsMatter, greedyFails} {
		if fails {
			count += 1 << weight
		}
	}
	return count, err == nil && (!greedyFails || !twoOptFails || !wallsMatter && s.count("X") > 0)
}

// A distanceMatrix has the distance between each two sites. Site 0 is Larry's home.
type distanceMatrix [][]int

// nearest returns those of the sites outside a set that are nearest to a site.
func (m distanceMatrix) nearest(at, visited int) (sites []int) {
	for to, distance := range m[at] {
		switch {
		case visited>>to&1 != 0:
		case sites == nil || distance < m[at][sites[0]]:
			sites = append(sites[:0], to)
		case distance == m[at][sites[0]]:
			sites = append(sites, to)
		}
	}
	return sites
}

// bestGreedy returns the shortest way home over the unvisited sites that always goes to a nearest one.
func (m distanceMatrix) bestGreedy(at, visited int, known map[[2]int]int) int {
	if visited == 1<<len(m)-1 {
		return m[at][0]
	}
	best, ok := known[[2]int{at, visited}]
	if !ok {
		best = math.MaxInt
		for _, to := range m.nearest(at, visited) {
			best = min(best, m[at][to]+m.bestGreedy(to, visited|1<<to, known))
		}
		known[[2]int{at, visited}] = best
	}
	return best
}

// twoOpt returns the length of a greedy tour once reversing no part of it makes it shorter.
func (m distanceMatrix) twoOpt() (length int) {
	tour := []int{0}
	for visited := 1; len(tour) < len(m); {
		to := m.nearest(tour[len(tour)-1], visited)[0]
		tour, visited = append(tour, to), visited|1<<to
	}
	tour = append(tour, 0)
	for improved := true; improved; {
		improved = false
		for i := 1; i < len(m); i++ {
			for j := i + 1; j < len(m); j++ {
				if m[tour[i-1]][tour[j]]+m[tour[i]][tour[j+1]] < m[tour[i-1]][tour[i]]+m[tour[j]][tour[j+1]] {
					slices.Reverse(tour[i : j+1])
					improved = true
				}
			}
		}
	}
	for i := range m {
		length += m[tour[i]][tour[i+1]]
	}
	return length
}

// exposed counts the directions that the moves use, since a program may get any
// one of them wrong, and whether the board ends other than it began.
func (s slidingCase) exposed() (count int, tryMore bool) {
	for dir := range world.Right + 1 {
		if slices.Contains(s.moves, dir) {
			count++
		}
	}
	if after, err := s.board.Apply(s.moves); err == nil && !after.Equal(s.board) {
		count++
	}
	return count, count <= min(len(s.moves), 4)
}
