package run

import "github.com/gridlang/gridlang/runtime/internal/meter"

// Check runs a job of gridlang's own, such as the check of an estimate, which may call the script's code.
// It prints nothing, and its failure ends nothing but the job; the error is only that of the run's context.
//
// The run does not pay for it. Where work is limited, all the checks of a run share an allowance: two seconds
// of a solver, and ten times the run's own work, so that the time to mark a submission stays within bounds.
func (r *Run) Check(job func() error) error {
	const leastAllowance, timesOwnWork = 2 * meter.UnitsPerSecond, 10
	defer r.Host.Mute()()
	recordings := len(r.Recordings)
	try := func() {
		if r.Try(job) != nil {
			r.Recordings = r.Recordings[:recordings]
		}
	}
	if r.checking {
		try()
	} else {
		r.checking = true
		r.checkWork += r.Unpaid(max(leastAllowance+timesOwnWork*r.Steps()-r.checkWork, 0), try)
		r.checking = false
	}
	return r.Context().Err()
}
