package robots

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// Collision is a meeting of two or more robots, all of which vanish.
type Collision struct {
	Step int64 // the step at whose end they meet, counted from 1
	Cell world.Cell
}

// After returns the board after so many steps. The budget may be nil.
func (b Board) After(ctx context.Context, steps int64, budget *world.Budget) (Board, error) {
	after, _, err := b.run(ctx, steps, budget)
	return after, err
}

// Collisions returns the collisions of the next steps, by time and then in
// reading order. The budget may be nil.
func (b Board) Collisions(ctx context.Context, steps int64, budget *world.Budget) ([]Collision, error) {
	_, collisions, err := b.run(ctx, steps, budget)
	return collisions, err
}

func (b Board) run(ctx context.Context, steps int64, budget *world.Budget) (Board, []Collision, error) {
	if steps < 0 {
		return Board{}, nil, fmt.Errorf("the number of steps cannot be negative, as %d is", steps)
	}
	open := func(c world.Cell) bool { return c.In(b.rows, b.cols) && b.At(c) != 'X' }
	var collisions []Collision
	robots := b.Robots()
	for step := int64(0); step < steps && len(robots) > 0; step++ {
		if err := ctx.Err(); err != nil {
			return Board{}, nil, err
		}
		if err := budget.Spend(int64(len(robots))); err != nil {
			return Board{}, nil, err
		}
		crowd := map[world.Cell]int{}
		for i, r := range robots {
			for _, d := range []world.Dir{r.Facing, r.Facing.Opposite()} {
				if open(r.Cell.Next(d)) {
					robots[i] = Robot{r.Cell.Next(d), d}
					break
				}
			}
			crowd[robots[i].Cell]++
		}
		before := len(collisions)
		for c, n := range crowd {
			if n > 1 {
				collisions = append(collisions, Collision{step + 1, c})
			}
		}
		slices.SortFunc(collisions[before:], func(x, y Collision) int { return b.index(x.Cell) - b.index(y.Cell) })
		robots = slices.DeleteFunc(robots, func(r Robot) bool { return crowd[r.Cell] > 1 })
	}
	codes := b.cells.Bytes()
	for i, code := range codes {
		if code >= firstRobot {
			codes[i] = cells.Empty
		}
	}
	for _, r := range robots {
		codes[b.index(r.Cell)] = firstRobot + byte(r.Facing)
	}
	return fromCodes(b.rows, b.cols, codes), collisions, nil
}
