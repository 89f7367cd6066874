package value

import (
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

const (
	searchSlowdown = 4

	// FreeSearch is the length below which searching a string counts as no work.
	FreeSearch = BytesPerStep / searchSlowdown
)

// Contains reports whether item is in container.
func Contains(a *Account, container, item Value) (bool, error) {
	switch container.Kind() {
	case KindMap, KindSet:
		p, err := container.Map().locate(a, item)
		return p.index >= 0, err
	case KindObject:
		if c, ok := container.Object().(Container); ok {
			return c.Contains(item)
		}
	case KindHeap:
		items, err := Collect(a, container)
		if err != nil {
			return false, err
		}
		return Contains(a, NewList(a, items), item)
	case KindString:
		if !item.Is(KindString) {
			return false, fault.New("only a string can be in a string, not %s", item.Noun()).WithHint("str(x) gives a value's text")
		}
		return strings.Contains(container.Str(), item.Str()), a.ScanSlowly(len(container.Str()), searchSlowdown)
	case KindList, KindTuple, KindQueue, KindRange:
		_, found, err := Find(a, container, item)
		return found, err
	}
	return false, fault.New("cannot look for an item in %s", container.Noun()).Hinting(itemsHint(container))
}

// Find returns the index of the first item equal to wanted in a list, a tuple, a
// queue or a range, or at which the string wanted first starts in a string.
func Find(a *Account, within, wanted Value) (index uint64, found bool, err error) {
	switch within.Kind() {
	case KindRange:
		index, found = within.Range().find(wanted)
		return index, found, nil
	case KindString:
		before, _, found := strings.Cut(within.Str(), wanted.Str())
		return uint64(utf8.RuneCountInString(before)), found, a.ScanSlowly(len(before)+len(wanted.Str()), searchSlowdown)
	}
	var room [2]Value
	at, err := findItem(a, within.storedIn(&room), wanted)
	return uint64(at), at >= 0 && err == nil, err
}

// CountEqual returns how many items of a list, a tuple or a queue are equal to wanted.
func CountEqual(a *Account, within, wanted Value) (count int, err error) {
	var room [2]Value
	for items := within.storedIn(&room); ; count++ {
		at, err := findItem(a, items, wanted)
		if at < 0 || err != nil {
			return count, err
		}
		items = items[at+1:]
	}
}

// findItem returns the index of the first item equal to wanted, or -1. It pays a step for each that it tries.
func findItem(a *Account, items []Value, wanted Value) (int, error) {
	isInt, isCanonical, paid := wanted.IsInt(), wanted.IsCanonical(), 0
	for i, item := range items {
		if item == wanted {
			return i, a.Work(int64(i + 1 - paid))
		}
		if isInt && item.IsInt() || isCanonical && item.IsCanonical() {
			if item.IsPair() && wanted.IsPair() {
				paid-- // comparing tuples is a step more
			}
			continue
		}
		if err := a.Work(int64(i + 1 - paid)); err != nil {
			return -1, err
		}
		paid = i + 1
		if same, err := equal(a, item, wanted, 0); same || err != nil {
			return i, err
		}
	}
	return -1, a.Work(int64(len(items) - paid))
}
