package interp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// The compiler has a short cut for each of these forms. Passing a part through same(...) makes it take the plain way.
func TestTheCompilersShortCutsAgreeWithThePlainWay(t *testing.T) {
	values := []string{"[]", "[1, 2.5, [3]]", "list(range(40))", "(1, 2)", `(1, "b", 3)`, `"abc"`, `"äb"`, `""`, "1", "-2", "1.5", "none",
		`{(1, 1, 1): 2, "a": 3}`, "queue([1, 2])", "range(3)"}
	for _, form := range []string{
		"print(<[y]> + x)", "print(x + <[y, y]>)", "print(<x[:y]> + <x[y:]>)", "print(<x[y:]> + <[1]> + x + <[]>)", "print(<x[1:]> + y + <x[:-1]>)",
		"print(<x[:2]> + <[pop(x)]>)", "print(x + <[pop(x)]>)", "print(x + <[1]> + <[pop(x)]>)", "let z = x + <[]>; push(z, 1); print(x, z)",
		"if <(y, 1, y)> in x { print(1) }", "print(x[<(y, y, 1)>])",
		"for i, z in <enumerate(x)> { print(i, z); if type(x) == \"list\" { x[-1] = y; push(x, 0) } }", "print([(z, i) for i, z in <enumerate(x)>])",
	} {
		for _, x := range values {
			for _, y := range values {
				run := func(open, end string) string {
					var out strings.Builder
					script := fmt.Sprintf("fn same(v) { return v }\nlet (x, y) = (%s, %s)\n%s", x, y, strings.NewReplacer("<", open, ">", end).Replace(form))
					if err := interp.New(interp.Config{Events: event.Print(&out)}).Run(t.Context(), &diag.Source{Text: script}); err != nil {
						return out.String() + diag.From(err).Message
					}
					return out.String()
				}
				if quick, plain := run("", ""), run("same(", ")"); quick != plain {
					t.Fatalf("%s with %s and %s gives\n%s\nand plainly\n%s", form, x, y, quick, plain)
				}
			}
		}
	}
}
