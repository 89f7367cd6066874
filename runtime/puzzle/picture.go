package puzzle

import (
	"iter"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/internal/picture"
)

const (
	endEachRow msg.Text = "end each row with a line end or /"
	legend     msg.Text = "a puzzle's cells are numbers with spaces or commas between them, and the blank is 0, _, . or x"
)

// Parse reads a board from its picture. Rows end at a line end or a slash,
// tiles stand apart by spaces or commas, and the blank is 0, _, . or x. The
// error is a *world.PictureError.
func Parse(source string) (Board, error) {
	var r reader
	if err := r.readRows(source); err != nil {
		return Board{}, err
	}
	if r.rows == 0 {
		return Board{}, picture.NoRows(source, legend)
	}
	if err := checkSize(r.rows, r.cols); err != nil {
		hint := endEachRow
		if r.cols == 1 {
			hint = "put a space between the tiles of a row"
		}
		return Board{}, r.firstRow.Fault(msg.Of(err), msg.New(hint))
	}
	if cell, err := checkTiles(r.tiles); err != nil {
		hint := msg.New("a puzzle of %d x %d has each number from 1 to %d once, and one blank", r.rows, r.cols, len(r.tiles)-1)
		return Board{}, r.words[cell].Fault(msg.Of(err), hint)
	}
	return pack(r.rows, r.cols, r.tiles), nil
}

// A reader gathers a picture's tiles, and where each stands in the text.
type reader struct {
	rows, cols int
	firstRow   picture.Row
	tiles      []int
	words      []picture.Row
}

func (r *reader) readRows(source string) error {
	for row := range picture.Rows(source) {
		before := len(r.tiles)
		if err := r.readRow(row); err != nil {
			return err
		}
		width := len(r.tiles) - before
		if width == 0 {
			continue
		}
		switch r.rows++; {
		case r.rows == 1:
			r.firstRow, r.cols = row, width
		case width != r.cols:
			return picture.Ragged(row, r.rows, width, r.cols)
		case r.rows > MaxSide:
			return row.Fault(msg.New("this picture is past a puzzle's limit of %d rows", MaxSide), msg.Message{})
		}
	}
	return nil
}

func (r *reader) readRow(row picture.Row) error {
	limit := len(r.tiles) + MaxSide
	for word := range words(row) {
		tile, err := readTile(word)
		if err != nil {
			return err
		}
		if len(r.tiles) == limit {
			return word.Fault(msg.New("this row is past a puzzle's limit of %d columns", MaxSide), msg.New(endEachRow))
		}
		r.tiles, r.words = append(r.tiles, tile), append(r.words, word)
	}
	return nil
}

// words yields the parts of a row that stand between spaces and commas.
func words(row picture.Row) iter.Seq[picture.Row] {
	apart := func(r rune) bool { return r == ',' || text.IsSpace(r) }
	return func(yield func(picture.Row) bool) {
		for rest := row.Text; ; {
			rest = strings.TrimLeftFunc(rest, apart)
			end := strings.IndexFunc(rest, apart)
			if end < 0 {
				end = len(rest)
			}
			if end == 0 || !yield(picture.Row{Text: rest[:end], Start: row.Start + len(row.Text) - len(rest)}) {
				return
			}
			rest = rest[end:]
		}
	}
}

func readTile(word picture.Row) (int, error) {
	const blanks = "_.xX"
	if len(word.Text) == 1 && strings.Contains(blanks, word.Text) {
		return 0, nil
	}
	if i := strings.IndexFunc(word.Text, func(r rune) bool { return r < '0' || r > '9' }); i >= 0 {
		name, size := text.DescribeFirst(word.Text[i:])
		stray := picture.Row{Text: word.Text[i : i+size], Start: word.Start + i}
		if strings.Contains(blanks, stray.Text) {
			return 0, stray.Fault(msg.New("%s is the blank only when it stands alone", name), msg.New(legend))
		}
		return 0, stray.Fault(msg.New("%s is not a cell of a puzzle picture", name), msg.New(legend))
	}
	tile, err := strconv.ParseInt(word.Text, 10, 32)
	if err != nil {
		return 0, word.Fault(msg.New("this number is too large for a tile"), msg.New(legend))
	}
	return int(tile), nil
}

// String returns the board's picture, with no line end after the last row.
// Tiles are right-aligned to the widest, one space apart.
func (b Board) String() string {
	tiles := b.Tiles()
	width := len(strconv.Itoa(len(tiles) - 1))
	out := make([]byte, 0, len(tiles)*(width+1))
	for cell, tile := range tiles {
		if cell%b.Cols() != 0 {
			out = append(out, ' ')
		} else if cell > 0 {
			out = append(out, '\n')
		}
		digits := strconv.Itoa(tile)
		for range width - len(digits) {
			out = append(out, ' ')
		}
		out = append(out, digits...)
	}
	return string(out)
}
