// Package packed lets a search work on boards without making them, and without calling their rules.
//
// A Packing writes a board as a few words: the cells that have been seen to change, a few bits
// each. Trees remember what a rule has answered, by the things that it read. A rule is a pure
// function of those, and most read a few cells, so a few thousand calls serve millions of boards.
package packed

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// Why a board cannot be packed.
var (
	ErrNarrow  = errors.New("the cells hold more different things than their bits can tell apart")
	ErrTooLong = errors.New("the cells that change do not fit a key")
)

// Packing turns the boards that differ from a base into keys.
//
// A cell gets a field of the key when it first changes. That holds the code of its content, XOR
// the code of the base's there. So the base's key is 0, and a new field leaves all keys as they are.
type Packing struct {
	base        *plain.Cells
	width       int    // of a field, in bits
	lows, highs uint64 // the lowest and the highest bit of every field that a word has room for
	codes       []plain.Cell

	fields []uint16                    // by cell: where its field starts, plus 1
	cells  [64 * search.MaxWords]int32 // by the highest bit of a field
	state  uint16                      // where the number of the state starts, plus 1
	start  search.Key                  // the codes of the base
	used   search.Key                  // the highest bit of each field
	free   int                         // the first bit that is not in use
}

const stateBits = 32

// New returns a packing whose fields are so many bits wide.
func New(base *plain.Cells, width int) *Packing {
	p := &Packing{base: base, width: width, fields: make([]uint16, base.Len())}
	for at := 0; at+width <= 64; at += width {
		p.lows |= 1 << at
	}
	p.highs = p.lows << (width - 1)
	return p
}

// Words returns how many words of a key are in use.
func (p *Packing) Words() int { return max(p.free+63, 64) / 64 }

// version rises whenever the packing gets a field or a code.
func (p *Packing) version() int { return p.free + len(p.codes) }

// allocate finds room within one word, and returns where it starts, plus 1.
func (p *Packing) allocate(size int) (uint16, error) {
	at := p.free
	if size = (size + p.width - 1) / p.width * p.width; at%64+size > 64 {
		at += 64 - at%64
	}
	if at+size > 64*search.MaxWords {
		return 0, ErrTooLong
	}
	p.free = at + size
	return uint16(at + 1), nil
}

func (p *Packing) codeOf(c plain.Cell) (uint64, error) {
	if code := slices.Index(p.codes, c); code >= 0 {
		return uint64(code), nil
	}
	if len(p.codes) == 1<<p.width {
		return 0, ErrNarrow
	}
	p.codes = append(p.codes, c)
	return uint64(len(p.codes) - 1), nil
}

// Set makes an edit in a key.
func (p *Packing) Set(key *search.Key, e plain.Edit) error {
	code, err := p.codeOf(e.Cell)
	if err == nil && p.fields[e.Index] == 0 {
		err = p.addField(e.Index)
	}
	if err == nil {
		at := p.fields[e.Index] - 1
		field := (uint64(1)<<p.width - 1) << (at % 64)
		key[at/64] = key[at/64]&^field | (code<<(at%64)^p.start[at/64])&field
	}
	return err
}

func (p *Packing) addField(cell int) error {
	code, err := p.codeOf(p.base.At(cell))
	if err != nil {
		return err
	}
	if p.fields[cell], err = p.allocate(p.width); err != nil {
		return err
	}
	at := int(p.fields[cell]) - 1
	p.start[at/64] |= code << (at % 64)
	p.used[at/64] |= 1 << (at%64 + p.width - 1)
	p.cells[at+p.width-1] = int32(cell)
	return nil
}

// SetState gives a key the number of a state, which for the base's is 0.
func (p *Packing) SetState(key *search.Key, state uint32) (err error) {
	if p.state == 0 {
		if p.state, err = p.allocate(stateBits); err != nil {
			return err
		}
	}
	key[(p.state-1)/64] ^= uint64(state^p.State(key)) << ((p.state - 1) % 64)
	return nil
}

// State returns the number of a key's state.
func (p *Packing) State(key *search.Key) uint32 {
	if p.state == 0 {
		return 0
	}
	return uint32(key[(p.state-1)/64] >> ((p.state - 1) % 64))
}

// nonZero returns the highest bit of each field of a word that is not 0. Adding to its other bits carries into that one.
func (p *Packing) nonZero(word uint64) uint64 {
	others := p.highs - p.lows
	return (word&others + others) | word
}

// Changes returns in how many cells a key differs from the base.
func (p *Packing) Changes(key *search.Key) (count int) {
	for w, word := range key[:p.Words()] {
		count += bits.OnesCount64(p.nonZero(word) & p.used[w])
	}
	return count
}

// AppendEdits appends the edits that turn the base's cells into a key's.
func (p *Packing) AppendEdits(edits []plain.Edit, key *search.Key) []plain.Edit {
	for w, word := range key[:p.Words()] {
		for changed := p.nonZero(word) & p.used[w]; changed != 0; changed &= changed - 1 {
			high := bits.TrailingZeros64(changed)
			code := (word ^ p.start[w]) >> (high + 1 - p.width) & (1<<p.width - 1)
			edits = append(edits, plain.Edit{Index: int(p.cells[64*w+high]), Cell: p.codes[code]})
		}
	}
	return edits
}
