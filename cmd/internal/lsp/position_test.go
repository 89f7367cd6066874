package lsp

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/protocol"
)

func TestPositionsAgreeWithAPlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		text, offsets := "", []int{0}
		for range random.IntN(30) {
			text += []string{"a", "\n", "é", "中", "😀", "\t"}[random.IntN(6)]
			offsets = append(offsets, len(text))
		}
		m := newMapper(text)
		for range 50 {
			offset := offsets[random.IntN(len(offsets))]
			lines := strings.Split(text[:offset], "\n")
			want := protocol.Position{Line: uint32(len(lines) - 1), Character: uint32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
			if got := m.position(offset); got != want || m.offset(got) != offset {
				t.Fatalf("in %q, %d is %v, want %v, and back %d", text, offset, got, want, m.offset(got))
			}
		}
	}
}

func TestAPositionOutsideTheTextIsBroughtIn(t *testing.T) {
	m := newMapper("a😀\nb")
	for p, want := range map[protocol.Position]int{{Character: 2}: 1, {Character: 99}: 5, {Line: 1, Character: 99}: 7, {Line: 9}: 7} {
		if got := m.offset(p); got != want {
			t.Errorf("%v is at %d, want %d", p, got, want)
		}
	}
}
