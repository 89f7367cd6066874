package lang_test

import (
	"encoding/binary"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func treeOf(t *testing.T, script *diag.Source) string {
	t.Helper()
	file, err := lang.Parse(script)
	if err != nil {
		t.Fatalf("%s\n%s", script.Text, diag.Render(err, false))
	}
	return drawTree(file)
}

var treeFiles = []string{"trees.txt", "worlds.txt", "everyday.txt"}

func TestTrees(t *testing.T) {
	for _, name := range treeFiles {
		checkChunks(t, name, func(t *testing.T, script string) string { return treeOf(t, source(script)) })
	}
}

func TestErrors(t *testing.T) {
	checkChunks(t, "errors/*.txt", func(t *testing.T, script string) string {
		_, err := lang.Parse(source(script))
		if err == nil {
			t.Fatalf("no error in\n%s", script)
		}
		return diag.Render(err, false)
	})
}

func TestPartialTrees(t *testing.T) {
	checkChunks(t, "partial/trees.txt", func(t *testing.T, script string) string {
		file, _ := lang.ParsePartial(source(script))
		if checkParse(t, source(script)) {
			t.Fatalf("no error in\n%s", script)
		}
		return drawTree(file)
	})
}

func TestAPartialTreeGoesOnPastTheLastError(t *testing.T) {
	file, errs := lang.ParsePartial(source(strings.Repeat("let a = (1 +)\n", 100)))
	if _, declares := file.Stmts[len(file.Stmts)-1].(*ast.Let); len(errs) != 10 || len(file.Stmts) != 100 || !declares {
		t.Errorf("got %d errors and\n%s", len(errs), drawTree(file))
	}
}

func TestUnfinished(t *testing.T) {
	for want, scripts := range map[bool][]string{
		true: {
			"1 +", "a and # why", "f(", "f(1,", "[1, 2", `let m = {"a":`, "(a.", "remove at (1, 1),",
			"if a {", "if a {\nstep", "if a {\n  if b {\n  }", "if a { } else", "if a", "fn f()", "for x in", "test \"a\"",
			"f(fn(x) {\nreturn x\n}", "grid nuts", "grid nuts {", "grid nuts {\nL.#\n", `"""a`, "'''a\nb", `"a\`,
			"exercise \"a\" {\nstarter", "repeat 2 {\ngrid nuts {\nL.#\n}",
			"world maze", "world maze {", "watch", "watch {", "grid maze {\n@#", "[x for x in", "(a if b", `f"""a`, `f"""{a`, `f"a\`,
		},
		false: {
			"", "step", "if a { }", "let x =", "let", "a.", "place robot R", "grid", "if", `"a`, `f("a`, "1 + )", "stpe 4",
			"stpe 4\nif a {", "if a {\nlet 3 = 1", "if a {\nlet x =", "f(1\nf(2", "if a:", "if a = 1 {", "if a\nstep", "}",
			"grid nuts {\nif a {", "i++", "/* a", "if a { f(1 }", "[1, 2)", "f(fn() { 1 )",
			"a if b", "a if b else", `f"a`, `f"{a`, `f"{(a`, `print(f"{a}`,
		},
	} {
		for _, script := range scripts {
			for _, ending := range []string{"", "\n"} {
				if _, err := lang.Parse(source(script + ending)); lang.Unfinished(err) != want {
					t.Errorf("Unfinished(%q) = %v; the error is %v", script+ending, !want, err)
				}
			}
		}
	}
}

// Whichever line a valid script is cut after, it is whole or unfinished, and never wrong.
func TestEveryBeginningOfAScript(t *testing.T) {
	for _, path := range append(treeFiles, "format.txt") {
		for _, c := range readChunks(t, "testdata/"+path) {
			beginning := ""
			for line := range strings.Lines(c.script) {
				beginning += line
				if _, err := lang.Parse(source(beginning)); err != nil && !lang.Unfinished(err) {
					t.Errorf("%s%v", beginning, err)
				}
			}
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const script = "grid nuts {\n  L . #\n}\nif a {  # număr\n  print(\"\"\"a\nb\"\"\", 1 +\n    2)\n}\n"
	utf16With := func(order binary.AppendByteOrder) (data []byte) {
		for _, unit := range utf16.Encode([]rune("\uFEFF" + strings.ReplaceAll(script, "\n", "\r\n"))) {
			data = order.AppendUint16(data, unit)
		}
		return data
	}
	want := checkedFormat(t, source(script))
	for name, saved := range map[string]string{
		"byte-order mark":    "\uFEFF" + script,
		"UTF-16LE":           string(utf16With(binary.LittleEndian)),
		"UTF-16BE":           string(utf16With(binary.BigEndian)),
		"CRLF":               strings.ReplaceAll(script, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(script, "\n", "\r"),
		"Ctrl-Z":             script + "\x1a",
		"no last line end":   strings.TrimSuffix(script, "\n"),
		"tabs":               strings.ReplaceAll(script, "  ", "\t"),
		"no-break spaces":    strings.ReplaceAll(script, "  ", "\u00a0\u202f"),
		"zero-width spaces":  strings.ReplaceAll(script, "(", "\u200b("),
		"spaces before ends": strings.ReplaceAll(script, "{\n", "{ \t\n"),
	} {
		if got := checkedFormat(t, source(saved)); got != want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestBytesOfAnotherEncoding(t *testing.T) {
	if got := checkedFormat(t, source("step # num\xe3r\n")); got != "step  # num\xe3r\n" {
		t.Errorf("a comment became %q", got)
	}
	for script, place := range map[string]string{
		"let num\xe3r = 1": "1:8", "print(\"num\xe3r\")": "1:11", "\xe3": "1:1",
		// In GBK and its like, a character may end in the byte of a backslash or of a brace.
		"print(\"\xe3\\\")": "1:8", "print(\"\xe3\\\", \"b\")": "1:8", "f\"\xe3{\"": "1:3", "'''\xe3\\'''": "1:4",
	} {
		_, err := lang.Parse(source(script))
		got := diag.Render(err, false)
		if !strings.HasPrefix(got, "a.grid:"+place+":") || !strings.Contains(got, "0xE3") || !strings.Contains(got, "UTF-8") {
			t.Errorf("%q: got\n%s", script, got)
		}
	}
}

func TestUTF16WithoutItsMark(t *testing.T) {
	for _, script := range []string{"print(1)\nstep\n", "# a comment\nstep", "if a {\r\n}", "\"a\"\n"} {
		for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
			var data []byte
			for _, unit := range utf16.Encode([]rune(script)) {
				data = order.AppendUint16(data, unit)
			}
			_, err := lang.Parse(diag.NewSource("a.grid", data))
			if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "not saved as UTF-8") {
				t.Errorf("%q in %v: want one error on encodings, got %v", script, order, err)
			}
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if got, err := lang.Format(source("if a{step 1+2}")); got != "if a { step 1 + 2 }\n" {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
	group.Wait()
}
