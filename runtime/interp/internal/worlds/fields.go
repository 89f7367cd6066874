package worlds

import (
	"slices"

	"github.com/gridlang/gridlang/internal/spell"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// field is something that follows a dot after a T.
type field[T any] struct {
	name string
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

// boardFields are the fields of every board.
var boardFields = fieldTable[Board]{
	{"kind", func(b Board, _ *value.Account) (value.Value, error) { return value.String(b.Kind()), nil }},
	{"rows", func(b Board, _ *value.Account) (value.Value, error) { return value.Int(b.Rows()), nil }},
	{"cols", func(b Board, _ *value.Account) (value.Value, error) { return value.Int(b.Cols()), nil }},
	{"walls", func(b Board, a *value.Account) (value.Value, error) {
		walls, _ := b.walls()
		return cellsOf(a, b, walls)
	}},
}

// FieldsOf returns what may follow v after a dot.
func FieldsOf(v value.Value) []string {
	switch {
	case v.Is(value.KindObject):
		names := v.Object().Fields()
		if _, isBoard := v.Object().(Board); isBoard {
			return append(boardFields.names(), names...)
		}
		return names
	case hasRowAndCol(v):
		return []string{"row", "col"}
	}
	return nil
}

// hasRowAndCol reports whether v is a pair, or a robot's (row, col, direction).
func hasRowAndCol(v value.Value) bool {
	return v.Is(value.KindTuple) && (len(v.Tuple()) == 2 || len(v.Tuple()) == 3 && v.Tuple()[2].Is(value.KindString))
}

// Field returns v.name.
func Field(a *value.Account, v value.Value, name string) (value.Value, error) {
	switch {
	case v.Is(value.KindObject):
		if result, ok, err := v.Object().Field(a, name); ok {
			return result, err
		}
	case name == "row" && hasRowAndCol(v):
		return v.Tuple()[0], nil
	case name == "col" && hasRowAndCol(v):
		return v.Tuple()[1], nil
	}
	noun := v.Noun()
	if b, isBoard := value.As[Board](v); isBoard {
		if result, ok, err := boardFields.get(a, b, name); ok {
			return result, err
		}
		// A board of no world yet answers as an empty board of any world would.
		has := func(kind *Kind) bool { return slices.Contains(kind.sample.Fields(), name) }
		if b.Kind() == undecided && slices.ContainsFunc(kinds[:], has) {
			decided, err := among[Board](a, b, "the field "+name, has)
			if err != nil {
				return v, err
			}
			return Field(a, value.Of(decided), name)
		}
		noun = describe(b)
	}
	return v, fault.Hinted(missingFieldHint(v, name), "%s has no field %s", noun, name)
}

func missingFieldHint(v value.Value, name string) string {
	fields := FieldsOf(v)
	switch {
	case v == value.None():
		return "board is none until a grid is declared, and solution until something is solved"
	case (name == "length" || name == "count") && !v.Is(value.KindObject):
		return "len(x) gives the number of items"
	case fields != nil:
		if near, ok := spell.Nearest(name, fields); ok {
			return "did you mean " + near + "?"
		}
		return "its fields are " + text.List(fields, "and")
	case v.Is(value.KindMap):
		return `write m["` + name + `"] for a map's value`
	case name == "row" || name == "col":
		return "only a pair, (row, col), has a row and a col"
	}
	return ""
}
