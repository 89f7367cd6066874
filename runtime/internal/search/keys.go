package search

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// MaxWords is how long a Key can be.
const MaxWords = 12

// Key is a state that has been packed into bits.
type Key [MaxWords]uint64

// Keys numbers keys, and stores only their first words; the others are 0.
type Keys struct {
	index Index
	words int
	pages [][]uint64
}

// multipliers differ from run to run, so that no script can choose keys that collide.
var multipliers = func() (odd Key) {
	for i := range odd {
		odd[i] = rand.Uint64() | 1
	}
	return odd
}()

// Len returns how many keys have a number.
func (k *Keys) Len() ID { return k.index.Len() }

// Words returns how many words of a key are stored.
func (k *Keys) Words() int { return k.words }

// Bytes returns the memory that the keys have counted.
func (k *Keys) Bytes() int64 {
	return k.index.Bytes() + int64(len(k.pages))*pageLength*8*int64(k.words)
}

// Widen stores more words of a key from now on.
func (k *Keys) Widen(m *Memory, words int) {
	m.Grow(int64(len(k.pages)) * pageLength * 8 * int64(words-k.words))
	for i, page := range k.pages {
		k.pages[i] = make([]uint64, pageLength*words)
		for j := range pageLength {
			copy(k.pages[i][j*words:], page[j*k.words:][:k.words])
		}
	}
	k.words = words
}

func (k *Keys) stored(id ID) []uint64 {
	return k.pages[id/pageLength][int(id%pageLength)*k.words:][:k.words]
}

// Load copies the stored words of a key.
func (k *Keys) Load(id ID, key *Key) {
	for i, word := range k.stored(id) {
		key[i] = word
	}
}

// Drain yields the keys in order, and frees their memory as it goes. None are left after it.
func (k *Keys) Drain(m *Memory) iter.Seq[*Key] {
	return func(yield func(*Key) bool) {
		var key Key
		count := k.Len()
		m.Grow(-k.index.Bytes())
		k.index = Index{}
		for id := ID(0); id < count; id++ {
			if k.Load(id, &key); !yield(&key) {
				return
			}
			if id%pageLength == pageLength-1 || id == count-1 {
				k.pages[id/pageLength] = nil
				m.Grow(-pageLength * 8 * int64(k.words))
			}
		}
		*k = Keys{}
	}
}

// Hash returns the hash of a key's words. More words of 0 do not change it.
func Hash(words []uint64) (hash uint64) {
	for i, word := range words {
		hash += (word ^ word>>32) * multipliers[i]
	}
	return (hash ^ hash>>32) * 0x9E3779B97F4A7C15
}

// Touch has the processor fetch what Add will need for some hashes. It fetches many at once, where Add would wait for each.
func (k *Keys) Touch(hashes []uint64) {
	slots, shift, sum := k.index.slots, k.index.shift&63, uint64(0)
	for _, hash := range hashes {
		sum += slots[hash>>shift]
	}
	for _, hash := range hashes {
		slot := slots[hash>>shift]
		id := max(ID(slot), 1) - 1
		if (slot^hash)>>32 != 0 { // compiled without a branch, which would mispredict and hold the fetches up
			id = 0
		}
		sum += k.pages[id/pageLength][int(id%pageLength)*k.words]
	}
	k.index.touched += sum
}

// Add returns the number of a key, given as so many words as are stored, and whether that is new.
func (k *Keys) Add(m *Memory, words []uint64, hash uint64) (id ID, isNew bool) {
	x := &k.index
	if x.count >= x.room {
		x.grow(m, 2) // keys are small, and can afford the quicker table
	}
	at := hash >> (x.shift & 63) // this is Index.Add, without its call for each comparison
	for ; x.slots[at] != 0; at = (at + 1) & uint64(len(x.slots)-1) {
		if slot := x.slots[at]; (slot^hash)>>32 == 0 && slices.Equal(k.stored(ID(slot)-1), words) {
			return ID(slot) - 1, false
		}
	}
	if id = x.fill(at, hash); id%pageLength == 0 {
		k.pages = append(k.pages, make([]uint64, pageLength*k.words))
		m.Grow(pageLength * 8 * int64(k.words))
	}
	copy(k.stored(id), words)
	return id, true
}
