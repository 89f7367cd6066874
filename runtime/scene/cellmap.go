package scene

import (
	"iter"

	"github.com/gridlang/gridlang/runtime/world"
)

// cellMap is a persistent map from cells to values, in which the zero value
// means none. It is a tree of squares, each cut into 4 x 4 smaller ones. A
// change copies only the squares round its cell, and shares the rest.
type cellMap[T comparable] struct {
	root   square[T]
	levels int // how many levels of squares lie above those that hold cells
	count  int // of the cells that have a value
	arrays int // how many arrays the tree has
}

// square has either smaller squares or, at the lowest level, cells. With neither it is empty.
type square[T comparable] struct {
	parts *[16]square[T]
	cells *[16]T
}

// arrayBytes is the most memory that one of a square's arrays takes.
const arrayBytes = 256

// place returns which of a square's 16 parts has the cell.
func place(c world.Cell, level int) int { return (c.Row>>(2*level)&3)<<2 | c.Col>>(2*level)&3 }

func (m cellMap[T]) covers(c world.Cell) bool { return uint(c.Row|c.Col)>>(2*m.levels+2) == 0 }

func (m cellMap[T]) at(c world.Cell) (value T) {
	if !m.covers(c) {
		return value
	}
	s := m.root
	for level := m.levels; s.parts != nil; level-- {
		s = s.parts[place(c, level)]
	}
	if s.cells == nil {
		return value
	}
	return s.cells[place(c, 0)]
}

// with returns the map in which the cells have the value, and how many arrays it
// made for that: none if nothing changed. No cell may have a negative row or column.
func (m cellMap[T]) with(value T, cells []world.Cell) (_ cellMap[T], made int) {
	var none T
	for _, c := range cells {
		for value != none && !m.covers(c) {
			m.root = square[T]{parts: &[16]square[T]{m.root}}
			m.levels, m.arrays, made = m.levels+1, m.arrays+1, made+1
		}
	}
	before := m.root
	for _, c := range cells {
		switch m.at(c) {
		case value:
			continue
		case none:
			m.count++
		}
		if value == none {
			m.count--
		}
		// An array that the old tree does not have was made by this call, and may be changed in place.
		s, old := &m.root, before
		for level := m.levels; level > 0; level-- {
			made += own(&s.parts, old.parts, &m.arrays)
			s = &s.parts[place(c, level)]
			if old.parts != nil {
				old = old.parts[place(c, level)]
			}
		}
		made += own(&s.cells, old.cells, &m.arrays)
		s.cells[place(c, 0)] = value
	}
	return m, made
}

// own makes an array safe to change, unless it already differs from the shared
// one. It returns how many arrays it made, and counts one that replaces none.
func own[A any](array **A, shared *A, total *int) (made int) {
	switch *array {
	case nil:
		*array = new(A)
		*total++
	case shared:
		*array = new(*shared)
	default:
		return 0
	}
	return 1
}

// all yields the cells that have a value, always in the same order.
func (m cellMap[T]) all() iter.Seq2[world.Cell, T] {
	return func(yield func(world.Cell, T) bool) { m.root.walk(world.Cell{}, m.levels, yield) }
}

func (s square[T]) walk(corner world.Cell, level int, yield func(world.Cell, T) bool) bool {
	if s == (square[T]{}) {
		return true
	}
	var none T
	for i := range 16 {
		c := world.Cell{Row: corner.Row + i>>2<<(2*level), Col: corner.Col + i&3<<(2*level)}
		if level > 0 && !s.parts[i].walk(c, level-1, yield) || level == 0 && s.cells[i] != none && !yield(c, s.cells[i]) {
			return false
		}
	}
	return true
}
