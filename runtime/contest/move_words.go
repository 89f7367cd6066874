package contest

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// moveLetters holds the straight directions in their order, in both cases.
	moveLetters = "UDLRudlr"

	// maxCount is the largest count after a move. It takes the blank across the largest puzzle.
	maxCount = 99
)

// moveNames spells the straight directions out, in their order.
var moveNames = [...]string{"up", "down", "left", "right"}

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

// cutRun reads the straight move that s starts with, as a letter or a name in
// either case, and its count if it has one. It returns false if s starts with no move.
func cutRun(s string) (r run, rest string, ok bool) {
	if s == "" {
		return r, s, false
	}
	letter := strings.IndexByte(moveLetters, s[0])
	if letter < 0 {
		return r, s, false
	}
	r.dir, rest = world.Dir(letter%len(moveNames)), s[1:]
	if name := moveNames[r.dir]; len(s) >= len(name) && strings.EqualFold(s[:len(name)], name) {
		rest = s[len(name):]
	}
	r.times, rest = cutCount(rest)
	return r, rest, true
}

// cutCount reads the count from 1 to maxCount that s starts with. Without one, it returns 1 and all of s.
func cutCount(s string) (count int, rest string) {
	digits := 0
	for ; digits < len(s) && isDigit(s[digits]) && count <= maxCount; digits++ {
		count = 10*count + int(s[digits]-'0')
	}
	if count < 1 || count > maxCount {
		return 1, s
	}
	return count, s[digits:]
}

// parseMoves reads a line of moves up to a last direction, with spaces or commas
// between them. A word is one move, such as UL, left or R2, or else several
// straight ones, in which case runTogether is set. Stray is the rest of the word from
// the first character that is no move.
func parseMoves(line string, last world.Dir) (moves []world.Dir, runTogether bool, stray string) {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || text.IsSpace(r) }) {
		if r, ok := diagonalRun(word); ok && r.dir <= last {
			moves = r.appendTo(moves)
			continue
		}
		for word != "" {
			r, rest, ok := cutRun(word)
			if !ok {
				return nil, false, word
			}
			moves, word, runTogether = r.appendTo(moves), rest, runTogether || rest != ""
		}
	}
	return moves, runTogether, ""
}

// diagonalRun reads a whole word as a diagonal move, with its count if it has one.
func diagonalRun(word string) (run, bool) {
	diagonals := []world.Dir{world.UpLeft, world.UpRight, world.DownLeft, world.DownRight}
	letters := word[:min(2, len(word))]
	times, rest := cutCount(word[len(letters):])
	i := slices.IndexFunc(diagonals, func(d world.Dir) bool { return strings.EqualFold(letters, d.String()) })
	if i < 0 || rest != "" {
		return run{}, false
	}
	return run{diagonals[i], times}, true
}
