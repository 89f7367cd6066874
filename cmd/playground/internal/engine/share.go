package engine

import (
	"context"
	"maps"

	"github.com/gridlang/gridlang/teach/exercise"
)

// Shared is what the link to a script holds.
type Shared struct {
	Text      string            `json:"text"`
	Files     map[string]string `json:"files"`
	IsHandout bool              `json:"isHandout"` // the script is an exercise, and Text its handout
}

// share returns a script with the files that it names. An exercise, there or among those, goes as its handout.
func (e *Engine) share(ctx context.Context, script Script) (Shared, error) {
	if exercise.ReadOutline(script.Text).IsExercise {
		handout, err := e.handoutOf(ctx, script)
		return Shared{handout.Text, handout.Files, true}, err
	}
	open := maps.Clone(e.setup.Files)
	for name, text := range filesNamedIn(script.Text, e.setup.Files) {
		if !exercise.ReadOutline(text).IsExercise {
			continue
		}
		handout, err := e.handoutOf(ctx, Script{Name: name, Text: text})
		if err != nil {
			return Shared{}, err
		}
		open[name] = handout.Text
	}
	return Shared{Text: script.Text, Files: filesNamedIn(script.Text, open)}, nil
}

func (e *Engine) handoutOf(ctx context.Context, script Script) (exercise.Handout, error) {
	own, err := exercise.Parse(script.source())
	if err == nil {
		return own.Handout(ctx, exercise.Options{Files: e.userFolder()})
	}
	return exercise.Handout{}, err
}
