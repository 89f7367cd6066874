package worlds

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// valueSet numbers values that could be a map's keys.
type valueSet struct {
	index  search.Index
	values search.Pages[value.Value]
}

// add returns the number of a value, which is new unless it is the same as an earlier one.
func (s *valueSet) add(memory *search.Memory, v value.Value, hash uint64, same func(x, y value.Value) bool) (id uint32, isNew bool) {
	if id, isNew = s.index.Add(memory, hash, func(id uint32) bool { return same(s.at(id), v) }); isNew {
		s.values.Add(v)
		memory.Grow(keyBytes(v))
	}
	return id, isNew
}

func (s *valueSet) at(id uint32) value.Value { return *s.values.At(id) }

// unpaidHash returns the hash of a value whose hashing has been paid for before.
func unpaidHash(v value.Value) uint64 {
	free := value.Account{Fuel: math.MaxInt64}
	hash, _ := value.Hash(&free, v)
	return hash
}

// identical reports whether two keys are equal, and no script can tell them apart, as it can 1 and 1.0.
func identical(x, y value.Value) bool {
	switch {
	case x == y:
		return true
	case x.Kind() != y.Kind() || x.IsFloat() || x.IsPair() || y.IsPair():
		return false
	case !x.Is(value.KindTuple):
		return value.SameKey(x, y)
	}
	return slices.EqualFunc(x.Tuple(), y.Tuple(), identical)
}
