package value

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
)

// Map is a script's map or, with values that mean nothing, its set. It keeps
// its keys in the order they were first set.
//
// Keys and values alternate in pairs; a deleted key is Unset until pairs next
// has to grow. Slots is an open-addressed index into pairs: each slot holds 32
// bits of the key's hash above the number of its pair, counted from 1.
type Map struct {
	mutable
	pairs   []Value
	slots   []uint64
	count   int
	first   int   // every pair before this index is deleted
	version int64 // changes when a key comes or goes, for loops to notice
	isSet   bool
	spare   *[8]Value // of a firstRoom: the array of which pairs is still the first half
}

// NewMap returns an empty map.
func NewMap(a *Account) (Value, error) { return (&Map{mutable: a.own()}).Value(), a.Alloc(mapSize) }

// firstRoom is a map's first index and its first two sizes of pairs, in one allocation.
type firstRoom struct {
	pairs [8]Value
	slots [8]uint64
}

// moveInto gives a map that has no room yet its first, and pays for that.
func (m *Map) moveInto(a *Account, room *firstRoom) error {
	m.pairs, m.slots, m.spare = room.pairs[:0:4], room.slots[:], &room.pairs
	return a.Alloc(8*int64(len(m.slots)) + int64(cap(m.pairs))*Size)
}

// NewMapFor returns an empty map for a literal of so many keys. It has made room for the first of them, if there is one.
func NewMapFor(a *Account, keys int) (Value, error) {
	if keys == 0 || keys > 4 {
		return NewMap(a)
	}
	small := new(struct {
		Map
		room firstRoom
	})
	small.Stamp = a.Stamp
	return small.Value(), cmp.Or(a.Alloc(mapSize), small.moveInto(a, &small.room))
}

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

// CopyPairs fills a slice with keys and their values in turn, and returns the position at which
// to go on. A walk starts at position 0, and must stop after Len pairs.
func (m *Map) CopyPairs(to []Value, position int) (next int) {
	for position = max(position, m.first); len(to) > 0; position += 2 {
		if key := m.pairs[position]; !key.IsUnset() {
			to[0], to[1], to = key, m.pairs[position+1], to[2:]
		}
	}
	return position
}

// place is where a search for a key ended.
type place struct {
	index int    // of the key in pairs, or -1 if it is missing
	slot  uint32 // the key's, or where it would go
	hash  uint32
}

// locate searches for a key, and pays for hashing it.
func (m *Map) locate(a *Account, key Value) (place, error) {
	p, isText := place{index: -1}, false
	switch quick := key.HasQuickHash(); {
	case quick && a.Fuel > 0:
		hash, steps := key.QuickHash()
		p.hash, a.Fuel = hash, a.Fuel-steps
	case !quick && key.IsShortString():
		p.hash, isText = uint32(mix(hashString(key.Str()))>>32), true
	case key.fingerprint() != 0:
		p.hash = uint32(mix(uint64(key.bits)) >> 32)
	default:
		h, err := hash(a, key, 0)
		if err != nil {
			return p, explainHash(err, key, m.isSet)
		}
		p.hash = uint32(mix(h) >> 32)
	}
	mask := uint32(len(m.slots) - 1)
	for p.slot = p.hash & mask; len(m.slots) > 0 && m.slots[p.slot] != 0; p.slot = (p.slot + 1) & mask {
		if entry := m.slots[p.slot]; uint32(entry>>32) == p.hash {
			if index := 2 * int(uint32(entry)-1); m.pairs[index] == key || SameKey(m.pairs[index], key) {
				if p.index = index; isText {
					a.texts.found = lookUp{m, key, m.version, index}
				}
				break
			}
		}
	}
	return p, nil
}

// freeSlot returns where a key of that hash goes in an index that lacks it.
func freeSlot(slots []uint64, hash uint32) uint32 {
	mask := uint32(len(slots) - 1)
	slot := hash & mask
	for slots[slot] != 0 {
		slot = (slot + 1) & mask
	}
	return slot
}

