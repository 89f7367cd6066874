package cells

// ChangeCost is about how many bytes can be copied in the time that one With takes.
const ChangeCost = 1000

// Editor makes many changes to a vector. It starts by changing the shared
// tree, which suits a few, and turns to a flat copy once that is cheaper.
type Editor struct {
	shared  Vector
	flat    []byte
	changes int
}

// Edit returns an editor of v, for at least so many changes.
func Edit(v Vector, changes int) Editor {
	if worthCopying(v, changes) {
		return Editor{flat: v.Bytes()}
	}
	return Editor{shared: v}
}

func worthCopying(v Vector, changes int) bool { return changes > 1+v.Len()/ChangeCost }

// Flat returns the editor's flat copy, which the caller may change, or nil if it has made none.
func (e *Editor) Flat() []byte { return e.flat }

// At returns byte i.
func (e *Editor) At(i int) byte {
	if e.flat != nil {
		return e.flat[i]
	}
	return e.shared.At(i)
}

// Swap sets byte i, and returns what it was.
func (e *Editor) Swap(i int, b byte) (old byte) {
	if e.flat != nil {
		old, e.flat[i] = e.flat[i], b
	} else if old = e.shared.At(i); old != b {
		if e.changes++; worthCopying(e.shared, e.changes) {
			e.flat = e.shared.Bytes()
			e.flat[i] = b
		} else {
			e.shared = e.shared.With(i, b)
		}
	}
	return old
}

// Vector returns the vector with all the changes.
func (e *Editor) Vector() Vector {
	if e.flat != nil {
		return From(e.flat)
	}
	return e.shared
}
