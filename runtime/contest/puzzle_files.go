package contest

// People keep sliding puzzles in many forms besides the contest's. A file is
// tried as a contest file, then as one board, and only then as a collection of
// boards, so that empty lines between the rows of one board do no harm.

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/puzzle"
)

const puzzleFileFormat = "a puzzle file has the rows of tiles, with 0 for the blank; the size may stand on a line above them"

// Puzzle reads the files of sliding puzzles: a contest file, a bare picture, the
// size and then the rows, a board a line (numbered or not), or several of these
// boards with empty lines between them. # starts a comment. A file has at least one case.
var Puzzle = Format[puzzle.Board]{Load: loadPuzzle, Cases: puzzleCases}

func loadPuzzle(file *diag.Source, _ func(*diag.Diagnostic)) (puzzle.Board, error) {
	s := newPuzzleScanner(file)
	if s.hasMoves() {
		c, err := puzzleReader(s).nextWhole()
		return c.Board, err
	}
	boards, err := s.boards()
	if err != nil {
		return puzzle.Board{}, err
	}
	return boards[0], nil
}

func puzzleCases(file *diag.Source, warn func(*diag.Diagnostic)) ([]Case[puzzle.Board], error) {
	s := newPuzzleScanner(file)
	if s.hasMoves() {
		return puzzleReader(s).collect(warn)
	}
	boards, err := s.boards()
	cases := make([]Case[puzzle.Board], len(boards))
	for i, board := range boards {
		cases[i].Board = board
	}
	return cases, err
}

var (
	comments = regexp.MustCompile(`#.*`)

	// decoration is what may stand round the tiles in a collection: a board's
	// number as in "7." or "7:" or "7)", and the brackets, quotes and semicolons of a list or a spreadsheet.
	decoration = regexp.MustCompile(`(?m)^[ \t]*\d+(?:[:)]|\.(?:[ \t]|$))|[][(){};"']`)
)

// blankOut turns every match into as many spaces, so that all else keeps its place.
func blankOut(source string, pattern *regexp.Regexp) string {
	return pattern.ReplaceAllStringFunc(source, func(match string) string { return strings.Repeat(" ", len(match)) })
}

func newPuzzleScanner(file *diag.Source) *scanner {
	s := newScanner(file, puzzleFormat)
	if strings.Contains(s.text, "#") {
		s.text = blankOut(s.text, comments)
	}
	return s
}

// hasMoves reports whether moves or an E follow the first tiles, as in a contest file.
func (s scanner) hasMoves() bool {
	_, err := s.tileLines()
	return err == nil && !s.atEnd() && !s.atOneOf(`])};"'`)
}

// boards returns the boards of a file without moves. There is at least one.
func (s scanner) boards() ([]puzzle.Board, error) {
	s.format = puzzleFileFormat
	if board, err := s.onlyBoard(); err == nil {
		return []puzzle.Board{board}, nil
	}
	s.text = blankOut(s.text, decoration)
	board, asOne := s.onlyBoard()
	if asOne == nil {
		return []puzzle.Board{board}, nil
	}
	var boards []puzzle.Board
	for _, paragraph := range s.paragraphs() {
		more, isCollection, err := s.within(paragraph).paragraphBoards()
		switch {
		case err != nil && len(boards) == 0 && !isCollection:
			return nil, asOne // nothing suggests that several boards were meant
		case err != nil:
			return nil, err
		}
		boards = append(boards, more...)
	}
	if boards == nil {
		return nil, asOne
	}
	return boards, nil
}

// within returns a scanner that sees only a stretch of the file.
func (s scanner) within(at extent) scanner {
	s.text, s.pos = s.text[:at.end], at.start
	return s
}

// allTileLines reads the rest of the text, which must hold nothing but tiles.
func (s scanner) allTileLines() ([]tileLine, error) {
	lines, err := s.tileLines()
	if err == nil && !s.atEnd() {
		return nil, s.expected("a tile's number")
	}
	return lines, err
}

// onlyBoard reads the rest of the text as one board.
func (s scanner) onlyBoard() (puzzle.Board, error) {
	lines, err := s.allTileLines()
	if err != nil {
		return puzzle.Board{}, err
	}
	if isPacked(lines) {
		return s.packedBoard(lines[0][0])
	}
	return s.board(lines)
}

// packedSide is the size of the boards that are written without spaces, since each tile has one digit.
const packedSide = 3

// isPacked reports whether some lines hold just one word such as 123406758.
func isPacked(lines []tileLine) bool {
	return len(lines) == 1 && len(lines[0]) == 1 && countPacked(lines[0]) == 1
}

// countPacked returns how many words are as long as a board without spaces.
func countPacked(words tileLine) (count int) {
	for _, word := range words {
		if word.end-word.start == packedSide*packedSide {
			count++
		}
	}
	return count
}

