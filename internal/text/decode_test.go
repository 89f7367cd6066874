package text

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":              "ab\nț\n",
		"a byte-order mark":  "\uFEFFab\nț\n",
		"CRLF":               "ab\r\nț\r\n",
		"CR":                 "ab\rț\r",
		"UTF-16, little end": "\xFF\xFEa\x00b\x00\r\x00\n\x00\x1b\x02\n\x00",
		"UTF-16, big end":    "\xFE\xFF\x00a\x00b\x00\n\x02\x1b\x00\n",
	} {
		if got := Decode([]byte(data)); got != "ab\nț\n" {
			t.Errorf("%s decodes as %q", name, got)
		}
	}
	if got := Decode([]byte("caf\xE9")); got != "caf\xE9" {
		t.Errorf("a byte of another encoding became %q", got)
	}
}

// A scriptedReader gives one piece at each read, as a terminal gives one line.
type scriptedReader struct{ pieces [][]byte }

func (r *scriptedReader) Read(p []byte) (int, error) {
	if len(r.pieces) == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.pieces[0])
	if r.pieces[0] = r.pieces[0][n:]; len(r.pieces[0]) == 0 {
		r.pieces = r.pieces[1:]
	}
	return n, nil
}

func TestAShortFirstLineComesThroughAtOnce(t *testing.T) {
	for typed, want := range map[string]string{"5\n": "5\n", "\n": "\n", "5\r": "5\n", "\r\n": "\n", "12\n": "12\n"} {
		keyboard := &scriptedReader{[][]byte{[]byte(typed), []byte("not typed yet\n")}}
		line := make([]byte, 100)
		n, err := NewReader(keyboard).Read(line)
		if err != nil || string(line[:n]) != want || len(keyboard.pieces) != 1 {
			t.Errorf("%q came as %q, %v, with %d lines left unread", typed, line[:n], err, len(keyboard.pieces))
		}
	}
}

// plainDecode is the decoder written for a whole file at once.
func plainDecode(data []byte) string {
	decoded := string(bytes.TrimPrefix(data, []byte("\uFEFF")))
	for mark, order := range map[string]binary.ByteOrder{"\xFF\xFE": binary.LittleEndian, "\xFE\xFF": binary.BigEndian} {
		if rest, ok := bytes.CutPrefix(data, []byte(mark)); ok {
			units := make([]uint16, len(rest)/2)
			for i := range units {
				units[i] = order.Uint16(rest[2*i:])
			}
			decoded = string(utf16.Decode(units))
		}
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded)
}

func TestAnySplitOfTheInputDecodesAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"5", "ab", "\n", "\r", "\r\n", "ț", "😀", "\uFEFF", "\x1a", strings.Repeat("x", 4095)}
	for range 2000 {
		var content string
		for range random.IntN(8) {
			content += parts[random.IntN(len(parts))]
		}
		var data []byte
		switch encoding := random.IntN(5); encoding {
		case 0, 1:
			order := [...]binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian}[encoding]
			for _, unit := range utf16.Encode([]rune("\uFEFF" + content)) {
				data = order.AppendUint16(data, unit)
			}
		case 2:
			data = []byte("\uFEFF" + content)
		case 3:
			data = []byte(content + "\xE9" + content) // Latin-1 stays as it is
		default:
			data = []byte(content)
		}
		split := new(scriptedReader)
		for rest := data; len(rest) > 0; {
			n := 1 + random.IntN(min(len(rest), 1<<random.IntN(14)))
			split.pieces, rest = append(split.pieces, rest[:n]), rest[n:]
		}
		if got, err := io.ReadAll(NewReader(split)); err != nil || string(got) != plainDecode(data) {
			t.Fatalf("%.80q decodes as %.80q, %v; want %.80q", data, got, err, plainDecode(data))
		}
	}
}
