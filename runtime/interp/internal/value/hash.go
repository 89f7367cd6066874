package value

import (
	"encoding/binary"
	"errors"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Hashes differ from run to run, so that no script can choose keys that
// collide. Nothing that a script sees, counted work included, depends on them.
var (
	stringSeed = maphash.MakeSeed()
	numberSeed = rand.Uint64()
)

// mix spreads the bits of n over the whole result, differently in each run.
func mix(n uint64) uint64 {
	high, low := bits.Mul64(n^numberSeed, 0x9E3779B97F4A7C15)
	return (high ^ low) * 0xD6E8FEB86659FD93
}

// Hash returns a number that is the same for equal values, and pays for comparing
// v with SameKey too. It refuses a value that cannot be a key of a map.
func Hash(a *Account, v Value) (uint64, error) {
	h, err := hash(a, v, 0)
	return mix(h), explainHash(err, v, false)
}

// Culprit returns the first thing in v, or v itself, that keeps it from being a key, if there is one.
func Culprit(v Value) (Value, bool) {
	for v.Is(KindTuple) && v.holdsMutable() {
		v = v.Tuple()[slices.IndexFunc(v.Tuple(), Value.holdsMutable)]
	}
	return v, v.holdsMutable()
}

// errUnhashable is hash's error for a value that can change. Its caller knows what the value was wanted for.
var errUnhashable = errors.New("the value cannot be hashed")

// explainHash words errUnhashable for a key of a map or a set, and returns any other error as it is.
func explainHash(err error, key Value, inSet bool) error {
	if !errors.Is(err, errUnhashable) {
		return err
	}
	short, role := msg.Text("a key"), msg.Text("a key of a map")
	if inSet {
		short, role = "an item of a set", "an item of a set"
	}
	culprit, _ := Culprit(key)
	switch culprit.Kind() {
	case KindList:
		return fault.New("a list cannot be %s, because it can change", role).
			WithHint("tuple(xs) gives a tuple of the same items, which can be %s", short)
	case KindSet:
		return fault.New("a set cannot be %s, because it can change", role).
			WithHint("tuple(sorted(s)) gives a tuple of the same items, which can be %s", short)
	}
	return fault.New("%s cannot be %s", culprit.Noun(), role).
		WithHint("%s is a number, a string, a bool, none, a board, or a tuple of those", short)
}

// hash returns a number that is the same for equal values; for an int, the int.
func hash(a *Account, v Value, depth int) (uint64, error) {
	if v.HasQuickHash() && !v.Is(KindTuple) {
		return v.identity(), nil
	}
	switch v.Kind() {
	case KindFloat:
		if n, whole := v.Whole(); whole {
			return uint64(n), nil
		}
		return uint64(v.bits), nil
	case KindString:
		return hashString(v.Str()), a.Scan(len(v.Str()))
	case KindTuple:
		if v.IsCanonical() && depth < MaxDepth {
			return v.identity(), a.Work(1)
		}
		return hashTuple(a, v.StoredItems(), depth)
	case KindRange:
		return maphash.Comparable(stringSeed, v.Range().canonical()), nil
	case KindObject:
		if v.fingerprint() != 0 {
			return uint64(v.bits), nil
		}
		o := v.Object()
		return o.Hash(), a.Work(o.Footprint() / objectBytesPerStep) // a key that is found is compared too
	}
	return 0, errUnhashable
}

// hashString hashes a string that is not empty. It reads a short one as one or two overlapping words, which is quicker than the library's call.
func hashString(s string) uint64 {
	b, n := unsafeBytes(s), uint64(len(s))
	switch {
	case n > 16:
		return maphash.String(stringSeed, s)
	case n >= 8:
		return mix(binary.LittleEndian.Uint64(b)) + mix(n) ^ binary.LittleEndian.Uint64(b[n-8:])
	case n >= 4:
		return mix(n) ^ (uint64(binary.LittleEndian.Uint32(b))<<32 | uint64(binary.LittleEndian.Uint32(b[n-4:])))
	}
	return n<<56 | uint64(b[0])<<48 | uint64(b[n/2])<<40 | uint64(b[n-1])<<32
}

// hashTuple is hash for the items of a tuple.
func hashTuple(a *Account, items []Value, depth int) (uint64, error) {
	if err := descend(depth, tooDeepForKey); err != nil {
		return 0, err
	}
	if err := a.Work(1 + int64(len(items))/4); err != nil {
		return 0, err
	}
	if len(items) == 2 { // (1.0, 2) is equal to a pair
		first, firstIsWhole := items[0].Whole()
		second, secondIsWhole := items[1].Whole()
		if pair, ok := PackPair(Int(first), Int(second)); ok && firstIsWhole && secondIsWhole {
			return pair.identity(), nil
		}
	}
	sum := uint64(len(items))
	for _, item := range items {
		h := item.identity()
		if !item.IsInt() && !item.IsCharacter() {
			var err error
			if h, err = hash(a, item, depth+1); err != nil {
				return 0, err
			}
		}
		sum = mix(sum) + h
	}
	return sum, nil
}

// SameKey is Equal for values that have been hashed, which paid for it and checked their depth.
func SameKey(x, y Value) bool { return sameKey(x, y, 0) }

func sameKey(x, y Value, depth int) bool {
	switch {
	case x == y:
		return true
	case x.Is(KindString) && y.Is(KindString):
		return x.Str() == y.Str()
	case x.Is(KindTuple) && y.Is(KindTuple):
		var room [2][2]Value
		xs, ys := x.tupleIn(&room[0]), y.tupleIn(&room[1])
		if len(xs) != len(ys) {
			return false
		}
		spareStack(depth)
		for i := range xs {
			if xs[i] != ys[i] && !sameKey(xs[i], ys[i], depth+1) {
				return false
			}
		}
		return true
	case x.Is(KindObject) && y.Is(KindObject):
		return x.bits == y.bits && (x.fingerprint() != 0 || x.Object().Equal(y.Object()))
	}
	return equalAtoms(x, y)
}
