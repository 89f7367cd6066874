//go:build !unix

package safefile

import "os"

// openDescriptor returns nil: only Unix gives names to a process's open descriptors.
func openDescriptor(_, _ string) (*os.File, error) { return nil, nil }
