package worlds_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/world"
)

// refusal matches an error that names its line or a limit.
var refusal = regexp.MustCompile(`cannot read .*(line \d+|4096|out of memory)`)

// FuzzReaders holds that a file gives boards or a refusal, and the same with the line ends of Windows.
func FuzzReaders(f *testing.F) {
	kinds := []string{"sokoban", "life", "rush"}
	for kind, files := range [][]string{
		{"Title: Hall\n" + hall + "Comment:\n#@\nComment-End:\n; 2\n" + room, "3(##)|#@$-.#|\n6#\n", "99999999999999999999#|#@$#"},
		{"#N Glider\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n", "!Name: Glider\n.O\n..O\nOOO\n", "; a\n.o\no.\n", "99999999999999999999o!", "x=99999999999999999999,y=1\no!"},
		{"02 BBoooxoooCooAAoCoooooooooooooooooooo 123\n", "; a\nBB...x\n...C..\nAA.C..\n"},
	} {
		for _, file := range files {
			f.Add(uint8(kind), file)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, file string) {
		path := filepath.Join(t.TempDir(), "set.txt")
		read := func(file string) string {
			if err := os.WriteFile(path, []byte(file), 0o666); err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			script := fmt.Sprintf("for c in cases(%q, %q) { print(c.title, c.board) }", kinds[int(kind)%len(kinds)], path)
			err := runtime.New(runtime.Options{Stdout: &out, AllowFiles: true, MaxSteps: 1e6}).Run(t.Context(), "a.grid", script)
			switch {
			case errors.Is(err, world.ErrBudget):
				t.Skip()
			case err == nil:
				return out.String()
			case !refusal.MatchString(err.Error()):
				t.Fatalf("%q gives %v", file, err)
			}
			return "refused"
		}
		if plain := read(file); !strings.ContainsAny(file, "\r\x00") && plain != "refused" && plain != read(strings.ReplaceAll(file, "\n", "\r\n")) {
			t.Fatalf("%q is read differently with CR LF", file)
		}
	})
}
