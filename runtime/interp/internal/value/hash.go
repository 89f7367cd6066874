package value

import (
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
)

// Hashes differ from run to run, so that no script can choose keys that
// collide. Nothing that a script sees, counted work included, depends on them.
var (
	stringSeed = maphash.MakeSeed()
	numberSeed = rand.Uint64()
)

func mix(n uint64) uint64 {
	high, low := bits.Mul64(n^numberSeed, 0x9E3779B97F4A7C15)
	return (high ^ low) * 0xD6E8FEB86659FD93
}

func hashKey(a *Account, key Value) (uint32, error) {
	if key.IsInt() || key.fingerprint() != 0 {
		return uint32(mix(uint64(key.bits)) >> 32), nil
	}
	h, err := hash(a, key, 0)
	return uint32(mix(h) >> 32), err
}

// hash returns a number that is the same for equal values; for an int, the int.
func hash(a *Account, v Value, depth int) (uint64, error) {
	switch v.Kind() {
	case KindInt, KindBool, KindNone:
		return uint64(v.bits), nil
	case KindFloat:
		if n, whole := v.Whole(); whole {
			return uint64(n), nil
		}
		return uint64(v.bits), nil
	case KindString:
		return maphash.String(stringSeed, v.Str()), a.Scan(len(v.Str()))
	case KindTuple:
		return hashTuple(a, v.Tuple(), depth)
	case KindRange:
		return maphash.Comparable(stringSeed, v.Range().canonical()), nil
	case KindObject:
		if v.fingerprint() != 0 {
			return uint64(v.bits), nil
		}
		o := v.Object()
		return o.Hash(), a.Work(o.Footprint() / objectBytesPerStep) // a key that is found is compared too
	case KindList:
		return 0, fault.Hinted("tuple(xs) gives a tuple of the same items, which can be a key",
			"a list cannot be a key of a map, because it can change")
	}
	return 0, fault.Hinted("a key is a number, a string, a bool, none, a board, or a tuple of those",
		"%s cannot be a key of a map", v.Noun())
}

func hashTuple(a *Account, items []Value, depth int) (uint64, error) {
	if depth >= MaxDepth {
		return 0, tooDeep("be a key")
	}
	if err := a.Work(1 + int64(len(items))/4); err != nil {
		return 0, err
	}
	sum := uint64(len(items))
	for _, item := range items {
		h := uint64(item.bits)
		if !item.IsInt() {
			var err error
			if h, err = hash(a, item, depth+1); err != nil {
				return 0, err
			}
		}
		sum = mix(sum) + h
	}
	return sum, nil
}

// sameKey is Equal for values that have been hashed, which paid for it and checked their depth.
func sameKey(x, y Value) bool {
	if x.Is(KindObject) && y.Is(KindObject) {
		return x.bits == y.bits && (x.fingerprint() != 0 || x.Object().Equal(y.Object()))
	}
	if x.Is(KindTuple) && y.Is(KindTuple) {
		return x == y || slices.EqualFunc(x.Tuple(), y.Tuple(), sameKey)
	}
	return equalAtoms(x, y)
}
