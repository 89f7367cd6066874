package scene

import (
	"math"
	"slices"
)

// Color is a colour that a script can ask for: a named one, or a level of the
// heat scale. Each kind of picture chooses the exact shade.
type Color uint8

// The named colours. The levels of the heat scale follow them.
const (
	NoColor Color = iota
	Red
	Orange
	Yellow
	Green
	Blue
	Purple
	Grey
	coldest
)

// HeatLevels is how many colours the heat scale has.
const HeatLevels = 64

// Colors is how many colours there are, NoColor among them. They are numbered from 0.
const Colors = coldest + HeatLevels

// ColorNames returns the names of Red to Grey, in that order.
func ColorNames() []string {
	return []string{"red", "orange", "yellow", "green", "blue", "purple", "grey"}
}

// ColorNamed returns the colour of a name. Grey may also be spelt gray.
func ColorNamed(name string) (Color, bool) {
	if name == "gray" {
		return Grey, true
	}
	c := Color(slices.Index(ColorNames(), name) + 1)
	return c, c != NoColor
}

// Heat returns the level of the heat scale that is nearest to a share from 0 to 1.
func Heat(share float64) Color {
	return coldest + Color(math.Round(min(max(share, 0), 1)*(HeatLevels-1)))
}

// Level returns a colour's place on the heat scale, counted from 0, if it has one.
func (c Color) Level() (level int, isHeat bool) { return int(c) - int(coldest), c >= coldest }
