package engine

import (
	"cmp"
	"context"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// UnpackRequest is a zip of work, or else the files of a folder that was unzipped.
type UnpackRequest struct {
	Name  string `json:"name"`
	Zip   []byte `json:"zip,omitempty"`
	Files []File `json:"files,omitempty"`
}

// unpack reads a pupil's work. It stores nothing.
func (e *Engine) unpack(ctx context.Context, r UnpackRequest) (work Work, _ error) {
	archive, err := r.archive()
	if err == nil && archive.IsBare {
		work, err = e.bareWork(ctx, archive)
	} else if err == nil {
		work = workIn(archive)
	}
	if err != nil {
		return Work{}, msg.Error("cannot restore %s: %s", r.Name, err)
	}
	return work, nil
}

func (r UnpackRequest) archive() (course.Archive, error) {
	if r.Files == nil {
		return course.Unpack(r.Zip)
	}
	files := course.Memory{}
	for _, file := range r.Files {
		files[file.Name] = text.Decode(file.Data)
	}
	return course.ArchiveOf(files)
}

// workIn returns the work in an archive that has a manifest.
func workIn(archive course.Archive) Work {
	work := Work{Student: archive.Student, Saved: milliseconds(archive.Saved)}
	for _, folder := range slices.Sorted(maps.Keys(archive.Folders)) {
		set := archive.Sets[folder]
		if set.ID != "" && !isBuiltIn(set.ID) {
			work.Sets = append(work.Sets, set)
		}
		documents := ownFiles(archive.Folders[folder])
		if folder != course.ScriptsFolder {
			documents = answersIn(archive.Folders[folder], cmp.Or(set.ID, folder))
		}
		for _, d := range documents {
			d.Edited = milliseconds(archive.Edited[folder+"/"+d.Name])
			work.Documents = append(work.Documents, d)
		}
	}
	return work
}

func milliseconds(t time.Time) int64 { return max(t.UnixMilli(), 0) }

// ownFiles returns the documents in the folder of scripts.
func ownFiles(folder course.Memory) (documents []Document) {
	left := maps.Clone(folder)
	for _, name := range slices.Sorted(maps.Keys(folder)) { // a document comes before what goes with it
		if content, ok := left[name]; ok {
			d := Document{Name: name, Text: content}
			d.takeAttached(left)
			documents = append(documents, d)
		}
	}
	return documents
}

// takeAttached moves the files that go with a document out of its folder.
func (d *Document) takeAttached(folder course.Memory) {
	d.Attached = map[string]string{}
	for member, content := range folder {
		if name, ok := strings.CutPrefix(member, d.attachedFolder()); ok {
			d.Attached[name] = content
			delete(folder, member)
		}
	}
}

// answersIn returns the documents in a course's folder.
func answersIn(folder course.Memory, id string) (documents []Document) {
	progress, _ := course.ParseProgress(course.ProgressFile, folder[course.ProgressFile]) // without it, the answers are still worth having
	for _, file := range slices.Sorted(maps.Keys(folder)) {
		name, isScript := strings.CutSuffix(file, course.Extension)
		if !isScript || path.Dir(file) != "." {
			continue
		}
		record := progress.Exercises[name]
		d := Document{Name: file, Lesson: &LessonID{id, name}, Text: folder[file], Done: record.Done, Hints: record.Hints}
		d.Passed = folder[d.passedFile()]
		d.takeAttached(folder)
		documents = append(documents, d)
	}
	return documents
}

// bareWork returns the answers in an archive that has no manifest, which are known by their names alone.
// Its other scripts are the pupil's own.
func (e *Engine) bareWork(ctx context.Context, archive course.Archive) (work Work, _ error) {
	answered := map[LessonID]bool{}
	for _, folder := range slices.Sorted(maps.Keys(archive.Folders)) {
		if path.Base(folder) == course.BackupFolder {
			continue
		}
		for _, d := range answersIn(archive.Folders[folder], "") {
			if d.Lesson, _ = e.lessonOfFile(ctx, Script{Name: d.Name, Text: d.Text}); d.Lesson != nil {
				if d.Name = d.Lesson.Name + course.Extension; answered[*d.Lesson] {
					return Work{}, msg.Error("it holds several answers called %s; open the one that you want by itself", d.Name)
				}
				answered[*d.Lesson] = true
			}
			work.Documents = append(work.Documents, d)
		}
	}
	if len(answered) == 0 {
		return Work{}, msg.Error("it holds neither %s nor an answer to an exercise of this page", course.ManifestFile)
	}
	return work, nil
}

// copyMark is what browsers and file managers add to a name that is taken.
var copyMark = regexp.MustCompile(`(?i)( ?\(\d+\)|[ -]\d+|( -)? copy( \d+)?)$`)

// lessonOfFile returns the exercise that a file is named after, or nil. The script's Lesson is the one that is open, if any.
func (e *Engine) lessonOfFile(ctx context.Context, file Script) (*LessonID, error) {
	stem, isScript := strings.CutSuffix(strings.TrimSuffix(strings.ToLower(file.Name), ".txt"), course.Extension)
	if _, notExercise := exercise.Parse(file.source()); !isScript || notExercise == nil {
		return nil, nil // an exercise answers none
	}
	courses, _ := e.courseTitles(ctx, none{})
	if file.Lesson != nil {
		courses = slices.Insert(courses, 0, Title{Name: file.Lesson.Course})
	}
	for _, name := range []string{stem, copyMark.ReplaceAllString(stem, "")} {
		for _, title := range courses {
			c, err := e.readCourse(title.Name)
			if err != nil {
				continue
			}
			if i := slices.IndexFunc(c.Lessons, func(l course.Lesson) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
				return &LessonID{title.Name, c.Lessons[i].Name}, nil
			}
		}
	}
	return nil, nil
}
