package pdb

import (
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

func always() bool { return true }

func (c *cache) getAlways(g goal) *table { return c.get(g, always) }

// explore visits every position that reaches a goal, with its distance. Tiles
// outside counted all look alike, and move for free.
func explore(goal position.Position, counted cellSet, visit func(p position.Position, distance int)) {
	key := func(p position.Position) (k uint64) {
		for cell, home := range p.Homes {
			if counted&(1<<home) != 0 || cell == p.Blank {
				k |= uint64(home+1) << (4 * cell)
			}
		}
		return k
	}
	exits, done := goal.LegalMoves(), map[uint64]bool{}
	for distance, layer := 0, []position.Position{goal}; len(layer) > 0; distance++ {
		var farther []position.Position
		for i := 0; i < len(layer); i++ {
			p := layer[i]
			if done[key(p)] {
				continue
			}
			done[key(p)] = true
			visit(p, distance)
			for d := world.Up; d <= world.Right; d++ {
				if exits[p.Blank]&(1<<d) == 0 {
					continue
				}
				next := p.Clone()
				if next.Move(d); counted&(1<<next.Homes[p.Blank]) != 0 {
					farther = append(farther, next)
				} else {
					layer = append(layer, next)
				}
			}
		}
		layer = farther
	}
}

func TestEveryEntryIsItsPatternsDistance(t *testing.T) {
	for _, c := range []struct {
		rows, cols, blank int
		homes             cellSet
	}{
		{3, 2, 5, 0b000111},
		{3, 3, 4, 0b001_101_111},
		{5, 2, 3, 0b11_10_00_01_01},
		{4, 3, 11, 0b000_010_001_101},
	} {
		goal := puzzletest.Solved(c.rows, c.cols, c.blank)
		pt := pattern{homes: c.homes}
		pt.chooseSymmetry(goal)
		table := new(cache).getAlways(pt.goal)
		entries := map[[2]uint16]bool{}
		explore(goal, c.homes, func(p position.Position, want int) {
			e, got := pt.locate(table, p)
			if got != want {
				t.Fatalf("%v with the pattern %b: distance %d, want %d", p, c.homes, got, want)
			}
			entries[[2]uint16{table.number(e.tiles(), pt.symmetry.Cell(p, p.Blank)), uint16(e.order())}] = true
		})
		if want := len(table.placements) * factorial(c.homes.size()); len(entries) != want {
			t.Errorf("%+v: met %d entries of %d", c, len(entries), want)
		}
	}
}

func TestSumsAreAdmissibleOnEveryBoard(t *testing.T) {
	var tables cache
	for _, c := range []struct {
		rows, cols, blank int
		plan              plan
	}{
		{3, 3, 8, plan{"aaa aaa ab.", "aab aab bb."}},
		{4, 2, 5, plan{"aa ab bb c.", "ab ab ab a."}},
	} {
		if c.rows*c.cols > 8 && puzzletest.RaceEnabled() {
			continue
		}
		goal := puzzletest.Solved(c.rows, c.cols, c.blank)
		partitions := c.plan.partitions(goal)
		explore(goal, shape{c.rows, c.cols}.masks().all, func(p position.Position, distance int) {
			for _, part := range partitions {
				sum := 0
				for _, pt := range part {
					if pt.homes != 0 {
						_, part := pt.locate(tables.getAlways(pt.goal), p)
						sum += part
					}
				}
				if sum > distance || sum < p.Manhattan() || (distance-sum)%2 != 0 {
					t.Fatalf("%v: the tables say %d, and the distance is %d", p, sum, distance)
				}
			}
		})
	}
}

var shapes = []shape{{5, 2}, {6, 2}, {7, 2}, {8, 2}, {4, 3}, {5, 3}, {4, 4}}

func TestPlansShareOutEveryTile(t *testing.T) {
	for _, s := range shapes {
		usual, large := s.plans()
		for _, pl := range []plan{usual, large} {
			for blank := 0; blank < s.rows*s.cols && pl != (plan{}); blank++ {
				for which, part := range pl.partitions(puzzletest.Solved(s.rows, s.cols, blank)) {
					covered, count := cellSet(1)<<blank, 1
					for _, pt := range part {
						covered, count = covered|pt.homes, count+pt.homes.size()
						if pt.homes.size() > maxTiles {
							t.Errorf("%q has too large a pattern", pl[which])
						}
					}
					if covered != s.masks().all || count != s.rows*s.cols || len(strings.Fields(pl[which])) != s.rows {
						t.Errorf("%q with the blank on %d does not split %v", pl[which], blank, s)
					}
				}
			}
		}
	}
}

func TestStoppedBuildLeavesTheCacheSound(t *testing.T) {
	p := puzzletest.Walk(rand.New(rand.NewPCG(1, 0)), 4, 3, 100)
	usual, _ := shape{4, 3}.plans()
	want := newHeuristic(p, usual, new(cache).getAlways)

	var c cache
	var calls atomic.Int64
	for _, allowed := range []int64{0, 1, 10} {
		calls.Store(0)
		if newHeuristic(p, usual, func(g goal) *table { return c.get(g, func() bool { return calls.Add(1) <= allowed }) }) != nil {
			t.Fatalf("the build went on after %d calls", allowed)
		}
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got := newHeuristic(p, usual, c.getAlways); got.root != want.root || got.estimates != want.estimates {
				t.Errorf("estimates %v, want %v", got.estimates, want.estimates)
			}
		})
	}
	group.Wait()
}

func TestWaitForAnothersBuildCanBeStopped(t *testing.T) {
	var c cache
	c.building.Lock()
	defer c.building.Unlock()
	if c.get(goal{shape{5, 2}, shape{5, 2}.masks().placement(0b111, 9)}, func() bool { return false }) != nil {
		t.Error("got a table that nobody built")
	}
}

func TestCacheDropsItsOldestTables(t *testing.T) {
	var c cache
	bits := make([]uint64, cacheLimit/8/3)
	for goal := range uint16(5) {
		c.keep(&table{goal: goal, bits: bits})
	}
	if len(c.tables) != 3 || c.tables[0].goal != 2 {
		t.Errorf("kept %d tables, from number %d", len(c.tables), c.tables[0].goal)
	}
}
