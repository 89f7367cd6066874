package handin

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// What is looked at, unpacked and read of one student's work. Passing a limit costs only that student.
const (
	maxStudentFiles = 2000
	maxZipDepth     = 3
)

var (
	studentZipLimit  = safefile.Limit{Bytes: 64 << 20, For: "all of one student's zips"}
	studentTextLimit = safefile.Limit{Bytes: 4 << 20, For: "all of one student's scripts"}
)

// reader reads one student's files.
type reader struct {
	*matcher
	files   []*entry // that may be answers. If one has no text, its err says why
	foreign []string // the paths of files that are no scripts
	notes   []msg.Message

	count            int
	zipped, textSize int64
}

func (r *reader) note(text msg.Text, args ...any) { r.notes = append(r.notes, msg.New(text, args...)) }

func (r *reader) cannotRead(e entry, err error) {
	r.notes = append(r.notes, msg.Of(cannotRead(cmp.Or(e.shown, e.path), err)))
}

// read reads files, and all that the zips among them hold.
func (r *reader) read(ctx context.Context, entries []entry, zipDepth int) {
	if room := max(maxStudentFiles-r.count, 0); len(entries) > room {
		entries = entries[:room]
		r.note("only the first %d files were looked at", maxStudentFiles)
	}
	r.count += len(entries)
	for _, e := range r.wanted(entries) {
		_, named := r.byName(e.called)
		switch {
		case ctx.Err() != nil:
			return
		case isClutter(path.Base(e.shown)) && !e.isFolder():
		case e.isFolder():
			if e.err != nil {
				r.cannotRead(e, e.err)
			}
		case isZip(e.path):
			if err := r.readZip(ctx, e, zipDepth); err != nil {
				r.cannotRead(e, err)
			}
		case named || isScript(e.path) || isText(e.path):
			e.text, e.err = r.readText(e)
			r.files = append(r.files, &e)
		default:
			r.foreign = append(r.foreign, e.shown)
		}
	}
}

func (r *reader) readZip(ctx context.Context, zip entry, zipDepth int) error {
	if zipDepth == maxZipDepth {
		return msg.Error("it lies inside %d zips", maxZipDepth)
	}
	if zip.packed && zip.size <= innerZipLimit.Bytes {
		if r.zipped += zip.size; r.zipped > studentZipLimit.Bytes {
			return studentZipLimit
		}
	}
	entries, opened, err := zip.unzip(zip.path+"/", maxStudentFiles)
	if err != nil {
		return err
	}
	defer opened.Close()
	for i, e := range entries {
		entries[i].shown, entries[i].called = zip.shown+e.path[len(zip.path):], path.Base(e.path)
	}
	r.read(ctx, entries, zipDepth+1)
	return nil
}

// readText reads a file that may be an answer. One that is too large by itself takes none of the student's room.
func (r *reader) readText(e entry) (string, error) {
	if e.err == nil && e.size <= exercise.MaxSubmissionSize {
		if r.textSize += e.size; r.textSize > studentTextLimit.Bytes {
			return "", studentTextLimit
		}
	}
	return e.read(exercise.SubmissionLimit)
}

// wanted heeds what grid learn and the playground have recorded: it leaves out what is not to be marked, and tells the answers to this set.
func (r *reader) wanted(entries []entry) (wanted []entry) {
	known := map[string]bool{} // by path: true for a folder of answers to this set, false for what is not to be marked
	for _, e := range entries {
		switch folder, name := path.Split(e.path); name {
		case course.ProgressFile:
			known[e.path], known[folder+course.BackupFolder+"/"] = false, false
		case course.ManifestFile:
			known[e.path], known[folder+course.ScriptsFolder+"/"] = false, false
			r.readSets(readManifest(e), folder, namesIn(entries, folder), known)
		}
	}
	for _, e := range entries {
		at, isWanted := "", true
		for part := range strings.SplitAfterSeq(e.path, "/") {
			at += part
			ours, isKnown := known[at]
			e.recorded, isWanted = e.recorded || ours, isWanted && (ours || !isKnown)
		}
		if isWanted {
			wanted = append(wanted, e)
		}
	}
	return wanted
}

// readSets notes which of an archive's folders hold work on this set, and which on another.
func (r *reader) readSets(manifest course.Manifest, top string, folders []string, known map[string]bool) {
	var others []string
	found := false
	for _, folder := range folders {
		name, isFolder := strings.CutSuffix(folder, "/")
		set := manifest.Sets[name]
		if set.ID == "" && slices.Contains(course.Names(), name) {
			set.ID = name
		}
		switch {
		case !isFolder || name == course.ScriptsFolder:
		case set.ID != "" && set.ID == r.course.ID:
			known[top+folder], found = true, true
		case r.course.Name != "" || slices.Contains(course.Names(), set.ID) || set.ID != "" && r.course.ID != "":
			known[top+folder], others = false, append(others, cmp.Or(set.Title, name))
		default:
			found = true
		}
	}
	if !found && others != nil {
		r.note("work on another set is not marked: %s", listFiles(others))
	}
}