// Get returns the value of a key, or Unset, and whether the map has it.
func (m *Map) Get(a *Account, key Value) (Value, bool, error) {
	p, err := m.locate(a, key)
	if p.index < 0 {
		return Unset(), false, err
	}
	return m.pairs[p.index+1], true, nil
}

// Set gives a key its value.
func (m *Map) Set(a *Account, key, v Value) error {
	p, err := m.locate(a, key)
	if err != nil {
		return err
	}
	if p.index >= 0 {
		m.pairs[p.index+1] = v
		return nil
	}
	if len(m.pairs) == cap(m.pairs) || m.crowded() {
		if err := m.makeRoom(a); err != nil {
			return err
		}
		p.slot = freeSlot(m.slots, p.hash)
	}
	m.pairs = append(m.pairs, key, v)
	m.slots[p.slot] = uint64(p.hash)<<32 | uint64(len(m.pairs)/2)
	m.count++
	m.version++
	return nil
}

// Delete removes a key, and reports whether the map had it.
func (m *Map) Delete(a *Account, key Value) (bool, error) {
	p, err := m.locate(a, key)
	if p.index < 0 {
		return false, err
	}
	hole, index := p.slot, p.index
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

// presize gives a map from which nothing was deleted room for so many keys.
func (m *Map) presize(a *Account, keys int) error {
	keys = max(keys, 2)
	slots := max(8, 1<<bits.Len(uint(keys+keys/2)))
	if err := a.AllocN(2*Size*uint64(keys)+8*uint64(slots), 1); err != nil {
		return err
	}
	m.pairs, m.spare = append(allocate[Value](2 * keys)[:0], m.pairs...), nil
	m.reindex(slots, nil)
	return nil
}

// crowded reports whether the index is so full that searches grow long.
func (m *Map) crowded() bool { return 4*m.count >= 3*len(m.slots) }

// makeRoom makes room for one more key.
func (m *Map) makeRoom(a *Account) (err error) {
	if len(m.slots) == 0 && cap(m.pairs) == 0 {
		return m.moveInto(a, new(firstRoom))
	}
	if m.crowded() || len(m.pairs) > 4*m.count {
		if err := m.rebuild(a); err != nil {
			return err
		}
	}
	if m.spare != nil && len(m.pairs) == cap(m.pairs) {
		m.pairs, m.spare = m.spare[:len(m.pairs)], nil
		return a.Alloc(int64(cap(m.pairs)) * Size)
	}
	before := m.pairs
	if m.pairs, err = grow(a, m.pairs, 2, Size); cap(before) == len(firstRoom{}.pairs) && cap(m.pairs) > cap(before) {
		clear(before) // they may live on with the map, and must not keep values alive
	}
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
	m.reindex(size, m.compact())
	return nil
}

// reindex moves the index to a new one of the given size. Renumbered is what compact returned.
func (m *Map) reindex(size int, renumbered []uint32) {
	slots := allocate[uint64](size)
	for _, entry := range m.slots {
		if entry == 0 {
			continue
		}
		if renumbered != nil {
			entry = entry>>32<<32 | uint64(renumbered[uint32(entry)-1])
		}
		slots[freeSlot(slots, uint32(entry>>32))] = entry
	}
	m.slots = slots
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

// copy returns a map with the same keys and values, whose pairs have room for extra more.
func (m *Map) copy(extra int) *Map {
	pairs := append(make([]Value, 0, len(m.pairs)+2*extra), m.pairs...)
	return &Map{pairs: pairs, slots: slices.Clone(m.slots), count: m.count, first: m.first, isSet: m.isSet}
}

// paidCopy is copy that pays first.
func (m *Map) paidCopy(a *Account, extra int) (*Map, error) {
	if err := a.Alloc(mapSize + int64(len(m.pairs)+2*extra)*Size + 8*int64(len(m.slots))); err != nil {
		return m, err
	}
	clone := m.copy(extra)
	clone.Stamp = a.Stamp
	return clone, nil
}
