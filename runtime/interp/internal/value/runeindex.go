package value

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// runeIndex finds the characters of a string that is not ASCII.
type runeIndex struct {
	text   Value
	length int   // in characters
	starts []int // the byte at which every indexSpacing-th character starts
}

// indexSpacing bounds how many characters a look-up has to skip.
const indexSpacing = 32

// needsIndex reports whether a string that is not ASCII is too long to be read from its start each time.
func needsIndex(v Value) bool { return len(v.Str()) > 2*indexSpacing }

// indexOf returns the index of a string that needs one.
func indexOf(a *Account, v Value) (*runeIndex, error) {
	s, cache := v.Str(), &a.texts
	a.CacheUses++
	for i := range cache.indexes {
		if cache.indexes[i].text == v {
			return &cache.indexes[i], nil
		}
	}
	index := &cache.indexes[cache.nextIndex]
	if err := a.ScanSlowly(len(s), 8); err != nil {
		return index, err
	}
	*index, cache.nextIndex = runeIndex{text: v, length: countCharacters(s)}, (cache.nextIndex+1)%len(cache.indexes)
	for start := 0; start < len(s); start = skipCharacters(s, start, indexSpacing) {
		index.starts = append(index.starts, start)
	}
	return index, nil
}

// charactersIn returns how many characters start in the first eight bytes of s.
func charactersIn(s string) int {
	word := binary.LittleEndian.Uint64(unsafeBytes(s))
	return 8 - bits.OnesCount64(word&^(word<<1)&0x8080808080808080) // the bytes 10xxxxxx start none
}

// countCharacters is a quicker utf8.RuneCountInString, for valid text.
func countCharacters(s string) (count int) {
	for ; len(s) >= 8; s = s[8:] {
		count += charactersIn(s)
	}
	for i := range len(s) {
		if utf8.RuneStart(s[i]) {
			count++
		}
	}
	return count
}

// skipCharacters returns the byte that lies count characters after the one at start, or the end of s.
func skipCharacters(s string, start, count int) int {
	for ; start+8 <= len(s); start += 8 {
		n := charactersIn(s[start:])
		if n > count {
			break
		}
		count -= n
	}
	for ; start < len(s); start++ {
		if utf8.RuneStart(s[start]) {
			if count--; count < 0 {
				break
			}
		}
	}
	return start
}

// characterCount returns the length of a string in characters.
func characterCount(a *Account, v Value) (int, error) {
	if v.flagged() {
		return len(v.Str()), nil
	}
	if !needsIndex(v) {
		return countCharacters(v.Str()), nil
	}
	index, err := indexOf(a, v)
	return index.length, err
}

// byteOffset returns where character i starts; i may be the string's length.
func byteOffset(a *Account, v Value, i int) (int, error) {
	if v.flagged() {
		return i, nil
	}
	if !needsIndex(v) {
		return skipCharacters(v.Str(), 0, i), nil
	}
	index, err := indexOf(a, v)
	if err != nil {
		return 0, err
	}
	nearest := min(i/indexSpacing, len(index.starts)-1)
	return skipCharacters(v.Str(), index.starts[nearest], i-nearest*indexSpacing), nil
}

// characterAt returns the character that starts at a byte of s, and its size.
func characterAt(s string, start int) (Value, int) {
	if s[start] < utf8.RuneSelf {
		return Character(s[start]), 1
	}
	if s[start] < 0xE0 { // the first of two bytes, for which newString keeps no part of s
		return newString(s[start:start+2], false), 2
	}
	r, size := utf8.DecodeRuneInString(s[start:])
	return newString(string(r), false), size
}
