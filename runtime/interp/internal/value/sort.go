package value

import (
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
	s.abbreviate(order, spare)
	copy(spare, order)
	if err := s.mergeSort(order, spare); err != nil {
		return None(), err
	}
	result := allocateList(a, len(items))
	for i, entry := range order {
		result.Items[i] = items[entry.index]
	}
	return result.Value(), nil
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
func (s *sorter) abbreviate(entries, scratch []sortEntry) {
	const mostColumns = 4 // so many items of two tuples are compared in one step
	if len(entries) < 2 {
		return
	}
	kind, room := s.keys[0].Kind(), 64
	if kind != KindTuple && kind != KindList {
		s.exact = packColumn(entries, scratch, &room, s.keys, wholeKey)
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
		if !packColumn(entries, scratch, &room, s.keys, column) {
			return
		}
	}
	s.exact = shortest == longest && shortest > 0 && shortest <= mostColumns
}

// wholeKey is the column of keys that are no tuples or lists.
const wholeKey = -1

// item returns an item of a tuple or a list.
func (v Value) item(i int) Value {
	if v.IsPair() {
		return v.PairItem(int64(i))
	}
	return v.StoredItems()[i]
}

// packColumn puts one item of each key into the highest of the bits that the
// abbreviations have room for, and reports whether those bits tell all about the items.
func packColumn(entries, scratch []sortEntry, room *int, keys []Value, column int) (exact bool) {
	ints, numbers, texts, exact := true, true, true, true
	least, most := uint64(math.MaxUint64), uint64(0)
	for i := 0; i < len(keys); i++ {
		v := keys[i]
		if column != wholeKey {
			v = v.item(column)
		}
		rank := uint64(v.Int()) ^ 1<<63
		if ints && !v.IsInt() { // start again, with the ranks of floats or strings
			ints, least, most, i = false, math.MaxUint64, 0, -1
			continue
		} else if !ints {
			if numbers, texts = numbers && v.IsExactFloat(), texts && v.Is(KindString); !numbers && !texts {
				return false
			}
			rank, exact = rankOf(v), exact && (numbers || len(v.Str()) < 8)
		}
		scratch[i].abbreviation, least, most = rank, min(least, rank), max(most, rank)
	}
	width := bits.Len64(most - least)
	dropped := max(width-*room, 0)
	*room -= width - dropped
	for i := range entries {
		entries[i].abbreviation |= (scratch[i].abbreviation - least) >> uint(dropped) << uint(*room)
	}
	return exact && dropped == 0
}

// rankOf returns a number that rises with a float or a string. Only strings of
// more than seven bytes can have the same rank without being equal.
func rankOf(v Value) (rank uint64) {
	if v.IsNumber() {
		f := v.AsFloat()
		if f < 0 {
			return ^math.Float64bits(f)
		}
		return math.Float64bits(f) | 1<<63
	}
	s := v.Str()
	for i := range min(len(s), 7) {
		rank |= uint64(s[i]) << (56 - 8*i)
	}
	return rank | uint64(min(len(s), 8))
}

// inOrder reports whether the abbreviations alone show that entries need no sorting.
func (s *sorter) inOrder(entries []sortEntry) bool {
	for i := 1; i < len(entries); i++ {
		if x, y := entries[i-1].abbreviation, entries[i].abbreviation; x > y || x == y && !s.exact {
			return false
		}
	}
	return true
}

// comparisonsInOrder returns how many comparisons merging takes for n entries that are in order: the sum of the left halves' lengths.
func comparisonsInOrder(n int) (total int64) {
	// At each level the runs have one of two lengths: longer of them are one more than length.
	for runs := 1; runs < n; runs *= 2 {
		length, longer := n/runs, n%runs
		total += int64((runs-longer)*(length/2) + longer*((length+1)/2))
	}
	return total
}

// mergeSort sorts into, using spare, which must hold the same entries. The
// library's sorts cannot stop at an error, and their comparisons, which count
// as work, change between versions of Go.
func (s *sorter) mergeSort(into, spare []sortEntry) error {
	if len(into) == 2 && (s.exact || into[0].abbreviation != into[1].abbreviation) {
		if into[1].abbreviation < into[0].abbreviation {
			into[0], into[1] = into[1], into[0]
		}
		return s.account.Work(s.stepsEach)
	}
	if len(into) >= 8 && s.inOrder(into) {
		return s.account.Work(s.stepsEach * comparisonsInOrder(len(into)))
	}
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
