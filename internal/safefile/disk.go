package safefile

import (
	"io"
	"os"
)

// Disk is the machine's own files.
type Disk struct{}

// Open implements Files.
func (Disk) Open(name string) (io.ReadCloser, error) { return os.Open(name) }

// Write implements Files.
func (Disk) Write(name string, fill func(io.Writer) error) error { return Write(name, 0o666, fill) }
