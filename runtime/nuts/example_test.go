package nuts_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

func Example() {
	board, err := nuts.Parse(`
		L.X..
		..X#.
		#....`)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := nuts.Solve(context.Background(), board, world.Effort{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(solution.Moves), "moves, proven shortest:", solution.Optimal)

	board, err = board.Apply(solution.Moves)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board)
	// Output:
	// 8 moves, proven shortest: true
	// L.X..
	// ..X..
	// .....
}
