package value

// Filling a gigabyte takes seconds, so it is done in pieces, between which a run can be stopped.
const piece = 1 << 18

// allocate returns n zeroed things, which have been paid for.
func allocate[T Value | heapEntry | sortEntry | byte | uint64](n int) []T {
	things := make([]T, n)
	if n >= piece/4 {
		preferLargePages(things)
	}
	return things
}

// fill copies sources one after another to the start of to.
func fill[T Value | heapEntry | byte](a *Account, to []T, sources ...[]T) error {
	for _, from := range sources {
		for ; len(from) > piece; to, from = to[piece:], from[piece:] {
			if err := a.ctx.Err(); err != nil {
				return err
			}
			copy(to, from[:piece])
		}
		to = to[copy(to, from):]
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
