package safefile

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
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

// Relative is the disk as seen from a folder, or from the working one if it is empty.
// Unlike os.DirFS, it takes any path that a user may type.
type Relative string

// Path returns the path that a name stands for.
func (folder Relative) Path(name string) string {
	if folder == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(string(folder), name)
}

// Open implements fs.FS.
func (folder Relative) Open(name string) (fs.File, error) { return os.Open(folder.Path(name)) }

// Stat implements fs.StatFS, so that looking at a pipe does not wait for its writer.
func (folder Relative) Stat(name string) (fs.FileInfo, error) { return os.Stat(folder.Path(name)) }

// Absolute returns a path from the root, or the path itself if the working folder is not known.
func Absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// Same reports whether two names lead to one file that exists.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
