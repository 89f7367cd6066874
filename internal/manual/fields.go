package manual

// fields lists what may follow a dot: on boards, solutions, cells and contest cases.
var fields = [...]Entry{
	{
		Name: "kind", Class: Field,
		Of:      []string{"board"},
		Summary: "The name of the board's world, such as \"nuts\" or \"plain\"; \"empty\" before anything decides it.",
		Example: `grid 3
print(board.kind)
place nut at (1, 1)
print(board.kind)`,
		Output: `empty
nuts`,
	},
	{
		Name: "rows", Class: Field,
		Of:      []string{"board"},
		Summary: "How many rows the board has.",
		Example: "print((grid 2 x 5).rows)",
		Output:  "2",
	},
	{
		Name: "cols", Class: Field,
		Of:      []string{"board"},
		Summary: "How many columns the board has.",
		Example: "print((grid 2 x 5).cols)",
		Output:  "5",
	},
	{
		Name: "walls", Class: Field,
		Of:      []string{"board"},
		Summary: "The walls' cells, in reading order.",
		Example: `grid robots { RX / X. }
print(board.walls)`,
		Output: "[(0, 1), (1, 0)]",
	},
	{
		Name: "count", Class: Field,
		Of:      []string{"board"},
		Summary: "How many robots, or nuts, are left.",
		Example: `grid nuts { L.# / #.. }
print(board.count)`,
		Output: "2",
	},
	{
		Name: "solved", Class: Field,
		Of:      []string{"board"},
		Summary: "Whether the tiles are in order, Larry is home with every nut, or a world's rule says so.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.solved, after(board, R).solved)`,
		Output: "false true",
	},
	{
		Name: "solvable", Class: Field,
		Of:      []string{"board", "solution"},
		Summary: "Whether a puzzle can be solved; whether solve found a way.",
		Details: "It is none if the search of a declared world ran out of time or memory.",
		Example: `grid puzzle { 2 1 / 3 0 }
print(board.solvable, (solve puzzle).solvable)`,
		Output: "false false",
	},
	{
		Name: "moves", Class: Field,
		Of:      []string{"board", "solution", "case"},
		Summary: "A board's legal moves; a solution's moves; a puzzle case's moves.",
		Details: "Legal moves come in the order U D L R UL UR DL DR, or in that of a declared world's `moves`.",
		Example: `grid puzzle { 1 2 3 / 4 0 5 }
print(board.moves, (solve puzzle).moves)`,
		Output: `["U", "L", "R"] ["R"]`,
	},
	{
		Name: "length", Class: Field,
		Of:      []string{"solution"},
		Summary: "How many moves the solution has, or none if there is no way.",
		Example: `grid nuts { L.# / #.. }
print((solve nuts).length)`,
		Output: "5",
	},
	{
		Name: "optimal", Class: Field,
		Of:      []string{"solution"},
		Summary: "Whether it is proven that no solution is shorter or, where moves have costs, cheaper.",
		Example: `grid nuts { L.# / #.. }
print((solve nuts).optimal)`,
		Output: "true",
	},
	{
		Name: "bound", Class: Field,
		Of:      []string{"solution"},
		Summary: "A proven lower bound: no solution has fewer moves or, where moves have costs, costs less.",
		Example: `grid nuts { L.# / #.. }
let tour = solve nuts
print(tour.bound, tour.length)`,
		Output: "5 5",
	},
	{
		Name: "reason", Class: Field,
		Of:      []string{"solution"},
		Summary: "Why there is no solution or no proof, or else none.",
		Example: `grid nuts { LX# }
print((solve nuts).reason)`,
		Output: "walls cut off the nut at (0, 2)",
	},
	{
		Name: "row", Class: Field,
		Of:      []string{"cell"},
		Summary: "The first number of a pair.",
		Example: "print((3, 5).row)",
		Output:  "3",
	},
	{
		Name: "col", Class: Field,
		Of:      []string{"cell"},
		Summary: "The second number of a pair.",
		Example: "print((3, 5).col)",
		Output:  "5",
	},
	{
		Name: "board", Class: Field,
		Of:      []string{"case"},
		Summary: "The board of a case that cases() has read.",
		Example: `write("nuts.in", "1 3 L.#")
show cases("nuts", "nuts.in")[0].board`,
		Output: "L.#",
	},
	{
		Name: "title", Class: Field,
		Of:      []string{"case"},
		Summary: "The title of a level that cases() has read, or none.",
		Example: `write("levels.sok", "; The hall\n######\n#@$ .#\n######")
print(cases("sokoban", "levels.sok")[0].title)`,
		Output: "The hall",
	},
}
