package nuts

import (
	"bytes"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	letters          = ".X#LH"
	legend  msg.Text = "a nuts picture has . for an empty cell, # for a nut, L for Larry, H for his home and X for a wall"
)

// Parse reads a board from its picture, whose rows end at a line end or a
// slash. Its error is a *world.PictureError.
func Parse(text string) (Board, error) {
	rows, cols, codes, err := picture.Alphabet{World: "nuts", Letters: letters, Legend: legend}.Read(text)
	if err != nil {
		return Board{}, err
	}
	larry, home := takeOut(codes, 'L'), takeOut(codes, 'H')
	switch {
	case find(codes, 'L') >= 0:
		return Board{}, faultAt(text, "Ll", 2, "the picture has a second Larry", "a nuts picture has one L")
	case find(codes, 'H') >= 0:
		return Board{}, faultAt(text, "Hh", 2, "the picture has a second home", "a nuts picture has at most one H")
	case home >= 0 && larry < 0:
		return Board{}, faultAt(text, "Hh", 1, "the picture has a home but no Larry", "write L for Larry at home; H marks his home only while he is away")
	}
	b := Board{rows: rows, cols: cols, walls: bytes.Count(codes, []byte{cells.Wall})}
	if larry >= 0 {
		b.larry, b.home, b.hasLarry = b.cell(larry), b.cell(larry), true
	}
	if home >= 0 {
		b.home = b.cell(home)
	}
	for rest := codes; find(rest, '#') >= 0; b.nuts++ {
		i := find(rest, '#')
		rest[i], rest = nut, rest[i+1:]
	}
	b.cells = cells.From(codes)
	return b, nil
}

// find returns the index of the first cell that was read from a letter, or -1.
func find(codes []byte, letter byte) int {
	return bytes.IndexByte(codes, byte(strings.IndexByte(letters, letter)))
}

// takeOut is like find, and also empties the cell.
func takeOut(codes []byte, letter byte) int {
	i := find(codes, letter)
	if i >= 0 {
		codes[i] = cells.Empty
	}
	return i
}

// faultAt returns an error that points at the nth of the given letters in a picture.
func faultAt(text, spellings string, nth int, message, hint msg.Text) error {
	end := 0
	for range nth {
		end += strings.IndexAny(text[end:], spellings) + 1
	}
	return world.NewPictureError(end-1, end, msg.New(message), msg.New(hint))
}

func letterOf(code byte) byte {
	if code == nut {
		return '#'
	}
	return letters[code]
}

// String returns the board's picture, without a last line end.
func (b Board) String() string {
	if b.rows == 0 {
		return ""
	}
	text := bytes.Repeat([]byte(strings.Repeat(".", b.cols)+"\n"), b.rows)
	draw := func(index int, letter byte) { text[index+index/b.cols] = letter }
	for i, code := range b.cells.NonZero() {
		draw(i, letterOf(code))
	}
	if b.hasLarry {
		draw(b.index(b.home), 'H')
		draw(b.index(b.larry), 'L')
	}
	return string(text[:len(text)-1])
}
