package safefile

import (
	"io"
	"io/fs"
	"os"
	"syscall"
)

// Disk is the machine's own files.
type Disk struct{}

// Open implements Files.
func (Disk) Open(name string) (io.ReadCloser, error) {
	// Windows opens a folder too, and then says only "Incorrect function" when it is read.
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, &fs.PathError{Op: "open", Path: name, Err: syscall.EISDIR}
	}
	return os.Open(name)
}

// Write implements Files.
func (Disk) Write(name string, fill func(io.Writer) error) error { return Write(name, 0o666, fill) }

// replaces reports whether a Write to name would take the place of a file. A device or a stream is only added to.
func (Disk) replaces(name string) bool {
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	_, stream, _ := followLinks(name) // if that fails, so will the write
	if stream != nil {
		stream.Close()
	}
	return stream == nil
}
