package handin

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// What is unpacked and read of one student's work, in all.
var (
	studentZipLimit  = safefile.Limit{Bytes: 64 << 20, For: "all of one student's zips"}
	studentTextLimit = safefile.Limit{Bytes: 4 << 20, For: "all of one student's scripts"}
)

// file is a student's file that may be an answer.
type file struct {
	path     string // within the student's work, with slashes
	text     string
	err      error // why it has no text
	modified time.Time
}

// reader reads one student's files.
type reader struct {
	*matcher
	student string
	files   []*file
	foreign []string // the paths of files that are no scripts
	notes   []string

	count            int
	zipped, textSize int64
}

// read reads a file, or all that a folder or a zip holds. Parent is the path of its folder.
func (r *reader) read(ctx context.Context, n *node, parent string, zipDepth int) {
	at := path.Join(parent, n.name)
	if r.count++; r.count == maxStudentFiles+1 {
		r.notes = append(r.notes, fmt.Sprintf("only the first %d files were looked at", maxStudentFiles))
	}
	if r.count > maxStudentFiles || ctx.Err() != nil {
		return
	}
	_, named := r.byName(n.name)
	switch {
	case n.isFolder:
		if n.err != nil {
			r.cannotRead(at, n.err)
		}
		r.readFolder(ctx, n, at, zipDepth)
	case n.isZip():
		folder, release, err := r.unzip(n, zipDepth)
		if err != nil {
			r.cannotRead(at, err)
			return
		}
		defer release()
		r.readFolder(ctx, folder, at, zipDepth+1)
	case named || isScript(n.name) || isText(n.name):
		f := &file{path: at, modified: n.modified}
		f.text, f.err = r.readText(n)
		r.files = append(r.files, f)
	default:
		r.foreign = append(r.foreign, at)
	}
}

func (r *reader) readFolder(ctx context.Context, folder *node, at string, zipDepth int) {
	isArchive := folder.child(course.ManifestFile) != nil
	for _, entry := range folder.entries() {
		if !isArchive || !entry.isFolder || r.isOwnFolder(entry.name) {
			r.read(ctx, entry, at, zipDepth)
		}
	}
}

// isOwnFolder reports whether a folder of the playground's archive may hold work on the course that is being marked.
func (r *reader) isOwnFolder(name string) bool {
	if r.courseName != "" {
		return name == r.courseName
	}
	return name != course.ScriptsFolder && !slices.Contains(course.Names(), name)
}

func (r *reader) unzip(n *node, zipDepth int) (folder *node, release func(), err error) {
	if zipDepth == maxZipDepth {
		return nil, nil, fmt.Errorf("it lies inside %d zips", maxZipDepth)
	}
	if n.member != nil && n.size <= innerZipLimit.Bytes {
		if r.zipped += n.size; r.zipped > studentZipLimit.Bytes {
			return nil, nil, studentZipLimit
		}
	}
	return n.unzip(maxStudentFiles)
}

func (r *reader) readText(n *node) (string, error) {
	if n.size > exercise.MaxSubmissionSize {
		return "", exercise.SubmissionLimit
	}
	if r.textSize += n.size; r.textSize > studentTextLimit.Bytes {
		return "", studentTextLimit
	}
	opened, err := n.open()
	if err != nil {
		return "", err
	}
	defer opened.Close()
	text, err := safefile.ReadTextFrom(opened, n.name, exercise.SubmissionLimit)
	if err != nil && n.member != nil {
		err = errors.New("it is damaged") // the size that the zip states was within the limit
	}
	return text, err
}

func (r *reader) cannotRead(at string, err error) {
	if at == "" {
		at = "the folder"
	}
	r.notes = append(r.notes, "cannot read "+quote(at)+": "+reason(err))
}
