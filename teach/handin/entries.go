package handin

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	maxDownloadFiles = 100_000
	maxFolderDepth   = 20

	// indexBytesPerFile bounds the size of a zip's index, which is held in memory, by its limit of files.
	indexBytesPerFile = 512
)

// innerZipLimit bounds a zip within a zip, which has to be inflated into memory to be read.
var innerZipLimit = safefile.Limit{Bytes: 32 << 20, For: "a zip inside a zip"}

var (
	errLink    = msg.Error("it is a link to another file")
	errTooDeep = msg.Error("it lies more than %d folders deep", maxFolderDepth)
	errDamaged = msg.Error("it is damaged, or is not what its name says")
)

// entry is a file or a folder, in a file system or in a zip.
type entry struct {
	path   string // from the top of what was named, with slashes; a folder's ends in one
	size   int64
	packed bool // it lies in a zip
	ledger bool // it stands for the ledger of a folder that grid has filled
	open   func() (io.ReadCloser, error)
	err    error // why it cannot be opened, if that is known already

	// These are set when it is given to a student.
	shown  string // its path within the student's work
	called string // its own name, without the student's

	// And these when it is read.
	text     string
	recorded bool // its zip says that it answers this set
}

func (e entry) isFolder() bool { return strings.HasSuffix(e.path, "/") }

// mayHoldWork reports whether it is a script or a zip.
func (e entry) mayHoldWork() bool { return isScript(e.path) || isZip(e.path) }

// read returns a file's text.
func (e entry) read(limit safefile.Limit) (string, error) {
	if e.err != nil {
		return "", e.err
	} else if e.size > limit.Bytes {
		return "", limit
	}
	file, err := e.open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := safefile.ReadTextFrom(file, e.shown, limit)
	if err != nil && e.packed {
		err = errDamaged // the size that the zip states was within the limit
	}
	return text, err
}

// withoutFeedback leaves out each folder that grid has filled, and that holds no script or zip under any ending.
// A pupil's copy of the handouts has a ledger too.
func withoutFeedback(entries []entry) []entry {
	for _, folder := range slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !e.ledger }) {
		inside := func(e entry) bool { return strings.HasPrefix(e.path, folder.path) }
		if !slices.ContainsFunc(entries, func(e entry) bool {
			return inside(e) && (e.mayHoldWork() || isScript(strings.TrimSuffix(e.path, path.Ext(e.path))))
		}) {
			entries = slices.DeleteFunc(entries, inside)
		}
	}
	return entries
}

// isClutter reports whether a name is one that a system or an editor leaves behind.
func isClutter(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "$recycle.bin", "icon\r"}, name) ||
		strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~")
}

// newEntry describes the file of a name. It follows no link: an error quotes the line that it is
// on, so a link in a student's repository would show the student any file that the marker can read.
func newEntry(files fs.FS, name, at string, info fs.FileInfo) entry {
	e := entry{path: at, size: info.Size(), open: func() (io.ReadCloser, error) { return files.Open(name) }}
	if info.Mode()&fs.ModeSymlink != 0 {
		e.err = errLink
	} else if !info.Mode().IsRegular() { // a pipe or a device could keep the marking waiting for ever
		e.err = msg.Error("it is not an ordinary file")
	}
	return e
}

// list returns all that lies in and below a folder, with top before each path.
func (o Options) list(folder, top string) (entries []entry, err error) {
	if strings.Count(top, "/") > maxFolderDepth {
		return nil, errTooDeep
	}
	found, err := fs.ReadDir(o.Files, folder)
	for _, child := range found {
		name, at := path.Join(folder, child.Name()), top+norm.NFC.String(child.Name())
		switch info, err := child.Info(); {
		case child.Name() == safefile.LedgerFile && top != "":
			entries = append(entries, entry{path: top, ledger: true})
		case isClutter(child.Name()), err == nil && o.Exclude != nil && o.Exclude(info):
		case err != nil:
			entries = append(entries, entry{path: at, err: err})
		case info.IsDir():
			below, err := o.list(name, at+"/")
			entries = append(append(entries, entry{path: at + "/", err: err}), below...)
		default:
			entries = append(entries, newEntry(o.Files, name, at, info))
		}
	}
	return entries, err
}

