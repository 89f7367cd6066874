package scene

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/world"
)

func TestReadLook(t *testing.T) {
	for look, want := range map[string]Piece{
		"":                 {},
		"floor":            {},
		"green":            {Floor: Green},
		"gray floor":       {Floor: Grey},
		"box  target":      {Figure: Box, Under: [3]Layer{{Figure: Target}}},
		"red key":          {Figure: Key, Color: Red},
		"key red":          {Figure: Key, Floor: Red},
		"robot-left water": {Figure: Robot, Facing: world.Left, Under: [3]Layer{{Figure: Water}}},
		"♞ blue box":       {Figure: Symbol, Text: "♞", Under: [3]Layer{{Box, Blue}}},
		"❤\uFE0F":          {Figure: Symbol, Text: "❤"},
		"#":                {Figure: Solid},
	} {
		want.Glyph = "x"
		if got, err := ReadLook('x', look); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", look, got, err, want)
		}
	}
}

func TestABadLookSaysHowToMendIt(t *testing.T) {
	for look, want := range map[string]string{
		"wal":                   `did you mean "wall"?`,
		"box gren":              `did you mean "green"?`,
		"robot":                 "robot-up",
		"dragon":                "figures (floor wall",
		"\x1b":                  "single characters",
		"red blue":              "goes before the figure",
		"a b":                   "one character",
		"box key nut flag door": "leave out",
	} {
		_, err := ReadLook('x', look)
		if e, ok := errors.AsType[*LookError](err); !ok || !strings.Contains(e.Hint.String(), want) {
			t.Errorf("%q: got %#v, want a hint with %q", look, err, want)
		}
	}
}

func TestEarlierMarksStayAsTheyWere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.SampledFrom([]int{3, 20, world.MaxSide}).Draw(t, "side")
		cell := rapid.Custom(func(t *rapid.T) world.Cell {
			return world.Cell{Row: rapid.IntRange(0, side-1).Draw(t, "row"), Col: rapid.IntRange(0, side-1).Draw(t, "col")}
		})
		history, models := []Marks{{}}, []map[world.Cell]Color{{}}
		for range 12 {
			from := rapid.IntRange(0, len(history)-1).Draw(t, "from")
			color, cells := Color(rapid.IntRange(0, 2).Draw(t, "color")), rapid.SliceOfN(cell, 0, 6).Draw(t, "cells")
			next, model := history[from].WithPaint(color, cells...), maps.Clone(models[from])
			for _, c := range cells {
				model[c] = color
			}
			maps.DeleteFunc(model, func(_ world.Cell, c Color) bool { return c == NoColor })
			if (next == history[from]) != maps.Equal(model, models[from]) {
				t.Fatal("== does not tell whether the marks changed")
			}
			history, models = append(history, next), append(models, model)
		}
		probe := cell.Draw(t, "probe")
		for i, m := range history {
			if got := maps.Collect(m.Paint()); !maps.Equal(got, models[i]) || m.PaintAt(probe) != models[i][probe] || m.IsEmpty() != (len(got) == 0) {
				t.Fatalf("version %d has %v, want %v", i, got, models[i])
			}
		}
	})
}

func TestASmallChangeSharesNearlyAllMemory(t *testing.T) {
	var m Marks
	for i := range 200 * 200 {
		m = m.WithLabel(world.Cell{Row: i / 200, Col: i % 200}, "12")
	}
	next := m.WithLabel(world.Cell{Row: 7, Col: 9}, "13")
	if whole, more := m.Bytes(), next.BytesBeyond(m); whole < 200*200*16 || more == 0 || more > 2000 {
		t.Errorf("the marks take %d bytes, and one change %d more", whole, more)
	}
	if next.BytesBeyond(next) != 0 || !next.Wiped().IsEmpty() || m.LabelAt(world.Cell{Row: 7, Col: 9}) != "12" {
		t.Error("a change reached the earlier marks")
	}
}
