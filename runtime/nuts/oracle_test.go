package nuts_test

import (
	"bytes"
	"math"
	"slices"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

// drawBoard draws a board with Larry, who may be away from home, and up to so many nuts.
func drawBoard(t *rapid.T, maxSide, maxNuts int) nuts.Board {
	rows, cols := rapid.IntRange(1, maxSide).Draw(t, "rows"), rapid.IntRange(2, maxSide).Draw(t, "cols")
	letters := "L" + rapid.SampledFrom([]string{"", "H"}).Draw(t, "home")
	cells := slices.Concat([]byte(letters),
		bytes.Repeat([]byte("#"), maxNuts-rapid.IntRange(0, maxNuts).Draw(t, "fewer nuts")),
		bytes.Repeat([]byte("X"), rows*cols*rapid.SampledFrom([]int{0, 2, 4, 5}).Draw(t, "walls")/10),
		bytes.Repeat([]byte("."), rows*cols))[:rows*cols]
	newRandom(rapid.Uint64().Draw(t, "seed")).Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return parse(t, pictureOf(cells, cols))
}

// plainDistances is breadth-first search, with nothing clever.
func plainDistances(b nuts.Board, from world.Cell) map[world.Cell]int {
	distances := map[world.Cell]int{from: 0}
	for queue := []world.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for dir := range world.DownRight + 1 {
			next := queue[0].Next(dir)
			if _, seen := distances[next]; !seen && next.In(b.Rows(), b.Cols()) && b.At(next) != 'X' {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

// plainShortest is the subset DP. It returns false if the board has no solution.
func plainShortest(b nuts.Board) (int, bool) {
	larry, _ := b.Larry()
	home, _ := b.Home()
	sites := append(b.Nuts(), larry, home)
	n := b.Count()
	distance := make([][]int, len(sites))
	for i, from := range sites {
		distances := plainDistances(b, from)
		for _, to := range sites {
			moves, reachable := distances[to]
			if !reachable {
				return 0, false
			}
			distance[i] = append(distance[i], moves)
		}
	}
	// rest[left][at] is the fewest moves from a site over the nuts left to home.
	rest := make([][]int, 1<<n)
	rest[0] = distance[n+1]
	for left := 1; left < 1<<n; left++ {
		rest[left] = slices.Repeat([]int{math.MaxInt}, n+1)
		for at := range n + 1 {
			for next := range n {
				if left>>next&1 == 1 {
					rest[left][at] = min(rest[left][at], distance[at][next]+rest[left^1<<next][next])
				}
			}
		}
	}
	return rest[1<<n-1][n], true
}
