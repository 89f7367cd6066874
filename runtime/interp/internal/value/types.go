package value

import (
	"math"

	"github.com/gridlang/gridlang/internal/msg"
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

// nouns has the ways in which a message names a value of each type. Only what has items needs all three.
var nouns = map[string]struct{ any, the, empty msg.Text }{
	"int": {any: "an int"}, "float": {any: "a float"}, "bool": {any: "a bool"}, "function": {any: "a function"},
	"board": {any: "a board"}, "solution": {any: "a solution"}, "case": {any: "a case"},
	"string": {"a string", "the string", "an empty string"},
	"tuple":  {"a tuple", "the tuple", "an empty tuple"},
	"list":   {"a list", "the list", "an empty list"},
	"map":    {"a map", "the map", "an empty map"},
	"set":    {"a set", "the set", "an empty set"},
	"queue":  {"a queue", "the queue", "an empty queue"},
	"heap":   {"a heap", "the heap", "an empty heap"},
	"range":  {"a range", "the range", "an empty range"},
}

// Noun returns the value's type as a message names it: "an int", "a list", "none".
func (v Value) Noun() msg.Message {
	if noun, ok := nouns[v.Type()]; ok {
		return msg.New(noun.any)
	}
	return msg.Verbatim(v.Type())
}

// TheNoun returns "the list" and so on, for a value that has items.
func (v Value) TheNoun() msg.Text { return nouns[v.Type()].the }

// EmptyNoun returns "an empty list" and so on, for a value that can have items.
func (v Value) EmptyNoun() msg.Text { return nouns[v.Type()].empty }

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
