package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/world"
)

// wholeItem is how many bytes of an item a failed expect shows.
const wholeItem = 200

// explainDifference leads to the first place at which the sides of a failed expect differ.
// It says nothing if they are small enough to compare by eye.
func explainDifference(a *value.Account, left, right value.Value, labels [2]string) string {
	d, err := value.FirstDifference(a, left, right)
	if err == nil && (d == nil || isEvident(left, right, d)) {
		return ""
	}
	var lines []string
	if left.Type() == right.Type() && !left.Is(value.KindRange) {
		lefts, leftErr := value.Len(a, left)
		if rights, rightErr := value.Len(a, right); leftErr == nil && rightErr == nil && lefts != rights {
			lines = append(lines, fmt.Sprintf("their lengths are %d and %d", lefts, rights))
		}
	}
	if err == nil { // otherwise they are too deep or too large to search, which their lengths spared the comparison
		lines = append(lines, describeDifference(a, d, labels)...)
	}
	return strings.Join(lines, "\n")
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

func describeDifference(a *value.Account, d *value.Difference, labels [2]string) []string {
	left, right := d.Left, d.Right
	if left.IsUnset() || right.IsUnset() {
		return []string{describeExtra(d, labels)}
	}
	holding := fmt.Sprintf("%s they hold %s and %s", describePath(d.Path), value.Excerpt(left, wholeItem), value.Excerpt(right, wholeItem))
	var lines []string
	if len(d.Path) > 0 {
		lines = append(lines, holding)
	}
	_, leftIsNumber := left.Number()
	_, rightIsNumber := right.Number()
	leftBoard, leftIsBoard := value.As[worlds.Board](left)
	rightBoard, rightIsBoard := value.As[worlds.Board](right)
	switch {
	case leftIsBoard && rightIsBoard:
		return []string{describePath(d.Path) + " they hold these boards:", compareBoards(a, leftBoard, rightBoard, labels)}
	case left.Type() != right.Type() && (len(d.Path) == 0 || !leftIsNumber || !rightIsNumber):
		return append(lines, fmt.Sprintf("one is %s, and the other %s", left.Noun(), right.Noun()))
	case left.Is(value.KindString) && (len(d.Path) == 0 || !isEvident(left, right, new(value.Difference))):
		return describeStrings(d, labels)
	case left.Is(value.KindHeap) || left.Is(value.KindFunction):
		return append(lines, left.Noun()+" is equal only to itself")
	case left.Is(value.KindObject):
		return append(lines, describeFields(a, left.Object(), right.Object()))
	}
	return lines
}

// describePath returns "at index 3", "at key "a"", or for a longer path "at [3]["a"]".
func describePath(path []value.Step) string {
	const endSteps = 6 // so many are shown from each end of a long path
	if len(path) == 1 && path[0].From == value.KindMap {
		return "at key " + value.Excerpt(path[0].Key, wholeItem)
	} else if len(path) == 1 {
		return "at index " + value.Brief(path[0].Key)
	}
	written := "at "
	for i, step := range path {
		if i < endSteps || i >= len(path)-endSteps {
			written += "[" + value.Brief(step.Key) + "]"
		} else if i == endSteps {
			written += "...(" + text.Count(len(path)-2*endSteps, "more level") + ")..."
		}
	}
	return written
}

// subject returns a side's label as it stands in a sentence.
func subject(label string) string {
	if label == "left side" || label == "right side" {
		return "the " + label
	}
	return label
}

// describeExtra tells of an item that only one side has.
func describeExtra(d *value.Difference, labels [2]string) string {
	side, item := subject(labels[0]), d.Left
	if item.IsUnset() {
		side, item = subject(labels[1]), d.Right
	}
	last, outer := d.Path[len(d.Path)-1], ""
	if len(d.Path) > 1 {
		outer = describePath(d.Path[:len(d.Path)-1]) + " "
	}
	switch last.From {
	case value.KindMap:
		return fmt.Sprintf("%sonly %s has the key %s", outer, side, value.Excerpt(last.Key, wholeItem))
	case value.KindSet:
		return fmt.Sprintf("%sonly %s has the item %s", outer, side, value.Excerpt(last.Key, wholeItem))
	}
	return fmt.Sprintf("%s only %s has an item: %s", describePath(d.Path), side, value.Excerpt(item, wholeItem))
}

// describeStrings names the first character at which two strings differ, and shows the text round it if they are long.
func describeStrings(d *value.Difference, labels [2]string) []string {
	const context = 12 // bytes on each side
	texts, start := [2]string{d.Left.Str(), d.Right.Str()}, 0
	for start < min(len(texts[0]), len(texts[1])) && texts[0][start] == texts[1][start] {
		start++
	}
	for start < len(texts[0]) && !utf8.RuneStart(texts[0][start]) {
		start--
	}
	common := texts[0][:start]
	place := describePath(append(d.Path, value.Step{Key: value.Int(utf8.RuneCountInString(common)), From: value.KindString}))
	if lineEnds := strings.Count(common, "\n"); lineEnds > 0 {
		place += fmt.Sprintf(", in line %d,", lineEnds+1)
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
	lines := []string{fmt.Sprintf("%s they hold %s and %s", place, characters[0], characters[1])}
	if ended := slices.Index(characters[:], ""); ended >= 0 {
		lines[0] = fmt.Sprintf("%s only %s goes on, with %s", place, subject(labels[1-ended]), characters[1-ended])
	}
	if len(d.Path) > 0 || max(len(texts[0]), len(texts[1])) > 2*context {
		lines = append(lines, fmt.Sprintf("the text around it reads %s and %s", surroundings[0], surroundings[1]))
	}
	return lines
}

// describeFields names the first field in which two objects, such as solutions, differ.
func describeFields(a *value.Account, left, right value.Object) string {
	for _, name := range left.Fields() {
		if difference := describeField(a, left, right, name); difference != "" {
			return difference
		}
	}
	return "they are two different " + left.Type() + "s"
}

// describeField tells how a field differs, if both objects have it and it does.
func describeField(a *value.Account, left, right value.Object, name string) string {
	x, leftHas, leftErr := left.Field(a, name)
	y, rightHas, rightErr := right.Field(a, name)
	if !leftHas || !rightHas || leftErr != nil || rightErr != nil {
		return ""
	}
	if same, err := value.Equal(a, x, y); same || err != nil {
		return ""
	}
	return fmt.Sprintf("their .%s is %s and %s", name, value.Excerpt(x, wholeItem), value.Excerpt(y, wholeItem))
}

// compareBoards draws two boards side by side, and adds any difference that the drawing does not show.
func compareBoards(a *value.Account, left, right worlds.Board, labels [2]string) string {
	picture := render.SideBySide(left, right, msg.Verbatim(labels[0]), msg.Verbatim(labels[1])).String()
	switch {
	case left.Equal(right):
		return picture
	case left.Kind() != right.Kind():
		return picture + fmt.Sprintf("their kinds are %s and %s", left.Kind(), right.Kind())
	case left.Rows() != right.Rows() || left.Cols() != right.Cols():
		return picture
	}
	state := describeField(a, left, right, "state")
	for row := range left.Rows() {
		for col := range left.Cols() {
			cell := world.Cell{Row: row, Col: col}
			if left.At(cell) != right.At(cell) {
				return picture + state
			}
			x, _ := value.Index(a, value.Of(left), value.Pair(row, col)) // the cell is on both boards
			y, _ := value.Index(a, value.Of(right), value.Pair(row, col))
			if !value.SameKey(x, y) { // two characters may be drawn alike
				return picture + fmt.Sprintf("at (%d, %d) they hold %s and %s\n", row, col, value.Brief(x), value.Brief(y)) + state
			}
		}
	}
	return picture + cmp.Or(state, "they belong to two declarations of the world "+left.Kind())
}
