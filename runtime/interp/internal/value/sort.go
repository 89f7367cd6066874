package value

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// SortByKeys returns a list of items in the order of their keys; equal keys keep their order.
func SortByKeys(a *Account, items, keys []Value) (Value, error) {
	if err := a.AllocN(uint64(len(items)), 4*Size); err != nil {
		return None(), err
	}
	var few [2 * 16]sortEntry
	both := few[:]
	if len(items) > len(few)/2 {
		both = allocate[sortEntry](2 * len(items))
	}
	order, spare := both[:len(items)], both[len(items):2*len(items)]
	for i := range order {
		order[i].index = i
	}
	s := sorter{account: a, keys: keys, stepsEach: 1}
	s.abbreviate(order)
	copy(spare, order)
	if err := s.mergeSort(order, spare); err != nil {
		return None(), err
	}
	result := allocate[Value](len(items))
	for i, entry := range order {
		result[i] = items[entry.index]
	}
	return NewList(result), nil
}

// sortEntry stands for a key. Where two abbreviations differ, they are in the
// order of their keys, so most comparisons need not visit the keys at all.
type sortEntry struct {
	abbreviation uint64
	index        int
}

type sorter struct {
	account   *Account
	keys      []Value
	exact     bool  // equal abbreviations mean equal keys
	stepsEach int64 // the work of a comparison that the abbreviations decide
}

// abbreviate packs as much of the start of each key as fits into its entry.
// Keys that might have no order with each other all keep the abbreviation 0.
func (s *sorter) abbreviate(entries []sortEntry) {
	const mostColumns = 4 // so many items of two tuples are compared in one step
	if len(entries) < 2 {
		return
	}
	kind, room := s.keys[0].Kind(), 64
	if kind != KindTuple && kind != KindList {
		s.exact = packColumn(entries, &room, s.keys, wholeKey)
		return
	}
	shortest, longest := math.MaxInt, 0
	for _, key := range s.keys {
		if !key.Is(kind) {
			return
		}
		n, _ := key.size()
		shortest, longest = min(shortest, n), max(longest, n)
	}
	s.stepsEach = 2
	for column := range min(shortest, mostColumns) {
		if !packColumn(entries, &room, s.keys, column) {
			return
		}
	}
	s.exact = shortest == longest && shortest > 0 && shortest <= mostColumns
}

// wholeKey is the column of keys that are no tuples or lists.
const wholeKey = -1

// column returns an item of a tuple or a list, or for wholeKey the value itself.
func (v Value) column(i int) Value {
	if i == wholeKey {
		return v
	}
	if v.IsPair() {
		first, second := v.Pair()
		return Int([2]int64{first, second}[i])
	}
	return v.StoredItems()[i]
}

// packColumn puts one item of each key into the highest of the bits that the
// abbreviations have room for, and reports whether those bits tell all about the items.
func packColumn(entries []sortEntry, room *int, keys []Value, column int) (exact bool) {
	ints, numbers, texts, exact := true, true, true, true
	for _, key := range keys {
		v := key.column(column)
		ints, numbers, texts = ints && v.IsInt(), numbers && v.IsExactFloat(), texts && v.Is(KindString)
		if texts {
			exact = exact && len(v.Str()) < 8
		} else if !ints && !numbers {
			return false
		}
	}
	least, most := uint64(math.MaxUint64), uint64(0)
	for _, key := range keys {
		rank := rankOf(key.column(column), ints)
		least, most = min(least, rank), max(most, rank)
	}
	width := bits.Len64(most - least)
	dropped := max(width-*room, 0)
	*room -= width - dropped
	for i, key := range keys {
		entries[i].abbreviation |= (rankOf(key.column(column), ints) - least) >> dropped << *room
	}
	return exact && dropped == 0
}

// rankOf returns a number that rises with a string, a float, or among ints alone an int.
// Only strings of more than seven bytes can have the same rank without being equal.
func rankOf(v Value, amongInts bool) uint64 {
	const sign = 1 << 63
	switch {
	case amongInts:
		return uint64(v.Int()) ^ sign
	case v.IsNumber():
		f := v.AsFloat()
		if f < 0 {
			return ^math.Float64bits(f)
		}
		return math.Float64bits(f) | sign
	}
	var start [8]byte
	copy(start[:7], v.Str())
	start[7] = byte(min(len(v.Str()), 8))
	return binary.BigEndian.Uint64(start[:])
}

// mergeSort sorts into, using spare, which must hold the same entries. The
// library's sorts cannot stop at an error, and their comparisons, which count
// as work, change between versions of Go.
func (s *sorter) mergeSort(into, spare []sortEntry) error {
	middle := len(into) / 2
	left, right := spare[:middle], spare[middle:]
	if len(left) > 1 {
		if err := s.mergeSort(left, into[:middle]); err != nil {
			return err
		}
	}
	if len(right) > 1 {
		if err := s.mergeSort(right, into[middle:]); err != nil {
			return err
		}
	}
	i, j, visits := 0, 0, 0
	if middle > 0 && left[middle-1].abbreviation < right[0].abbreviation { // they are in order already
		i = copy(into, left)
	}
	for i < len(left) && j < len(right) {
		x, y := left[i], right[j]
		takesRight := 0
		if y.abbreviation < x.abbreviation {
			takesRight = 1
		}
		if x.abbreviation == y.abbreviation && !s.exact {
			order, err := Compare(s.account, s.keys[x.index], s.keys[y.index])
			if err == nil {
				err = s.account.Work(1)
			}
			if err != nil {
				return err
			}
			takesRight, visits = max(order, 0), visits+1
		}
		// Arithmetic in place of a branch, which the processor would mispredict half the time.
		mask := -takesRight
		into[i+j] = sortEntry{x.abbreviation ^ (x.abbreviation^y.abbreviation)&uint64(mask), x.index ^ (x.index^y.index)&mask}
		i, j = i+1-takesRight, j+takesRight
	}
	for k, entry := range left[i:] {
		into[i+j+k] = entry
	}
	for k, entry := range right[j:] {
		into[i+j+k] = entry
	}
	return s.account.Work(s.stepsEach * int64(i+j-visits))
}
