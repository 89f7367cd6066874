package worlds_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// plane is a world whose estimate is exact, and whose boards never run out.
const plane = `world plane {
  let admissible = %t
  fn move(b, m) { return with_state(b, toward(b.state, m)) }
  fn solved(b) { return b.state == (0, 0) }
  fn estimate(b) { return abs(b.state.row) + abs(b.state.col) }
}
fn solved_from(row) { return solve on with_state(grid plane 1, (row, 0)) }
`

func runTests(t *testing.T, config interp.Config, script string) []interp.TestResult {
	t.Helper()
	file, err := lang.Parse(diag.NewSource("case.grid", []byte(script)))
	if err != nil {
		t.Fatal(err)
	}
	results, err := interp.New(config).Test(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestTheSecondSearchCostsTheScriptNothing(t *testing.T) {
	const test = `test "t" { expect solved_from(60).optimal; print(clock()) }`
	vouched := runTests(t, interp.Config{}, fmt.Sprintf(plane, true)+test)[0]
	checked := runTests(t, interp.Config{MaxSteps: vouched.Steps}, fmt.Sprintf(plane, false)+test)[0]
	if checked.Err != nil || checked.Steps != vouched.Steps || checked.Output != vouched.Output {
		t.Errorf("vouched for: %+v\nchecked: %+v", vouched, checked)
	}
}

func TestTheSecondSearchesOfATestShareAnAllowance(t *testing.T) {
	// A board that only the second search meets takes some millions of steps, which are soon done.
	script := strings.Replace(fmt.Sprintf(plane, false), "return b.state == (0, 0)",
		"if b.state == (5, 0) { repeat 400 { let _ = 'y' in wide } }; return b.state == (0, 0)", 1)
	script = "let wide = 'x' * 1_000_000\n" + script + `
test "first" { let proven = [solved_from(3).optimal for _ in range(40)]; expect proven[0] and not proven[-1] }
test "second" { expect solved_from(3).optimal }`
	for _, result := range runTests(t, interp.Config{}, script) {
		if result.Err != nil {
			t.Errorf("%s: %v", result.Name, result.Err)
		}
	}
}

func TestAFailedTestShowsTheBoardOnWhichTheEstimateIsWrong(t *testing.T) {
	result := runTests(t, interp.Config{}, `world walk {
  fn move(b, m) {
    let here = find(b, "@")[0]
    return put(b, {here: ".", toward(here, m): "@"}) if toward(here, m) in b else none
  }
  fn solved(b) { return b[0, 3] == "@" }
  fn estimate(b) { return 5 if b[0, 2] == "@" else 0 }
}
grid walk { @ }
test "t" { let s = solve on grid walk { @... }; expect s.optimal, s.reason }`)[0]
	if got := fmt.Sprint(result.Frame.Board); got != "..@." {
		t.Errorf("%v is shown on %s", result.Err, got)
	}
}
