package safefile

import (
	"bytes"
	"fmt"
	"hash/crc32"
)

// Seal is the form of a last line that holds a checksum, %08x, of all before it. By it a
// file that gridlang wrote is known from one that it did not, or that was changed afterwards.
type Seal string

// On returns content with the seal after it.
func (s Seal) On(content []byte) []byte {
	return fmt.Appendf(content, string(s)+"\n", crc32.ChecksumIEEE(content))
}

// Unbroken reports whether content is as On returned it.
func (s Seal) Unbroken(content []byte) bool {
	end := len(content) - len(s.On(nil))
	return end >= 0 && bytes.Equal(s.On(content[:end:end]), content)
}
