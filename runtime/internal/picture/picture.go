// Package picture reads what all boards' pictures have in common: rows that end
// at a line end or a slash, and cells of one letter each.
package picture

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

// Row is one row of a picture, without the white space round it.
type Row struct {
	Text  string
	Start int // where Text starts in the picture, in bytes
}

// Fault returns an error that points at the whole row.
func (r Row) Fault(message, hint msg.Message) *world.PictureError {
	return world.NewPictureError(r.Start, r.Start+len(r.Text), message, hint)
}

// Rows yields the rows of a picture that are not empty.
func Rows(picture string) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for start, lineEnd := 0, -1; start < len(picture); {
			if start > lineEnd {
				line, _, _ := strings.Cut(picture[start:], "\n")
				lineEnd = start + len(line)
			}
			part, _, _ := strings.Cut(picture[start:lineEnd], "/")
			rest := strings.TrimLeftFunc(part, text.IsSpace)
			row := Row{strings.TrimRightFunc(rest, text.IsSpace), start + len(part) - len(rest)}
			if row.Text != "" && !yield(row) {
				return
			}
			start += len(part) + 1
		}
	}
}

// CheckSize refuses a board that has no cells or is past world.MaxSide.
func CheckSize(rows, cols int) error {
	switch {
	case rows < 1 || cols < 1:
		return msg.Error("a board needs at least 1 row and 1 column, not %d x %d", rows, cols)
	case rows > world.MaxSide || cols > world.MaxSide:
		return msg.Error("a board of %d x %d is past the limit of %d x %[3]d", rows, cols, world.MaxSide)
	}
	return nil
}

// Ragged returns the error for a row, counted from 1, whose width is not the first row's.
func Ragged(row Row, number, width, want int) *world.PictureError {
	return row.Fault(
		msg.Plural(width, "row %d has %d cell, but the first row has %d", "row %d has %d cells, but the first row has %d", number, width, want),
		msg.New("all rows of a picture are equally long"))
}

// NoRows returns the error for a picture that is empty. The legend may be.
func NoRows(picture string, legend msg.Text) *world.PictureError {
	return world.NewPictureError(0, len(picture), msg.New("the picture has no rows"), msg.New(legend))
}

// Alphabet describes the pictures of a world whose cells are one letter each.
type Alphabet struct {
	World   string   // such as "robots"
	Letters string   // the letters in capitals; a letter's index is its code, and '.' is first
	Legend  msg.Text // what the letters mean, as a hint
}

// Read returns a picture's size and the codes of its cells in reading order.
// Its error is a *world.PictureError.
func (a Alphabet) Read(picture string) (rows, cols int, codes []byte, err error) {
	table := a.table()
	codes = make([]byte, 0, min(len(picture), world.MaxSide*world.MaxSide))
	var first Row
	for row := range Rows(picture) {
		before := len(codes)
		if codes, err = a.appendRow(codes, row, &table); err != nil {
			return 0, 0, nil, err
		}
		width := len(codes) - before
		if rows++; rows == 1 {
			first, cols = row, width
		} else if width != cols {
			fault := Ragged(row, rows, width, cols)
			if SpacesExplain(picture, row, cols) || SpacesExplain(picture, first, width) {
				fault = BlameSpaces(row, fault.Say())
			}
			return 0, 0, nil, fault
		}
		if err := CheckSize(rows, cols); err != nil {
			return 0, 0, nil, row.Fault(msg.Of(err), msg.Message{})
		}
	}
	if rows == 0 {
		return 0, 0, nil, NoRows(picture, a.Legend)
	}
	if mayHaveSpaces := len(strings.TrimRight(picture, "\n")) >= len(codes)+rows; mayHaveSpaces {
		if fault := CheckSpacing(picture, '.'); fault != nil {
			return 0, 0, nil, fault
		}
	}
	return rows, cols, codes, nil
}

const notALetter = 0xFF

func (a Alphabet) table() [256]byte {
	table := [256]byte(bytes.Repeat([]byte{notALetter}, 256))
	for code, letter := range a.Letters {
		table[letter], table[unicode.ToLower(letter)] = byte(code), byte(code)
	}
	return table
}

func (a Alphabet) appendRow(codes []byte, row Row, table *[256]byte) ([]byte, error) {
	for i := 0; i < len(row.Text); {
		if code := table[row.Text[i]]; code != notALetter {
			codes = append(codes, code)
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(row.Text[i:])
		switch {
		case r == '…': // what a word processor makes of three empty cells
			codes = append(codes, 0, 0, 0)
		case !text.IsSpace(r):
			name, _ := text.DescribeFirst(row.Text[i:])
			stray := Row{row.Text[i : i+size], row.Start + i}
			return nil, stray.Fault(msg.New("%s is not a cell of a %s picture", name, a.World), msg.New(a.Legend))
		}
		i += size
	}
	return codes, nil
}
