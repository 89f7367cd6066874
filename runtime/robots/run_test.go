package robots

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/world"
)

func drawPicture(t *rapid.T, rows, cols *rapid.Generator[int]) string {
	return randomPicture(rapid.Uint64().Draw(t, "seed"), rows.Draw(t, "rows"), cols.Draw(t, "cols"),
		rapid.SampledFrom([]float64{0, 0, 0.01, 0.03, 0.2, 0.5}).Draw(t, "walls"),
		rapid.SampledFrom([]float64{0.003, 0.015, 0.1, 0.5, 1}).Draw(t, "robots"))
}

// sides gives small sizes, and those round the length of a word.
func sides() *rapid.Generator[int] {
	return rapid.OneOf(rapid.IntRange(1, 40), rapid.IntRange(62, 66), rapid.IntRange(127, 129))
}

func compare(t fataler, o *oracle, after Board, collisions []Collision) {
	if want := mustParse(t, o.String()); !after.Equal(want) || after.Count() != want.Count() || after.String() != o.String() {
		t.Fatal("the board is\n", after, "\nbut should be\n", want)
	}
	if !slices.Equal(collisions, o.collisions) {
		t.Fatal("the collisions are\n", collisions, "\nbut should be\n", o.collisions)
	}
}

func compareRun(t fataler, picture string, steps int64) {
	b, o := mustParse(t, picture), newOracle(picture)
	o.runTo(steps)
	after, err := b.After(context.Background(), steps, nil)
	check(t, err)
	collisions, err := b.Collisions(context.Background(), steps, nil)
	check(t, err)
	compare(t, o, after, collisions)
}

func TestRules(t *testing.T) {
	for _, test := range []struct {
		name, before string
		steps        int64
		after        string
	}{
		{"a turn costs no step", "..R", 1, ".L."},
		{"a wall turns", ".RX.", 1, "L.X."},
		{"no room", "XRX/.X./.U.", 5, "XRX/.X./.U."},
		{"a swap", "RL", 1, "LR"},
		{"three meet", ".D./R.L/...", 1, ".../.../..."},
		{"a robot without room is hit", "R.U", 2, "..."},
		{"step 0 is outside the cycle", "L..", 4, "L.."},
		{"facing inwards does not come back", "R..", 4, "L.."},
		{"the largest count", "R..", math.MaxInt64, ".L."},
	} {
		if got := mustRun(t, mustParse(t, test.before), test.steps); !got.Equal(mustParse(t, test.after)) {
			t.Errorf("%s: got\n%v", test.name, got)
		}
	}
}

func TestAgainstOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		compareRun(t, drawPicture(t, sides(), sides()), rapid.Int64Range(0, 600).Draw(t, "steps"))
	})
}

func TestBlocksAgainstOracle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := newOracle(drawPicture(t, sides(), sides()))
		for range rapid.IntRange(1, 6).Draw(t, "blocks") {
			letter := rapid.SampledFrom([]byte(letters)).Draw(t, "letter")
			top, left := rapid.IntRange(0, len(o.rows)-1).Draw(t, "top"), rapid.IntRange(0, len(o.rows[0])-1).Draw(t, "left")
			block := bytes.Repeat([]byte{letter}, rapid.IntRange(1, 40).Draw(t, "width"))
			for _, row := range o.rows[top:min(top+len(block), len(o.rows))] {
				copy(row[left:], block)
			}
		}
		compareRun(t, o.String(), rapid.Int64Range(0, 400).Draw(t, "steps"))
	})
}

func TestAnyNumberOfSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		compareRun(t, drawPicture(t, rapid.IntRange(1, 11), rapid.IntRange(1, 11)), math.MaxInt64-rapid.Int64Min(0).Draw(t, "fewer"))
	})
}

// TestEverySwitch changes the method at drawn times, and shares even the least
// work among goroutines.
func TestEverySwitch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := drawPicture(t, sides(), sides())
		b, o := mustParse(t, picture), newOracle(picture)
		planeSteps := rapid.SliceOfN(rapid.Int64Range(1, 20), 0, 3).Draw(t, "planes")
		windows := rapid.SliceOfN(rapid.Int64Range(1, 100), 0, 3).Draw(t, "windows")
		crossSteps, cores := rapid.Int64Range(1, 300).Draw(t, "crossings"), rapid.IntRange(1, 5).Draw(t, "cores")
		for _, logging := range []bool{true, false} {
			r := &run{ctx: t.Context(), board: b, logging: logging, cores: cores, grain: 1}
			p := r.newPlanes()
			for _, steps := range planeSteps {
				check(t, r.stepPlanes(p, steps))
			}
			// The crossings of a crowd would take long, and show nothing new.
			for p.count() > 1500 && r.now < 100 {
				check(t, r.stepPlanes(p, 3))
			}
			s, err := newTrackSet(t.Context(), b, p.list(t.Context(), b), wallsOf(b))
			check(t, err)
			for _, window := range windows {
				_, err := r.sweep(s, window)
				check(t, err)
			}
			check(t, r.solveCrossings(s, crossSteps, s.crossingsCost()))
			o.runTo(r.now)
			collisions := o.collisions
			if logging {
				collisions = r.collisions()
			}
			compare(t, o, b.withRobots(s.list(t.Context(), b)), collisions)
		}
	})
}

