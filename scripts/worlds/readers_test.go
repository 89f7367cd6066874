package worlds_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// levelsOf reads a file as a kind, and returns what shown says of each case c, or the error.
func levelsOf(t *testing.T, kind, file, shown string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "set.txt")
	if err := os.WriteFile(path, []byte(file), 0o666); err != nil {
		t.Fatal(err)
	}
	return run(t, fmt.Sprintf("let all = cases(%q, %q)\nexpect all[0].board == load %[1]s %[2]q\nprint([%s for c in all])", kind, path, shown))
}

const hall, room = "######\n#@$ .#\n######\n", " ####\n##. #\n#+$$#\n#####\n"

func TestSokobanCollections(t *testing.T) {
	const boards = `[grid sokoban from ["######", "#@$ .#", "######"], grid sokoban from [" ####", "##. #", "#+$$#", "#####"]]` + "\n"
	for file, titles := range map[string]string{
		hall + "\n" + room:                     `[none, none]`,
		hall + room:                            `[none, none]`,
		"; 1\n" + hall + "; 2\n" + room:        `["1", "2"]`,
		"; d\xe9but\n" + hall + "; 2\n" + room: "[\"d\uFFFDbut\", \"2\"]",
		"1.\n" + hall + "2.\n" + room:          `["1.", "2."]`,
		"#1\n" + hall + "-----\n#2\n" + room:   `["1", "2"]`,
		"A set\nby me\n\nLevel 1\n'Hall'\n\n" + hall + "\nLevel 2\n" + room:              `["Level 1 Hall", "Level 2"]`,
		"; A set\n\n" + hall + "; 1\n; Author: me\n\n" + room + "; 2\n":                  `["1", "2"]`,
		"; 1\n\n" + hall + "\n; 2\n\n" + room + "The end\n":                              `["1", "2"]`,
		"; 1\n\n" + hall + "Solution: RR\n\n; 2\n\n" + room + "Solution: uL\n":           `["1", "2"]`,
		"Title: Set\n\n" + hall + "Title: Hall\n" + room + "title:Room\n":                `["Hall", "Room"]`,
		"Title: Hall\nAuthor: me\n" + hall + "\nTitle: Room\n" + room:                    `["Hall", "Room"]`,
		"########\n# Mine #\n########\n\n*****\n\nHall\n" + hall + "\n" + room:           `["Hall", none]`,
		hall + "Title: Hall\nComment:\n#@ $#\nComment-End:\n\n" + room + "Title: Room\n": `["Hall", "Room"]`,
		"\uFEFF" + strings.ReplaceAll(hall+"\n"+room, "\n", "  \r\n"):                    `[none, none]`,
		strings.ReplaceAll(hall, " ", "_") + "\n" + strings.ReplaceAll(room, " ", "-"):   `[none, none]`,
		strings.ReplaceAll(hall+"\n"+room, " ", "\u00A0"):                                `[none, none]`,
		"6#|#@$-.#|6#\n-4#|2#.-#|#+2$#|5#":                                               `[none, none]`,
		"3(##)|#@$-.#|\n6#\n\n-4#\n2#.-#\n#+2$#\n5#\n":                                   `[none, none]`,
	} {
		if got := levelsOf(t, "sokoban", file, "c.board") + levelsOf(t, "sokoban", file, "c.title"); got != boards+titles+"\n" {
			t.Errorf("%q gives\n%s", file, got)
		}
	}
}

func TestLifePatterns(t *testing.T) {
	const glider = "(67, 67, [(32, 33), (33, 34), (34, 32), (34, 33), (34, 34)])"
	for file, want := range map[string]string{
		"#N Glider\n#C small\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n": `"Glider", ` + glider,
		"x=3,y=3\r\nbo$2b\r\no$3o! the end\r\nof it":                      "none, " + glider,
		"#r 23/3\nx = 3, y = 3, rule = b3/s23\nb o $ 2b o $ 3o !":         "none, " + glider,
		"bo$2bo$3o!":                         "none, " + glider,
		"!Name: Glider\n!\n.O\n..O\nOOO\n\n": `"Glider", ` + glider,
		".O.\n..O\nOOO":                      "none, " + glider,
		"x = 2, y = 4\no2$bo!":               "none, (68, 66, [(32, 32), (34, 33)])",
		"!gap\nO\n\n.O\n":                    "none, (67, 66, [(32, 32), (34, 33)])",
		"; a picture\n.o \no.\n":             "none, (2, 2, [(0, 1), (1, 0)])",
	} {
		if got := levelsOf(t, "life", file, `(c.title, (c.board.rows, c.board.cols, find(c.board, "o")))`); got != "[("+want+")]\n" {
			t.Errorf("%q gives\n%s", file, got)
		}
	}
}

