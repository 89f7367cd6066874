package lsp

import (
	"path/filepath"
	"sort"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

// lineEnds makes an editor's text a script's. The protocol counts each of these as one line end too, so no position moves.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// mapper converts between offsets in a text and the protocol's positions, whose columns count UTF-16 code units.
type mapper struct {
	text   string
	starts []int // of the lines

	// The last conversion, from which the next goes on if it can, so that a long line is not counted once for each token.
	lastOffset int
	last       protocol.Position
}

func newMapper(text string) *mapper {
	m := &mapper{text: text, starts: []int{0}}
	for i, c := range []byte(text) {
		if c == '\n' {
			m.starts = append(m.starts, i+1)
		}
	}
	return m
}

func (m *mapper) position(offset int) protocol.Position {
	line := sort.SearchInts(m.starts, offset+1) - 1
	if int(m.last.Line) != line || m.lastOffset > offset {
		m.lastOffset, m.last = m.starts[line], protocol.Position{Line: uint32(line)}
	}
	m.last.Character += uint32(text.UTF16Length(m.text[m.lastOffset:offset]))
	m.lastOffset = offset
	return m.last
}

func (m *mapper) rangeOf(span diag.Span) protocol.Range {
	return protocol.Range{Start: m.position(span.Start), End: m.position(span.End)}
}

// offset returns the place of a position. One past the end of its line, or of the text, is taken as that end.
func (m *mapper) offset(p protocol.Position) int {
	if uint64(p.Line) >= uint64(len(m.starts)) {
		return len(m.text)
	}
	start, column := m.starts[p.Line], uint32(0)
	for i, r := range m.text[start:] {
		if column += uint32(utf16.RuneLen(r)); r == '\n' || column > p.Character {
			return start + i
		}
	}
	return len(m.text)
}

// locator returns a function that turns spans of any files into locations.
func (w *workspace) locator() func(diag.Span) protocol.Location {
	mappers := map[string]*mapper{}
	return func(span diag.Span) protocol.Location {
		name := filepath.Clean(span.Source.Name)
		f, address := w.named(name)
		if f != nil {
			// The editor's text may start with a byte-order mark, which an include drops.
			mark := len(f.text) - len(span.Source.Text)
			return protocol.Location{URI: address, Range: f.rangeOf(diag.Span{Start: span.Start + mark, End: span.End + mark})}
		}
		if mappers[name] == nil {
			mappers[name] = newMapper(span.Source.Text)
		}
		return protocol.Location{URI: address, Range: mappers[name].rangeOf(span)}
	}
}
