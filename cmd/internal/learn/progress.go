package learn

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	progressName = "grid-progress.json"

	// progressVersion rises only with a change that an older release would misread.
	progressVersion = 1
)

var errDamaged = errors.New("the progress file is damaged")

// progress is what is stored of a learner's way through a course. Exercises go
// by name, so the course may gain and lose some.
type progress struct {
	Version   int               `json:"version"`
	Course    string            `json:"course,omitempty"` // a teacher's folder, from the learner's; "" is the built-in course
	Current   string            `json:"current,omitempty"`
	Exercises map[string]record `json:"exercises"`
}

// record is the progress on one exercise.
type record struct {
	Done    bool `json:"done,omitempty"` // it has passed, whatever became of the file since
	Skipped bool `json:"skipped,omitempty"`
	Hints   int  `json:"hints,omitempty"` // how many were shown
}

func newProgress() progress {
	return progress{Version: progressVersion, Exercises: map[string]record{}}
}

// readProgress reads a folder's progress. Its error may be fs.ErrNotExist or errDamaged.
func readProgress(folder string) (progress, error) {
	name := filepath.Join(folder, progressName)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return progress{}, err
	} else if err != nil {
		return progress{}, safefile.Cannot("read", name, err)
	}
	var p progress
	// Unmarshal reads on past a field of another type, so a later version is still seen.
	err = json.Unmarshal(data, &p)
	switch {
	case p.Version > progressVersion:
		return progress{}, fmt.Errorf("%s was written by a newer grid; update grid to go on with it", name)
	case err != nil || p.Version < 1:
		return progress{}, errDamaged
	case p.Exercises == nil:
		p.Exercises = map[string]record{}
	}
	return p, nil
}

func (p progress) write(folder string) error {
	name := filepath.Join(folder, progressName)
	data, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = safefile.WriteBytes(name, 0o666, append(data, '\n'))
	}
	if err != nil {
		return safefile.Cannot("write", name, err)
	}
	return nil
}

func hasProgress(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, progressName))
	return err == nil
}
