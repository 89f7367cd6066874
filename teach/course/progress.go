package course

import (
	"encoding/json"
	"errors"
	"io/fs"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
)

// ProgressFile is the name of the progress in a store.
const ProgressFile = "grid-progress.json"

// A progress file has the lowest version that no release can misread.
const (
	firstVersion   = 1
	builtInVersion = 2 // it names a built-in course other than the default
)

// ErrDamaged is the error for a progress file that cannot be understood.
var ErrDamaged = errors.New("the progress file is damaged")

// Progress is what is stored of a learner's way through a course. Exercises go
// by name, so the course may gain and lose some.
type Progress struct {
	Version   int               `json:"version"`
	Course    string            `json:"course,omitempty"`  // the path of a teacher's folder, from the learner's
	BuiltIn   string            `json:"builtin,omitempty"` // without this or a Course, it is the default course
	Set       string            `json:"set,omitempty"`     // the ID of the teacher's set, if it has one
	Current   string            `json:"current,omitempty"`
	Exercises map[string]Record `json:"exercises"`
}

// Record is the progress on one exercise.
type Record struct {
	Done    bool `json:"done,omitempty"` // it has passed, whatever became of the file since
	Skipped bool `json:"skipped,omitempty"`
	Hints   int  `json:"hints,omitempty"` // how many were shown
}

// NewProgress returns the progress of one who has just begun a course.
func NewProgress(c *Course) Progress {
	p := Progress{Version: firstVersion, Exercises: map[string]Record{}}
	if c.Name != "" && c.Name != Default {
		p.Version, p.BuiltIn = builtInVersion, c.Name
	}
	return p
}

// ReadProgress reads a store's progress. Its error may be fs.ErrNotExist or ErrDamaged.
func ReadProgress(store Store) (Progress, error) {
	data, err := store.Read(ProgressFile)
	if errors.Is(err, fs.ErrNotExist) {
		return Progress{}, err
	} else if err != nil {
		return Progress{}, safefile.CannotRead(store.Path(ProgressFile), err)
	}
	var p Progress
	// Unmarshal reads on past a field of another type, so a later version is still seen.
	err = json.Unmarshal(data, &p)
	switch {
	case p.Version > builtInVersion:
		return Progress{}, msg.Error("%s was written by a newer grid; update grid to go on with it", store.Path(ProgressFile))
	case err != nil || p.Version < firstVersion:
		return Progress{}, ErrDamaged
	case p.Exercises == nil:
		p.Exercises = map[string]Record{}
	}
	return p, nil
}

// Write stores the progress.
func (p Progress) Write(store Store) error {
	data, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = store.Write(ProgressFile, append(data, '\n'))
	}
	if err != nil {
		return safefile.CannotWrite(store.Path(ProgressFile), err)
	}
	return nil
}
