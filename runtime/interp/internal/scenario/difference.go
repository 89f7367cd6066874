package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/world"
)

// wholeItem is how many bytes of an item a failed expect shows.
const wholeItem = 200

// explainDifference leads to the first place at which the sides of a failed expect differ.
// It says nothing if they are small enough to compare by eye.
func explainDifference(a *value.Account, left, right value.Value, sides [2]side) msg.Message {
	d, err := value.FirstDifference(a, left, right)
	if err == nil && (d == nil || isEvident(left, right, d)) {
		return msg.Message{}
	}
	var lengths msg.Message
	if left.Type() == right.Type() && !left.Is(value.KindRange) {
		lefts, leftErr := value.Len(a, left)
		if rights, rightErr := value.Len(a, right); leftErr == nil && rightErr == nil && lefts != rights {
			lengths = msg.New("their lengths are %d and %d", lefts, rights)
		}
	}
	if err != nil { // they are too deep or too large to search, which their lengths spared the comparison
		return lengths
	}
	return msg.Lines(lengths, describeDifference(a, d, sides))
}

// isEvident reports whether two values are a few short items of plain text, which show their difference unaided.
func isEvident(left, right value.Value, d *value.Difference) bool {
	const fewItems, shortText = 5, 30
	if len(d.Path) > 1 || len(d.Path) == 0 && left.Type() != right.Type() || d.Left.Is(value.KindObject) {
		return false
	}
	texts := [2]string{value.Brief(left), value.Brief(right)}
	for _, side := range texts {
		if len(side) > shortText || strings.Count(side, ", ") >= fewItems || !value.String(side).IsASCII() {
			return false
		}
	}
	return texts[0] != texts[1]
}

func describeDifference(a *value.Account, d *value.Difference, sides [2]side) msg.Message {
	left, right := d.Left, d.Right
	if left.IsUnset() || right.IsUnset() {
		return describeExtra(d, sides)
	}
	var holding msg.Message
	if len(d.Path) > 0 {
		holding = theyHold(placeOf(d.Path), value.Excerpt(left, wholeItem), value.Excerpt(right, wholeItem))
	}
	leftBoard, leftIsBoard := value.As[worlds.Board](left)
	rightBoard, rightIsBoard := value.As[worlds.Board](right)
	switch {
	case leftIsBoard && rightIsBoard:
		return msg.Lines(msg.New("at %s they hold these boards:", placeOf(d.Path)), compareBoards(a, leftBoard, rightBoard, sides))
	case left.Type() != right.Type() && (len(d.Path) == 0 || !left.IsNumber() || !right.IsNumber()):
		return msg.Lines(holding, msg.New("one is %s, and the other %s", left.Noun(), right.Noun()))
	case left.Is(value.KindString) && (len(d.Path) == 0 || !isEvident(left, right, new(value.Difference))):
		return describeStrings(d, sides)
	case left.Is(value.KindHeap) || left.Is(value.KindFunction):
		return msg.Lines(holding, msg.New("%s is equal only to itself", left.Noun()))
	case left.Is(value.KindObject):
		return msg.Lines(holding, describeFields(a, left.Object(), right.Object()))
	}
	return holding
}

func theyHold(place msg.Message, left, right string) msg.Message {
	return msg.New("at %s they hold %s and %s", place, left, right)
}

// placeOf returns `index 3`, `key "a"`, or for a longer path `[3]["a"]`.
func placeOf(path []value.Step) msg.Message {
	const endSteps = 6 // so many are shown from each end of a long path
	written := func(steps []value.Step) (code string) {
		for _, step := range steps {
			code += "[" + value.Brief(step.Key) + "]"
		}
		return code
	}
	switch hidden := len(path) - 2*endSteps; {
	case len(path) == 1 && path[0].From == value.KindMap:
		return msg.New("key %s", value.Excerpt(path[0].Key, wholeItem))
	case len(path) == 1:
		return msg.New("index %s", value.Brief(path[0].Key))
	case hidden > 0:
		return msg.Plural(hidden, "%s...(%d more level)...%s", "%s...(%d more levels)...%s",
			written(path[:endSteps]), hidden, written(path[endSteps+hidden:]))
	}
	return msg.Verbatim(written(path))
}

// describeExtra tells of an item that only one side has.
func describeExtra(d *value.Difference, sides [2]side) msg.Message {
	owner, item := sides[0].subject, d.Left
	if item.IsUnset() {
		owner, item = sides[1].subject, d.Right
	}
	outer, last := d.Path[:len(d.Path)-1], d.Path[len(d.Path)-1]
	key := value.Excerpt(last.Key, wholeItem)
	switch {
	case last.From == value.KindMap && len(outer) == 0:
		return msg.New("only %s has the key %s", owner, key)
	case last.From == value.KindMap:
		return msg.New("at %s only %s has the key %s", placeOf(outer), owner, key)
	case last.From == value.KindSet && len(outer) == 0:
		return msg.New("only %s has the item %s", owner, key)
	case last.From == value.KindSet:
		return msg.New("at %s only %s has the item %s", placeOf(outer), owner, key)
	}
	return msg.New("at %s only %s has an item: %s", placeOf(d.Path), owner, value.Excerpt(item, wholeItem))
}

