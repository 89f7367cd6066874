package worlds

import (
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// likeness sorts the boards of a space into classes, by what the rule canonical gives for them. The
// kernel's states are then the classes, and each is expanded as the board that its best way leads to.
type likeness struct {
	keys    valueSet                // by class
	members search.Pages[search.ID] // by class: the board that stands for it
	classes search.Pages[search.ID] // by board
	reached []search.ID             // the boards of the latest edges
}

// stored returns the number in the store of the board that a state stands for.
func (s *space) stored(id search.ID) search.ID {
	if s.alike == nil {
		return id
	}
	return *s.alike.members.At(id)
}

// classify turns an edge to a board into one to its class.
func (s *space) classify(e *search.Edge, p *place) error {
	l, board := s.alike, e.To
	if l.reached = append(l.reached, board); e.New {
		key, hash, err := s.canonical(s.memo.boardAt(p))
		if err != nil {
			return err
		}
		if e.To, e.New = l.keys.add(s.memory, key, hash, value.SameKey); e.New {
			l.members.Add(board)
		}
		l.classes.Add(e.To)
		s.memory.Grow(8)
	}
	e.To = *l.classes.At(board)
	return nil
}

// Prefer implements search.Space.
func (s *space) Prefer(edge int) {
	if s.alike != nil {
		board := s.alike.reached[edge]
		*s.alike.members.At(*s.alike.classes.At(board)) = board
	}
}
