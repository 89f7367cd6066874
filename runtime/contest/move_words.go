package contest

import (
	"strings"

	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	moveLetters = "UDLRudlr"

	// maxCount is the largest count after a move. It takes the blank across the largest puzzle.
	maxCount = 99
)

// A run is one move, made so many times: L is made once, and L2 or left2 twice.
type run struct {
	dir   world.Dir
	times int
}

func (r run) appendTo(moves []world.Dir) []world.Dir {
	for range r.times {
		moves = append(moves, r.dir)
	}
	return moves
}

// readWord yields the moves of a word up to a last direction, each with its place in the word. It stops at what
// is no move, or no count from 1 to maxCount, and returns where that is. A diagonal move is a word of its own.
func readWord(word string, last world.Dir, yield func(run, extent) bool) (end int) {
	cut := moveword.ByName
	if last > world.Right {
		if _, isOne := moveword.Direction(strings.TrimRight(word, "0123456789")); isOne {
			cut = moveword.Whole
		}
	}
	for written := range moveword.Runs(word, func(string) moveword.Cut { return cut }) {
		dir, isMove := moveword.Direction(written.Move)
		if !isMove {
			break
		}
		r, times := run{dir, 1}, written.Times()
		isCounted := 1 <= times && times <= maxCount
		if end += len(written.Move); isCounted {
			r.times, end = int(times), end+len(written.Count)
		}
		if !yield(r, extent{written.Start, end}) || !isCounted {
			break
		}
	}
	return end
}

// parseMoves reads a line of moves up to a last direction. If a word has several moves,
// runTogether is set. Stray is the rest of the word from the first character that is no move.
func parseMoves(line string, last world.Dir) (moves []world.Dir, runTogether bool, stray string) {
	for word := range strings.FieldsFuncSeq(line, moveword.Separates) {
		end := readWord(word, last, func(r run, at extent) bool {
			moves, runTogether = r.appendTo(moves), runTogether || at.start > 0
			return true
		})
		if end < len(word) {
			return nil, false, word[end:]
		}
	}
	return moves, runTogether, ""
}
