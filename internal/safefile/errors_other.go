//go:build !windows

package safefile

// Only Windows has errors of its own for these.

func isDiskFull(error) bool { return false }
func isInUse(error) bool    { return false }
