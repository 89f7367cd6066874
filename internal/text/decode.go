// Package text turns a file's bytes into clean text, and words things for
// messages. Scripts, pictures, contest files and standard input all pass through it.
package text

import (
	"bytes"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader returns a reader of the text in r, as UTF-8 with "\n" line ends. A
// byte-order mark is dropped, and chooses UTF-16 if it is that encoding's. Bytes
// of any other encoding stay as they are, to be reported where they matter.
func NewReader(r io.Reader) io.Reader {
	decoder := &lineByLine{Transformer: encoding.BOMOverride(transform.Nop)}
	return transform.NewReader(r, transform.Chain(decoder, new(lineEnds)))
}

// Decode is NewReader for bytes that are already in hand.
func Decode(data []byte) string {
	var decoded strings.Builder
	decoded.Grow(len(data))
	_, _ = io.Copy(&decoded, NewReader(bytes.NewReader(data))) // neither end can fail
	return decoded.String()
}

// lineByLine lets a first line such as "5\n" through as soon as it is typed.
// BOMOverride alone would wait for a third byte, the length of the longest mark.
type lineByLine struct {
	transform.Transformer
	started bool
}

func (t *lineByLine) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	shortLine := !t.started && len(src) < 3 && bytes.ContainsAny(src, "\r\n")
	written, read, err = t.Transformer.Transform(dst, src, atEOF || shortLine)
	t.started = t.started || read > 0
	return written, read, err
}

// lineEnds turns CRLF and CR into LF. It does not wait to see what follows a CR.
type lineEnds struct{ afterCR bool }

func (l *lineEnds) Reset() { l.afterCR = false }

func (l *lineEnds) Transform(dst, src []byte, _ bool) (written, read int, err error) {
	for read < len(src) {
		if l.afterCR && src[read] == '\n' {
			read++
		}
		l.afterCR = false
		line, _, hasCR := bytes.Cut(src[read:], []byte{'\r'})
		n := copy(dst[written:], line)
		if written, read = written+n, read+n; n < len(line) || hasCR && written == len(dst) {
			return written, read, transform.ErrShortDst
		}
		if hasCR {
			dst[written] = '\n'
			written, read, l.afterCR = written+1, read+1, true
		}
	}
	return written, read, nil
}

// IsSpace reports whether r is white space that does not end a line. That takes
// in the no-break and zero-width spaces that web pages leave behind, and the
// Ctrl-Z with which old editors close a file.
func IsSpace(r rune) bool {
	return r != '\n' && (unicode.IsSpace(r) || r == '\u200B' || r == '\u2060' || r == '\uFEFF' || r == '\x1a')
}
