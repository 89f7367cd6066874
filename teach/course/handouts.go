package course

import (
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Handouts returns what learners need of a course, by paths within its folder: each exercise's handout,
// the files that those need, and the SetFile. The warnings say what a teacher should know before giving them out.
func (c *Course) Handouts(ctx context.Context, options exercise.Options) (files map[string]string, warnings diag.List, err error) {
	files = map[string]string{}
	set := Set{ID: c.ID, Title: c.Title}
	for _, l := range c.Lessons {
		handout, err := l.Handout(ctx, options)
		if err != nil {
			return nil, nil, err
		}
		files[l.FileName()], set.Exercises = handout.Text, append(set.Exercises, l.FileName())
		warnings = append(warnings, handout.Warnings...)
		for _, path := range slices.Sorted(maps.Keys(handout.Files)) {
			if name, err := filepath.Rel(filepath.Dir(l.Source().Name), path); err == nil && filepath.IsLocal(name) {
				files[filepath.ToSlash(name)] = handout.Files[path]
				continue
			}
			outside := diag.Warn(diag.Span{}, "%s needs %s, which lies outside the folder and is not handed out", l.FileName(), path)
			warnings = append(warnings, outside.WithHint("move it into the folder of the exercises"))
		}
	}
	if c.ID != "" {
		files[SetFile] = set.Text()
	}
	return files, warnings, nil
}
