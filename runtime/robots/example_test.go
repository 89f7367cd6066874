package robots_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridlang/gridlang/runtime/robots"
)

func Example() {
	board, err := robots.Parse("... / .RD / ..U")
	if err != nil {
		log.Fatal(err)
	}
	collisions, err := board.Collisions(context.Background(), 4, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range collisions {
		fmt.Println("step", c.Step, "at", c.Cell)
	}
	after, err := board.After(context.Background(), 4, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(after)
	// Output:
	// step 1 at (1, 2)
	// ...
	// ..D
	// ...
}