// describeStrings names the first character at which two strings differ, and shows the text round it if they are long.
func describeStrings(d *value.Difference, sides [2]side) msg.Message {
	const context = 12 // bytes on each side
	texts, start := [2]string{d.Left.Str(), d.Right.Str()}, 0
	for start < min(len(texts[0]), len(texts[1])) && texts[0][start] == texts[1][start] {
		start++
	}
	for start < len(texts[0]) && !utf8.RuneStart(texts[0][start]) {
		start--
	}
	common := texts[0][:start]
	place := placeOf(append(d.Path, value.Step{Key: value.Int(utf8.RuneCountInString(common)), From: value.KindString}))
	if lineEnds := strings.Count(common, "\n"); lineEnds > 0 {
		place = msg.New("%s, in line %d,", place, lineEnds+1)
	}
	var characters, surroundings [2]string
	for i, s := range texts {
		if r, size := utf8.DecodeRuneInString(s[start:]); size > 0 {
			if characters[i] = value.Brief(value.String(string(r))); size > 1 {
				characters[i] += fmt.Sprintf(" (%U)", r) // it may look just like the other
			}
		}
		from, to := max(start-context, 0), min(start+context, len(s))
		if surroundings[i] = value.Excerpt(value.String(strings.ToValidUTF8(s[from:to], "")), wholeItem); from > 0 {
			surroundings[i] = "..." + surroundings[i]
		}
		if to < len(s) {
			surroundings[i] += "..."
		}
	}
	first := theyHold(place, characters[0], characters[1])
	if ended := slices.Index(characters[:], ""); ended >= 0 {
		first = msg.New("at %s only %s goes on, with %s", place, sides[1-ended].subject, characters[1-ended])
	}
	if len(d.Path) > 0 || max(len(texts[0]), len(texts[1])) > 2*context {
		return msg.Lines(first, msg.New("the text around it reads %s and %s", surroundings[0], surroundings[1]))
	}
	return first
}

// describeFields names the first field in which two objects, such as solutions, differ.
func describeFields(a *value.Account, left, right value.Object) msg.Message {
	for _, name := range left.Fields() {
		if difference := describeField(a, left, right, name); !difference.IsZero() {
			return difference
		}
	}
	if _, isSolution := left.(*worlds.Solution); isSolution {
		return msg.New("they are two different solutions")
	}
	return msg.New("they are two different cases")
}

// describeField tells how a field differs, if both objects have it and it does.
func describeField(a *value.Account, left, right value.Object, name string) msg.Message {
	x, leftHas, leftErr := left.Field(a, name)
	y, rightHas, rightErr := right.Field(a, name)
	if !leftHas || !rightHas || leftErr != nil || rightErr != nil {
		return msg.Message{}
	}
	if same, err := value.Equal(a, x, y); same || err != nil {
		return msg.Message{}
	}
	return msg.New("their .%s is %s and %s", name, value.Excerpt(x, wholeItem), value.Excerpt(y, wholeItem))
}

// compareBoards draws two boards side by side, and adds any difference that the drawing does not show.
func compareBoards(a *value.Account, left, right worlds.Board, sides [2]side) msg.Message {
	picture := render.SideBySide(left, right, sides[0].heading, sides[1].heading) // which ends its last line
	return msg.Join("", picture, unseenDifference(a, left, right))
}

// unseenDifference tells how two boards differ where their pictures do not show it.
func unseenDifference(a *value.Account, left, right worlds.Board) msg.Message {
	switch {
	case left.Kind() != right.Kind():
		return msg.New("their kinds are %s and %s", left.Kind(), right.Kind())
	case left.Equal(right) || left.Rows() != right.Rows() || left.Cols() != right.Cols():
		return msg.Message{}
	}
	state := describeField(a, left, right, "state")
	for row := range left.Rows() {
		for col := range left.Cols() {
			cell := world.Cell{Row: row, Col: col}
			if left.At(cell) != right.At(cell) {
				return state
			}
			x, _ := value.Index(a, value.Of(left), value.Pair(row, col)) // the cell is on both boards
			y, _ := value.Index(a, value.Of(right), value.Pair(row, col))
			if !value.SameKey(x, y) { // two characters may be drawn alike
				return msg.Lines(theyHold(msg.Verbatim(cell.String()), value.Brief(x), value.Brief(y)), state)
			}
		}
	}
	return cmp.Or(state, msg.New("they belong to two declarations of the world %s", left.Kind()))
}
