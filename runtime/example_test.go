package runtime_test

import (
	"context"
	"fmt"
	"os"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
)

func Example() {
	ctx := context.Background()
	interpreter := runtime.New(runtime.Options{Stdout: os.Stdout, MaxSteps: 1_000_000})

	err := interpreter.Run(ctx, "lesson.grid", `
		grid robots { ... / .RD / ..U }
		step 4
		print(board.count, "robot is left")`)
	if err != nil {
		fmt.Print(diag.Render(err, false))
		return
	}
	picture, _ := interpreter.Global(ctx, "board")
	fmt.Println(picture)
	// Output:
	// 1 robot is left
	// ...
	// ..D
	// ...
}

func ExampleInterpreter_Check() {
	err := runtime.New(runtime.Options{}).Check("lesson.grid", "let total = 0\nprint(totl)")
	fmt.Print(diag.Render(err, false))
	// Output:
	// lesson.grid:2:7: error: unknown name totl
	//   2 | print(totl)
	//     |       ^^^^
	//   hint: did you mean total?
}
