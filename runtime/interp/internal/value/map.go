package value

import (
	"iter"
	"slices"
)

// Map is a script's map or, with values that mean nothing, its set. It keeps
// its keys in the order they were first set.
//
// Keys and values alternate in pairs; a deleted key is Unset until pairs next
// has to grow. Slots is an open-addressed index into pairs: each slot holds 32
// bits of the key's hash above the number of its pair, counted from 1.
type Map struct {
	pairs   []Value
	slots   []uint64
	count   int
	first   int   // every pair before this index is deleted
	version int64 // changes when a key comes or goes, for loops to notice
	mark    mark
	isSet   bool
}

// NewMap returns an empty map.
func NewMap(a *Account) (Value, error) { return new(Map).Value(), a.Alloc(mapSize) }

// Len returns the number of keys.
func (m *Map) Len() int { return m.count }

// All yields the keys and values in order.
func (m *Map) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		for i := m.first; i < len(m.pairs); i += 2 {
			if !m.pairs[i].IsUnset() && !yield(m.pairs[i], m.pairs[i+1]) {
				return
			}
		}
	}
}

// find returns the key's slot and its index in pairs; if it is missing, the
// slot where it would go and -1.
func (m *Map) find(key Value, hash uint32) (slot uint32, index int) {
	if len(m.slots) == 0 {
		return 0, -1
	}
	mask := uint32(len(m.slots) - 1)
	for slot = hash & mask; m.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := m.slots[slot]; uint32(entry>>32) == hash {
			index = 2 * int(uint32(entry)-1)
			if held := m.pairs[index]; held == key || SameKey(held, key) {
				return slot, index
			}
		}
	}
	return slot, -1
}

// Get returns the value of a key, and whether the map has it.
func (m *Map) Get(a *Account, key Value) (Value, bool, error) {
	hash, err := m.hashKey(a, key)
	if err != nil {
		return key, false, err
	}
	if _, index := m.find(key, hash); index >= 0 {
		return m.pairs[index+1], true, nil
	}
	return key, false, nil
}

// Set gives a key its value.
func (m *Map) Set(a *Account, key, v Value) error {
	hash, err := m.hashKey(a, key)
	if err != nil {
		return err
	}
	slot, index := m.find(key, hash)
	if index >= 0 {
		m.pairs[index+1] = v
		return nil
	}
	if len(m.pairs) == cap(m.pairs) || m.crowded() {
		if err := m.makeRoom(a); err != nil {
			return err
		}
		slot, _ = m.find(key, hash)
	}
	m.pairs = append(m.pairs, key, v)
	m.slots[slot] = uint64(hash)<<32 | uint64(len(m.pairs)/2)
	m.count++
	m.version++
	return nil
}

// Delete removes a key, and reports whether the map had it.
func (m *Map) Delete(a *Account, key Value) (bool, error) {
	hash, err := m.hashKey(a, key)
	if err != nil {
		return false, err
	}
	hole, index := m.find(key, hash)
	if index < 0 {
		return false, nil
	}
	m.pairs[index], m.pairs[index+1] = Unset(), Value{}
	m.count--
	m.version++
	for m.first < len(m.pairs) && m.pairs[m.first].IsUnset() {
		m.first += 2
	}

	// Later entries of the run move back, so that no search stops short at the hole.
	mask := uint32(len(m.slots) - 1)
	for slot := (hole + 1) & mask; m.slots[slot] != 0; slot = (slot + 1) & mask {
		if home := uint32(m.slots[slot] >> 32); (slot-home)&mask >= (slot-hole)&mask {
			m.slots[hole], hole = m.slots[slot], slot
		}
	}
	m.slots[hole] = 0
	if len(m.pairs) > 8*m.count+64 {
		return true, m.rebuild(a)
	}
	return true, nil
}

// crowded reports whether the index is so full that searches grow long.
func (m *Map) crowded() bool { return 4*m.count >= 3*len(m.slots) }

// makeRoom makes room for one more key.
func (m *Map) makeRoom(a *Account) (err error) {
	if m.crowded() || len(m.pairs) > 4*m.count {
		if err := m.rebuild(a); err != nil {
			return err
		}
	}
	m.pairs, err = grow(a, m.pairs, 2, Size)
	m.pairs = m.pairs[: len(m.pairs) : cap(m.pairs)&^1]
	return err
}

// rebuild drops the deleted pairs, and sizes the index to be at most half full.
func (m *Map) rebuild(a *Account) error {
	size := 8
	for size < 2*m.count {
		size *= 2
	}
	if err := a.Alloc(8 * int64(size+len(m.pairs)-2*m.count)); err != nil {
		return err
	}
	renumbered := m.compact()
	slots, mask := allocate[uint64](size), uint32(size-1)
	for _, entry := range m.slots {
		if entry == 0 {
			continue
		}
		if renumbered != nil {
			entry = entry>>32<<32 | uint64(renumbered[uint32(entry)-1])
		}
		slot := uint32(entry>>32) & mask
		for slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		slots[slot] = entry
	}
	m.slots = slots
	return nil
}

// compact closes the gaps in pairs and returns each pair's new number, or nil if there were none.
func (m *Map) compact() []uint32 {
	if len(m.pairs) == 2*m.count {
		return nil
	}
	renumbered := make([]uint32, len(m.pairs)/2)
	kept := m.pairs[:0]
	for i := range renumbered {
		if key := m.pairs[2*i]; !key.IsUnset() {
			kept = append(kept, key, m.pairs[2*i+1])
			renumbered[i] = uint32(len(kept) / 2)
		}
	}
	clear(m.pairs[len(kept):])
	m.pairs, m.first = kept, 0
	return renumbered
}

// copy returns a map with the same keys and values.
func (m *Map) copy() *Map {
	pairs := append(make([]Value, 0, len(m.pairs)), m.pairs...)
	return &Map{pairs: pairs, slots: slices.Clone(m.slots), count: m.count, first: m.first, isSet: m.isSet}
}
