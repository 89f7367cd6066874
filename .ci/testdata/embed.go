// This program stands for a user's own module: it embeds the interpreter and calls each kernel.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/world"
)

func must[T any](result T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func main() {
	ctx := context.Background()
	left := must(must(robots.Parse("... / .RD / ..U")).After(ctx, 4, nil))
	tour := must(nuts.Solve(ctx, must(nuts.Parse("#L#")), world.Effort{}))
	slide := must(puzzle.Solve(ctx, must(puzzle.Parse("8 6 7 / 2 5 4 / 3 0 1")), must(puzzle.New(3, 3)), world.Effort{}))

	script := fmt.Sprintf("print(%d, %d, %d)", left.Count(), len(tour.Moves), len(slide.Moves))
	if err := runtime.New(runtime.Options{Stdout: os.Stdout}).Run(ctx, "embedded.grid", script); err != nil {
		log.Fatal(err)
	}
}
