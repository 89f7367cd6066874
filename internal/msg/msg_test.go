package msg

import (
	"errors"
	"io"
	"testing"
)

var romanian = Catalogue([]byte(`
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2);\n"

msgid "%d move"
msgid_plural "%d moves"
msgstr[0] "o mutare"
msgstr[1] "%d mutări"
msgstr[2] "%d de mutări"

msgid "%s needs %s"
msgstr "%[2]s îi trebuie lui %[1]s"

msgid "%s or %s"
msgstr "%s sau %s"

msgid "a list"
msgstr "o listă"
`))

func TestMessages(t *testing.T) {
	moves := func(n int64) Message { return Plural(n, "%d move", "%d moves", n) }
	for _, test := range []struct {
		message           Message
		english, romanian string
	}{
		{moves(1), "1 move", "o mutare"},
		{moves(0), "0 moves", "0 mutări"},
		{moves(20), "20 moves", "20 de mutări"},
		{moves(1<<32*100 + 1), "429496729601 moves", "429496729601 mutări"},
		{New("%s needs %s", "a list", Text("a list")), "a list needs a list", "o listă îi trebuie lui a list"},
		{New("%s needs %s", "100%", moves(2).Err()), "100% needs 2 moves", "2 mutări îi trebuie lui 100%"},
		{Or([]string{"a", "b", "c"}), "a, b or c", "a, b sau c"},
		{Lines(Message{}, New("a list"), Verbatim("a list"), New("5%% new")), "a list\na list\n5% new", "o listă\na list\n5% new"},
		{Plural(2, "%d nut", "%d nuts", 2), "2 nuts", "2 nuts"},
	} {
		if english, other := test.message.String(), test.message.In(romanian); english != test.english || other != test.romanian {
			t.Errorf("got %q and %q, want %q and %q", english, other, test.english, test.romanian)
		}
	}
}

func TestAnErrorWrapsItsArguments(t *testing.T) {
	if err := Error("%s needs %s", "x", io.EOF); !errors.Is(err, io.EOF) || Of(err).In(romanian) != "EOF îi trebuie lui x" {
		t.Errorf("got %v", err)
	}
}
