// Package moveword reads moves as people write them, in scripts and in the contests' files: U, up or
// down-left in either case, several letters run together, and a count after a move, as in L2.
package moveword

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/world"
)

// Names spells the directions out, in their order.
var Names = [...]string{"up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"}

// directionOfLetter has each straight direction, counted from 1. It is a table
// since a search makes its moves in an order that the processor cannot predict.
var directionOfLetter = [256]world.Dir{'U': 1 + world.Up, 'D': 1 + world.Down, 'L': 1 + world.Left, 'R': 1 + world.Right}

// Direction returns the direction that a word names, in either case: U or DL, up or down-left.
func Direction(word string) (world.Dir, bool) {
	if len(word) == 1 {
		d := directionOfLetter[word[0]&^0x20]
		return d - 1, d != 0
	}
	for i, name := range Names {
		first, second, _ := strings.Cut(name, "-")
		if d := world.Dir(i); strings.EqualFold(word, d.String()) || strings.EqualFold(word, name) ||
			len(word) > len(first) && strings.EqualFold(word[:len(first)], first) && strings.EqualFold(word[len(first):], second) {
			return d, true
		}
	}
	return 0, false
}

// Separates reports whether a character stands between two words.
func Separates(r rune) bool { return r == ',' || r == '\n' || text.IsSpace(r) }

// Cut is a way to take moves from letters that stand together.
type Cut uint8

// The cuts.
const (
	Whole    Cut = iota // they are one move
	ByLetter            // each is a move
	ByName              // each is a move, unless several spell a straight direction out
)

// Run is one move of a word, and how often it is made. Whether it is a move at all is for the world to say.
type Run struct {
	Move  string
	Count string // the digits after it; empty if there are none
	Start int    // where it starts in the word
}

// Times returns the count, which is 1 if none is written. Too many digits give the largest number there is.
func (r Run) Times() uint64 {
	if r.Count == "" {
		return 1
	}
	n, _ := strconv.ParseUint(r.Count, 10, 64)
	return n
}

// Runs yields the moves of one word. It asks cut about each stretch of letters
// when it gets there. A word that starts with a digit is one run, without a count.
func Runs(word string, cut func(letters string) Cut) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		if word != "" && isDigit(word[0]) {
			yield(Run{Move: word})
			return
		}
		for start := 0; start < len(word); {
			digits := skip(word, start, false)
			end, how := skip(word, digits, true), cut(word[start:digits])
			for start < digits {
				run := Run{Move: firstMove(word[start:digits], how), Start: start}
				if start += len(run.Move); start == digits {
					run.Count = word[digits:end]
				}
				if !yield(run) {
					return
				}
			}
			start = end
		}
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// skip returns the end of the digits, or of the other characters, from start on.
func skip(word string, start int, digits bool) int {
	for start < len(word) && isDigit(word[start]) == digits {
		start++
	}
	return start
}

func firstMove(letters string, how Cut) string {
	if how == Whole {
		return letters
	}
	if d, ok := Direction(letters[:1]); ok && how == ByName {
		if name := Names[d]; len(letters) >= len(name) && letters[1]|0x20 == name[1] && strings.EqualFold(letters[:len(name)], name) {
			return letters[:len(name)]
		}
	}
	_, size := utf8.DecodeRuneInString(letters)
	return letters[:size]
}
