package value

import (
	"math"
	"strings"
)

var typeNames = [...]string{
	KindInt: "int", KindFloat: "float", KindBool: "bool", KindNone: "none", KindString: "string",
	KindTuple: "tuple", KindList: "list", KindMap: "map", KindSet: "set", KindQueue: "queue", KindHeap: "heap",
	KindRange: "range", KindFunction: "function", KindUnset: "",
}

// Type returns the name of the value's type, as type() gives it.
func (v Value) Type() string {
	if v.Is(KindObject) {
		return v.Object().Type()
	}
	return typeNames[v.Kind()]
}

// Noun returns the value's type as a message names it: "an int", "a list", "none".
func (v Value) Noun() string {
	switch name := v.Type(); {
	case v == None():
		return name
	case strings.IndexAny(name, "aeiou") == 0:
		return "an " + name
	default:
		return "a " + name
	}
}

// Truth reports whether v counts as true in a condition.
func (v Value) Truth() bool {
	switch v.Kind() {
	case KindInt:
		return v.Int() != 0
	case KindFloat:
		return v.Float() != 0
	case KindBool:
		return v.Bool()
	case KindNone:
		return false
	case KindString:
		return v.Str() != ""
	case KindRange:
		return v.Range().Count != 0
	}
	n, sized := v.size()
	return !sized || n != 0
}

// size returns the number of items in a tuple, list, map, set, queue or heap.
func (v Value) size() (int, bool) {
	if v.IsPair() {
		return 2, true
	}
	switch v.Kind() {
	case KindMap, KindSet:
		return v.Map().Len(), true
	case KindHeap:
		return len(v.Heap().entries), true
	}
	items, ok := v.stored()
	return len(items), ok
}

// stored returns the items of a tuple, list or queue, without copying them.
func (v Value) stored() ([]Value, bool) {
	if v.Is(KindQueue) {
		return v.Queue().items, true
	}
	return v.Sequence()
}

// storedIn is stored for a value that is known to have such items. It puts a pair's in room of the caller's.
func (v Value) storedIn(room *[2]Value) []Value {
	switch Kind(v.bits) {
	case KindList:
		return v.List().Items
	case KindQueue:
		return v.Queue().items
	}
	return v.tupleIn(room)
}

// Sequence returns the items of a list or a tuple, without copying them.
func (v Value) Sequence() ([]Value, bool) {
	switch v.Kind() {
	case KindList:
		return v.List().Items, true
	case KindTuple:
		return v.Tuple(), true
	}
	return nil, false
}

// Number returns an int or a float as a float.
func (v Value) Number() (float64, bool) {
	return v.AsFloat(), v.IsNumber()
}

// Whole returns an int, or a float that is equal to one.
func (v Value) Whole() (int64, bool) {
	if !v.IsFloat() {
		return v.Int(), v.IsInt()
	}
	f := v.Float()
	return int64(f), f == math.Trunc(f) && f >= -(1<<63) && f < 1<<63
}