func (s scanner) packedBoard(word extent) (puzzle.Board, error) {
	var tiles tileLine
	for at := word.start; at < word.end; at++ {
		tiles = append(tiles, extent{at, at + 1})
	}
	// parseRows puts each tile on a line. A space or a slash in place of a line end keeps the offsets of an error.
	return parseRows(&s, tiles, func(lines string) (puzzle.Board, error) {
		picture := []byte(strings.ReplaceAll(lines, "\n", " "))
		picture[2*packedSide-1], picture[4*packedSide-1] = '/', '/'
		return puzzle.Parse(string(picture))
	})
}

// lines returns the extent of each line in the rest of the text.
func (s scanner) lines() (lines []extent) {
	for line := range strings.Lines(s.text[s.pos:]) {
		lines, s.pos = append(lines, extent{s.pos, s.pos + len(line)}), s.pos+len(line)
	}
	return lines
}

// isEmpty reports whether a line holds no more than spaces and commas.
func (s scanner) isEmpty(line extent) bool {
	return strings.TrimFunc(s.text[line.start:line.end], func(r rune) bool { return r == ',' || isBlank(r) }) == ""
}

// paragraphs returns the runs of lines that stand between empty ones.
func (s scanner) paragraphs() (paragraphs []extent) {
	for _, line := range s.lines() {
		switch last := len(paragraphs) - 1; {
		case s.isEmpty(line):
		case last >= 0 && paragraphs[last].end == line.start:
			paragraphs[last].end = line.end
		default:
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs
}

// paragraphBoards reads the rest of the text as one board, or else as a board a
// line. It also reports whether the text is plainly a board a line, even if one is faulty.
func (s scanner) paragraphBoards() (boards []puzzle.Board, isCollection bool, err error) {
	board, asOne := s.onlyBoard()
	if asOne == nil {
		return []puzzle.Board{board}, false, nil
	}
	var lines [][]tileLine // a line has several parts if slashes end its rows
	for _, at := range s.lines() {
		line, err := s.within(at).allTileLines()
		if err != nil {
			return nil, len(lines) > 0, err
		}
		if words := slices.Concat(line...); len(words) <= 3 && countPacked(words) > 1 { // one would be skipped as a count or a length
			return nil, true, s.fault(extentOf(line), "this line has several boards; put each on a line of its own")
		}
		lines = append(lines, line)
	}
	// The form that suits most lines is the file's, so that a fault is named in the line that has it.
	const fewestTelling = 9 // the row of a larger picture may pass for a 2 x 2 board by chance
	var firstFault error
	for _, form := range lineForms {
		read, fault := s.boardPerLine(lines, form)
		if fault == nil {
			return read, true, nil
		}
		if len(read) > len(boards) && read[0].Rows()*read[0].Cols() >= fewestTelling {
			boards, firstFault = read, fault
		}
	}
	if firstFault == nil {
		return nil, false, asOne
	}
	return nil, true, firstFault
}

// A lineForm says how many numbers stand before and after the tiles, where a file has a board a line.
type lineForm struct{ before, after int }

// lineForms are the forms in order of preference. The number before the tiles
// counts the boards, and the one after them is usually the shortest solution's length.
var lineForms = [...]lineForm{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// boardPerLine returns the boards of those lines that have a form, and the first fault among the others.
func (s scanner) boardPerLine(lines [][]tileLine, form lineForm) (boards []puzzle.Board, firstFault error) {
	for _, line := range lines {
		board, err := s.lineBoard(line, form)
		if err == nil {
			boards = append(boards, board)
		} else if firstFault == nil {
			firstFault = err
		}
	}
	return boards, firstFault
}

// lineBoard reads one line, whose rows are parted by slashes if at all, in a form.
func (s scanner) lineBoard(line []tileLine, form lineForm) (puzzle.Board, error) {
	const fewestFramed = 9 // between two more numbers, the tiles of a 2 x 2 board may as well be those of 2 x 3
	tooFew := func() error { return s.fault(extentOf(line), "this line has too few numbers for a board") }
	first, last := 0, len(line)-1
	if len(line[first]) <= form.before+form.after || len(line[last]) <= form.after {
		return puzzle.Board{}, tooFew()
	}
	rows := slices.Clone(line)
	rows[first] = rows[first][form.before:]
	rows[last] = rows[last][:len(rows[last])-form.after]
	switch {
	case isPacked(rows):
		return s.packedBoard(rows[0][0])
	case form == lineForm{1, 1} && len(slices.Concat(rows...)) < fewestFramed:
		return puzzle.Board{}, tooFew()
	case len(rows) == 1:
		return s.square(rows)
	}
	return s.tileBoard(rows)
}