func TestRushBoards(t *testing.T) {
	const line, board = "BBoooxoooCooAAoCoooooooooooooooooooo", "grid rush { BB...x / ...C.. / AA.C.. / ...... / ...... / ...... }"
	for _, file := range []string{
		line + "\n" + line, "02 " + line + " 123\r\n\r\n7\t" + line + "\t9\r\n", "# jams\n1. " + strings.ReplaceAll(line, "o", ".") + "\n2," + line + ",4\n",
		"BB...x\n...C..\nAA.C..\n......\n......\n......\n; next\n" + line,
	} {
		if got := levelsOf(t, "rush", file, "c.board"); got != "["+board+", "+board+"]\n" {
			t.Errorf("%q gives\n%s", file, got)
		}
	}
}

func TestAFileOfNoFormIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct{ kind, file, says string }{
		{"sokoban", "Some words\n", "from line 1 to the end there is no level"},
		{"sokoban", hall + "\n######\n#@$ x#\n######\n", "line 6 has x, which is no cell"},
		{"sokoban", "######\n#@$\t.#\n######\n", "line 2 has a tab"},
		{"sokoban", hall + "\n#####\n#$ .#\n#####\n", "the level that starts on line 5 has 0 players"},
		{"sokoban", "######\n#@$.@#\n######\n", "the level that starts on line 1 has 2 players"},
		{"sokoban", "#####\n\n#@ .#\n\n# $ #\n\n#####\n", "the level that starts on line 3 has no box"},
		{"sokoban", "0$\n", "line 1 has the number 0"},
		{"life", "\n99999999999999999999o!", "line 2 repeats something more than 4096 times"},
		{"sokoban", "\n3(#|#@$.#", "line 2 has a bracket"},
		{"life", "#C x\nx = 3, y = 1, rule = B36/S23\n3o!", "line 2 has the rule B36/S23"},
		{"life", "#r 23/36\n3o!", "line 1 has the rule 23/36"},
		{"life", "x = 3, y = 1, rule = B3/S23:T9,9\n3o!", "line 1 has the rule B3/S23:T9,9"},
		{"life", "x = 3\n3o!", "line 1 is not a heading"},
		{"life", "x = 3, y = 1\n\n4o!", "line 3 has a living cell outside"},
		{"life", "x = 3, y = 2\n3o$\n2z!", "line 3 has z"},
		{"life", "x = 3, y = 2\n3o$\nbo", "ends on line 3 without its !"},
		{"life", "!a\n.O\nO?O\n", `line 3 has "?"`},
		{"life", "#Life 1.06\n0 1\n1 2\n", `line 1 has "#"`},
		{"life", ".o\n.o.\n", "line 2 is not as long"},
		{"life", "\x9a\nO\n", "line 1 has \"\uFFFD\""},
		{"life", "\n", "there is no pattern"},
		{"rush", "1 AAoooo" + strings.Repeat("o", 29), "line 1 has 35 cells"},
		{"rush", "\n" + strings.Repeat("o", 36), "the board on line 2 has no car A"},
		{"rush", "AA?ooo" + strings.Repeat("o", 30), "line 1 has ?"},
		{"rush", "AAB...\n...B..\n..B...\n", "the car B of the board on line 1 is not one straight piece"},
		{"rush", "my own jams\n", "line 1 is neither"},
		{"rush", "", "there is no board"},
	} {
		if got := levelsOf(t, c.kind, c.file, "c"); !strings.HasPrefix(got, "a.grid:1:11: error: cannot read ") || !strings.Contains(got, c.says) {
			t.Errorf("%q as %s gives\n%s", c.file, c.kind, got)
		}
	}
}
