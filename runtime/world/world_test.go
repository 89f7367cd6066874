package world_test

import (
	"errors"
	"math"
	"testing"

	"github.com/gridlang/gridlang/runtime/world"
)

func TestOppositeUndoesAMove(t *testing.T) {
	start := world.Cell{Row: 3, Col: 5}
	for d := range world.DownRight + 1 {
		if next := start.Next(d); next == start || next.Next(d.Opposite()) != start {
			t.Errorf("%v leads to %v, and %v does not lead back", d, next, d.Opposite())
		}
	}
}

func TestUnknownDirectionLeadsNowhere(t *testing.T) {
	start, d := world.Cell{Row: 3, Col: 5}, world.DownRight+1
	if start.Next(d) != start || d.Opposite() != d || d.String() != "Dir(8)" {
		t.Errorf("%v leads to %v, and its opposite is %v", d, start.Next(d), d.Opposite())
	}
}

func TestBudgetMayBeSpentToTheLastUnit(t *testing.T) {
	b := world.NewBudget(10)
	if err := b.Spend(10); err != nil || b.Left() != 0 {
		t.Errorf("got %v, with %d left", err, b.Left())
	}
	if err := b.Spend(1); !errors.Is(err, world.ErrBudget) || b.Left() != -1 {
		t.Errorf("got %v, with %d left", err, b.Left())
	}
}

func TestNilBudgetNeverRunsOut(t *testing.T) {
	var b *world.Budget
	if err := b.Spend(math.MaxInt64); err != nil || b.Left() != math.MaxInt64 {
		t.Errorf("got %v, with %d left", err, b.Left())
	}
}
