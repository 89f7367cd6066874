package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// field is something that follows a dot after a T.
type field[T any] struct {
	name string
	// help is left out for a field that several worlds have, and that the manual therefore explains itself.
	help manual.Entry
	get  func(T, *value.Account) (value.Value, error)
}

type fieldTable[T any] []field[T]

func (t fieldTable[T]) get(a *value.Account, owner T, name string) (value.Value, bool, error) {
	for i := range t {
		if t[i].name == name {
			v, err := t[i].get(owner, a)
			return v, true, err
		}
	}
	return value.None(), false, nil
}

func (t fieldTable[T]) names() []string {
	names := make([]string, len(t))
	for i := range t {
		names[i] = t[i].name
	}
	return names
}

// entries returns the help that the fields bring along.
func (t fieldTable[T]) entries() []manual.Entry {
	var entries []manual.Entry
	for _, f := range t {
		if f.help.Summary != "" {
			f.help.Name, f.help.Class = f.name, manual.Field
			entries = append(entries, f.help)
		}
	}
	return entries
}

// boardFields are the fields of every board.
var boardFields = fieldTable[Board]{
	{name: "kind", get: func(b Board, _ *value.Account) (value.Value, error) { return value.String(b.Kind()), nil }},
	{name: "rows", get: func(b Board, _ *value.Account) (value.Value, error) { return value.Int(b.Rows()), nil }},
	{name: "cols", get: func(b Board, _ *value.Account) (value.Value, error) { return value.Int(b.Cols()), nil }},
	// Only a board whose letters have a fixed meaning has this last one.
	{name: "walls", get: func(b Board, a *value.Account) (value.Value, error) {
		walls, _ := b.walls()
		return cellsOf(a, b, walls)
	}},
}

func commonFields(b Board) fieldTable[Board] {
	if _, isCanvas := b.(Canvas); isCanvas {
		return boardFields[:len(boardFields)-1]
	}
	return boardFields
}

// FieldsOf returns what may follow v after a dot.
func FieldsOf(v value.Value) []string {
	switch {
	case v.Is(value.KindObject):
		names := v.Object().Fields()
		if b, isBoard := v.Object().(Board); isBoard {
			return append(commonFields(b).names(), names...)
		}
		return names
	case hasRowAndCol(v):
		return []string{"row", "col"}
	}
	return nil
}

// hasRowAndCol reports whether v is a pair, or a robot's (row, col, direction).
func hasRowAndCol(v value.Value) bool {
	return v.IsPair() || v.Is(value.KindTuple) && (len(v.Tuple()) == 2 || len(v.Tuple()) == 3 && v.Tuple()[2].Is(value.KindString))
}

// Field returns v.name.
func Field(r *run.Run, v value.Value, name string) (value.Value, error) {
	a := &r.Account
	switch {
	case name == "state" && plainOf(v) != nil: // the rules of a search may ask for little else
		return plainOf(v).readState(), nil
	case v.Is(value.KindObject):
		if result, ok, err := v.Object().Field(a, name); ok {
			return result, err
		}
	case v.IsPair() && name == "row":
		row, _ := v.Pair()
		return value.Int(row), nil
	case v.IsPair() && name == "col":
		_, col := v.Pair()
		return value.Int(col), nil
	case name == "row" && hasRowAndCol(v):
		return v.Tuple()[0], nil
	case name == "col" && hasRowAndCol(v):
		return v.Tuple()[1], nil
	}
	b, isBoard := value.As[Board](v)
	if !isBoard {
		return v, fault.New("%s has no field %s", v.Noun(), name).Hinting(missingFieldHint(v, name))
	}
	if result, ok, err := commonFields(b).get(a, b, name); ok {
		return result, err
	}
	switch b := b.(type) {
	case *declaredBoard:
		if result, ok, err := b.ruleField(r, name); ok {
			return result, err
		}
	case *emptyGrid: // it answers as an empty board of any world would
		if has := func(kind *Kind) bool { return slices.Contains(kind.sample.Fields(), name) }; slices.ContainsFunc(builtIn, has) {
			decided, err := among[Board](a, b, msg.New("the field %s", name), has)
			if err != nil {
				return v, err
			}
			return Field(r, value.Of(decided), name)
		}
	}
	hint := missingFieldHint(v, name)
	if _, isCanvas := b.(Canvas); isCanvas && slices.Contains([]string{"walls", "larry", "nuts", "robots", "count"}, name) {
		hint = msg.New(`find(b, "#") gives the cells that hold a character`)
	}
	return v, fault.New("%s has no field %s", describe(b), name).Hinting(hint)
}

func missingFieldHint(v value.Value, name string) msg.Message {
	fields := FieldsOf(v)
	switch {
	case v == value.None():
		return msg.New("board is none until a grid is declared, and solution until something is solved")
	case (name == "length" || name == "count") && !v.Is(value.KindObject):
		return msg.New("len(x) gives the number of items")
	case fields != nil:
		if near, ok := spell.Nearest(name, fields); ok {
			return msg.New("did you mean %s?", near)
		}
		return msg.New("its fields are %s", msg.And(fields))
	case v.Is(value.KindMap):
		return msg.New(`write m["%s"] for a map's value`, name)
	case name == "row" || name == "col":
		return msg.New("only a pair, (row, col), has a row and a col")
	}
	return msg.Message{}
}
