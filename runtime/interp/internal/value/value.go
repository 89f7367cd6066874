// Package value holds a script's values and the operations on them.
//
// An operation whose cost grows with its operands takes an Account, and pays it
// for the work and the memory: beforehand, wherever the cost can far exceed the
// size of values that already exist.
package value

import (
	"encoding/binary"
	"math"
	"unicode/utf8"
	"unsafe"
)

// Value is any value of the language. The zero Value is the int 0.
//
// It is two words, so that no number needs an allocation, and a string or a
// tuple only the one for its content:
//
//	int    ref is nil         bits is the number
//	float  ref is &tags[0]    bits is the number
//	pair   ref is &tags[2]    bits is first<<37 | second<<10 | flag | KindTuple
//	other  ref is the content bits is length<<16 | flag | Kind
//
// A pair is a tuple of two small ints, as every cell is. Such a tuple always has
// this form, so it costs no allocation and two pairs are equal only if their bits are.
// In place of a length, an object has its Fingerprint.
//
// No other package knows that layout.
type Value struct {
	ref  unsafe.Pointer
	bits int64
}

// Kind is the type of a Value.
type Kind uint8

// The kinds. Those from KindString to KindRange have items to loop over. The last two are never seen by a script.
const (
	KindInt Kind = iota
	KindFloat
	KindBool
	KindNone
	KindString
	KindTuple
	KindList
	KindMap
	KindSet
	KindQueue
	KindHeap
	KindRange
	KindFunction
	KindObject
	KindVariable // a local that a function has captured
	KindUnset    // a variable before its let has run
)

const (
	// flag marks a true bool, an ASCII string, or a tuple with nothing mutable in it.
	flag        = 1 << 8
	lengthShift = 16
	pairBits    = 27 // for each of a pair's ints
)

// statics gives an address to the values that need no allocation. Its tags are for floats,
// values without content, and pairs. After them lies the text of every character of one
// or two bytes, so that two strings of such a character are equal only if they are one Value.
var statics struct {
	tags    [3]byte
	oneByte [utf8.RuneSelf]byte
	twoByte [0x800][2]byte
}

func init() {
	for r := range rune(len(statics.twoByte)) {
		if r < utf8.RuneSelf {
			statics.oneByte[r] = byte(r)
		} else {
			utf8.EncodeRune(statics.twoByte[r][:], r)
		}
	}
}

func tagged(bits int64) Value { return Value{unsafe.Pointer(&statics.tags[1]), bits} }

// None returns none.
func None() Value { return tagged(int64(KindNone)) }

// Unset returns the content of a variable that has no value yet.
func Unset() Value { return tagged(int64(KindUnset)) }

// Int returns an int.
func Int[N int | int64](n N) Value { return Value{nil, int64(n)} }

// Float returns a float, which must be finite.
func Float(f float64) Value {
	return Value{unsafe.Pointer(&statics.tags[0]), int64(math.Float64bits(f))}
}

// Bool returns true or false.
func Bool(b bool) Value {
	if b {
		return tagged(int64(KindBool) | flag)
	}
	return tagged(int64(KindBool))
}

// String returns a string, which must be valid UTF-8.
func String(s string) Value {
	rest, seen := unsafeBytes(s), uint64(0)
	if len(rest) < 8 {
		for _, b := range rest {
			seen |= uint64(b)
		}
	} else {
		for seen = binary.LittleEndian.Uint64(rest[len(rest)-8:]); len(rest) > 8; rest = rest[8:] {
			seen |= binary.LittleEndian.Uint64(rest)
		}
	}
	return newString(s, seen&0x8080_8080_8080_8080 == 0)
}

// StringOf is String for bytes that it takes over.
func StringOf(text []byte) Value { return String(unsafeString(text)) }

