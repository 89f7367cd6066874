package handin

import (
	"archive/zip"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/course"
)

// The limits on what is read. Those of a student cost only that student.
const (
	maxDownloadFiles = 100_000
	maxStudentFiles  = 2000
	maxFolderDepth   = 20
	maxZipDepth      = 3 // of zips within one student's work

	// indexBytesPerFile bounds the size of a zip's index, which is held in memory, by its limit of files.
	indexBytesPerFile = 512
)

var errLink = errors.New("it is a link to another file")

// node is a file or a folder, on disk or in a zip.
type node struct {
	name     string
	isFolder bool
	children []*node
	err      error // why it cannot be read, if that is known already

	size     int64
	modified time.Time
	diskPath string    // of a file on disk
	member   *zip.File // of a file in a zip
}

func (n *node) isZip() bool { return !n.isFolder && strings.EqualFold(path.Ext(n.name), ".zip") }

func (n *node) open() (io.ReadCloser, error) {
	switch {
	case n.err != nil:
		return nil, n.err
	case n.member != nil:
		return n.member.Open()
	}
	return os.Open(n.diskPath)
}

// child returns the entry of a name, or nil.
func (n *node) child(name string) *node {
	if i := slices.IndexFunc(n.children, func(c *node) bool { return c.name == name }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// entries returns what a folder holds, without grid's own records and the copies that a reset kept.
func (n *node) entries() []*node {
	isWorkspace := n.child(course.ProgressFile) != nil
	return slices.DeleteFunc(slices.Clone(n.children), func(c *node) bool {
		return c.name == course.ProgressFile || c.name == course.ManifestFile || isWorkspace && c.name == course.BackupFolder
	})
}

// isClutter reports whether a name is one that a system or an editor leaves behind.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "$recycle.bin", "icon\r"}, name) ||
		strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~")
}

// readDisk lists a file, or a folder and all below it. It follows no link: an
// error quotes the line that it is on, so a link in a student's repository would
// show the student any file that the marker can read.
func readDisk(name string, info fs.FileInfo, exclude []fs.FileInfo, depth int) *node {
	n := &node{name: norm.NFC.String(info.Name()), isFolder: info.IsDir(), size: info.Size(), modified: info.ModTime(), diskPath: name}
	switch {
	case info.Mode()&fs.ModeSymlink != 0:
		n.err = errLink
	case !n.isFolder && !info.Mode().IsRegular():
		n.err = errors.New("it is not an ordinary file")
	case n.isFolder && depth > maxFolderDepth:
		n.err = fmt.Errorf("it lies more than %d folders deep", maxFolderDepth)
	case n.isFolder:
		var entries []fs.DirEntry
		entries, n.err = os.ReadDir(name)
		for _, entry := range entries {
			if isClutter(entry.Name()) {
				continue
			}
			info, err := entry.Info()
			if err != nil {
				n.children = append(n.children, &node{name: entry.Name(), err: err})
			} else if !slices.ContainsFunc(exclude, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
				n.children = append(n.children, readDisk(filepath.Join(name, entry.Name()), info, exclude, depth+1))
			}
		}
	}
	return n
}

// reason says in plain words why a file or a zip cannot be read.
func reason(err error) string {
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return "it is packed in a way that grid cannot read"
	case errors.Is(err, zip.ErrFormat), errors.Is(err, zip.ErrChecksum), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF),
		errors.As(err, new(flate.CorruptInputError)):
		return "it is damaged, or is not what its name says"
	}
	return safefile.Reason(err).String()
}
