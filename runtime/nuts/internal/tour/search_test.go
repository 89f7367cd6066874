package tour

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestImproveTellsWhenTheClockEndedIt(t *testing.T) {
	const side, n = 200, 100
	sites, fromStart := make([]world.Cell, n), make([]int32, n)
	for v, cell := range rand.New(rand.NewPCG(1, 0)).Perm(side * side)[:n] {
		sites[v] = world.Cell{Row: cell / side, Col: cell % side}
	}
	open := space.NewChebyshev(sites)
	for v := range int32(n) {
		fromStart[v] = open.Distance(0, v, unlimited)
	}
	for spare, want := range map[time.Duration]bool{0: true, time.Hour: false} {
		m := meter.Start(t.Context(), world.Effort{Within: time.Hour})
		s, err := NewSearch(m, Problem{Space: open, FromStart: fromStart, FromEnd: fromStart})
		if err != nil {
			t.Fatal(err)
		}
		if s.Prepare(Brief); s.Improve(Brief, spare) != want {
			t.Errorf("with %v of an hour to spare, finished is not %v", spare, want)
		}
	}
}
