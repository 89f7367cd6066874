package value

// Clone returns a deep copy of the module. Values that were one value still
// are, and immutable values are shared with the original.
func (m *Module) Clone() *Module { return m.CloneWith(func(code Code) Code { return code }) }

// CloneWith is Clone that gives each function the code which recode returns for its own.
func (m *Module) CloneWith(recode func(Code) Code) *Module {
	c := cloner{recode: recode, copies: map[Value]Value{}, modules: map[*Module]*Module{}}
	clone := c.module(m)
	for len(c.pending) > 0 {
		last := len(c.pending) - 1
		fix := c.pending[last]
		c.pending = c.pending[:last]
		*fix = c.copyOf(*fix)
	}
	return clone
}

// cloner copies one level at a time, so any depth is safe.
type cloner struct {
	recode  func(Code) Code
	copies  map[Value]Value
	modules map[*Module]*Module
	pending []*Value // places in the copy that still refer to the original
}

func (c *cloner) later(place *Value) {
	if place.holdsMutable() {
		c.pending = append(c.pending, place)
	}
}

func (c *cloner) items(items []Value) []Value {
	clone := append(make([]Value, 0, len(items)), items...)
	for i := range clone {
		c.later(&clone[i])
	}
	return clone
}

func (c *cloner) copyOf(v Value) Value {
	clone, done := c.copies[v]
	if !done {
		clone = c.shallow(v)
		c.copies[v] = clone
	}
	return clone
}

func (c *cloner) shallow(v Value) Value {
	switch v.Kind() {
	case KindTuple:
		return newTuple(c.items(v.Tuple()), 0)
	case KindList:
		return (&List{Items: c.items(v.List().Items)}).Value()
	case KindQueue:
		return (&Queue{items: c.items(v.Queue().items)}).Value()
	case KindMap, KindSet:
		m := v.Map().copy(0)
		for i := range m.pairs {
			c.later(&m.pairs[i])
		}
		return m.Value()
	case KindHeap:
		h := v.Heap().copy()
		for i := range h.entries {
			c.later(&h.entries[i].pair[0])
			c.later(&h.entries[i].pair[1])
		}
		return h.Value()
	case KindFunction:
		f := v.Function()
		clone := &Function{Code: c.recode(f.Code), Module: c.module(f.Module)}
		for _, variable := range f.Captured {
			clone.Captured = append(clone.Captured, c.copyOf(variable.Value()).Variable())
		}
		return clone.Value()
	default:
		clone := &Variable{Content: v.Variable().Content}
		c.later(&clone.Content)
		return clone.Value()
	}
}

// Copy returns a shallow copy of a list, map, set, queue or heap, and any other value as it is.
func Copy(a *Account, v Value) (Value, error) {
	switch v.Kind() {
	case KindList:
		list, err := CollectList(a, v)
		return list.Value(), err
	case KindQueue:
		items, err := Collect(a, v)
		return NewQueue(a, items), err
	case KindMap, KindSet:
		m, err := v.Map().paidCopy(a, 0)
		return m.Value(), err
	case KindHeap:
		if err := a.Alloc(listSize + int64(len(v.Heap().entries))*heapEntrySize); err != nil {
			return v, err
		}
		h := v.Heap().copy()
		h.Stamp = a.Stamp
		return h.Value(), nil
	}
	return v, nil
}
