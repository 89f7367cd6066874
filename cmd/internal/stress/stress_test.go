package stress

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
)

var anyShape = contest.Shape{Rows: contest.Free, Cols: contest.Free, Count: contest.Free, Steps: contest.Free}

func problemOf(t *testing.T, kind string, seed int64, shape contest.Shape) Contest {
	all := contest.All()
	c := all[slices.IndexFunc(all, func(c contest.Contest) bool { return c.Name == kind })]
	inputs, err := c.Generator(seed, shape)
	if err != nil {
		t.Fatal(err)
	}
	return Contest{Contest: c, Inputs: inputs}
}

func testOf(t *testing.T, problem Problem, args ...string) Test {
	t.Parallel()
	return Test{Problem: problem, Runs: 30, TimeLimit: time.Minute,
		Command: append([]string{os.Args[0], "learner"}, args...), Files: slices.Contains(args, "files")}
}

func newTest(t *testing.T, kind string, args ...string) Test {
	return testOf(t, problemOf(t, kind, 0, anyShape), args...)
}

func mustFail(t *testing.T, test Test) *Failure {
	failure, err := test.Run(t.Context())
	if err != nil || failure == nil || failure.unfinished {
		t.Fatalf("got %v and the failure %v", err, failure)
	}
	return failure
}

func TestRightProgramsPass(t *testing.T) {
	for _, args := range [][]string{{"robots"}, {"robots", "files"}, {"nuts"}, {"puzzle"}} {
		t.Run(strings.Join(args, " "), func(t *testing.T) {
			if failure, err := newTest(t, args[0], args...).Run(t.Context()); failure != nil || err != nil {
				t.Errorf("got %v and the failure\n%v", err, failure)
			}
		})
	}
}

func TestClassicMistakes(t *testing.T) {
	for _, test := range []struct{ mistake, input, says string }{
		{"robots:only two vanish", `^3\n1\n([.\n]*[UDLR]){3}[.\n]*$`, `expected "0", got "1"`},
		{"robots:turn costs a step", `^2\n1\n[.\n]*[UDLR][.\n]*$`, "wrong answer"},
		{"nuts:manhattan", `^2 2\n[.L#]{2}\n[.L#]{2}\n$`, `expected "2", got "4"`},
		{"nuts:greedy", `^[1-3] [1-4]\n([.L\n]*#){3,4}[.L\n]*$`, "wrong answer"},
		{"puzzle:no left", `^[0-9\s]{18}L E\n$`, "wrong answer"},
		{"puzzle:tabs", `^[0-9\s]{18}E\n$`, `\t`},
	} {
		t.Run(test.mistake, func(t *testing.T) {
			kind, _, _ := strings.Cut(test.mistake, ":")
			failure := mustFail(t, newTest(t, kind, test.mistake))
			if !regexp.MustCompile(test.input).MatchString(failure.input) || !strings.Contains(failure.String(), test.says) {
				t.Errorf("the report is\n%v", failure)
			}
		})
	}
}

func TestCrashOnZeroNuts(t *testing.T) {
	test := newTest(t, "nuts", "nuts:zero nuts")
	failure := mustFail(t, test)
	if report := failure.String(); failure.input != "1 1\nL\n" || !strings.Contains(report, "crashed (exit status 3)") || !strings.Contains(report, "no first nut") {
		t.Errorf("the report is\n%v", report)
	}
}

func TestFloodIsStopped(t *testing.T) {
	for _, args := range [][]string{{"flood"}, {"flood", "files"}} {
		t.Run(strings.Join(args, " "), func(t *testing.T) {
			report := mustFail(t, newTest(t, "puzzle", args...)).String()
			if !strings.Contains(report, "wrote far too much") || len(report) > 1000 || strings.Contains(report, "\x1b") {
				t.Errorf("the report is %.2000q", report)
			}
		})
	}
}

func TestHintsNameTheContestsOwnFile(t *testing.T) {
	for kind, file := range map[string]string{"robots": "roboti.out", "nuts": "nuts.out", "puzzle": "puzzle.out"} {
		t.Run(kind, func(t *testing.T) {
			test := newTest(t, kind, "silent")
			if report := mustFail(t, test).String(); !strings.Contains(report, "if the program writes "+file+", add --files") {
				t.Errorf("the report is\n%v", report)
			}
			test.Files = true
			if report := mustFail(t, test).String(); !strings.Contains(report, "did not write "+file) {
				t.Errorf("the report is\n%v", report)
			}
		})
	}
}

// With one step this program prints nothing, which is another bug than the one that is found first.
func TestShrinkingKeepsTheSortOfFailure(t *testing.T) {
	failure := mustFail(t, newTest(t, "robots", "robots:two bugs"))
	if steps := strings.Fields(failure.input)[1]; failure.silent() || steps == "1" || len(failure.input) > 30 {
		t.Errorf("the report is\n%v", failure)
	}
}

func TestShrinkingKeepsToTheFlags(t *testing.T) {
	problem := problemOf(t, "robots", 0, contest.Shape{Rows: 6, Cols: 6, Count: 5, Steps: 7})
	failure := mustFail(t, testOf(t, problem, "robots:turn costs a step"))
	if !regexp.MustCompile(`^6\n7\n([.\n]*[UDLR]){5}[.\n]*$`).MatchString(failure.input) {
		t.Errorf("the report is\n%v", failure)
	}
}

