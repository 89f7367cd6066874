package interp_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// allocatedBy returns all the bytes that running a script asks of Go, garbage included.
func allocatedBy(t *testing.T, config interp.Config, script string) (int64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := interp.New(config).Run(t.Context(), &diag.Source{Name: "case.grid", Text: script})
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc), err
}

type endlessLine struct{}

func (endlessLine) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = 'x'
	}
	return len(p), nil
}

func TestWhatIsRefusedTakesLittleMoreThanTheLimit(t *testing.T) {
	const limit = 8 << 20
	for _, script := range []string{
		"input()", "read()",
		"let t = none; while true { t = (t, 1) }",
		`let t = none; while true { t = (t, "abc") }`,
		"let t = none; while true { t = [t, 1.5] }",
	} {
		bytes, err := allocatedBy(t, interp.Config{MaxMemory: limit, Stdin: endlessLine{}}, script)
		if err == nil || !strings.Contains(err.Error(), "out of memory") || bytes > 2*limit {
			t.Errorf("%s took %d bytes: %v", script, bytes, err)
		}
	}
}

func TestLinesMayComeInAnyPieces(t *testing.T) {
	long := strings.Repeat("é", 5000)
	text := "a\n\n" + long + "\nb\nc\nd"
	for _, stdin := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		var out strings.Builder
		_, err := allocatedBy(t, interp.Config{Stdin: stdin, Events: event.Print(&out)}, "print([input(), input(), input(), input(), read(), input()])")
		if want := `["a", "", "` + long + `", "b", "c\nd", none]` + "\n"; err != nil || out.String() != want {
			t.Errorf("got %.80s, %v", out.String(), err)
		}
	}
}

func TestManyWorldsCostInProportion(t *testing.T) {
	cost := func(worlds int) int64 {
		var script strings.Builder
		for i := range worlds {
			fmt.Fprintf(&script, "world w%d { fn next(b) { return b } }\ngrid w%d 1; step\n", i, i/2)
		}
		bytes, err := allocatedBy(t, interp.Config{}, script.String())
		if err != nil {
			t.Fatal(err)
		}
		return bytes
	}
	if few, many := cost(300), cost(3000); many > 12*few {
		t.Errorf("300 worlds take %d bytes, and 3000 take %d", few, many)
	}
}
