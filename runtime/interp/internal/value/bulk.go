package value

import (
	"runtime"
	"unsafe"
	"weak"
)

// piece is how many things are copied at a time. Filling a gigabyte takes seconds, and between pieces a run can be stopped.
const piece = 1 << 18

// allocate returns n zeroed things, which have been paid for.
func allocate[T Value | heapEntry | sortEntry | byte | uint64](n int) []T {
	things := make([]T, n)
	if n >= piece/4 {
		preferLargePages(things)
	}
	return things
}

// Table returns the n empty slots of a hash table, which have been paid for. A large one gets large pages, where look-ups are quicker.
func Table(n int) []uint64 { return allocate[uint64](n) }

// fill copies sources one after another to the start of to.
func fill[T Value | heapEntry | byte](a *Account, to []T, sources ...[]T) error {
	for _, from := range sources {
		for ; len(from) > piece; to, from = to[piece:], from[piece:] {
			if err := a.ctx.Err(); err != nil {
				return err
			}
			copy(to, from[:piece])
		}
		if len(from) > 0 {
			to = to[copy(to, from):]
		}
	}
	return nil
}

// repeated returns so many copies of a pattern, which have been paid for.
func repeated[T Value | byte](a *Account, pattern []T, times int) ([]T, error) {
	things := allocate[T](len(pattern) * times)
	for done := copy(things, pattern); done < len(things); done *= 2 {
		if err := fill(a, things[done:], things[:min(done, len(things)-done)]); err != nil {
			return nil, err
		}
	}
	return things, nil
}

// grow returns items with room for extra more, each of the given size. It
// chooses the capacity itself, so that the memory counted does not depend on
// the version of Go.
func grow[T Value | heapEntry | byte](a *Account, items []T, extra int, size int64) ([]T, error) {
	need := len(items) + extra
	if need <= cap(items) {
		return items, nil
	}
	room := max(need, 4, 2*len(items))
	if int64(room)*size > a.limits.Memory/8 {
		room = max(need, len(items)+len(items)/4) // near the limit, waste less
	}
	if err := a.AllocN(uint64(room), size); err != nil {
		return items, err
	}
	if room <= 64 { // which needs none of the care that a large array does
		return append(make([]T, 0, room), items...), nil
	}
	return enlarge(a, items, room, size)
}

// A browser's memory never shrinks, and an array that is a quarter larger seldom fits where the last ones were.
// So there a large array doubles all the same, and hides what it was not asked for until the items grow into that.
var hidesRoom = runtime.GOARCH == "wasm"

// enlarge returns items with a capacity of room, which has been paid for.
func enlarge[T Value | heapEntry | byte](a *Account, items []T, room int, size int64) ([]T, error) {
	length := room
	if hidesRoom && int64(cap(items))*size >= 1<<20 {
		end := endOf(items)
		hidden := a.hidden[end]
		delete(a.hidden, end) // two strings may end there, and only one can go on
		if cap(items)+hidden >= room {
			return hideEnd(a, unsafe.Slice(unsafe.SliceData(items), cap(items)+hidden), room)[:len(items)], nil
		}
		// It will not grow once it and its last size, which is four fifths of it, would pass the limit together.
		length = max(room, int(min(int64(2*len(items)), a.limits.Memory*5/9/size)))
	}
	if int64(room)*size > max(a.limits.Memory/8, 16<<20) {
		// A loop that only pushes gives the collector no other turn, and the arrays that were outgrown add up to twice the limit.
		runtime.GC()
	}
	larger := hideEnd(a, allocate[T](length), room)
	if err := fill(a, larger, items); err != nil {
		return items, err
	}
	return larger[:len(items)], nil
}

// hideEnd cuts an array down to a capacity of room, and notes how much lies beyond that.
func hideEnd[T any](a *Account, array []T, room int) []T {
	if len(array) > room {
		a.hidden[endOf(array[:room:room])] = len(array) - room
	}
	return array[:room:room]
}

// endOf identifies a slice by the end of its capacity, which stays as a queue moves on. It does not keep the array in use.
func endOf[T any](things []T) weak.Pointer[byte] {
	return weak.Make((*byte)(unsafe.Pointer(&things[:cap(things)][cap(things)-1])))
}
