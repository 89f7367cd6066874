// Package plain stores the cells of plain boards and of declared worlds: an
// immutable sequence in which each cell holds one character or one int.
//
// It is made for searches, which derive millions of boards from one by changing
// a few cells at a time. A small sequence is one byte a cell, and a change
// copies it. A large one is a shared tree with a short list of edits laid over
// it, so that a piece which walks about never touches the tree. Each node of
// the tree knows which cells occur below it, which lets Find pass over the rest.
package plain

import (
	"math/bits"
	"math/rand/v2"
	"strconv"
	"unicode/utf8"
)

// Cell is one character or one int. Cells compare with ==.
type Cell struct {
	code byte
	wide int64 // the content, where the code cannot tell it
}

// A code below firstInt is that ASCII character, and one from there up to
// wideChar is a small int. The last two stand for all other characters and ints.
const (
	firstInt = utf8.RuneSelf
	wideChar = 254
	wideInt  = 255
)

// Char returns the cell that holds a character.
func Char(r rune) Cell {
	if r < firstInt {
		return Cell{code: byte(r)}
	}
	return Cell{wideChar, int64(r)}
}

// Int returns the cell that holds an int.
func Int(n int64) Cell {
	if n >= 0 && n < wideChar-firstInt {
		return Cell{code: firstInt + byte(n)}
	}
	return Cell{wideInt, n}
}

// ASCII returns the cell's character, if it is an ASCII one.
func (c Cell) ASCII() (byte, bool) { return c.code, c.code < firstInt }

// IsInt reports whether the cell holds an int.
func (c Cell) IsInt() bool { return c.code >= firstInt && c.code != wideChar }

// Int returns the int of a cell that holds one.
func (c Cell) Int() int64 {
	if c.code == wideInt {
		return c.wide
	}
	return int64(c.code - firstInt)
}

// Char returns the character of a cell that holds one.
func (c Cell) Char() rune {
	if c.code == wideChar {
		return rune(c.wide)
	}
	return rune(c.code)
}

// String returns the character, or the int in decimal.
func (c Cell) String() string {
	if c.IsInt() {
		return strconv.FormatInt(c.Int(), 10)
	}
	return string(c.Char())
}

func (c Cell) isWide() bool { return c.code >= wideChar }

// hashSeed differs from run to run, so that no script can choose boards that collide.
var hashSeed = rand.Uint64()

// hashAt returns what the cell adds to the hash of a sequence that has it at the index (Zobrist hashing).
func (c Cell) hashAt(index int) uint64 {
	high, low := bits.Mul64((uint64(index)<<8|uint64(c.code))^hashSeed, 0x9E3779B97F4A7C15)
	high, low = bits.Mul64(high^low^uint64(c.wide), 0xD6E8FEB86659FD93)
	return high ^ low
}

// codeSet is a set of codes.
type codeSet [4]uint64

func (s *codeSet) add(code byte)      { s[code>>6] |= 1 << (code & 63) }
func (s *codeSet) has(code byte) bool { return s[code>>6]&(1<<(code&63)) != 0 }

func (s *codeSet) addAll(t *codeSet) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *codeSet) meets(t *codeSet) bool { return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3] != 0 }
