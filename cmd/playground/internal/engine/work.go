package engine

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/course"
)

// Work is all that a learner has stored.
type Work struct {
	Student string            `json:"student"`
	Answers []Answer          `json:"answers"`
	Files   map[string]string `json:"files"`
}

// Answer is a learner's text for an exercise, with their progress on it.
type Answer struct {
	Lesson LessonID `json:"lesson"`
	Text   string   `json:"text"`
	Done   bool     `json:"done"`
	Hints  int      `json:"hints"`
}

// pack returns the zip that grid grade reads.
func (e *Engine) pack(_ context.Context, work Work) (File, error) {
	archive := course.Archive{Manifest: course.Manifest{Student: work.Student}, Folders: map[string]course.Memory{course.ScriptsFolder: work.Files}}
	progress := map[string]course.Progress{}
	for _, answer := range work.Answers {
		folder := answer.Lesson.Course
		if _, isKnown := progress[folder]; !isKnown {
			of := new(course.Course)
			if slices.Contains(course.Names(), folder) {
				of.Name = folder
			}
			archive.Folders[folder], progress[folder] = course.Memory{}, course.NewProgress(of)
		}
		archive.Folders[folder][answer.Lesson.Name+course.Extension] = answer.Text
		progress[folder].Exercises[answer.Lesson.Name] = course.Record{Done: answer.Done, Hints: answer.Hints}
	}
	for folder, p := range progress {
		if err := p.Write(archive.Folders[folder]); err != nil {
			return File{}, err
		}
	}
	data, err := archive.Pack()
	return File{Name: slug(work.Student, "work") + ".zip", Data: data}, err
}

func (e *Engine) unpack(_ context.Context, zip File) (Work, error) {
	archive, err := course.Unpack(zip.Data)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("it is not a zip of work from this page")
	}
	if err != nil {
		return Work{}, safefile.Cannot("restore", zip.Name, err)
	}
	work := Work{Student: archive.Student, Files: archive.Folders[course.ScriptsFolder]}
	delete(archive.Folders, course.ScriptsFolder)
	for _, folder := range slices.Sorted(maps.Keys(archive.Folders)) {
		store := archive.Folders[folder]
		// Without the progress, the answers are still worth having.
		progress, _ := course.ReadProgress(store)
		for _, file := range slices.Sorted(maps.Keys(store)) {
			if name, ok := strings.CutSuffix(file, course.Extension); ok && path.Dir(file) == "." {
				record := progress.Exercises[name]
				work.Answers = append(work.Answers, Answer{LessonID{folder, name}, store[file], record.Done, record.Hints})
			}
		}
	}
	return work, nil
}
