package ntuple

import "github.com/gridlang/gridlang/runtime/world"

// chunkMoves is how many moves fit in a word.
const chunkMoves = 32

// A trail is the end of a path, and a link to the rest.
type trail struct {
	moves uint64 // two bits each, the last lowest
	older int32  // an index into a history
}

func (t trail) then(d world.Dir) trail { return trail{t.moves<<2 | uint64(d), t.older} }

// A history holds the paths of a beam's states, in chunks of chunkMoves moves.
// Few of the states that end a chunk have descendants at the end of the next, and only
// their chunks are kept for good.
type history struct {
	latest, spare []trail // the last whole chunks, which the states link to
	settled       []trail // those before, which chunks link to
}

// endChunk stores the states' moves, at a depth that is a multiple of chunkMoves.
func (h *history) endChunk(states []state) {
	chunks, previous := h.spare[:0], int32(-1)
	for i := range states {
		t := &states[i].trail
		if len(h.latest) > 0 && t.older != previous { // states with one ancestor stand together
			h.settled, previous = append(h.settled, h.latest[t.older]), t.older
		}
		chunks = append(chunks, trail{t.moves, int32(len(h.settled) - 1)})
		t.older = int32(i)
	}
	h.latest, h.spare = chunks, h.latest
}

// path returns the moves that led to a state at a depth.
func (h *history) path(t trail, depth int) []world.Dir {
	moves := make([]world.Dir, depth)
	for chunks := h.latest; depth > 0; depth-- {
		if depth%chunkMoves == 0 {
			t, chunks = chunks[t.older], h.settled
		}
		moves[depth-1] = world.Dir(t.moves % 4)
		t.moves >>= 2
	}
	return moves
}
