package manual

// boardEntries are about plain boards and the worlds that a script declares.
var boardEntries = []Entry{
	{
		Name: "library", Class: Topic,
		Summary: "The worlds that every script knows, with no include.",
		Details: "They are `sokoban`, `rush`, `klotski`, `peg`, `lights`, `ice`, `keys`, `knight`, `terrain` and `life`. Each has a page of its own, which shows its rules.\n" +
			"`load` and `cases` read Sokoban collections, Life's .rle and .cells files, and lists of rush boards as people publish them.\n" +
			"A world of the script's own takes the place of one that has its name. An answer to an exercise may name only those that the exercise names.",
		Example: `grid sokoban from ["######", "#@$ .#", "######"]
solve`,
		Output: `2 moves, proven optimal (the proof rests on the estimate)
R R`,
	},
	{
		Name: "world", Class: Statement,
		Usage:   "world NAME { ... }",
		Summary: "Declares a kind of board by its rules, so that it can be shown, played and solved.",
		Members: []Member{
			{"cells", nil, "a map from each character to its look; the first is the empty cell"},
			{"moves", nil, "a list of the moves to try, or fn moves(b); [U, D, L, R] otherwise"},
			{"move", Call{"b", "m"}, "the next board, or none if the move is not possible"},
			{"solved", Call{"b"}, "whether the board is solved"},
			{"cost", Call{"b", "m"}, "what the move costs, an int of at least 0; 1 otherwise"},
			{"estimate", Call{"b"}, "a guess at the cost still to come, which speeds solve up; none if b cannot be solved"},
			{"admissible", nil, "true if the estimate never overstates, so that solve need not check it"},
			{"canonical", Call{"b"}, "a key that is the same for boards which a search may take as one"},
			{"next", Call{"b"}, "the board one step later"},
			{"drawn_as", Call{"b"}, "the board to draw in place of b, so that its state can be seen"},
			{"read_levels", Call{"text"}, "a list of (title, board), for load and cases"},
		},
		Details: "It stands at top level and holds `let` and `fn`. Its names are its own, and it sees the globals. NAME is then " +
			"a kind like `plain`. These names have a meaning, and each may be left out:\n" +
			"A look is words, the first drawn on top: a figure (`floor wall box target nut larry home key door flag water block`, " +
			"`robot-up` and so on), a colour, or any one character. An estimate must be 0 on a solved board, and never fall " +
			"by more than a move costs. A rule cannot use random numbers, the clock, input or files.",
		Example: `world maze {
  let cells = {".": "floor", "#": "wall", "@": "larry", "E": "flag"}
  fn move(b, m) {
    let here = find(b, "@")[0]
    let there = toward(here, m)
    if there not in b or b[there] == "#" { return none }
    return put(b, {here: ".", there: "@"})
  }
  fn solved(b) { return not find(b, "E") }
}
grid maze { @#E / ... }
solve`,
		Output: `4 moves, proven optimal
D R R U`,
	},
	{
		Name: "put", Class: Function,
		Calls:   []Call{{"board", "cell", "x"}, {"board", "cells", "x"}, {"board", "{cell: x, ...}"}},
		Summary: "The plain or declared board with those cells changed.",
		Details: "Each `x` is one character or an int. The board that it is given stays as it is, and a large one is not copied.",
		Example: `grid plain 1 x 4
print(put(board, {(0, 0): "a", (0, 3): "z"}), board)`,
		Output: "a..z ....",
	},
	{
		Name: "find", Class: Function,
		Calls:   []Call{{"board", "characters"}, {"board", "number"}},
		Summary: "The cells that hold one of the characters, or that int, in reading order.",
		Details: "It works on any board. On a plain or declared one, a rare character is found without a look at the other cells.",
		Example: `print(find(grid plain { a.b / .a. }, "ab"), find(grid puzzle 3, 5))`,
		Output:  "[(0, 0), (0, 2), (1, 1)] [(1, 1)]",
	},
	{
		Name: "neighbours", Class: Function,
		Calls:   []Call{{"board", "cell"}, {"board", "cell", "8"}},
		Summary: "The cells next to one that lie on the board, in the order U D L R UL UR DL DR.",
		Example: `grid plain 3
print(neighbours(board, (0, 0)), neighbours(board, (0, 0), 8))`,
		Output: "[(1, 0), (0, 1)] [(1, 0), (0, 1), (1, 1)]",
	},
	{
		Name: "toward", Class: Function,
		Calls:   []Call{{"cell", "direction"}, {"cell", "direction", "steps"}},
		Summary: "The cell one step, or so many steps, that way.",
		Details: "The direction is a move word, or a pair of rows and columns such as a knight's `(2, -1)`. The cell may lie off " +
			"the board: `cell in board` tells.",
		Example: "print(toward((2, 2), U), toward((2, 2), DL, 3), toward((2, 2), (2, -1)))",
		Output:  "(1, 2) (5, -1) (4, 1)",
	},
	{
		Name: "with_state", Class: Function,
		Calls:   []Call{{"board", "value"}},
		Summary: "The plain or declared board that carries a value, such as the keys held or the fuel left.",
		Details: "The value is any that can be a map's key, and `.state` gives it back. It counts in `==`, and stays through `put`.",
		Example: `let b = with_state(grid plain 2, 5)
print(b.state, b == grid plain 2)`,
		Output: "5 false",
	},
	{
		Name: "path", Class: Function,
		Calls:   []Call{{"board", "from", "to"}},
		Summary: "Larry's moves on a shortest way between two cells, or none if there is no way.",
		Example: `grid nuts { LX# / ... }
print(path(board, board.larry, (0, 2)))`,
		Output: `["DR", "UR"]`,
	},
	{
		Name: "cost", Class: Field,
		Of:      []string{"solution"},
		Summary: "What the moves of a declared world's solution cost together, or none if there is no way.",
		Example: `world stairs {
  let moves = [1, 2]
  fn move(b, m) { return put(b, (0, 0), b[0, 0] + m) }
  fn cost(b, m) { return m * m }
  fn solved(b) { return b[0, 0] == 3 }
}
print((solve on grid stairs from [[0]]).cost)`,
		Output: "3",
	},
	{
		Name: "visited", Class: Field,
		Of:      []string{"solution"},
		Summary: "How many boards of a declared world the search expanded.",
		Example: `world dial {
  let moves = [1]
  fn move(b, m) { return put(b, (0, 0), (b[0, 0] + m) % 12) }
  fn solved(b) { return false }
}
print((solve on grid dial from [[0]]).visited)`,
		Output: "12",
	},
}
