package console

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// bench is a console whose events are kept as text.
type bench struct {
	*Console
	t      testing.TB
	screen strings.Builder
}

func benchAfter(t testing.TB, inputs ...string) *bench {
	t.Helper()
	b := &bench{t: t}
	b.Console = New(interp.Config{Events: b.handle, Files: safefile.Disk{}}, Frontend{
		ReadLine: func(context.Context, string) (string, error) { return "", io.EOF },
		Size:     func() (int, int) { return 80, 24 },
	})
	for _, input := range inputs {
		b.answer(input)
	}
	return b
}

func (b *bench) handle(e event.Event) error {
	switch e := e.(type) {
	case event.Value:
		b.screen.WriteString(e.Text + "\n")
	case event.Note:
		b.screen.WriteString(e.Text + "\n")
	case event.Warning:
		b.screen.WriteString(e.Diagnostic.Error() + "\n")
	}
	return event.Print(&b.screen)(e)
}

// answer returns what an input shows, which must succeed.
func (b *bench) answer(input string) string {
	b.t.Helper()
	b.screen.Reset()
	if err := b.Do(b.t.Context(), input); err != nil {
		b.t.Fatal(diag.Render(err, false))
	}
	return b.screen.String()
}

func TestATraceIsNotFollowedByAnotherBoard(t *testing.T) {
	for _, c := range []struct{ setUp, trace, end string }{
		{"grid robots { R.. }", "trace step 2", "step 2\n..R\n"},
		{"grid puzzle 2", "trace apply moves U", "down\n1 0\n3 2\n"},
		{"grid nuts { L.# }", "repeat 2 { trace apply moves R }", "left\nH.L\n"},
	} {
		if got := benchAfter(t, c.setUp).answer(c.trace); !strings.HasSuffix(got, c.end) {
			t.Errorf("%s shows\n%s", c.trace, got)
		}
	}
}

func TestAFailedInputSaysThatItIsUndoneIfItHadChangedSomething(t *testing.T) {
	for input, want := range map[string]bool{
		"step; 1 // 0": true, "push(xs, 2); fail(1)": true, "let y = 1\nprint(y)\nnothing": true,
		"1 // 0": false, "let y = 1 // 0": false, "step; nothing": false, "step (": false, "apply moves U": false,
	} {
		b := benchAfter(t, "let xs = [1]; grid robots { R.. }")
		err := b.Do(t.Context(), input)
		if _, got := errors.AsType[Undone](err); err == nil || got != want {
			t.Errorf("%q gives %#v", input, err)
		}
		if got := b.answer("(xs, board[0, 0])"); got != `([1], "R")`+"\n" {
			t.Errorf("after %q the state is %s", input, got)
		}
	}
}

func TestClearIsACommandUnlessItIsAName(t *testing.T) {
	b, cleared := benchAfter(t), 0
	b.front.Clear = func() { cleared++ }
	if got := b.answer("clear") + b.answer("cls") + b.answer("let clear = 5") + b.answer("clear") + b.answer(":clear"); got != "5\n" || cleared != 3 {
		t.Errorf("it cleared %d times, and showed %q", cleared, got)
	}
}

func TestASavedScriptFindsItsFilesFromAnotherFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	here, _ := os.Getwd()
	if err := errors.Join(os.Mkdir("sub", 0o777), os.WriteFile("b.txt", []byte("R.\n"), 0o666)); err != nil {
		t.Fatal(err)
	}
	b := benchAfter(t, `let f = "b.txt"; load robots f`, `let whole = "`+escaped(here)+`/" + f`, `save("c" + ".txt")`,
		`fn text(name) { return read(name) }`, `write(text("c.txt")[0] + ".txt", "made")`,
		`let all = [board == load robots whole, text(f), read("R.txt"), read(read("c.txt")[0] + ".txt")]`)
	if got := b.answer(":save sub/s.grid"); got != "saved sub/s.grid\n" {
		t.Fatal(got)
	}
	if got, want := benchAfter(t, ":load sub/s.grid").answer("all"), b.answer("all"); got != want {
		t.Errorf("the saved script gives %s, want %s", got, want)
	}
	if entries, _ := os.ReadDir("sub"); len(entries) != 1 {
		t.Errorf("it wrote into its own folder: %v", entries)
	}
	b.answer("let get = read")
	if got := b.answer(":save sub/s.grid"); !strings.Contains(got, "calls read under another name") {
		t.Errorf("no warning in %q", got)
	}
}

func TestASavedScriptKeepsEachDeclarationOfAWorld(t *testing.T) {
	t.Chdir(t.TempDir())
	declare := func(letter string) string {
		return `world w { fn next(b) { return put(b, (0, 0), "` + letter + `") } }`
	}
	b := benchAfter(t, declare("a"), "grid w 1; step; let first = board", declare("b"), "let second = after(grid w 1, 1)", declare("c"), "grid w { . }")
	if got := b.answer(":save s.grid"); got != "saved s.grid\n" {
		t.Fatal(got)
	}
	const state = "(first[0, 0], second[0, 0], after(board, 1)[0, 0], board.kind)"
	if got := benchAfter(t, ":load s.grid").answer(state); got != `("a", "b", "c", "w")`+"\n" {
		t.Errorf("the saved script gives %s", got)
	}
	b.answer("fn start() { grid w 2 }\n:vars\n" + declare("d"))
	if got := b.answer(":save s.grid"); !strings.Contains(got, "start keeps to the world w") {
		t.Errorf("no warning in %q", got)
	}
}