func newString(s string, ascii bool) Value {
	switch len(s) {
	case 0:
		return tagged(int64(KindString) | flag)
	case 1:
		return Character(s[0])
	case 2:
		if s[0] >= utf8.RuneSelf {
			return Value{unsafe.Pointer(&statics.twoByte[int(s[0]&0x1F)<<6|int(s[1]&0x3F)]), 2<<lengthShift | int64(KindString)}
		}
	}
	v := Value{unsafe.Pointer(unsafe.StringData(s)), int64(len(s))<<lengthShift | int64(KindString)}
	if ascii {
		v.bits |= flag
	}
	return v
}

const characterBits = 1<<lengthShift | flag | int64(KindString)

// Character returns the string of one ASCII character, without allocating.
func Character(c byte) Value {
	return Value{unsafe.Pointer(&statics.oneByte[c%utf8.RuneSelf]), characterBits}
}

// unsafeString returns data as a string without copying; those bytes must never change.
func unsafeString(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// unsafeBytes returns the bytes of a string without copying; they must not be changed.
func unsafeBytes(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// Tuple returns a tuple that takes items over.
func Tuple(items ...Value) Value {
	if len(items) == 2 {
		if pair, ok := PackPair(items[0], items[1]); ok {
			return pair
		}
	}
	for _, item := range items {
		if !item.IsInt() && item.holdsMutable() {
			return newTuple(items, 0)
		}
	}
	return newTuple(items, flag)
}

// TupleAt returns the tuple of the count values, more than two, that start at first. It is
// no copy of them, so it serves only to look something up, before any of them changes.
func TupleAt(first *Value, count int32) Value {
	return Value{unsafe.Pointer(first), int64(count)<<lengthShift | int64(KindTuple)}
}

// Pair returns the tuple of two ints. Unless they are huge, it allocates nothing.
func Pair[N int | int64](first, second N) Value {
	if pair, ok := PackPair(Int(first), Int(second)); ok {
		return pair
	}
	return newTuple([]Value{Int(first), Int(second)}, flag)
}

// PackPair returns the tuple (x, y), and whether it has the form of a pair. If not, the result is no use.
func PackPair(x, y Value) (Value, bool) {
	const half = 1 << (pairBits - 1)
	bits := x.bits<<(64-pairBits) | y.bits&(1<<pairBits-1)<<(64-2*pairBits) | flag | int64(KindTuple)
	return Value{unsafe.Pointer(&statics.tags[2]), bits}, x.ref == nil && y.ref == nil && uint64(x.bits+half)|uint64(y.bits+half) < 2*half
}

func newTuple(items []Value, flags int64) Value {
	if len(items) == 0 {
		return tagged(int64(KindTuple) | flag)
	}
	return Value{unsafe.Pointer(&items[0]), int64(len(items))<<lengthShift | flags | int64(KindTuple)}
}

// Value returns the list as a Value.
func (l *List) Value() Value { return Value{unsafe.Pointer(l), int64(KindList)} }

// Value returns the map, or the set, as a Value.
func (m *Map) Value() Value {
	if m.isSet {
		return Value{unsafe.Pointer(m), int64(KindSet)}
	}
	return Value{unsafe.Pointer(m), int64(KindMap)}
}

// Value returns the queue as a Value.
func (q *Queue) Value() Value { return Value{unsafe.Pointer(q), int64(KindQueue)} }

// Value returns the heap as a Value.
func (h *Heap) Value() Value { return Value{unsafe.Pointer(h), int64(KindHeap)} }

// Value returns the range as a Value.
func (r *Range) Value() Value { return Value{unsafe.Pointer(r), int64(KindRange)} }

// Value returns the function as a Value.
func (f *Function) Value() Value { return Value{unsafe.Pointer(f), int64(KindFunction)} }

// Value returns the variable itself, not its content, as a Value.
func (v *Variable) Value() Value { return Value{unsafe.Pointer(v), int64(KindVariable)} }

// Of returns an object as a Value.
func Of(o Object) Value {
	h := o.header()
	if h.self == nil {
		h.self = o
	}
	return Value{unsafe.Pointer(h), o.Fingerprint()<<lengthShift | int64(KindObject)}
}

// Kind returns the value's kind.
func (v Value) Kind() Kind {
	switch {
	case v.IsInt():
		return KindInt
	case v.IsFloat():
		return KindFloat
	}
	return Kind(v.bits)
}

// IsInt reports whether v is an int.
func (v Value) IsInt() bool { return v.ref == nil }

// IsFloat reports whether v is a float.
func (v Value) IsFloat() bool { return v.ref == unsafe.Pointer(&statics.tags[0]) }

// AreInts reports whether both are ints, in one test.
func AreInts(x, y Value) bool { return uintptr(x.ref)|uintptr(y.ref) == 0 }

// AreFloats reports whether both are floats.
func AreFloats(x, y Value) bool { return x.IsFloat() && y.IsFloat() }

// IsNumber reports whether v is an int or a float.
func (v Value) IsNumber() bool { return v.IsFloat() || v.IsInt() }

// IsExactFloat reports whether v is a float, or an int so small that AsFloat does not round it.
func (v Value) IsExactFloat() bool { return v.IsFloat() || v.IsInt() && uint64(v.bits+1<<53) <= 1<<54 }

// IsCanonical reports whether v has one of the forms of which no two different Values are equal:
// a pair, a bool, none, the empty tuple, the empty string, or one character of up to two bytes.
func (v Value) IsCanonical() bool {
	return uintptr(v.ref)-uintptr(unsafe.Pointer(&statics.tags[1])) < unsafe.Sizeof(statics)-1
}

// IsEmpty reports whether v is false, none, the empty string or the empty tuple.
func (v Value) IsEmpty() bool {
	return v.ref == unsafe.Pointer(&statics.tags[1]) && v.bits != int64(KindBool)|flag
}

// identity returns a number that tells ints, and canonical values, apart. For an int it is the int.
func (v Value) identity() uint64 { return uint64(v.bits) + uint64(uintptr(v.ref))<<24 }

// IsCharacter reports whether v is a string of one ASCII character.
func (v Value) IsCharacter() bool { return v.bits == characterBits && !v.IsNumber() }

// IsPair reports whether v is a tuple of two small ints. Every cell of a board is one.
func (v Value) IsPair() bool { return v.ref == unsafe.Pointer(&statics.tags[2]) }

// IsUnset reports whether v is Unset.
func (v Value) IsUnset() bool { return v == Unset() }

// Is reports whether v is of kind k, which must be neither int nor float.
func (v Value) Is(k Kind) bool { return Kind(v.bits) == k && !v.IsInt() && !v.IsFloat() }

// The accessors below must be called only on a value of their kind.

// Int returns the content of an int.
func (v Value) Int() int64 { return v.bits }

// Float returns the content of a float.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v.bits)) }

// AsFloat returns an int or a float as a float.
func (v Value) AsFloat() float64 {
	if v.IsInt() {
		return float64(v.bits)
	}
	return v.Float()
}

// Bool returns the content of a bool.
func (v Value) Bool() bool { return v.flagged() }

// Str returns the content of a string.
func (v Value) Str() string { return unsafe.String((*byte)(v.ref), v.bits>>lengthShift) }

// Character returns the content of a value for which IsCharacter holds.
func (v Value) Character() byte { return *(*byte)(v.ref) }

// IsASCII reports whether a string has one byte for each character.
func (v Value) IsASCII() bool { return v.flagged() }

// Pair returns the two ints of a value for which IsPair holds.
func (v Value) Pair() (first, second int64) {
	return v.bits >> (64 - pairBits), v.bits << pairBits >> (64 - pairBits)
}

// PairItem returns the first of them for 0, and the second for 1.
func (v Value) PairItem(i int64) Value { return Int(v.bits << (i & 1 * pairBits) >> (64 - pairBits)) }

// pairRank returns a number whose order is that of the pairs.
func (v Value) pairRank() int64 { return v.bits ^ 1<<(63-pairBits) }

// Tuple returns the items of a tuple, which must not be changed. A pair's
// have to be allocated, so code that must be quick asks IsPair first.
func (v Value) Tuple() []Value {
	if v.IsPair() {
		return v.tupleIn(new([2]Value))
	}
	return v.tupleIn(nil)
}

// tupleIn is Tuple that puts a pair's items in room of the caller's.
func (v Value) tupleIn(room *[2]Value) []Value {
	if v.IsPair() {
		first, second := v.Pair()
		*room = [2]Value{{nil, first}, {nil, second}}
		return room[:]
	}
	if v.bits>>lengthShift == 0 {
		return nil
	}
	return unsafe.Slice((*Value)(v.ref), v.bits>>lengthShift)
}

// List returns the content of a list.
func (v Value) List() *List { return (*List)(v.ref) }

// Map returns the content of a map or a set.
func (v Value) Map() *Map { return (*Map)(v.ref) }

// Queue returns the content of a queue.
func (v Value) Queue() *Queue { return (*Queue)(v.ref) }

// Heap returns the content of a heap.
func (v Value) Heap() *Heap { return (*Heap)(v.ref) }

// Range returns the content of a range.
func (v Value) Range() *Range { return (*Range)(v.ref) }

// Function returns the content of a function.
func (v Value) Function() *Function { return (*Function)(v.ref) }

// Variable returns a captured variable.
func (v Value) Variable() *Variable { return (*Variable)(v.ref) }

// mutablePart returns that of a container or a captured variable, and nil for anything else.
func (v Value) mutablePart() *mutable {
	const kinds = 1<<KindList | 1<<KindMap | 1<<KindSet | 1<<KindQueue | 1<<KindHeap | 1<<KindVariable
	if uint32(kinds)>>Kind(v.bits)&1 == 0 || v.IsNumber() {
		return nil
	}
	return (*mutable)(v.ref)
}

// Object returns the content of an object.
func (v Value) Object() Object { return (*Header)(v.ref).self }

// fingerprint returns that of an object, and 0 for anything else.
func (v Value) fingerprint() int64 {
	if !v.Is(KindObject) {
		return 0
	}
	return v.bits >> lengthShift
}

// address returns where the content of a string, a tuple or an object lies. Go does not move it.
func (v Value) address() uintptr { return uintptr(v.ref) }

func (v Value) flagged() bool { return v.bits&flag != 0 }

// holdsMutable reports whether v is, or holds, something that a script can change.
func (v Value) holdsMutable() bool {
	switch v.Kind() {
	case KindList, KindMap, KindSet, KindQueue, KindHeap, KindFunction, KindVariable:
		return true
	case KindTuple:
		return !v.flagged()
	}
	return false
}

// Set stores a value. It writes the pointer only if that changes, which spares the garbage collector's check.
func (v *Value) Set(to Value) {
	v.bits = to.bits
	if v.ref != to.ref {
		v.ref = to.ref
	}
}

// SetInt is Set for an int.
func (v *Value) SetInt(n int64) {
	v.bits = n
	if v.ref != nil {
		v.ref = nil
	}
}

// AddInt adds to a value that is known to be an int. The sum may wrap round.
func (v *Value) AddInt(n int64) { v.bits += n }

// SetFloat is Set for a float, which must be finite.
func (v *Value) SetFloat(f float64) {
	v.bits = int64(math.Float64bits(f))
	if !v.IsFloat() {
		v.ref = unsafe.Pointer(&statics.tags[0])
	}
}

// ASCII returns the content of a string that has one byte for each character, and "" for anything else.
func (v Value) ASCII() string {
	if uint16(v.bits) != flag|uint16(KindString) || v.IsNumber() {
		return ""
	}
	return v.Str()
}

// StoredItems returns the items of a list, or of a tuple that is no pair, and
// none for anything else. Unlike Sequence, it is small enough to be inlined.
func (v Value) StoredItems() []Value {
	switch {
	case v.ref == nil || uintptr(v.ref)-uintptr(unsafe.Pointer(&statics.tags)) < uintptr(len(statics.tags)):
	case v.bits == int64(KindList):
		return (*List)(v.ref).Items
	case Kind(v.bits) == KindTuple:
		return unsafe.Slice((*Value)(v.ref), v.bits>>lengthShift)
	}
	return nil
}
