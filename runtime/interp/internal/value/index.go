package value

import (
	"math"

	"github.com/gridlang/gridlang/internal/msg"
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
			hint = msg.New("len(str(n)) counts the digits of an int")
		}
		return 0, fault.New("%s has no len", v.Noun()).Hinting(hint)
	}
	return int64(n), nil
}

func fieldsHint(v Value) msg.Message {
	if !v.Is(KindObject) {
		return msg.New(mixHint(v, v))
	}
	if _, isBoard := v.Object().(Indexable); isBoard {
		return msg.New("a board has .rows and .cols, and b[row, col] gives a cell")
	}
	return msg.New("its fields are %s", msg.And(v.Object().Fields()))
}

// Index returns v[key].
func Index(a *Account, v, key Value) (Value, error) {
	switch v.Kind() {
	case KindMap:
		item, found, err := v.Map().Get(a, key)
		if !found && err == nil {
			err = MissingKey(key)
		}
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
	return v, fault.New("cannot take an index of %s", v.Noun()).Hinting(pickHint(v))
}

// pickHint says how to get at one item of what takes no index.
func pickHint(v Value) msg.Message {
	switch v.Kind() {
	case KindHeap:
		return msg.New("peek(h) gives a heap's least item")
	case KindSet:
		return msg.New("x in s says whether a set has an item, and list(s) gives a list of them")
	}
	return fieldsHint(v)
}

// MissingKey returns the error for a key that a map does not have.
func MissingKey(key Value) error {
	return fault.New("the map has no key %s", Brief(key)).WithHint("check first with `key in m`, or use get(m, key, default)")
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
		return 0, fault.New("an index of %s must be an int, not %s", sequence.Noun(), key.Noun()).WithHint(hint)
	}
	length, err := Len(a, sequence)
	i := key.Int()
	switch {
	case err != nil:
		return 0, err
	case length == 0:
		return 0, fault.New("index %d is out of range: %s is empty", i, sequence.TheNoun())
	case i >= length || i < -length:
		size := itemCount(length)
		if sequence.Is(KindString) {
			size = msg.Plural(length, "%d character", "%d characters", length)
		}
		return 0, fault.New("index %d is out of range: %s has %s", i, sequence.TheNoun(), size).
			WithHint("indexes count from 0, so the last one is %d", length-1)
	case i < 0:
		return i + length, nil
	}
	return i, nil
}

func itemCount(n int64) msg.Message { return msg.Plural(n, "%d item", "%d items", n) }

// SetIndex does v[key] = item.
func SetIndex(a *Account, v, key, item Value) error {
	if err := a.MayChange(v); err != nil {
		return err
	}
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
	return fault.New("cannot change an item of %s", v.Noun()).WithHint(changeHint(v))
}
