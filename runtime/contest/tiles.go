package contest

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/puzzle"
)

const (
	blankLetters = "_.xX"

	// maxNumbers is the largest puzzle's tiles and its size.
	maxNumbers = puzzle.MaxSide*puzzle.MaxSide + 2
)

// A tileLine is the numbers that stand on one line.
type tileLine []extent

func (l tileLine) extent() extent { return extent{l[0].start, l[len(l)-1].end} }

// tileLines reads numbers and blanks up to whatever else comes. There is at least one.
func (s *scanner) tileLines() ([]tileLine, error) {
	var lines []tileLine
	for count := 0; ; count++ {
		gap := s.skip(func(r rune) bool { return r == ',' || r == '/' || isBlank(r) })
		start := s.pos
		if !s.atDigit() && !s.atOneOf(blankLetters) {
			break
		}
		if count == maxNumbers {
			return nil, s.fault(s.here(), "the tiles are past a puzzle's limit of %d x %[1]d", puzzle.MaxSide)
		}
		for s.atDigit() || s.atOneOf(blankLetters) {
			s.pos++
		}
		if count == 0 || strings.ContainsAny(gap, "\n/") {
			lines = append(lines, nil)
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], extent{start, s.pos})
	}
	if len(lines) == 0 || !s.atEnd() && !s.atOneOf(moveLetters+endLetters) && squareSide(lines) == 0 {
		return nil, s.expected("a tile's number")
	}
	return lines, nil
}

// squareSide returns the side of the square that the tiles would fill, or 0.
func squareSide(lines []tileLine) int {
	count := len(slices.Concat(lines...))
	if side := int(math.Sqrt(float64(count))); side > 1 && side*side == count {
		return side
	}
	return 0
}

// lacksRows reports whether the line ends say nothing of the rows: all the
// numbers share one line, or each has its own.
func lacksRows(lines []tileLine) bool {
	return len(lines) == 1 || len(slices.Concat(lines...)) == len(lines)
}

// square returns the square board of these tiles.
func (s *scanner) square(lines []tileLine) (puzzle.Board, error) {
	tiles, side := slices.Concat(lines...), squareSide(lines)
	if lacksRows(lines) {
		if side == 0 {
			return puzzle.Board{}, s.diagnostic(lines[0].extent(), msg.Plural(len(tiles), "a square puzzle has 4, 9, 16 or so on tiles, but here there is %d number",
				"a square puzzle has 4, 9, 16 or so on tiles, but here there are %d numbers", len(tiles)), msg.New(s.format))
		}
		return s.tileBoard(slices.Collect(slices.Chunk(tiles, side)))
	}
	// The middle line is least likely to be a title or a size.
	cols := len(lines[len(lines)/2])
	if side == len(lines) || len(lines[0]) == len(lines) {
		cols = len(lines)
	}
	for i, line := range lines {
		if len(line) != cols {
			return puzzle.Board{}, s.fault(line.extent(), "row %d has %s, but a row of this puzzle has %d", i+1, countOfNumbers(len(line)), cols)
		}
	}
	if len(lines) != cols {
		return puzzle.Board{}, s.fault(lines[min(cols, len(lines)-1)].extent(), "the puzzle must be square, but it has %s of %s",
			msg.Plural(len(lines), "%d row", "%d rows", len(lines)), countOfNumbers(cols))
	}
	return s.tileBoard(lines)
}

func (s *scanner) tileBoard(rows []tileLine) (puzzle.Board, error) {
	extents := make([]extent, len(rows))
	for i, row := range rows {
		extents[i] = row.extent()
	}
	return parseRows(s, extents, puzzle.Parse)
}

// board returns the one board that some lines of numbers hold: a bare picture,
// the size and then the tiles, or the tiles of a square without any rows.
func (s *scanner) board(lines []tileLine) (puzzle.Board, error) {
	if size, rows := s.splitSize(lines); size != nil {
		return s.sizedBoard(size, rows)
	}
	if lacksRows(lines) && squareSide(lines) > 0 {
		return s.square(lines)
	}
	return parsePicture(s, extentOf(lines), puzzle.Parse)
}

func extentOf(lines []tileLine) extent {
	return extent{lines[0].extent().start, lines[len(lines)-1].extent().end}
}

// splitSize parts a stated size, of one number or two, from the rows. It
// returns nil for a bare picture. No file is right both ways, since a size
// repeats a tile.
func (s *scanner) splitSize(lines []tileLine) (size tileLine, rows []tileLine) {
	first := lines[0]
	if lacksRows(lines) {
		all := slices.Concat(lines...)
		for n := 1; n <= 2 && n < len(all); n++ {
			if height, width := s.value(all[0]), s.value(all[n-1]); height > 1 && width > 1 && height*width == len(all)-n {
				return all[:n], slices.Collect(slices.Chunk(all[n:], width))
			}
		}
		return nil, nil
	}
	if len(first) == 2 {
		// Two numbers are a picture's first row unless the rest bears them out as a size.
		_, err := parsePicture(s, extentOf(lines), puzzle.Parse)
		rowsAgree, colsAgree := s.value(first[0]) == len(lines)-1, s.value(first[1]) == len(lines[1])
		if err == nil || !rowsAgree && !colsAgree || len(lines[1]) == 2 && rowsAgree != colsAgree {
			return nil, nil
		}
	}
	if len(first) > 2 {
		return nil, nil
	}
	return first, lines[1:]
}

// value returns the number at an extent, or 0 if it is none that a size could be.
func (s *scanner) value(at extent) int {
	n, err := strconv.ParseInt(s.text[at.start:at.end], 10, 16)
	if err != nil {
		return 0
	}
	return int(n)
}

func (s *scanner) sizedBoard(size tileLine, lines []tileLine) (puzzle.Board, error) {
	at, rows, cols := size.extent(), s.value(size[0]), s.value(size[len(size)-1])
	if min(rows, cols) < 2 || max(rows, cols) > puzzle.MaxSide {
		return puzzle.Board{}, s.fault(at, "a puzzle's size must be from 2 to %d", puzzle.MaxSide)
	}
	if len(lines) == 1 && len(lines[0]) == rows*cols {
		lines = slices.Collect(slices.Chunk(lines[0], cols))
	}
	for i, line := range lines {
		if len(line) != cols {
			return puzzle.Board{}, s.raggedRow(line.extent(), i+1, countOfNumbers(len(line)), at, cols)
		}
	}
	if len(lines) != rows {
		last := min(len(lines), rows+1)
		return puzzle.Board{}, s.wrongRowCount(lines[last-1].extent(), last, at, rows)
	}
	return s.tileBoard(lines)
}
