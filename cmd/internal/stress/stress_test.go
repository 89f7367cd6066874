package stress

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/contest"
)

func newTest(t *testing.T, kind string, args ...string) Test {
	t.Parallel()
	all := contest.All()
	c := all[slices.IndexFunc(all, func(c contest.Contest) bool { return c.Name == kind })]
	shape := contest.Shape{Rows: contest.Free, Cols: contest.Free, Count: contest.Free, Steps: contest.Free}
	if kind == "nuts" {
		shape.Count = 6 // the learner's search is slow
	}
	inputs, err := c.Generator(0, shape)
	if err != nil {
		t.Fatal(err)
	}
	return Test{Contest: c, Inputs: inputs, Runs: 30, TimeLimit: time.Minute,
		Command: append([]string{os.Args[0], "learner"}, args...), Files: slices.Contains(args, "files")}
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
	test.Inputs, _ = test.Contest.Generator(0, contest.Shape{Rows: 3, Cols: 3, Count: contest.Free, Steps: contest.Free})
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

func TestSilenceSuggestsFiles(t *testing.T) {
	if report := mustFail(t, newTest(t, "robots", "silent")).String(); !strings.Contains(report, "add --files") {
		t.Errorf("the report is\n%v", report)
	}
}

func TestMissingAnswerFile(t *testing.T) {
	test := newTest(t, "robots", "silent")
	test.Files = true
	if report := mustFail(t, test).String(); !strings.Contains(report, "did not write roboti.out") {
		t.Errorf("the report is\n%v", report)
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
