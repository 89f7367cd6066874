package value

// The functions here are the fast paths of maps and sets. Each is small enough to be inlined in the machine's loop.

// HasQuickHash reports whether a key is an int or canonical, as QuickHash and Probe need.
func (v Value) HasQuickHash() bool { return v.IsInt() || v.IsCanonical() }

// QuickHash returns the hash of a key for which HasQuickHash holds, and the steps that it counts as.
func (v Value) QuickHash() (hash uint32, steps int64) {
	if Kind(v.bits) == KindTuple && v.ref != nil {
		steps = 1
	}
	return uint32(mix(v.identity()) >> 32), steps
}

// Probe returns where the map holds the value of the first key with that hash, or nil.
// If the key there is not this very Value, sure is false: it may be equal all the same, as 1.0 is to 1.
func (m *Map) Probe(key Value, hash uint32) (place *Value, sure bool) {
	for slot := uint(hash); len(m.slots) > 0; slot++ {
		entry := m.slots[slot&uint(len(m.slots)-1)]
		if entry == 0 {
			break
		}
		if uint32(entry>>32) == hash {
			index := 2 * uint(uint32(entry))
			return &m.pairs[index-1], m.pairs[index-2] == key
		}
	}
	return nil, true
}

// IsShortString reports whether v is a string whose hashing and comparing count as no work.
func (v Value) IsShortString() bool { return v.Is(KindString) && v.bits < BytesPerStep<<lengthShift }

// lookUp is where a map had a key.
type lookUp struct {
	in      *Map
	key     Value
	version int64
	index   int
}

// FoundLast returns where a map holds the value of a short string, if that very one is the last that was found, and otherwise nil.
func (a *Account) FoundLast(m *Map, key Value) *Value {
	if last := &a.texts.found; last.key == key && last.in == m && last.version == m.version {
		return &m.pairs[last.index+1]
	}
	return nil
}

// IsSmall reports whether going through the map's keys is quicker than a visit to its index, which lies elsewhere in memory.
func (m *Map) IsSmall() bool { return len(m.pairs) <= 2*12 }

// Scan returns where a small map holds the value of this very key, or nil if it is large or that is not
// there. It serves records, whose keys are constants, and characters, of which no two Values are equal.
func (m *Map) Scan(key Value) *Value {
	if pairs := m.pairs; m.IsSmall() {
		for i := 1; i < len(pairs); i += 2 {
			if pairs[i-1] == key {
				return &pairs[i]
			}
		}
	}
	return nil
}

// IsMapOrSet reports whether Map may be called on v.
func (v Value) IsMapOrSet() bool { return uint64(v.bits-int64(KindMap)) < 2 && !v.IsNumber() }

// KeyAt returns the key at a cursor's position, and Unset if none is there or the map has changed since that version.
// The next position is two further on.
func (m *Map) KeyAt(position, version int64) Value {
	if uint64(position) < uint64(len(m.pairs)) && version == m.version {
		return m.pairs[position]
	}
	return Unset()
}
