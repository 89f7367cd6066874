package worlds_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
)

func TestACopyOfASessionHasItsOwnRules(t *testing.T) {
	s := newSession(t, interp.Config{})
	s.run(`let (stride, notes) = (1, [0])
world w {
  let kept = notes
  fn next(b) { return put(b, {(0, 0): b[0, 0] + stride, (0, 1): len(kept)}) }
}
grid w from [[0, 0]]`)
	clone := s
	clone.Session = s.Clone()
	if got := clone.run("stride = 5; push(notes, 0); step 2; show") + s.run("step; show") + clone.run("step; show"); got != "10  2\n1 1\n15  2\n" {
		t.Errorf("got\n%s", got)
	}
	clone.run("let old = board; world w { fn next(b) { return b } }; world other { }")
	got := clone.run("print(after(old, 1), old == grid w from [[15, 2]]); solve w on old") + s.run("grid other 2 x 2")
	if !strings.HasPrefix(got, "20  2 false\n") || !strings.Contains(got, "declared twice") || !strings.Contains(got, "other") {
		t.Errorf("got\n%s", got)
	}
}

func TestARuleThatAsksItselfIsStopped(t *testing.T) {
	got := newSession(t, interp.Config{MaxMemory: 16 << 20}).run("world w { fn solved(b) { return b.solved } }; print((grid w 1).solved)")
	if !strings.Contains(got, "recurs") || strings.Count(got, "on this board") != 1 {
		t.Error(got)
	}
}

func TestARuleThatSolvesItsOwnBoardIsStopped(t *testing.T) {
	const script = `world w {
  fn move(b, m) { return with_state(b, b.state - 1) if m == U else none }
  fn solved(b) { return b.state == 0 }
  fn estimate(b) { return %s }
}
print((solve on with_state(grid w 1, 3)).length)`
	got := run(t, fmt.Sprintf(script, "(solve on b).length"))
	if !strings.Contains(got, "searches may nest 100 deep") || strings.Count(got, "on this board") != 1 {
		t.Error(got)
	}
	// Searches that end do not count, however many there are.
	inner := "max((solve on b to with_state(b, 0)).length for _ in range(200))"
	if got := run(t, fmt.Sprintf(script, inner)); got != "3\n" {
		t.Error(got)
	}
}

func TestADeclaredWorldHasHelp(t *testing.T) {
	s := newSession(t, interp.Config{})
	s.run(`world Maze { let cells = {".": "floor", "k": "red key"}; let moves = [U, (1, 2)]; fn move(b, m) { return b } }`)
	page, err := s.Manual().Page("Maze", 0, msg.English)
	for _, want := range []string{"line 1 of case.grid", `"k"  red key`, "Its moves are U and (1, 2).", "`move`"} {
		if !strings.Contains(page, want) {
			t.Errorf("the help lacks %s: %v\n%s", want, err, page)
		}
	}
}

