package lang_test

import (
	"fmt"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func ExampleParse() {
	_, err := lang.Parse(diag.NewSource("first.grid", []byte("grid 3 x 3\nstpe 4\n")))
	fmt.Print(diag.Render(err, false))
	// Output:
	// first.grid:2:1: error: there is no statement `stpe`
	//   2 | stpe 4
	//     | ^^^^
	//   hint: did you mean `step`?
}

func ExampleFormat() {
	script := "Grid Robots {\nr . .\n. . u }\nrepeat 2{step;show}"
	formatted, err := lang.Format(diag.NewSource("first.grid", []byte(script)))
	if err != nil {
		fmt.Print(diag.Render(err, false))
		return
	}
	fmt.Print(formatted)
	// Output:
	// grid robots {
	//   R..
	//   ..U
	// }
	// repeat 2 { step; show }
}