func TestEveryClassicMistakeFailsASetOfTen(t *testing.T) {
	for kind, mistakes := range map[string][]string{
		"robots": {"only two vanish", "turn costs a step"},
		"nuts":   {"manhattan", "greedy", "zero nuts"},
		"puzzle": {"no left", "tabs"},
	} {
		for seed := range int64(5) {
			problem := problemOf(t, kind, seed, anyShape)
			tests := slices.Collect(problem.Inputs.Tests(10, contest.Free))
			for _, mistake := range mistakes {
				if !slices.ContainsFunc(tests, func(input []byte) bool {
					var want, got strings.Builder
					if err := problem.Judge(t.Context(), diag.NewSource("in", input), &want, func(err error) { t.Error(err) }); err != nil {
						t.Fatal(err)
					}
					return solveAs(kind+":"+mistake, bytes.NewReader(input), &got) != nil || normalise(got.String()) != normalise(want.String())
				}) {
					t.Errorf("with seed %d, %s:%s passes every test", seed, kind, mistake)
				}
			}
		}
	}
}

func TestMovesAreReplayed(t *testing.T) {
	for program, says := range map[string]string{
		"slide":                       "",
		"slide:always clockwise":      "took more moves than needed(?s:.*)line 1: it has 11 moves, but the fewest is 1",
		"slide:names the tile's move": "made an impossible move(?s:.*)where the blank goes",
		"print:4":                     "printed something other than moves",
	} {
		t.Run(program, func(t *testing.T) {
			problem := problemOf(t, "puzzle", 0, anyShape)
			problem.Inputs, _ = problem.MovesGenerator(0, contest.Shape{Rows: 2, Cols: 2, Count: contest.Free, Steps: contest.Free})
			problem.Moves = true
			failure, err := testOf(t, problem, program).Run(t.Context())
			if err != nil || (failure == nil) != (says == "") || failure != nil && !regexp.MustCompile(says).MatchString(failure.String()) {
				t.Errorf("got %v and the failure\n%v", err, failure)
			}
		})
	}
}

const sumScript = `
fn generate(size) { return f"{size}\n" + join([str(random(1, 9)) for _ in range(size)], " ") }
fn check(input, output) {
  print("adding up")
  expect int(output) == sum([int(word) for word in split(input)[1:]])
}`

func TestAScriptsProblemReportsTheSmallestSize(t *testing.T) {
	for program, says := range map[string]string{
		"sum":              "",
		"sum:room for six": `of size 7, (?s:.*)input:\n7\n(\d ){6}\d\n(?s:.*)check printed:\nadding up\n\nsum.grid:5:`,
		"print:\x1b[2J":    `of size 1, (?s:.*)got:\n\\x1b`,
		"silent":           "if the program writes sum.out",
	} {
		t.Run(program, func(t *testing.T) {
			script, err := LoadScript(t.Context(), &diag.Source{Name: "sum.grid", Text: sumScript}, ScriptOptions{MaxSize: 2000, TimeLimit: time.Minute})
			if err != nil {
				t.Fatal(err)
			}
			failure, err := testOf(t, script, program).Run(t.Context())
			if err != nil || (failure == nil) != (says == "") ||
				failure != nil && (!regexp.MustCompile(says).MatchString(failure.String()) || strings.Contains(failure.String(), "\x1b")) {
				t.Errorf("got %v and the failure\n%v", err, failure)
			}
		})
	}
}

func TestTimeOutEndsTheChildrenToo(t *testing.T) {
	beats := filepath.Join(t.TempDir(), "beats")
	p, err := newProgram(newTest(t, "nuts", "fork:"+beats))
	if err != nil {
		t.Fatal(err)
	}
	size := func() int {
		data, _ := os.ReadFile(beats) // it is missing until the child has started
		return len(data)
	}
	for p.timeLimit = 100 * time.Millisecond; size() == 0; p.timeLimit *= 2 {
		if got, err := p.run(t.Context(), nil, 100); err != nil || !strings.Contains(got.problem, "ran out of time") {
			t.Fatalf("got %v and %+v", err, got)
		}
	}
	time.Sleep(100 * time.Millisecond)
	before := size()
	if time.Sleep(200 * time.Millisecond); size() != before {
		t.Error("the program's child lives on")
	}
}

func TestDifferences(t *testing.T) {
	for got, says := range map[string]string{
		"1 2\r\n3  \n\n":  "",
		"1 2\r3":          "",
		"1  2\n3\n":       `line 1 differs: expected "1 2", got "1  2"`,
		"\uFEFF1 2\n3\n":  `line 1 differs: expected "1 2", got "\ufeff1 2"`,
		"1 2\n\n3\n":      `line 2 differs: expected "3", got ""`,
		"1 2\n3\x00\xff":  `line 2 differs: expected "3", got "3\x00\xff"`,
		"1 2\n":           `line 2 differs: expected "3", got the end of the output`,
		"1 2\n3\nPress a": `line 3 differs: expected the end of the output, got "Press a"`,
	} {
		want, found := normalise("1 2\n3\n"), ""
		if normalise(got) != want {
			found = firstDifference(want, normalise(got), 100)
		}
		if found != says {
			t.Errorf("for %q the difference is %q, want %q", got, found, says)
		}
	}
}
