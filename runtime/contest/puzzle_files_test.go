package contest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/puzzle"
)

// writePuzzles writes random boards in one of the manual's forms, and returns their tiles.
// Only if a bare number stands beside each board can the file be ambiguous.
func writePuzzles(r *rand.Rand) (file string, boards [][]int, bare bool) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	form, side := pick("rows", "sized rows", "line", "slashes", "word"), 3+r.IntN(2)
	if form == "word" {
		side = 3
	}
	blank, between, end := pick("0", "_", "x"), pick(" ", ",", ", ", "\t", ";"), pick("\n", "\r\n", " # a note\n")
	label, length, brackets := pick("", "%d ", "%d. ", "%d: ", "%d) "), pick("", " %d"), pick("%s", "[%s]", `"%s"`, "(%s),")
	for number := range 1 + r.IntN(4) {
		tiles := r.Perm(side * side)
		boards = append(boards, tiles)
		var words, rows []string
		for _, tile := range tiles {
			words = append(words, map[bool]string{true: blank, false: strconv.Itoa(tile)}[tile == 0])
		}
		for row := range slices.Chunk(words, side) {
			rows = append(rows, strings.Join(row, between))
		}
		line := strings.Join(rows, between)
		switch form {
		case "sized rows":
			file += strconv.Itoa(side) + end
			fallthrough
		case "rows":
			file += strings.Join(rows, end) + end + pick("\n", " \n\n", "# next\n")
			continue
		case "slashes":
			line = strings.Join(rows, " / ")
		case "word":
			line = strings.Join(words, "")
		}
		if label != "" {
			file += fmt.Sprintf(label, number+1)
		}
		if file += fmt.Sprintf(brackets, line); length != "" {
			file += fmt.Sprintf(length, 1+r.IntN(12))
		}
		file += end + pick("", "", "\n")
		bare = label == "%d " || label == "" && length != ""
	}
	return file, boards, bare
}

func readsBack(t *testing.T, seed uint64) {
	file, want, bare := writePuzzles(rand.New(rand.NewPCG(seed, 0)))
	cases, err := Puzzle.Cases(diag.NewSource("in", []byte(file)))
	if err != nil && bare && strings.Contains(err.Error(), "not clear") {
		return
	}
	if err != nil || !slices.EqualFunc(cases, want, func(c Case[puzzle.Board], tiles []int) bool { return slices.Equal(c.Board.Tiles(), tiles) }) {
		t.Fatalf("%q holds %v, but was read as %v, %v", file, want, cases, err)
	}
}

func TestEachFormOfPuzzleFileReadsBack(t *testing.T) {
	for seed := range uint64(5000) {
		readsBack(t, seed)
	}
}

func FuzzPuzzleForms(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(readsBack)
}
