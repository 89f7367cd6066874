package manual

// drawingEntries is the help for the functions that draw over the board.
var drawingEntries = []Entry{
	{
		Name: "drawing", Class: Topic,
		Summary: "Colouring, labelling and joining up cells, to see what a program does.",
		Details: "`paint`, `label`, `trail` and `caption` put marks over the global board. They are no part of its value, " +
			"and stay until `wipe()`, or a `grid` or `load` statement. `show` draws them on a terminal, and so do `save`, " +
			"`record` and `watch`. To a pipe, `show` prints the bare picture under the caption.\n" +
			"In a `watch { }` or `record` block, each `show` after the marks have changed is a frame of the film.",
		Example: `grid nuts { L.. / .X# }
watch {
  for col in range(3) {
    paint((0, col), col / 2)
    label((0, col), col)
    caption("distance " + str(col))
    show
  }
}`,
		Output: `distance 2
L..
.X#`,
	},
	{
		Name: "paint", Class: Function,
		Calls:   []Call{{"cell", "colour"}, {"cells", "colour"}},
		Summary: "Colours cells of the board.",
		Details: "The colour is `\"red\"`, `\"orange\"`, `\"yellow\"`, `\"green\"`, `\"blue\"`, `\"purple\"` or `\"grey\"`; " +
			"a number from 0 (pale) to 1 (dark) on a heat scale; or `none`, which takes the paint off. The cells may be a " +
			"list, a set, a queue or the keys of a map. The board's value does not change.",
		Example: `grid nuts { L.# / ..# }
let before = board
paint(board.nuts, "green")
paint((0, 1), 0.5)
print(board == before)`,
		Output: "true",
	},
	{
		Name: "label", Class: Function,
		Calls:   []Call{{"cell", "value"}},
		Summary: "Writes a short text on a cell; none takes it off.",
		Details: "The value is written as `print` shows it, cut to 24 characters, and to 8 columns on a terminal. A long float is rounded.",
		Example: `grid nuts { L.# }
label((0, 2), distance(board, (0, 0), (0, 2)))
save "labelled.svg"
print(">2<" in read("labelled.svg"))`,
		Output: "true",
	},
	{
		Name: "trail", Class: Function,
		Calls:   []Call{{"cells", "colour?"}, {"moves", "colour?"}},
		Summary: "Draws a line through cells, or along Larry's moves from where he stands.",
		Details: "The cells need not be neighbours. The moves are a string, a list of strings or a solution, and must be " +
			"possible; Larry stays where he is. The line is blue unless a colour is given, as for `paint`. Trails that " +
			"take the same way lie side by side.",
		Example: `grid nuts { L.# / ... }
trail("R R")
trail([(0, 0), (1, 1), (0, 2)], "red")
print(board.larry)`,
		Output: "(0, 0)",
	},
	{
		Name: "caption", Class: Function,
		Calls:   []Call{{"text"}},
		Summary: "Sets the line that goes with the picture; none takes it off.",
		Details: "It keeps at most 300 characters. In a film of steps or moves it stands before each frame's own caption.",
		Example: `grid nuts { L.# }
caption("one nut to go")
show`,
		Output: `one nut to go
L.#`,
	},
	{
		Name: "wipe", Class: Function,
		Calls:   []Call{{}},
		Summary: "Takes all paint, labels and trails off the board, and the caption.",
		Details: "A `grid` or `load` statement does the same. An assignment to `board` does not.",
		Example: `grid nuts { L.# }
caption("one nut to go")
wipe()
show`,
		Output: "L.#",
	},
}