// inFolder returns a session that may use files, and the path of one, which has the content unless that is empty.
func inFolder(t *testing.T, name, content string) (session, string) {
	path := filepath.ToSlash(filepath.Join(t.TempDir(), name))
	if content != "" {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return newSession(t, interp.Config{Files: safefile.Disk{}}), path
}

func TestASavedBoardComesBackWhole(t *testing.T) {
	cell := rapid.SampledFrom([]string{
		`"."`, `"a"`, `"A"`, `"#"`, `"7"`, `"é"`, `"\""`, `"'"`, `"\\"`, `";"`, `" "`, `"/"`, `"{"`, `"}"`, `"…"`, `"\t"`,
		"7", "-300", "9223372036854775807", "(-9223372036854775807 - 1)",
	})
	state := rapid.SampledFrom([]string{
		"none", "0", `("a\n", -1.5, (true,), ())`, "1e300", "range(2, 9, 3)", "(grid puzzle 2, with_state(grid plain 1, 2))", "-9223372036854775807 - 1",
	})
	_, path := inFolder(t, "b.grid", "")
	rapid.Check(t, func(rt *rapid.T) {
		cols := rapid.IntRange(1, 3).Draw(rt, "columns")
		rows := rapid.SliceOfN(rapid.SliceOfN(cell, cols, cols), 1, 2).Draw(rt, "rows")
		kind := rapid.SampledFrom([]string{"plain", "w"}).Draw(rt, "kind")
		got := newSession(t, interp.Config{Files: safefile.Disk{}}).run(fmt.Sprintf(
			"world w { }; board = with_state(grid %[1]s from %s, %s); save %[4]q; print(board == load %[1]s %[4]q)",
			kind, listOf(rows, func(row []string) string { return "[" + strings.Join(row, ", ") + "]" }), state.Draw(rt, "state"), path))
		if got += newSession(t, interp.Config{Files: safefile.Disk{}}).run(fmt.Sprintf(
			"world w { }; include %[2]q; print(board == load %[1]s %[2]q)", kind, path)); got != "true\ntrue\n" {
			rt.Fatal(got)
		}
	})
}

func TestFilesOfBoards(t *testing.T) {
	const worlds = `world sokoban { let cells = {" ": "floor", "#": "wall", "@": "larry"} }
world room { let cells = {".": "floor", "#": "wall"} }
world semi { let cells = {".": "floor", ";": "nut"} }
`
	for _, c := range []struct{ kind, file, want string }{
		{"plain", "a /\r\n   \r\n;b.\r\n\r\n\r\nxy\r\n", `[grid plain from ["a /", "   ", ";b."], grid plain { xy }]`},
		{"plain", "\nab\n \ncd", "[grid plain { ab }, grid plain { cd }]"},
		{"sokoban", "; 1\n\n  ##\n#@\n; note\n#\n   \n; 2\n@\n", `[grid sokoban from ["  ##", "#@  "], grid sokoban { # }, grid sokoban { @ }]`},
		{"sokoban", "#\u00A0#\n\u200B#@\n", `[grid sokoban from ["# #", "#@ "]]`},
		{"room", "; a\n##\n..\n  ; b\n.#\n", "[grid room { ## / .. }, grid room { .# }]"},
		{"room", "..# \n.#.\t\n\n#\t.\n.\t#\n\n…#\n", "[grid room { ..# / .#. }, grid room { #. / .# }, grid room { ...# }]"},
		{"room", "# #\n# #\n", "b.txt:1:2: error: a space is not a cell of a room board"},
		{"plain", "a\tb\nc\td\n\n⬛\uFE0F⬜\n", "[grid plain { ab / cd }, grid plain { ⬛⬜ }]"},
		{"plain", "a\t\tb\nc\t\td\n", "b.txt:1:2: error: a tab is not a cell of a plain board"},
		{"plain", "a. \n.b \n", `[grid plain from ["a. ", ".b "]]`}, // as save writes it
		{"plain", "ab \ncd\n", "a space at the end of a row is a cell too"},
		{"plain", "# # \n### \n\n#  \n## \n", `[grid plain from ["# # ", "### "], grid plain from ["#  ", "## "]]`},
		{"sokoban", "#@ \n## \n", `[grid sokoban from ["#@ ", "## "]]`},
		{"plain", "a b \nc d\n", "a space at the end of a row is a cell too"},
		{"room", "#\uFF03\n", "hint: type a plain #"},
		{"semi", ";.\n.;\n", "[grid semi { ;. / .; }]"},
		{"plain", "ab\n\nab\nabc\n", "b.txt:4:1: error: row 2 has 3 cells, but the first row has 2"},
		{"sokoban", "#@\n#$\n", "b.txt:2:2: error: the character '$' is not a cell of a sokoban board"},
		{"plain", "\n\n", "b.txt holds no board"},
	} {
		s, path := inFolder(t, "b.txt", c.file)
		got := s.run(worlds + fmt.Sprintf("let all = [c.board for c in cases(%q, %[2]q)]; expect load %[1]s %[2]q == all[0]; print(all)", c.kind, path))
		if !strings.Contains(got, c.want) {
			t.Errorf("%q as %s gives\n%s", c.file, c.kind, got)
		}
	}
}

func TestWarnings(t *testing.T) {
	for script, want := range map[string]string{
		"grid puzzle { 1 2 3 / 8 0 4 / 7 6 5 }; solve":                                    "in a spiral",
		"grid puzzle { 2 1 3 / 4 5 6 / 7 8 0 }; solve":                                    "solve to grid puzzle { 1 2 3 / 8 0 4 / 7 6 5 }",
		"grid puzzle { 0 1 / 2 3 }; solve":                                                "with the blank first",
		"grid puzzle { 0 1 / 2 3 }; solve to grid puzzle 2":                               "",
		"grid puzzle { 0 1 / 2 3 }; print((solve).solvable)":                              "",
		"world w { fn solved(b) { return b == board }; fn next(board) { return board } }": "",
	} {
		if got := run(t, script); strings.Contains(got, "warning") != (want != "") || !strings.Contains(got, want) || strings.Contains(got, "error") {
			t.Errorf("%s gives\n%s", script, got)
		}
	}
}
