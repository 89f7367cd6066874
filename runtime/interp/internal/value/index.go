package value

import (
	"fmt"
	"math"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Len returns len(v).
func Len(a *Account, v Value) (int64, error) {
	switch v.Kind() {
	case KindString:
		n, err := characterCount(a, v)
		return int64(n), err
	case KindRange:
		if v.Range().Count > math.MaxInt64 {
			return 0, Overflow()
		}
		return int64(v.Range().Count), nil
	}
	n, sized := v.size()
	if !sized {
		hint := fieldsHint(v)
		if v.IsInt() {
			hint = "len(str(n)) counts the digits of an int"
		}
		return 0, fault.Hinted(hint, "%s has no len", v.Noun())
	}
	return int64(n), nil
}

func fieldsHint(v Value) string {
	if !v.Is(KindObject) {
		return mixHint(v, v)
	}
	if _, isBoard := v.Object().(Indexable); isBoard {
		return "a board has .rows and .cols, and b[row, col] gives a cell"
	}
	return "its fields are " + text.List(v.Object().Fields(), "and")
}

// IndexInto is Index that stores its result, and leaves the target alone if it fails.
func IndexInto(a *Account, target *Value, v, key Value) error {
	if v.Is(KindMap) {
		m := v.Map()
		place, err := m.locate(a, key)
		if place.index >= 0 {
			*target = m.pairs[place.index+1]
		} else if err == nil {
			err = MissingKey(key)
		}
		return err
	}
	item, err := Index(a, v, key)
	if err == nil {
		*target = item
	}
	return err
}

// Index returns v[key].
func Index(a *Account, v, key Value) (Value, error) {
	switch v.Kind() {
	case KindMap:
		var item Value
		err := IndexInto(a, &item, v, key)
		return item, err
	case KindObject:
		if indexable, ok := v.Object().(Indexable); ok {
			return indexable.Index(key)
		}
	case KindString, KindTuple, KindList, KindRange, KindQueue:
		i, err := position(a, v, key)
		if err != nil {
			return v, err
		}
		return itemAt(a, v, i)
	}
	if v.Is(KindSet) || v.Is(KindHeap) {
		return v, fault.Hinted(pickHint(v), "cannot take an index of %s", v.Noun())
	}
	return v, fault.Hinted(fieldsHint(v), "cannot take an index of %s", v.Noun())
}

// pickHint says how to get at one item of a set or a heap.
func pickHint(v Value) string {
	if v.Is(KindHeap) {
		return "peek(h) gives a heap's least item"
	}
	return "x in s says whether a set has an item, and list(s) gives a list of them"
}

// MissingKey returns the error for a key that a map does not have.
func MissingKey(key Value) error {
	return fault.Hinted("check first with `key in m`, or use get(m, key, default)", "the map has no key %s", Brief(key))
}

func itemAt(a *Account, v Value, i int64) (Value, error) {
	if v.Is(KindRange) {
		return v.Range().at(uint64(i)), nil
	}
	if !v.Is(KindString) {
		var room [2]Value
		return v.storedIn(&room)[i], nil
	}
	start, err := byteOffset(a, v, int(i))
	character, _ := characterAt(v.Str(), start)
	return character, err
}

// position returns the place in sequence that key stands for.
func position(a *Account, sequence, key Value) (int64, error) {
	if !key.IsInt() {
		hint := intHint(key)
		if key.Is(KindTuple) {
			hint = "for a list of lists write xs[row][col]"
		}
		return 0, fault.Hinted(hint, "an index of %s must be an int, not %s", sequence.Noun(), key.Noun())
	}
	length, err := Len(a, sequence)
	i := key.Int()
	switch {
	case err != nil:
		return 0, err
	case length == 0:
		return 0, fault.New("index %d is out of range: the %s is empty", i, sequence.Type())
	case i >= length || i < -length:
		noun := "item"
		if sequence.Is(KindString) {
			noun = "character"
		}
		return 0, fault.Hinted(fmt.Sprintf("indexes count from 0, so the last one is %d", length-1),
			"index %d is out of range: the %s has %s", i, sequence.Type(), text.Count(length, noun))
	case i < 0:
		return i + length, nil
	}
	return i, nil
}

// SetIndex does v[key] = item.
func SetIndex(a *Account, v, key, item Value) error {
	switch {
	case v.Is(KindMap):
		return v.Map().Set(a, key, item)
	case v.Is(KindList):
		i, err := position(a, v, key)
		if err == nil {
			v.List().Items[i] = item
		}
		return err
	}
	return fault.Hinted(changeHint(v), "cannot change an item of %s", v.Noun())
}

// Slice returns v[low:high:step], where a part that is left out is none.
func Slice(a *Account, v, low, high, step Value) (Value, error) {
	if text := v.ASCII(); low.IsInt() && high.IsInt() && step == None() && 0 <= low.Int() && low.Int() < high.Int() && high.Int() <= int64(len(text)) {
		return Substring(a, v, text[low.Int():high.Int()])
	}
	if !isRepeatable(v) && !v.Is(KindRange) {
		return v, fault.New("cannot take a slice of %s", v.Noun())
	}
	length, err := Len(a, v)
	if err != nil {
		return v, err
	}
	picks, err := slicePositions(length, low, high, step)
	switch {
	case err != nil:
		return v, err
	case v.Is(KindRange):
		return sliceRange(a, v.Range(), picks)
	case v.Is(KindString):
		return sliceString(a, v, picks)
	}
	var room [2]Value
	from := v.storedIn(&room)
	if picks.Step == 1 {
		return joinItems(a, v, from[picks.Start:][:picks.Count], nil)
	}
	items, err := MakeItems(a, int(picks.Count))
	for i := range items {
		items[i] = from[picks.at(uint64(i)).Int()]
	}
	return like(v, items), err
}

// slicePositions returns the positions that a slice picks from so many items.
func slicePositions(length int64, low, high, step Value) (Range, error) {
	for _, part := range &[...]Value{low, high, step} {
		if !part.IsInt() && part != None() {
			return Range{}, fault.Hinted(intHint(part), "the parts of a slice must be ints, not %s", part.Noun())
		}
	}
	r := Range{Start: 0, Stop: length, Step: 1}
	if step.IsInt() {
		r.Step = step.Int()
	}
	if r.Step == 0 {
		return r, fault.New("the step of a slice cannot be 0")
	}
	if r.Step < 0 {
		r.Start, r.Stop = length-1, -1
	}
	least, most := min(r.Start, r.Stop), max(r.Start, r.Stop)
	bound := func(part Value, absent int64) int64 {
		switch {
		case !part.IsInt():
			return absent
		case part.Int() < 0:
			return max(part.Int()+length, least)
		}
		return min(part.Int(), most)
	}
	r.Start, r.Stop = bound(low, r.Start), bound(high, r.Stop)
	r.Count = countSteps(r.Start, r.Stop, r.Step)
	return r, nil
}

func sliceRange(a *Account, r *Range, picks Range) (Value, error) {
	var overflows bool
	at := func(origin, i int64) int64 {
		offset, productFits := MultiplyInts(i, r.Step)
		n, sumFits := AddInts(origin, offset)
		overflows = overflows || !productFits || !sumFits
		return n
	}
	part := &Range{Start: at(r.Start, picks.Start), Stop: at(r.Start, picks.Stop), Step: at(0, picks.Step), Count: picks.Count}
	if overflows {
		return Value{}, Overflow()
	}
	return part.Value(), a.Alloc(rangeSize)
}

func sliceString(a *Account, v Value, picks Range) (Value, error) {
	if picks.Step == 1 {
		start, err := byteOffset(a, v, int(picks.Start))
		if err != nil {
			return v, err
		}
		end, err := byteOffset(a, v, int(picks.Start)+int(picks.Count))
		if err != nil {
			return v, err
		}
		return Substring(a, v, v.Str()[start:end])
	}
	if err := a.AllocN(picks.Count, 2); err != nil {
		return v, err
	}
	picked := make([]byte, 0, picks.Count)
	if text := v.ASCII(); text != "" {
		for i := range picks.Count {
			picked = append(picked, text[picks.at(i).Int()])
		}
		return newString(unsafeString(picked), true), a.Work(int64(picks.Count))
	}
	for i := range picks.Count {
		character, err := itemAt(a, v, picks.at(i).Int())
		if err == nil {
			err = a.Work(1)
		}
		if err != nil {
			return v, err
		}
		picked = append(picked, character.Str()...)
	}
	return String(unsafeString(picked)), nil
}
