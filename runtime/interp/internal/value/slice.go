package value

import "github.com/gridlang/gridlang/runtime/interp/internal/fault"

// Slice returns v[low:high:step], where a part that is left out is none.
func Slice(a *Account, v, low, high, step Value) (Value, error) {
	if step == None() && isSlicePart(low) && isSlicePart(high) {
		if text := v.ASCII(); text != "" {
			start, stop := plainBounds(len(text), low, high)
			return Substring(a, v, text[start:stop])
		}
		if items := v.StoredItems(); len(items) > 0 {
			start, stop := plainBounds(len(items), low, high)
			return joinItems(a, v, items[start:stop], nil)
		}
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
	return like(a, v, items), err
}

// ItemsBetween returns the items of v[low:high] without copying them, if v is a list and that is no error.
func ItemsBetween(v, low, high Value) ([]Value, bool) {
	if !v.Is(KindList) || !isSlicePart(low) || !isSlicePart(high) {
		return nil, false
	}
	items := v.List().Items
	start, stop := plainBounds(len(items), low, high)
	return items[start:stop], true
}

func isSlicePart(v Value) bool { return v.IsInt() || v == None() }

// sliceBound returns the position that one end of a slice of so many items stands for, kept between least and most.
func sliceBound(part Value, absent, length, least, most int64) int64 {
	switch {
	case !part.IsInt():
		return absent
	case part.Int() < 0:
		return max(part.Int()+length, least)
	}
	return min(part.Int(), most)
}

// plainBounds is slicePositions for a slice without a step, whose parts have been checked.
func plainBounds(length int, low, high Value) (start, stop int64) {
	n := int64(length)
	start = sliceBound(low, 0, n, 0, n)
	return start, max(start, sliceBound(high, n, n, 0, n))
}

// slicePositions returns the positions that a slice picks from so many items.
func slicePositions(length int64, low, high, step Value) (Range, error) {
	for _, part := range &[...]Value{low, high, step} {
		if !isSlicePart(part) {
			return Range{}, fault.New("the parts of a slice must be ints, not %s", part.Noun()).WithHint(intHint(part))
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
	r.Start, r.Stop = sliceBound(low, r.Start, length, least, most), sliceBound(high, r.Stop, length, least, most)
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