// unzip lists a zip, with top before each path. Its files can be read until it is closed.
// A zip in a file system is read in place; one inside another is inflated into memory.
func (e entry) unzip(top string, maxFiles int) (entries []entry, opened io.Closer, err error) {
	if e.err != nil {
		return nil, nil, e.err
	} else if e.packed && e.size > innerZipLimit.Bytes {
		return nil, nil, innerZipLimit
	}
	file, err := e.open()
	if err != nil {
		return nil, nil, err
	}
	if entries, err = listZip(file, e.size, top, maxFiles); err != nil {
		_ = file.Close() // it was only read
	}
	return entries, file, err
}

// cappedReader fails once more than so many bytes have been asked of it. It keeps
// package zip from reading a huge index into memory before its files can be counted.
type cappedReader struct {
	io.ReaderAt
	left atomic.Int64 // the files are read side by side
	err  error        // to fail with
}

func (r *cappedReader) ReadAt(p []byte, offset int64) (int, error) {
	if r.left.Add(-int64(len(p))) < 0 {
		return 0, r.err
	}
	return r.ReaderAt.ReadAt(p, offset)
}

func listZip(file io.Reader, size int64, top string, maxFiles int) (entries []entry, err error) {
	data, inPlace := file.(io.ReaderAt)
	if !inPlace {
		inflated := make([]byte, size)
		if _, err := io.ReadFull(file, inflated); err != nil {
			return nil, err
		}
		data = bytes.NewReader(inflated)
	}
	tooMany := msg.Error("it holds more than %d files", maxFiles)
	index := &cappedReader{ReaderAt: data, err: tooMany}
	index.left.Store(int64(maxFiles) * indexBytesPerFile)
	archive, err := zip.NewReader(index, size)
	index.left.Store(math.MaxInt64) // the index has been read
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name in it is ever used as a path
		return nil, err
	case len(archive.File) > maxFiles:
		return nil, tooMany
	}
	for _, member := range archive.File {
		if e := memberEntry(member); e.path != "/" {
			e.path = top + e.path
			entries = append(entries, e)
		}
	}
	// The order in which a zip was packed decides nothing.
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	return entries, nil
}

// memberEntry reads a member's name, whichever system wrote it. Clutter becomes the folder that holds it.
func memberEntry(member *zip.File) entry {
	const encrypted = 1
	name := member.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own encoding, in which every byte is a character
	}
	name = strings.ReplaceAll(norm.NFC.String(name), `\`, "/")
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
	if i := slices.IndexFunc(parts, isClutter); i >= 0 {
		return entry{path: strings.Join(parts[:i], "/") + "/", ledger: parts[i] == safefile.LedgerFile}
	} else if len(parts) > maxFolderDepth+1 {
		return entry{path: strings.Join(parts[:maxFolderDepth+1], "/") + "/", err: errTooDeep}
	} else if len(parts) == 0 || strings.HasSuffix(name, "/") {
		return entry{path: strings.Join(parts, "/") + "/"}
	}
	e := entry{path: strings.Join(parts, "/"), size: int64(min(member.UncompressedSize64, 1<<62)), packed: true, open: member.Open}
	if member.Mode()&fs.ModeSymlink != 0 {
		e.err = errLink
	} else if member.Flags&encrypted != 0 {
		e.err = msg.Error("it is locked with a password")
	}
	return e
}

// cannotRead says in plain words why a file or a zip cannot be read.
func cannotRead(name string, err error) error {
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		err = msg.Error("it is packed in a way that grid cannot read")
	case errors.Is(err, zip.ErrFormat), errors.Is(err, zip.ErrChecksum), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF),
		errors.As(err, new(flate.CorruptInputError)):
		err = errDamaged
	}
	return safefile.CannotRead(quote(name), err)
}
