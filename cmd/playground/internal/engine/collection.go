package engine

import (
	"context"
	"path"
	"strings"

	"github.com/gridlang/gridlang/runtime/interp"
)

// Collection is a file of levels, and the kind of board that it is read as.
type Collection struct {
	File Script `json:"file"`
	Kind string `json:"kind"`
}

// Playable is the kinds of board as which a file can be played.
type Playable struct {
	Kinds []string `json:"kinds"`
	// IsLevels says that the file is surely meant to be played: it has a collection's extension, or several levels of a library's world.
	IsLevels bool `json:"isLevels"`
}

// publishedKinds are those of the extensions that only one world's collections have.
var publishedKinds = map[string]string{".xsb": "sokoban", ".sok": "sokoban", ".rle": "life", ".cells": "life"}

// collection finds how a file can be played. If its extension says so, the error is why it cannot.
func (e *Engine) collection(ctx context.Context, file Script) (playable Playable, _ error) {
	config := e.config(folderOf(nil))
	config.MaxSteps = 200_000_000 // so that a huge file of other data is given up in seconds
	session := interp.New(config)
	if kind, ok := publishedKinds[strings.ToLower(path.Ext(file.Name))]; ok {
		_, err := session.LevelsIn(ctx, kind, file.source())
		return Playable{Kinds: []string{kind}, IsLevels: true}, err
	}
	for _, w := range session.Worlds() {
		levels, err := session.LevelsIn(ctx, w.Name, file.source())
		if err != nil {
			continue
		}
		// Many worlds can read a picture of walls and floor, but have no move on it.
		if game, err := levels[0].Play(ctx); err == nil && len(game.Start.Legal) > 0 && !game.Start.Solved {
			playable.Kinds, playable.IsLevels = append(playable.Kinds, w.Name), playable.IsLevels || w.Declared && len(levels) > 1
		}
	}
	return playable, nil
}
