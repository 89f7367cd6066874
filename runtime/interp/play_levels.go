package interp

import (
	"context"
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// Level is one board of a collection. Those of one collection share a copy of the session, so only one can be used at a time.
type Level struct {
	Title string // may be empty

	board   worlds.Board
	session *Session
}

// Levels works out an expression on a copy of the session. It must give a board, or a list of which
// each item is a board, a case, or a pair of a title and a board. There is at least one level.
func (s *Session) Levels(ctx context.Context, e ast.Expr) ([]Level, error) {
	s = s.Clone()
	collection, err := s.evaluate(ctx, alone(e))
	if err != nil {
		return nil, err
	}
	levels, err := s.levelsOf(ctx, func(*run.Run) (value.Value, error) { return collection, nil })
	if err != nil {
		return nil, fault.At(e.Span(), err)
	}
	return levels, nil
}

// LevelsIn is Levels for the cases of a file of a kind.
func (s *Session) LevelsIn(ctx context.Context, kind string, file *diag.Source) ([]Level, error) {
	return s.Clone().levelsOf(ctx, func(r *run.Run) (value.Value, error) {
		named, err := worlds.Named(r.Module, kind)
		if err != nil {
			return value.None(), err
		}
		return named.Files.Cases(r, file)
	})
}

func (s *Session) levelsOf(ctx context.Context, collect func(*run.Run) (value.Value, error)) (levels []Level, err error) {
	const example = `write it as in :play cases("sokoban", "levels.xsb")`
	err = s.request(ctx, func(r *run.Run) error {
		collection, err := collect(r)
		if err != nil {
			return err
		}
		if level, ok := s.levelOf(r, collection); ok {
			levels = []Level{level}
			return nil
		}
		items, isList := collection.Sequence()
		switch {
		case !isList:
			return fault.New("only a board or a list of levels can be played, not %s", collection.Noun()).WithHint(example)
		case len(items) == 0:
			return fault.New("there are no levels in this list")
		}
		for i, item := range items {
			level, ok := s.levelOf(r, item)
			if !ok {
				return fault.New("item %d of this list is %s, which is no level", i, item.Noun()).
					WithHint("a level is a board, a case, or a pair of a title and a board")
			}
			levels = append(levels, level)
		}
		return nil
	})
	return levels, err
}

func (s *Session) levelOf(r *run.Run, v value.Value) (level Level, ok bool) {
	title := value.None()
	if parts := v.StoredItems(); v.Is(value.KindTuple) && len(parts) == 2 && boardOf(parts[0]) == nil {
		title, v = parts[0], parts[1]
	} else if slices.Contains(worlds.FieldsOf(v), "title") { // a case, whose fields cannot fail
		title, _ = worlds.Field(r, v, "title")
		v, _ = worlds.Field(r, v, "board")
	}
	if title.Is(value.KindString) {
		level.Title = title.Str()
	}
	level.board, ok = worlds.BoardOf(v)
	level.session = s
	return level, ok
}
