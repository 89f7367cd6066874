package terminal

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var sequences = []struct {
	bytes string
	key   Key
}{
	{"a", Key{Code: 'a'}}, {"ș", Key{Code: 'ș'}}, {"🥜", Key{Code: '🥜'}},
	{"\r", Key{Code: Enter}}, {"\r\n", Key{Code: Enter}}, {"\x1bOM", Key{Code: Enter}},
	{"\t", Key{Code: Tab}}, {"\x1b[Z", Key{Code: BackTab}},
	{"\x7f", Key{Code: Backspace}}, {"\b", Key{Code: Backspace}}, {"\x1b[3~", Key{Code: Delete}},
	{"\x12", Key{Code: Ctrl | 'r'}}, {"\x1f", Key{Code: Ctrl | '_'}},
	{"\x1bb", Key{Code: Alt | 'b'}}, {"\x1b\r", Key{Code: Alt | Enter}}, {"\x1b\x7f", Key{Code: Alt | Backspace}},
	{"\x1b[A", Key{Code: Up}}, {"\x1bOB", Key{Code: Down}},
	{"\x1b[1;5C", Key{Code: Ctrl | Right}}, {"\x1b[1;3D", Key{Code: Alt | Left}}, {"\x1b\x1b[D", Key{Code: Alt | Left}},
	{"\x1b[H", Key{Code: Home}}, {"\x1b[1~", Key{Code: Home}}, {"\x1b[7~", Key{Code: Home}},
	{"\x1bOF", Key{Code: End}}, {"\x1b[4~", Key{Code: End}}, {"\x1b[8~", Key{Code: End}},
	{"\x1b[200~a\tb\r\nc\r\x1b[A\x1b[201~", Key{Code: Paste, Text: "a\tb\nc\n\x1b[A"}},
	{"\x00", Key{}}, {"\xff", Key{}}, {"\x1b[15~", Key{}}, {"\x1b[[A", Key{}}, {"\x1b[12;40R", Key{}},
}

func keysOf(in *input, final bool) (keys []Key) {
	for key, ok := in.next(final); ok; key, ok = in.next(final) {
		keys = append(keys, key)
	}
	return keys
}

func TestKeysAreTheSameHoweverTheBytesArrive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var data string
		var want, got []Key
		for range 6 {
			s := sequences[random.IntN(len(sequences))]
			if data += s.bytes; s.key != (Key{}) {
				want = append(want, s.key)
			}
		}
		var in input
		for rest := data; rest != ""; {
			n := 1 + random.IntN(min(len(rest), 5))
			in.pending, rest = append(in.pending, rest[:n]...), rest[n:]
			got = append(got, keysOf(&in, false)...)
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q gives %v, want %v", data, got, want)
		}
	}
}

func TestAKeyThatStalls(t *testing.T) {
	for data, want := range map[string][]Key{
		"\x1b":           {{Code: Escape}},
		"\x1b\x1b":       {{Code: Escape}, {Code: Escape}},
		"\x1b[200~so fa": {{Code: Paste, Text: "so fa"}},
		"\x1b[1;":        nil,
		"\xe6\x97":       nil,
	} {
		in := input{pending: []byte(data)}
		if early := keysOf(&in, false); early != nil {
			t.Errorf("%q gives %v before the rest could come", data, early)
		}
		if got := keysOf(&in, true); !slices.Equal(got, want) || len(in.pending) > 0 {
			t.Errorf("%q gives %v and leaves %q, want %v", data, got, in.pending, want)
		}
	}
}

func FuzzKeys(f *testing.F) {
	for _, s := range sequences {
		f.Add(s.bytes)
	}
	f.Fuzz(func(t *testing.T, data string) {
		in := input{pending: []byte(data)}
		for _, key := range keysOf(&in, true) {
			if key.Code.IsCharacter() && key.Code < ' ' || strings.Contains(key.Text, "\r") {
				t.Errorf("%q gives the key %v", data, key)
			}
		}
		if len(in.pending) > 0 {
			t.Errorf("%q leaves %q", data, in.pending)
		}
	})
}
