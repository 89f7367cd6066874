package robots

import (
	"encoding/binary"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/internal/cells"
)

const wordBits = 64

func wordsFor(cols int) int { return (cols + wordBits - 1) / wordBits }

// A bitmap has one bit for each cell. Every row starts a new word, and column
// 0 is the lowest bit. The zero bitmap serves where no bit is set.
type bitmap struct {
	words  []uint64
	stride int // the words in a row
}

func newBitmap(rows, cols int) bitmap {
	return bitmap{make([]uint64, rows*wordsFor(cols)), wordsFor(cols)}
}

func (m bitmap) row(row int) []uint64 { return m.words[row*m.stride:][:m.stride] }

func (m bitmap) set(row, col int) {
	m.words[row*m.stride+col/wordBits] |= 1 << (uint(col) % wordBits)
}

// eachBit calls do with the column of every bit that is set in a row.
func eachBit(row []uint64, do func(col int)) {
	for i, word := range row {
		for ; word != 0; word &= word - 1 {
			do(i*wordBits + bits.TrailingZeros64(word))
		}
	}
}

// transposed returns the bitmap with rows and columns exchanged.
func (m bitmap) transposed(rows, cols int) bitmap {
	if m.words == nil {
		return m
	}
	t := newBitmap(cols, rows)
	for row := range rows {
		eachBit(m.row(row), func(col int) { t.set(col, row) })
	}
	return t
}

// gap returns the first and last column of the clear bits round a clear cell.
func (m bitmap) gap(row, col, cols int) (first, last int) {
	first, last = 0, cols-1
	if m.words == nil {
		return first, last
	}
	words, before := m.row(row), uint64(1)<<(uint(col)%wordBits)-1
	for i, mask := col/wordBits, before; i >= 0; i, mask = i-1, ^uint64(0) {
		if word := words[i] & mask; word != 0 {
			first = i*wordBits + bits.Len64(word)
			break
		}
	}
	for i, mask := col/wordBits, ^before; i < len(words); i, mask = i+1, ^uint64(0) {
		if word := words[i] & mask; word != 0 {
			last = i*wordBits + bits.TrailingZeros64(word) - 1
			break
		}
	}
	return first, last
}

// wallsOf returns a board's walls.
func wallsOf(b Board) bitmap {
	if b.walls == 0 {
		return bitmap{}
	}
	walls := newBitmap(b.rows, b.cols)
	b.eachRow(0, b.rows, func(row int, codes []byte) {
		for i := range walls.stride {
			low, middle, high := codeBits(codes[i*wordBits:])
			walls.row(row)[i] = low &^ (middle | high)
		}
	})
	return walls
}

// eachRow calls do for the rows from top to before bottom, with their codes
// filled up to whole words with empty cells. It may leave out empty rows.
func (b Board) eachRow(top, bottom int, do func(row int, codes []byte)) {
	codes := make([]byte, wordsFor(b.cols)*wordBits)
	filling := -1
	for start, chunk := range b.cells.Chunks() {
		if start >= bottom*b.cols {
			break
		}
		for i, end := max(start, top*b.cols), min(start+len(chunk), bottom*b.cols); i < end; {
			c := b.cell(i)
			if c.Row != filling && filling >= 0 {
				do(filling, codes)
				clear(codes)
			}
			filling = c.Row
			i += copy(codes[c.Col:b.cols], chunk[i-start:])
		}
	}
	if filling >= 0 {
		do(filling, codes)
	}
}

// eachLowBit is the lowest bit of each of a word's eight bytes.
const eachLowBit = 0x0101010101010101

// codeBits returns the three bits of 64 cells' codes, each in a word of its own.
func codeBits(codes []byte) (low, middle, high uint64) {
	// This product gathers the lowest bits of eight bytes in the highest byte.
	const gather, top = 0x0102040810204080, 0xFF << 56
	word := (*[wordBits]byte)(codes)
	for i := 0; i < wordBits; i += 8 {
		eight := binary.LittleEndian.Uint64(word[i:])
		low = low>>8 | (eight&eachLowBit*gather)&top
		middle = middle>>8 | (eight>>1&eachLowBit*gather)&top
		high = high>>8 | (eight>>2&eachLowBit*gather)&top
	}
	return low, middle, high
}

// eraseRobots empties every cell that holds a robot.
func eraseRobots(codes []byte) {
	for ; len(codes) >= 8; codes = codes[8:] {
		eight := binary.LittleEndian.Uint64(codes)
		binary.LittleEndian.PutUint64(codes, eight&^(eight>>1|eight>>2)&eachLowBit)
	}
	for i, code := range codes {
		if code >= firstRobot {
			codes[i] = cells.Empty
		}
	}
}
