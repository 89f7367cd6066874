package value

import (
	"slices"
	"strconv"
	"strings"
)

// stringCache keeps two common loops linear: s += x, and s[i] on text that is
// not ASCII. It serves a few strings at a time, and forgets the oldest. It also
// knows where a string was last found as a key, since a script that reads m[s] often sets it next.
type stringCache struct {
	tails               [4][]byte // long concatenations, with room to go on in place
	indexes             [4]runeIndex
	nextTail, nextIndex int
	found               lookUp
}

// NewString pays for a string that was just built, and returns it.
func NewString(a *Account, s string) (Value, error) { return String(s), a.Alloc(int64(len(s))) }

// sharedText is the most bytes that a shorter string may keep in use, being a part of them. A Sizer counts only
// the part. Go allocates tiny things in blocks of this size, so a copy could keep as much.
const sharedText = 16

// Substring returns a part of the string whole. It is a copy unless that is tiny, so that the rest can be freed.
func Substring(a *Account, whole Value, part string) (Value, error) {
	if len(part) == 1 {
		return Character(part[0]), nil
	}
	if len(whole.Str()) > sharedText {
		part = strings.Clone(part)
	}
	if whole.IsASCII() {
		return newString(part, true), a.Alloc(int64(len(part)))
	}
	return NewString(a, part)
}

// longString is the size from which a string that is added to may grow in place.
const longString = 256

// ConcatenateShort returns the sum of terms, if they are all strings and it is not long.
func ConcatenateShort(a *Account, terms []Value) (sum Value, ok bool, err error) {
	size, ascii := 0, true
	for _, term := range terms {
		if !term.Is(KindString) {
			return sum, false, nil
		}
		size, ascii = size+len(term.Str()), ascii && term.flagged()
	}
	if size >= longString {
		return sum, false, nil
	}
	joined := make([]byte, 0, size)
	for _, term := range terms {
		joined = appendText(joined, term.Str())
	}
	return newString(unsafeString(joined), ascii), true, a.Alloc(int64(size))
}

func concatenateStrings(a *Account, x, y Value) (Value, error) {
	left, right, ascii := x.Str(), y.Str(), x.flagged() && y.flagged()
	size := len(left) + len(right)
	if len(left) < longString || len(right) > len(left) {
		if err := a.Alloc(int64(size)); err != nil {
			return x, err
		}
		if size < longString {
			return newString(unsafeString(appendText(appendText(make([]byte, 0, size), left), right)), ascii), nil
		}
		joined := allocate[byte](size)
		return newString(unsafeString(joined), ascii), fill(a, joined, unsafeBytes(left), unsafeBytes(right))
	}
	cache, room, tail := &a.texts, size, unsafeBytes(left)
	a.CacheUses++
	i := slices.IndexFunc(cache.tails[:], func(known []byte) bool { return len(known) == len(tail) && &known[0] == &tail[0] })
	switch {
	case i < 0:
		i, cache.nextTail = cache.nextTail, (cache.nextTail+1)%len(cache.tails)
	case size <= cap(cache.tails[i]):
		// Bytes past the end of a tail belong to no string yet, so they may be written.
		cache.tails[i] = append(cache.tails[i], right...)
		return newString(unsafeString(cache.tails[i]), ascii), a.Scan(len(right))
	default:
		room, tail = size+size/4, cache.tails[i]
	}
	if err := a.Alloc(int64(room)); err != nil {
		return x, err
	}
	tail, err := enlarge(a, tail, room, 1)
	if err != nil {
		return x, err
	}
	cache.tails[i] = tail[:size]
	return newString(unsafeString(tail[:size]), ascii), fill(a, tail[len(left):size], unsafeBytes(right))
}

func repeatString(a *Account, v Value, times int64) (Value, error) {
	if v.Str() == "" {
		return v, nil
	}
	if err := a.AllocN(uint64(times), int64(len(v.Str()))); err != nil {
		return v, err
	}
	text, err := repeated(a, unsafeBytes(v.Str()), int(times))
	return newString(unsafeString(text), v.flagged()), err
}

// appendText is append, without its call for the shortest texts.
func appendText(to []byte, text string) []byte {
	if len(text) > 4 {
		return append(to, text...)
	}
	for i := range len(text) {
		to = append(to, text[i])
	}
	return to
}

// Join returns strings joined by a separator.
func Join(a *Account, parts []Value, separator Value) (Value, error) {
	between, ascii := separator.Str(), separator.flagged() || len(parts) < 2
	size := uint64(len(between)) * uint64(max(len(parts)-1, 0))
	for _, part := range parts {
		size += uint64(len(part.Str()))
		ascii = ascii && part.flagged()
	}
	if err := a.AllocN(size, 1); err != nil {
		return separator, err
	}
	joined := make([]byte, 0, size)
	for i, part := range parts {
		if i > 0 {
			joined = appendText(joined, between)
		}
		joined = appendText(joined, part.Str())
	}
	return newString(unsafeString(joined), ascii), a.Work(int64(len(parts)) / 2)
}

// Interpolate returns the parts of an f-string, each as print shows it, joined into one string. It may overwrite parts.
func Interpolate(a *Account, parts []Value) (Value, error) {
	if text, ok := interpolateShort(parts); ok {
		a.Fuel -= int64(len(parts)) / 2 // as Join pays
		return text, a.Alloc(int64(len(text.Str())))
	}
	for i, part := range parts {
		var err error
		if parts[i], err = Text(a, part); err != nil {
			return part, err
		}
	}
	return Join(a, parts, String(""))
}

// interpolateShort is the fast path of Interpolate, for ints and short strings. It allocates only the result.
func interpolateShort(parts []Value) (text Value, ok bool) {
	var room [longString]byte
	out, ascii := room[:0], true
	for _, part := range parts {
		switch {
		case part.IsInt():
			out = strconv.AppendInt(out, part.Int(), 10)
		case part.Is(KindString) && len(out)+len(part.Str()) <= longString:
			out, ascii = appendText(out, part.Str()), ascii && part.IsASCII()
		default:
			return text, false
		}
	}
	return newString(string(out), ascii), true
}
