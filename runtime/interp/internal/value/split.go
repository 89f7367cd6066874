package value

import (
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsSpace reports whether r is white space. Ctrl-Z, which ends some files from Windows, counts as such.
func IsSpace(r rune) bool {
	const spaces = 1<<' ' | 1<<'\t' | 1<<'\n' | 1<<'\v' | 1<<'\f' | 1<<'\r' | 1<<'\x1a'
	if r < utf8.RuneSelf {
		return uint64(spaces)>>uint(r)&1 != 0
	}
	return unicode.IsSpace(r)
}

// TrimSpace returns s without the white space round it.
func TrimSpace(s string) string {
	if s = strings.Trim(s, " "); s != "" && isPrintableASCII(s[0]) && isPrintableASCII(s[len(s)-1]) {
		return s
	}
	return strings.TrimFunc(s, IsSpace)
}

func isPrintableASCII(c byte) bool { return c > ' ' && c < utf8.RuneSelf }

// nextWord returns where the first word from a byte of text on starts and ends. They are equal if there is none.
func nextWord(text string, from int) (start, end int) {
	for start, end = from, from; end < len(text); {
		if isPrintableASCII(text[end]) {
			end++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		if IsSpace(r) && end > start {
			break
		} else if IsSpace(r) {
			start += size
		}
		end += size
	}
	return start, end
}

// countWords counts those of an ASCII text, taking every control character for a space.
func countWords(text string) (words int) {
	before := 0
	for i := range len(text) {
		inWord := (int(text[i]) + 0x80 - '!') >> 7
		words, before = words+inWord&^before, inWord
	}
	return words
}

// Split returns a list of the pieces of a string between its separators or, if separator is empty, of its words.
func Split(a *Account, whole Value, separator string) (Value, error) {
	text, room, start, end := whole.Str(), 4, 0, 0
	if separator != "" {
		room = max(room, 1<<bits.Len(uint(strings.Count(text, separator)))) // as pushing the pieces would leave
	} else if start, end = nextWord(text, 0); start == end {
		room = 0
	} else if len(text) > smallSize && whole.IsASCII() {
		for words := countWords(text); room < words && uint64(2*room) <= a.mostRoom(); room *= 2 {
			a.Fuel -= int64(room) * Size / BytesPerStep // as outgrowing that room would cost
		}
	}
	list, err := ListWithRoom(a, uint64(room))
	if err != nil {
		return list, err
	}
	a.building = list
	// Pieces lie in copies of sharedText bytes of a long text, so that the rest of it can be freed.
	window, windowStart := "", 0
	if len(text) <= sharedText {
		window = text
	}
	for l, more := list.List(), room > 0; more && err == nil; {
		if separator != "" {
			end = len(text)
			if at := strings.Index(text[start:], separator); at >= 0 {
				end = start + at
			}
		}
		if end > windowStart+len(window) {
			window, windowStart = strings.Clone(text[start:max(end, min(start+sharedText, len(text)))]), start
		}
		piece := window[start-windowStart : end-windowStart]
		item := newString(piece, true)
		if !whole.IsASCII() {
			item = String(piece)
		}
		if err = a.Alloc(int64(len(piece))); len(l.Items) < cap(l.Items) {
			l.Items = append(l.Items, item)
		} else if err == nil {
			err = l.Append(a, item)
		}
		if separator != "" {
			start, more = end+len(separator), end < len(text)
		} else {
			start, end = nextWord(text, end)
			more = start < end
		}
	}
	if a.building = (Value{}); err != nil {
		return list, err
	}
	return list, a.Work(int64(len(text))*4/BytesPerStep + int64(len(list.List().Items)))
}
