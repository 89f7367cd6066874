package handin

import (
	"archive/zip"
	"bytes"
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
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/cmd/internal/course"
	"github.com/gridlang/gridlang/internal/safefile"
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

// innerZipLimit bounds a zip within a zip, which has to be inflated into memory to be read.
var innerZipLimit = safefile.Limit{Bytes: 32 << 20, For: "a zip inside a zip"}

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

// unzip lists a zip as a folder. Its files can be read until release is called.
// A zip on disk is read in place; one inside another is inflated into memory.
func (n *node) unzip(maxFiles int) (folder *node, release func(), err error) {
	if n.member != nil && n.size > innerZipLimit.Bytes {
		return nil, nil, innerZipLimit
	}
	file, err := n.open()
	if err != nil {
		return nil, nil, err
	}
	release = func() { _ = file.Close() } // it was only read
	data, inPlace := file.(io.ReaderAt)
	if !inPlace {
		inflated := make([]byte, n.size)
		_, err = io.ReadFull(file, inflated)
		data = bytes.NewReader(inflated)
	}
	if err == nil {
		folder, err = readZip(data, n.size, maxFiles)
	}
	if err != nil {
		release()
		return nil, nil, err
	}
	folder.name = strings.TrimSuffix(n.name, path.Ext(n.name))
	return folder, release, nil
}

// rationedReader fails once more than a ration of bytes has been asked of it.
type rationedReader struct {
	io.ReaderAt
	ration  int64
	refusal error // nil lifts the limit
}

func (r *rationedReader) ReadAt(p []byte, offset int64) (int, error) {
	if r.refusal != nil {
		if r.ration -= int64(len(p)); r.ration < 0 {
			return 0, r.refusal
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
}

func readZip(data io.ReaderAt, size int64, maxFiles int) (*node, error) {
	tooMany := fmt.Errorf("it holds more than %d files", maxFiles)
	index := &rationedReader{data, int64(maxFiles) * indexBytesPerFile, tooMany}
	archive, err := zip.NewReader(index, size)
	index.refusal = nil
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name in it is ever used as a path
		return nil, err
	case len(archive.File) > maxFiles:
		return nil, tooMany
	}
	type place struct {
		parent *node
		name   string
	}
	root, folders := &node{isFolder: true}, map[place]*node{}
	for _, member := range archive.File {
		parts, isFolder := memberPath(member)
		if len(parts) == 0 {
			continue
		}
		parent, last := root, len(parts)-1
		for i, part := range parts {
			if isClutter(part) {
				break
			}
			if i == last && !isFolder {
				parent.children = append(parent.children, memberNode(part, member))
				break
			}
			folder := folders[place{parent, part}]
			if folder == nil {
				folder = &node{name: part, isFolder: true}
				folders[place{parent, part}], parent.children = folder, append(parent.children, folder)
			}
			if parent = folder; i == maxFolderDepth {
				folder.err = fmt.Errorf("it lies more than %d folders deep", maxFolderDepth)
				break
			}
		}
	}
	return root, nil
}

// memberPath splits a member's name, whichever system wrote it, and drops the parts that name no folder.
func memberPath(member *zip.File) (parts []string, isFolder bool) {
	name := member.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own encoding, in which every byte is a character
	}
	name = strings.ReplaceAll(norm.NFC.String(name), `\`, "/")
	parts = slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
	return parts, strings.HasSuffix(name, "/")
}

func memberNode(name string, member *zip.File) *node {
	const encrypted = 1
	n := &node{name: name, size: int64(min(member.UncompressedSize64, 1<<62)), modified: member.Modified, member: member}
	if member.Mode()&fs.ModeSymlink != 0 {
		n.err = errLink
	} else if member.Flags&encrypted != 0 {
		n.err = errors.New("it is locked with a password")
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
	return safefile.Reason(err)
}
