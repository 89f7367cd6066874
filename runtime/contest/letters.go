package contest

import (
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/world"
)

// ellipsis is what a word processor makes of three empty cells.
const ellipsis = "…"

// A letterReader reads the boards whose cells are one letter each and whose
// size is stated above them. It finds the rows, and leaves their meaning to
// the kernel's parser.
//
// A line holds one row, or several with spaces between them. If a board starts
// on the line of its size then the line ends were lost, and rows may also be
// run together or broken into single cells.
type letterReader[B any] struct {
	*scanner
	letters string
	isCell  [256]bool
	parse   func(string) (B, error)

	// The board being read:
	size       extent
	rows, cols int
	found      []extent
}

func newLetterReader[B any](s *scanner, letters string, parse func(string) (B, error)) *letterReader[B] {
	r := &letterReader[B]{scanner: s, letters: letters + ellipsis, parse: parse}
	for _, c := range []byte(letters) {
		r.isCell[c] = true
	}
	return r
}

// side reads the number of rows or of columns.
func (r *letterReader[B]) side(what msg.Text) (int, extent, error) {
	n, at, err := r.number(what, r.letters)
	switch {
	case at == extent{}:
		return 0, at, err
	case n > world.MaxSide:
		return 0, at, r.fault(at, "%s is past the limit: a board has at most %d x %[2]d cells", what, world.MaxSide)
	case n < 1:
		return 0, at, r.fault(at, "%s is 0, but a board needs at least 1 row and 1 column", what)
	}
	return int(n), at, nil
}

// board reads a board of the size that is stated at size.
func (r *letterReader[B]) board(size extent, rows, cols int) (board B, err error) {
	r.size, r.rows, r.cols, r.found = size, rows, cols, r.found[:0]
	next := r.readLine
	if !strings.Contains(r.skip(isBlank), "\n") {
		next = r.readJoined
	}
	for r.atRow() {
		if err := next(); err != nil {
			return board, err
		}
	}
	if found := len(r.found); found == 0 {
		return board, r.expected("the board's first row")
	} else if found < rows {
		return board, r.wrongRowCount(r.found[found-1], found, size, rows)
	}
	return parseRows(r.scanner, r.found, r.parse)
}

// atRow moves to the next token and reports whether it belongs to the board.
// Once the board is whole, only what looks like one row too many does.
func (r *letterReader[B]) atRow() bool {
	r.skip(func(c rune) bool { return c == '/' || isBlank(c) })
	if r.atEnd() || r.atDigit() {
		return false
	}
	return len(r.found) < r.rows || strings.Trim(r.text[r.pos:r.here().end], r.letters) == ""
}

// word moves past up to limit cells that stand together, and returns how many.
func (r *letterReader[B]) word(limit int) (cells int) {
	for {
		rest := r.text[r.pos:]
		rest = rest[:min(len(rest), max(limit-cells, 0))]
		n := 0
		for n < len(rest) && r.isCell[rest[n]] {
			n++
		}
		r.pos, cells = r.pos+n, cells+n
		if cells >= limit || !strings.HasPrefix(r.text[r.pos:], ellipsis) {
			return cells
		}
		r.pos, cells = r.pos+len(ellipsis), cells+3
	}
}

// wholeWord reads the next word of this line, which is empty at its end.
func (r *letterReader[B]) wholeWord() (at extent, cells int, err error) {
	r.skip(text.IsSpace)
	start := r.pos
	cells = r.word(len(r.text))
	next, size := utf8.DecodeRuneInString(r.text[r.pos:])
	// A digit may start the next case, but not before a row is whole.
	if r.atEnd() || isBlank(next) || next == '/' || r.atDigit() && cells%r.cols == 0 {
		return extent{start, r.pos}, cells, nil
	}
	_, err = parseRows(r.scanner, []extent{{r.pos, r.pos + size}}, r.parse)
	return extent{}, 0, err
}

// readLine reads a line as one row, or else as a row in each word.
func (r *letterReader[B]) readLine() error {
	line, total, firstWidth := extent{r.pos, r.pos}, 0, 0
	for {
		word, cells, err := r.wholeWord()
		if err != nil {
			return err
		}
		if cells == 0 {
			break
		}
		if total == 0 {
			firstWidth = cells
		}
		line.end, total = word.end, total+cells
	}
	if firstWidth != r.cols || total == r.cols {
		return r.add(line, total)
	}
	for r.pos = line.start; r.pos < line.end; {
		word, cells, _ := r.wholeWord() // the loop above has found no fault
		if err := r.add(word, cells); err != nil {
			return err
		}
	}
	return nil
}

// readJoined reads the next rows of input that lost its line ends.
func (r *letterReader[B]) readJoined() error {
	row, cells, err := r.wholeWord()
	switch {
	case err != nil:
		return err
	case cells > r.cols && cells%r.cols == 0:
		return r.splitWord(row)
	case cells == 1:
		return r.joinCells(row)
	}
	return r.add(row, cells)
}

func (r *letterReader[B]) splitWord(word extent) error {
	for r.pos = word.start; r.pos < word.end; {
		start := r.pos
		cells := r.word(r.cols)
		if err := r.add(extent{start, r.pos}, cells); err != nil {
			return err
		}
	}
	return nil
}

// joinCells reads the rest of a row that is written cell by cell.
func (r *letterReader[B]) joinCells(row extent) error {
	total := 1
	for ; total < r.cols && r.more(); total++ {
		word, cells, err := r.wholeWord()
		if err != nil {
			return err
		}
		if cells != 1 {
			break
		}
		row.end = word.end
	}
	return r.add(row, total)
}

func (r *letterReader[B]) add(row extent, cells int) error {
	switch number := len(r.found) + 1; {
	case number > r.rows:
		return r.wrongRowCount(row, number, r.size, r.rows)
	case cells != r.cols:
		d := r.raggedRow(row, number, msg.Plural(cells, "%d cell", "%d cells", cells), r.size, r.cols)
		if short := (picture.Row{Text: r.text[row.start:row.end], Start: row.start}); picture.SpacesExplain(r.text, short, r.cols) {
			return r.locate(picture.BlameSpaces(short, d.Words().Message), extent{0, len(r.text)})
		}
		return d
	}
	r.found = append(r.found, row)
	return nil
}
