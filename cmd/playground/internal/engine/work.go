package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gridlang/gridlang/teach/course"
)

// Work is some or all of what a pupil has stored. Its times are milliseconds since 1970, or 0 if not known.
type Work struct {
	Student   string             `json:"student"`
	Saved     int64              `json:"saved"`
	Sets      []course.SetRecord `json:"sets"` // of the teachers' sets among the answers, those that are known by an identity
	Documents []Document         `json:"documents"`
}

// Document is a pupil's file, or their answer to an exercise.
type Document struct {
	Name     string            `json:"name"`
	Lesson   *LessonID         `json:"lesson,omitempty"`
	Text     string            `json:"text"`
	Edited   int64             `json:"edited"`
	Attached map[string]string `json:"attached,omitempty"` // the files that it sees in place of the pupil's own
	Done     bool              `json:"done,omitempty"`     // it has passed once
	Hints    int               `json:"hints,omitempty"`
	Passed   string            `json:"passed,omitempty"` // the last answer that passed, if that is not Text
}

// PackRequest is work to be zipped. One set's alone is a hand-in, and is named after the set.
type PackRequest struct {
	Work   Work   `json:"work"`
	HandIn string `json:"handIn,omitempty"` // the course
}

// attachedFolder and passedFile say where in its folder an archive has what goes with a document.
// An answer's lie where marking does not look.
func (d Document) attachedFolder() string {
	if d.Lesson != nil {
		return course.BackupFolder + "/" + d.Name + ".files/"
	}
	return d.Name + ".files/"
}

func (d Document) passedFile() string {
	return course.BackupFolder + "/" + d.Lesson.Name + "-passed" + course.Extension
}

// pack returns the zip that grid grade reads.
func (e *Engine) pack(_ context.Context, r PackRequest) (File, error) {
	archive, folders := r.Work.emptyArchive(r.HandIn)
	progress := map[string]course.Progress{}
	for id, folder := range folders {
		of := new(course.Course)
		if isBuiltIn(id) {
			of.Name = id
		}
		progress[folder] = course.NewProgress(of)
	}
	for _, d := range r.Work.Documents {
		folder := course.ScriptsFolder
		if d.Lesson != nil {
			folder = folders[d.Lesson.Course]
			progress[folder].Exercises[d.Lesson.Name] = course.Record{Done: d.Done, Hints: d.Hints}
			if d.Passed != "" {
				archive.Folders[folder][d.passedFile()] = d.Passed
			}
		}
		archive.Folders[folder][d.Name] = d.Text
		for name, text := range d.Attached {
			archive.Folders[folder][d.attachedFolder()+name] = text
		}
		if d.Edited != 0 {
			archive.Edited[folder+"/"+d.Name] = time.UnixMilli(d.Edited).UTC()
		}
	}
	for folder, p := range progress {
		archive.Folders[folder][course.ProgressFile] = p.Text()
	}
	data, err := archive.Pack()
	return File{Name: slug(r.Work.Student+" "+folders[r.HandIn], "work") + ".zip", Data: data}, err
}

func isBuiltIn(id string) bool { return slices.Contains(course.Names(), id) }

// emptyArchive returns an archive with a folder for each course of the work, and the names of those by course.
func (w Work) emptyArchive(handIn string) (course.Archive, map[string]string) {
	archive := course.Archive{
		Manifest: course.Manifest{
			Student: w.Student, Saved: time.UnixMilli(w.Saved).UTC(),
			Sets: map[string]course.SetRecord{}, Edited: map[string]time.Time{},
		},
		Folders: map[string]course.Memory{course.ScriptsFolder: {}},
	}
	courses := []string{handIn}
	for _, d := range w.Documents {
		courses = append(courses, cmp.Or(d.Lesson, &LessonID{}).Course)
	}
	folders := map[string]string{}
	// A built-in course is known by its folder's name, and so is a set from before sets had an identity.
	for _, id := range courses {
		if id != "" && !slices.ContainsFunc(w.Sets, func(set course.SetRecord) bool { return set.ID == id }) {
			folders[id], archive.Folders[id] = id, course.Memory{}
		}
		if isBuiltIn(id) {
			archive.Sets[id] = course.SetRecord{ID: id}
		}
	}
	for _, set := range w.Sets {
		name := className(set.Title)
		folder := name
		for n := 2; archive.Folders[folder] != nil; n++ {
			folder = fmt.Sprintf("%s-%d", name, n)
		}
		folders[set.ID], archive.Folders[folder], archive.Sets[folder] = folder, course.Memory{}, set
	}
	return archive, folders
}
