package value

import "sync/atomic"

// Stamp says who may change a list, map, set, queue, heap or captured variable without asking.
// Each gets the Stamp that its Account has when it is made. That is 0 but while a world's rule
// runs, so telling a rule's own values from all others takes one comparison.
type Stamp uint32

var stampsDrawn atomic.Uint32

// NewStamp returns a stamp that no value has, in this run or any other, until some
// four thousand million more have been drawn. Runs draw them in blocks, so as not to wait for each other.
func (a *Account) NewStamp() Stamp {
	const block = 256
	if a.lastStamp%block == block-1 || a.lastStamp == 0 {
		a.lastStamp = Stamp(stampsDrawn.Add(block))
	}
	a.lastStamp++
	return a.lastStamp
}

// mutable is the part of a value that says who may change it, and which Sizer last met it. It stands first.
type mutable struct {
	Stamp Stamp
	mark  mark
}

func (a *Account) own() mutable { return mutable{Stamp: a.Stamp} }

// Stamp returns that of a container or a captured variable.
func (v Value) Stamp() Stamp { return v.mutablePart().Stamp }

// MayChange comes before every change that a script makes to a value. If the value
// has another stamp, the account's owner is asked, and if it agrees need not be asked again.
func (a *Account) MayChange(v Value) error {
	part := v.mutablePart()
	if part == nil || part.Stamp == a.Stamp {
		return nil
	}
	err := a.owner.AllowChange(v)
	if err == nil {
		part.Stamp = a.Stamp
	}
	return err
}

// MayAssign comes before an assignment to a global while the account's stamp is not 0.
func (a *Account) MayAssign(module *Module, slot int) error {
	return a.owner.AllowAssignment(module, slot)
}

// Restamp gives a new stamp to all that can be reached from roots. Globals returns the values of
// those that a function's code reads. Only a walk of very many values counts as work.
func Restamp(a *Account, roots []Value, stamp Stamp, globals func(*Function) []Value) error {
	const free, perStep = 100_000, 16
	var tuples addressSet
	met := 0
	for pending := [][]Value{roots}; len(pending) > 0; {
		items := pending[len(pending)-1]
		pending, met = pending[:len(pending)-1], met+len(items)
		for _, v := range items {
			if !v.holdsMutable() {
				continue
			}
			if part := v.mutablePart(); part != nil {
				if part.Stamp == stamp {
					continue
				}
				part.Stamp = stamp
			}
			switch v.Kind() {
			case KindTuple:
				if tuples.add(v.address()) {
					pending = append(pending, v.Tuple())
				}
			case KindList, KindQueue:
				pending = append(pending, v.storedIn(nil))
			case KindMap:
				pending = append(pending, v.Map().pairs)
			case KindHeap:
				for i := range v.Heap().entries {
					pending = append(pending, v.Heap().entries[i].pair[:])
				}
			case KindVariable:
				pending = append(pending, []Value{v.Variable().Content})
			case KindFunction:
				reads := globals(v.Function())
				for _, variable := range v.Function().Captured {
					reads = append(reads, variable.Value())
				}
				pending = append(pending, reads)
			}
		}
	}
	return a.Work(int64(max(met-free, 0) / perStep))
}
