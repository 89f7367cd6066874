package contest

// A file of sliding puzzles that has no moves is in one of three forms:
//
//   - one board: its rows, perhaps below its size, or the tiles of a square without any rows;
//   - several such boards, with empty lines between them;
//   - a board a line, each after a number or none, and before a number or none.
//
// The whole file is read in each form. It is refused if none fits, or if two give different boards.

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/puzzle"
)

const puzzleFileFormat = "a puzzle file has the rows of tiles, with 0 for the blank; the size may stand on a line above them"

// Puzzle reads the files of sliding puzzles: a contest file, or one of the forms above. A file has at least one case.
var Puzzle = Format[puzzle.Board]{Load: loadPuzzle, Cases: puzzleCases}

func loadPuzzle(file *diag.Source) (puzzle.Board, error) {
	s, err := newPuzzleScanner(file)
	if err != nil {
		return puzzle.Board{}, err
	}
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

func puzzleCases(file *diag.Source) ([]Case[puzzle.Board], error) {
	s, err := newPuzzleScanner(file)
	if err != nil {
		return nil, err
	}
	if s.hasMoves() {
		return puzzleReader(s).collect()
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

	// falseComment is what starts with # and is more likely part of a board's line: a spreadsheet's
	// error, as in #N/A or #REF!, or any word that only numbers follow, as in #12 or ####.
	falseComment = regexp.MustCompile(`^#(N/\pL\b|[\p{Lu}¡¿][\p{Lu}\d_/]+[!?]|[^\s,;]+([\s,;"]+\d+){2,}[\s,;"]*$|\pL+[,;\t]"?\d)`)

	// labels are the boards' numbers that are marked as such: "7.", "7:" or "7)".
	labels = regexp.MustCompile(`(?m)^[ \t]*\d+(?:[:)]|\.(?:[ \t]|$))`)

	// punctuation is that of a list or a spreadsheet. Like a comma, it only parts numbers.
	punctuation = regexp.MustCompile(`[][(){};"']`)
)

// blankOut turns every match into as many spaces, so that all else keeps its place.
func blankOut(source string, pattern *regexp.Regexp) string {
	return pattern.ReplaceAllStringFunc(source, func(match string) string { return strings.Repeat(" ", len(match)) })
}

// newPuzzleScanner returns a scanner that does not see the file's comments.
func newPuzzleScanner(file *diag.Source) (*scanner, error) {
	s := newScanner(file, puzzleFormat)
	for _, at := range comments.FindAllStringIndex(s.text, -1) {
		if comment := s.text[at[0]:at[1]]; falseComment.MatchString(comment) {
			word, _, _ := strings.Cut(strings.NewReplacer(",", " ", ";", " ", "\t", " ").Replace(comment), " ")
			return nil, diag.New(s.span(extent{at[0], at[0] + len(word)}), "%q is not a tile's number", word).
				WithHint("if this is a spreadsheet's cell, mend it there; if it is a comment, put a space after the #")
		}
	}
	s.text = blankOut(s.text, comments)
	return s, nil
}

// hasMoves reports whether moves or an E follow the first tiles, as in a contest file.
func (s scanner) hasMoves() bool {
	_, err := s.tileLines()
	return err == nil && !s.atEnd() && !s.atOneOf(`])};"'`)
}

// A reading is a file taken in one form.
type reading struct {
	boards []puzzle.Board // those that fit the form
	fault  error          // of the first that does not
}

// boards returns the boards of a file without moves. There is at least one.
func (s scanner) boards() ([]puzzle.Board, error) {
	var fitting, closest *reading
	for _, r := range s.readings() {
		switch {
		case r.fault != nil:
			// The form that suits most of the file is the one that was meant, so a fault is named in the line that has it.
			if closest == nil || len(r.boards) > len(closest.boards) {
				closest = &r
			}
		case fitting == nil:
			fitting = &r
		case !slices.EqualFunc(fitting.boards, r.boards, puzzle.Board.Equal):
			s.more()
			return nil, diag.New(s.span(s.here()), "it is not clear whether the first number of a line is a tile, or the last one").
				WithHint(`mark a board's number with a dot, as in "12. 1 2 3 0", or leave it out`)
		}
	}
	if fitting == nil {
		return nil, closest.fault
	}
	return fitting.boards, nil
}

// readings takes the file in each form.
func (s scanner) readings() []reading {
	s.format = puzzleFileFormat
	labelled := labels.MatchString(s.text)
	s.text = blankOut(blankOut(s.text, labels), punctuation)
	lines, paragraphs := s.lines()
	all := []reading{s.readEach([]extent{{0, len(s.text)}}, scanner.onlyBoard)}
	if len(paragraphs) > 1 && len(paragraphs) < len(lines) {
		all = append(all, s.readEach(paragraphs, scanner.onlyBoard))
	}
	for _, form := range lineForms {
		if len(lines) == 0 || form.before > 0 && labelled {
			continue
		}
		r := s.readEach(lines, func(line scanner) (puzzle.Board, error) { return line.lineBoard(form) })
		// The row of a larger picture may pass for a 2 x 2 board by chance.
		if r.fault != nil && len(r.boards) > 0 && r.boards[0].Rows()*r.boards[0].Cols() == 4 {
			r.boards = nil
		}
		all = append(all, r)
	}
	return all
}

// readEach reads a board from each of some stretches of the file, by a scanner that sees only that.
func (s scanner) readEach(stretches []extent, read func(scanner) (puzzle.Board, error)) (r reading) {
	for _, at := range stretches {
		part := s
		part.text, part.pos = s.text[:at.end], at.start
		if board, err := read(part); err == nil {
			r.boards = append(r.boards, board)
		} else if r.fault == nil {
			r.fault = err
		}
	}
	return r
}

// lines returns the lines that hold more than spaces and commas, and the runs of them that stand between other lines.
func (s scanner) lines() (lines, paragraphs []extent) {
	for text := range strings.Lines(s.text) {
		line := extent{s.pos, s.pos + len(text)}
		if s.pos = line.end; strings.TrimFunc(text, func(r rune) bool { return r == ',' || isBlank(r) }) == "" {
			continue
		}
		if lines = append(lines, line); len(paragraphs) > 0 && paragraphs[len(paragraphs)-1].end == line.start {
			paragraphs[len(paragraphs)-1].end = line.end
		} else {
			paragraphs = append(paragraphs, line)
		}
	}
	return lines, paragraphs
}

// allTileLines reads the rest of the text, which must hold nothing but tiles.
func (s scanner) allTileLines() ([]tileLine, error) {
	lines, err := s.tileLines()
	if err == nil && !s.atEnd() {
		return nil, s.expected("a tile's number")
	}
	for _, line := range lines {
		if first := slices.IndexFunc(line, isPackedWord); first >= 0 && slices.ContainsFunc(line[first+1:], isPackedWord) {
			return nil, s.fault(line.extent(), "this line has several boards; put each on a line of its own")
		}
	}
	return lines, err
}

// onlyBoard reads the rest of the text as one board.
func (s scanner) onlyBoard() (puzzle.Board, error) {
	lines, err := s.allTileLines()
	switch {
	case err != nil:
		return puzzle.Board{}, err
	case isPacked(lines):
		return s.packedBoard(lines[0][0])
	}
	return s.board(lines)
}

// packedSide is the size of the boards that are written without spaces, since each tile has one digit.
const packedSide = 3

// isPacked reports whether some lines hold just one word such as 123406758.
func isPacked(lines []tileLine) bool {
	return len(lines) == 1 && len(lines[0]) == 1 && isPackedWord(lines[0][0])
}

func isPackedWord(word extent) bool { return word.end-word.start == packedSide*packedSide }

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

// A lineForm says how many numbers stand before and after the tiles, where a file has a board a line. The
// one before the tiles counts the boards, and the one after them is usually the shortest solution's length.
type lineForm struct{ before, after int }

var lineForms = [...]lineForm{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// lineBoard reads one line, whose rows are parted by slashes if at all, in a form.
func (s scanner) lineBoard(form lineForm) (puzzle.Board, error) {
	rows, err := s.allTileLines()
	if err != nil {
		return puzzle.Board{}, err
	}
	const fewestFramed = 9 // between two more numbers, the tiles of a 2 x 2 board may as well be those of 2 x 3
	words, last := slices.Concat(rows...), len(rows)-1
	tiles := len(words) - form.before - form.after
	if len(rows[0]) <= form.before+form.after || len(rows[last]) <= form.after || form == (lineForm{1, 1}) && tiles > 1 && tiles < fewestFramed {
		return puzzle.Board{}, s.fault(extentOf(rows), "this line has too few numbers for a board")
	}
	for _, word := range slices.Concat(words[:form.before], words[form.before+tiles:]) {
		if strings.ContainsAny(s.text[word.start:word.end], blankLetters) || word.end-word.start >= packedSide*packedSide {
			return puzzle.Board{}, s.fault(word, "only a board's number and its length may stand beside its tiles")
		}
	}
	rows[0] = rows[0][form.before:]
	rows[last] = rows[last][:len(rows[last])-form.after]
	switch {
	case isPacked(rows):
		return s.packedBoard(rows[0][0])
	case len(rows) == 1:
		return s.square(rows)
	}
	return s.tileBoard(rows)
}
