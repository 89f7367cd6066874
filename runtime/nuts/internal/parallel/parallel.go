// Package parallel shares work between two cores.
package parallel

import (
	"sync"

	"github.com/gridlang/gridlang/runtime/internal/meter"
)

// Both runs two jobs that charge a meter. They run at once, unless the meter
// counts work: where it stops them must then not depend on which is faster.
func Both(m *meter.Meter, first, second func()) {
	if m.Counted() {
		first()
		second()
		return
	}
	var group sync.WaitGroup
	group.Go(second)
	first()
	group.Wait()
}