// Blocks of robots that cross hold more meetings than one sweep will list, so
// the run takes shorter windows or goes back to the planes.
func TestBlocksCross(t *testing.T) {
	const side = 300
	for _, block := range []int{8, 12, 22} {
		rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
		for i := range block {
			rows[i] = strings.Repeat(".", side-block) + strings.Repeat("D", block)
			rows[side-1-i] = strings.Repeat("R", block) + strings.Repeat(".", side-block)
		}
		compareRun(t, strings.Join(rows, "\n"), 400)
	}
}

// Robots that turn at every step make a sweep dear, and a block on open ground
// the crossings, so here the first swarms are turned down.
func TestNarrowCellsBesideOpenGround(t *testing.T) {
	narrow := strings.Repeat(strings.Repeat("R.X", 60)+"\n", 30)
	down := strings.Repeat(strings.Repeat(".", 160)+strings.Repeat("D", 20)+"\n", 20)
	right := strings.Repeat("\n"+strings.Repeat("R", 20)+strings.Repeat(".", 160), 20)
	compareRun(t, narrow+down+randomPicture(1, 100, 180, 0, 0)+right, 500)
}

// On the largest board, with periods 8190 and 8188, a meeting can be millions of steps off.
func TestDistantMeeting(t *testing.T) {
	b, err := New(world.MaxSide, world.MaxSide-1)
	check(t, err)
	b, err = b.Place('R', world.Cell{Row: 1500, Col: 0})
	check(t, err)
	b, err = b.Place('D', world.Cell{Row: 0, Col: 4000})
	check(t, err)
	r := newRun(t.Context(), b, longestWait, nil)
	r.logging = true
	_, err = r.stepList(b.listRobots())
	check(t, err)
	got, err := b.Collisions(t.Context(), math.MaxInt64, nil)
	check(t, err)
	if want := r.collisions(); !slices.Equal(got, want) || len(got) != 1 || got[0].Step < 1_000_000 {
		t.Errorf("got %v, want one late collision: %v", got, want)
	}
}

func TestLoopOfSteps(t *testing.T) {
	picture := randomPicture(1, 300, 300, 0.1, 0.0003)
	b, o := mustParse(t, picture), newOracle(picture)
	for range 20 {
		b = mustRun(t, b, 1)
	}
	if b.robotList == nil {
		t.Error("a few robots among many walls should stay listed")
	}
	first := b.Robots()[0].Cell
	b, err := b.Remove(first)
	check(t, err)
	o.runTo(20)
	o.rows[first.Row][first.Col] = '.'
	o.runTo(21)
	compare(t, o, mustRun(t, b, 1), o.collisions)
}

// leastBudget returns the least budget that lets a run finish, among so many cores.
func leastBudget(t *testing.T, b Board, cores int) int64 {
	const plenty = 1 << 40
	r := newRun(t.Context(), b, math.MaxInt64, world.NewBudget(plenty))
	r.cores, r.grain = cores, 1
	_, err := r.simulate()
	check(t, err)
	left := int64(0)
	for part := int64(plenty); part > 0; part /= 2 {
		if r.budget.Spend(part) == nil {
			left += part
		} else {
			check(t, r.budget.Spend(-part))
		}
	}
	return plenty - left
}

func TestWorkIsTheSameOnAnyCores(t *testing.T) {
	for _, walls := range []float64{0, 0.03} {
		b := mustParse(t, randomPicture(1, 500, 499, walls, 0.5))
		one, many := leastBudget(t, b, 1), leastBudget(t, b, 7)
		if one != many {
			t.Errorf("one core is charged %d, and seven %d", one, many)
		}
		if _, err := b.After(t.Context(), math.MaxInt64, world.NewBudget(one-1)); !errors.Is(err, world.ErrBudget) {
			t.Errorf("too small a budget gave %v", err)
		}
	}
}

func TestRefusals(t *testing.T) {
	b := mustParse(t, randomPicture(1, 50, 50, 0, 0.5))
	if _, err := b.After(t.Context(), -1, nil); err == nil {
		t.Error("a negative number of steps was taken")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := b.Collisions(ctx, 1000, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
}

func TestAStageThatCannotStopIsNotWaitedFor(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	_, err := interruptibly(newRun(ctx, Board{robots: 1 << 20}, 1, nil), func(*run) (int, error) {
		cancel()
		<-release
		return 0, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the run ended with %v", err)
	}
}
