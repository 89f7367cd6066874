package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridlang/gridlang/runtime/puzzle"
	"github.com/gridlang/gridlang/runtime/world"
)

func Example() {
	start, err := puzzle.Parse("4 1 3 / 7 2 5 / _ 8 6")
	if err != nil {
		log.Fatal(err)
	}
	goal, err := puzzle.New(3, 3)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := puzzle.Solve(context.Background(), start, goal, world.Effort{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v, optimal: %v\n", solution.Moves, solution.Optimal)

	end, err := start.Apply(solution.Moves)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(end)
	// Output:
	// [U U R D R D], optimal: true
	// 1 2 3
	// 4 5 6
	// 7 8 0
}
