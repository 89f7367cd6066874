package manual

// fields lists what may follow a dot: on boards, solutions, cells and contest cases.
var fields = [...]Entry{
	{
		Name: "kind", Class: Field,
		Usage:   "board.kind",
		Summary: "\"robots\", \"nuts\", \"puzzle\", or \"empty\" before anything decides it.",
		Example: `grid 3
print(board.kind)
place nut at (1, 1)
print(board.kind)`,
		Output: `empty
nuts`,
	},
	{
		Name: "rows", Class: Field,
		Usage:   "board.rows",
		Summary: "How many rows the board has.",
		Example: "print((grid 2 x 5).rows)",
		Output:  "2",
	},
	{
		Name: "cols", Class: Field,
		Usage:   "board.cols",
		Summary: "How many columns the board has.",
		Example: "print((grid 2 x 5).cols)",
		Output:  "5",
	},
	{
		Name: "walls", Class: Field,
		Usage:   "board.walls",
		Summary: "The walls' cells, in reading order.",
		Example: `grid robots { RX / X. }
print(board.walls)`,
		Output: "[(0, 1), (1, 0)]",
	},
	{
		Name: "count", Class: Field,
		Usage:   "board.count",
		Summary: "How many robots, or nuts, are left.",
		Example: `grid nuts { L.# / #.. }
print(board.count)`,
		Output: "2",
	},
	{
		Name: "robots", Class: Field,
		Usage:   "board.robots",
		Summary: "A list of (row, col, direction), in reading order.",
		Example: `grid robots { R. / .U }
print(board.robots)`,
		Output: `[(0, 0, "R"), (1, 1, "U")]`,
	},
	{
		Name: "nuts", Class: Field,
		Usage:   "board.nuts",
		Summary: "The cells of the nuts that are left, in reading order.",
		Example: `grid nuts { L.# / #.. }
print(board.nuts)`,
		Output: "[(0, 2), (1, 0)]",
	},
	{
		Name: "larry", Class: Field,
		Usage:   "board.larry",
		Summary: "Larry's cell, or none before he is placed.",
		Example: `grid nuts { L.# / #.. }
apply moves DR
print(board.larry)`,
		Output: "(1, 1)",
	},
	{
		Name: "home", Class: Field,
		Usage:   "board.home",
		Summary: "The cell where Larry started, or none before he is placed.",
		Example: `grid nuts { L.# / #.. }
apply moves DR
print(board.home)`,
		Output: "(0, 0)",
	},
	{
		Name: "tiles", Class: Field,
		Usage:   "board.tiles",
		Summary: "A puzzle's numbers, row by row, as a tuple.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.tiles)`,
		Output: "(1, 2, 3, 4, 0, 5)",
	},
	{
		Name: "blank", Class: Field,
		Usage:   "board.blank",
		Summary: "The cell of a puzzle's blank.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.blank)`,
		Output: "(1, 1)",
	},
	{
		Name: "solved", Class: Field,
		Usage:   "board.solved",
		Summary: "Whether the tiles are in order, or Larry is home with every nut.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.solved, after(board, R).solved)`,
		Output: "false true",
	},
	{
		Name: "solvable", Class: Field,
		Usage: `board.solvable
solution.solvable`,
		Summary: "Whether a puzzle can be solved; whether solve found a way.",
		Example: `grid puzzle { 2 1 / 3 0 }
print(board.solvable, (solve puzzle).solvable)`,
		Output: "false false",
	},
	{
		Name: "moves", Class: Field,
		Usage: `board.moves
solution.moves
case.moves`,
		Summary: "A board's legal moves; a solution's moves; a puzzle case's moves.",
		Details: "Legal moves come in the order U D L R UL UR DL DR.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.moves, (solve puzzle).moves)`,
		Output: `["U", "L", "R"] ["R"]`,
	},
	{
		Name: "length", Class: Field,
		Usage:   "solution.length",
		Summary: "How many moves the solution has, or none if there is no way.",
		Example: `grid nuts { L.# / #.. }
print((solve nuts).length)`,
		Output: "5",
	},
	{
		Name: "optimal", Class: Field,
		Usage:   "solution.optimal",
		Summary: "Whether it is proven that no solution is shorter.",
		Example: `grid nuts { L.# / #.. }
print((solve nuts).optimal)`,
		Output: "true",
	},
	{
		Name: "bound", Class: Field,
		Usage:   "solution.bound",
		Summary: "A proven lower bound: no solution has fewer moves.",
		Example: `grid nuts { L.# / #.. }
let tour = solve nuts
print(tour.bound, tour.length)`,
		Output: "5 5",
	},
	{
		Name: "order", Class: Field,
		Usage:   "solution.order",
		Summary: "The nuts' cells, in the order that the tour collects them.",
		Example: `grid nuts { L.#.# }
print((solve nuts).order)`,
		Output: "[(0, 2), (0, 4)]",
	},
	{
		Name: "reason", Class: Field,
		Usage:   "solution.reason",
		Summary: "Why the board has no solution.",
		Example: `grid nuts { LX# }
print((solve nuts).reason)`,
		Output: "walls cut off the nut at (0, 2)",
	},
	{
		Name: "row", Class: Field,
		Usage:   "cell.row",
		Summary: "The first number of a pair.",
		Example: "print((3, 5).row)",
		Output:  "3",
	},
	{
		Name: "col", Class: Field,
		Usage:   "cell.col",
		Summary: "The second number of a pair.",
		Example: "print((3, 5).col)",
		Output:  "5",
	},
	{
		Name: "board", Class: Field,
		Usage:   "case.board",
		Summary: "The board of a case that cases() has read.",
		Example: `write("nuts.in", "1 3 L.#")
show cases("nuts", "nuts.in")[0].board`,
		Output: "L.#",
	},
	{
		Name: "steps", Class: Field,
		Usage:   "case.steps",
		Summary: "How many steps a robots case asks for.",
		Example: `write("roboti.in", "2 7 R. ..")
print(cases("robots", "roboti.in")[0].steps)`,
		Output: "7",
	},
}
