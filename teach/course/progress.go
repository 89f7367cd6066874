package course

import (
	"encoding/json"
	"errors"

	"github.com/gridlang/gridlang/internal/msg"
)

// What a learner's folder holds beside the answers.
const (
	ProgressFile = "grid-progress.json"
	BackupFolder = "saved" // where a reset keeps its copies
)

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

// ParseProgress reads what a ProgressFile holds. Path is its name in an error, which may be ErrDamaged.
func ParseProgress(path, text string) (p Progress, err error) {
	// Unmarshal reads on past a field of another type, so a later version is still seen.
	err = json.Unmarshal([]byte(text), &p)
	switch {
	case p.Version > builtInVersion:
		return Progress{}, msg.Error("%s was written by a newer grid; update grid to go on with it", path)
	case err != nil || p.Version < firstVersion:
		return Progress{}, ErrDamaged
	case p.Exercises == nil:
		p.Exercises = map[string]Record{}
	}
	return p, nil
}

// Text returns what its ProgressFile holds.
func (p Progress) Text() string { return indented(p) }

func indented[T Progress | storedSet](stored T) string {
	data, _ := json.MarshalIndent(stored, "", "  ") // plain fields always can be
	return string(data) + "\n"
}
