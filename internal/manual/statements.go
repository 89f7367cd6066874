package manual

// statements lists those that work on the board, then those that steer a script.
var statements = [...]Entry{
	{
		Name: "grid", Class: Statement,
		Usage: `grid [KIND] ROWS [x COLS]
grid KIND { PICTURE }
grid KIND from EXPR`,
		Summary: "Makes a new board.",
		Details: "KIND is `robots`, `nuts`, `puzzle`, `plain`, a world of the `library`, or one that the script declares. " +
			"A size gives an empty grid or a solved puzzle; without a kind," +
			" the first robot, nut or Larry decides it. `from` takes another board, a picture as a string, or a list of rows, " +
			"each a string or a list of cells.\n" +
			"As an expression, as in `let goal = grid puzzle 4`, it gives the board and leaves `board` alone. " +
			"In the head of an `if` or a loop, a plain or declared picture needs brackets round it: `if b == (grid plain { a. }) { }`.",
		Example: `grid robots { R.. / .XU }
show
show grid puzzle from [[1, 2], [0, 3]]`,
		Output: `R..
.XU
1 2
0 3`,
	},
	{
		Name: "load", Class: Statement,
		Usage:   `load KIND "FILE"`,
		Summary: "Reads a board from a file.",
		Details: "The file holds a bare picture or a contest's input, whose first case is taken. A file's name is " +
			"relative to the script. As an expression it gives the board and leaves `board` alone.\n" +
			"For a plain or declared board every character is a cell, and the first empty line ends the board. A world with `read_levels` reads its files itself.",
		Example: `write("field.txt", "L.#")
load nuts "field.txt"
print(board.nuts)`,
		Output: "[(0, 2)]",
	},
	{
		Name: "place", Class: Statement,
		Usage: `place robot DIR at CELLS
place nut at CELLS
place wall at CELLS
place larry at CELL
place "CHARACTER" at CELLS`,
		Summary: "Puts things on the board.",
		Details: "CELLS is cells with commas between them, or a list of cells. The plurals `robots`, `nuts` and " +
			"`walls` work too. A cell that is taken, Larry's home included, is an error. Placing Larry again " +
			"moves him and his home.\n" +
			"A plain or declared board takes a character in quotes or an int, written out, which replaces what the cells hold. " +
			"For a value that is worked out, see `put()`.",
		Example: `grid 2 x 4
place larry at (0, 0)
place nuts at (0, 3), (1, 2)
place wall at (0, 1)
show`,
		Output: `LX.#
..#.`,
	},
	{
		Name: "remove", Class: Statement,
		Usage:   "remove at CELLS",
		Summary: "Empties cells.",
		Details: "Larry and his home go together. On a plain board it puts `.` back, and on a declared one the empty cell.",
		Example: `grid robots { RXL }
remove at (0, 1), (0, 2)
show`,
		Output: "R..",
	},
	{
		Name: "scatter", Class: Statement,
		Usage: `scatter N robots
scatter N nuts
scatter N walls
scatter N "CHARACTER"`,
		Summary: "Puts things on random free cells.",
		Details: "A plain or declared board takes a character in quotes or an int, written out, and uses its empty cells.",
		Example: `grid 6
scatter 10 robots
scatter 4 walls
print(board.count, len(board.walls))`,
		Output: "10 4",
	},
	{
		Name: "shuffle", Class: Statement,
		Usage:   "shuffle [N]",
		Summary: "Mixes up the puzzle.",
		Details: "Alone, it picks any solvable board with equal chance. With N it makes that many random moves, none " +
			"of which undoes the one before.",
		Example: `grid puzzle 3
shuffle 4
print((solve puzzle).length)`,
		Output: "4",
	},
	{
		Name: "seed", Class: Statement,
		Usage:   "seed N",
		Summary: "Restarts the random numbers.",
		Details: "The seed is 0 unless `--seed` gives another. A seed gives the same numbers on every machine and in " +
			"every release.",
		Example: `seed 7
let first = random(1, 1000)
seed 7
print(random(1, 1000) == first)`,
		Output: "true",
	},
	{
		Name: "step", Class: Statement,
		Usage:   "step [K]",
		Summary: "Moves all robots, or takes a declared world a step on, once or K times.",
		Details: "For robots, K may be as large as an int can be: the time does not grow with it. So it may in a declared world whose board repeats.",
		Example: `grid robots { R... }
step 4
show
step 10 ** 18
show`,
		Output: `..L.
..R.`,
	},
	{
		Name: "apply", Class: Statement,
		Usage: `apply moves WORDS
apply moves EXPR`,
		Summary: "Walks Larry, slides the puzzle's blank, or makes a declared world's moves.",
		Details: "WORDS are move words, with or without commas and a closing `E`. EXPR gives such text as a string, a " +
			"list with one move in each item, or a solution.\n" +
			"On a puzzle `DL` is two moves; for Larry it is one diagonal move. An illegal move is an error, and " +
			"then no move is made. In a declared world each letter of a word is a move, unless the word itself is among its moves.",
		Example: `grid puzzle { 1 2 3 / 4 0 6 / 7 5 8 }
apply moves D R
show`,
		Output: `1 2 3
4 5 6
7 8 0`,
	},
	{
		Name: "solve", Class: Statement,
		Usage:   "solve [KIND] [on BOARD] [to GOAL] [by METHOD] [within SECONDS]",
		Summary: "Finds the fewest moves that solve the board.",
		Details: "It prints the answer, keeps it in `solution` and leaves `board` alone. As an expression it only " +
			"gives the solution. `to` names another goal for a puzzle or a declared world.\n" +
			"Without `within` it searches for at most 10 seconds, though a first answer is always finished. If it" +
			" has no proof by then, it gives its best with `.optimal` false. Up to 9 cells of puzzle and up to 15" +
			" nuts the answer is always proven. A board with no solution is not an error: see `.solvable`.\n" +
			"A declared world is searched for its cheapest way. If time or memory runs out first, `.solvable` is none. " +
			"`by` chooses its method: `bfs` finds the fewest moves, `dijkstra` the least cost, and `astar` the least cost with the " +
			"help of the estimate. `greedy`, which follows the estimate, and `dfs` find some way, often where the others give up.\n" +
			"Under `--max-steps`, `grid test` and `grid grade`, the seconds stand for a fixed amount of counted " +
			"work, the same on every machine.",
		Example: `grid puzzle { 1 2 3 / 4 0 6 / 7 5 8 }
let best = solve puzzle
print(best.length, best.optimal, best.moves)`,
		Output: `2 true ["D", "R"]`,
	},
	{
		Name: "show", Class: Statement,
		Usage:   "show [BOARD]",
		Summary: "Prints the board.",
		Details: "On a terminal it is in colour, with row and column numbers, the marks (see `drawing`) and the tour of the last " +
			"`solve`. Elsewhere it is the bare picture, under the caption if there is one.",
		Example: `grid nuts { L.# / .X. }
show`,
		Output: `L.#
.X.`,
	},
	{
		Name: "expect", Class: Statement,
		Usage:   "expect CONDITION[, MESSAGE]",
		Summary: "Stops with an error unless the condition is true.",
		Details: "The condition must be a bool. A failed comparison shows both sides; two boards stand side by side " +
			"with the cells that differ marked.",
		Example: `grid robots { R.L }
step
expect board.count == 0, "they should collide"
print("as expected")`,
		Output: "as expected",
	},
	{
		Name: "trace", Class: Statement,
		Usage: `trace step [K]
trace apply moves MOVES`,
		Summary: "Does it, and prints every frame with what happened.",
		Example: `grid robots { R.L }
trace step`,
		Output: `start
R.L
step 1: 2 robots collide at (0, 1)
...`,
	},
	{
		Name: "watch", Class: Statement,
		Usage: `watch step [K]
watch apply moves MOVES
watch { STATEMENTS }`,
		Summary: "Does it, animated on the terminal.",
		Details: "A block runs first, and then plays the frames that `record` would film. Space pauses, `n` and `b` step on " +
			"and back, `w` `a` `s` `d` pan a large board, and `q` skips to the end. Where the output is not a terminal, it " +
			"prints the last frame.",
		Example: `grid robots { R... }
watch step 3`,
		Output: "...R",
	},
	{
		Name: "save", Class: Statement,
		Usage:   `save "FILE"`,
		Summary: "Writes the board to a file.",
		Details: "The name's ending chooses the form: `.grid` is a script that makes the board, `.txt` the bare " +
			"picture, `.svg` and `.png` a drawing. After `solve`, and before Larry moves, the drawing shows the tour. If " +
			"the write fails, an older file of that name stays as it was. A `.grid` file that holds anything but a saved " +
			"board is never replaced.",
		Example: `grid nuts { L.# / #.. }
save "field.png"
save "field.txt"
print(split(read("field.txt")))`,
		Output: `["L.#", "#.."]`,
	},
	{
		Name: "record", Class: Statement,
		Usage:   `record "FILE" { STATEMENTS }`,
		Summary: "Films every frame of a block.",
		Details: "A `.gif` is an animation. An `.html` file is a player with a slider and captions, which needs no " +
			"network.\n" +
			"Each step, move and other change of the board is a frame, and so is a `show` after the marks have changed. " +
			"A recording holds at most 10,000 frames; those of assignments and of `show` are thinned to fit. If the block " +
			"fails, an older file stays as it was, and the film so far goes to `NAME.failed.gif` or `.html`.",
		Example: `grid robots { R.... / ....U }
record "robots.html" {
  step 8
}
print(board.count)`,
		Output: "2",
	},
	{
		Name: "let", Class: Statement,
		Usage: `let NAME = EXPR
let (NAME, NAME) = EXPR`,
		Summary: "Makes a variable.",
		Details: "It lasts to the end of its block. Change it with `=`, `+=`, `-=` or `*=`. A second `let` of a name " +
			"in the same block assigns to the same variable.",
		Example: `let (row, col) = (1, 2)
row += 10
(row, col) = (col, row)
print(row, col)`,
		Output: "2 11",
	},
	{
		Name: "fn", Class: Statement,
		Usage: `fn NAME(PARAMETERS) { STATEMENTS }
fn(PARAMETERS) { STATEMENTS }`,
		Summary: "Makes a function.",
		Details: "A function is a value, and keeps the variables round it. One at the top level can be called above " +
			"its definition.\n" +
			"The last parameters may have defaults, as in `fn f(a, b = a + 1)`. A default is worked out at each call that needs it, " +
			"and sees the parameters before it.",
		Example: `fn twice(f, x = 1) { return f(f(x)) }
let tenfold = fn(n) { return n * 10 }
print(twice(tenfold, 3), twice(tenfold))`,
		Output: "300 100",
	},
	{
		Name: "return", Class: Statement,
		Usage:   "return [EXPR]",
		Summary: "Leaves a function with its result.",
		Details: "Without a value, and at the function's end, the result is `none`.",
		Example: `fn square(n) { return n * n }
print(square(7))`,
		Output: "49",
	},
	{
		Name: "if", Class: Statement,
		Usage: `if CONDITION { STATEMENTS } [else if CONDITION { STATEMENTS }] [else { STATEMENTS }]
EXPR if CONDITION else EXPR`,
		Summary: "Chooses what to run.",
		Details: "`false`, `none`, zero and whatever is empty count as false.\n" +
			"Between two values it is a conditional, which gives one of them. Outside brackets that stays on one line.",
		Example: `let n = 7
if n % 2 == 0 {
  print("even")
} else {
  print("odd", "and big" if n > 5 else "and small")
}`,
		Output: "odd and big",
	},
	{
		Name: "while", Class: Statement,
		Usage:   "while CONDITION { STATEMENTS }",
		Summary: "Repeats a block as long as the condition holds.",
		Example: `grid robots { R...L }
let steps = 0
while board.count > 0 {
  step
  steps += 1
}
print(steps)`,
		Output: "2",
	},
	{
		Name: "for", Class: Statement,
		Usage: `for NAME in EXPR { STATEMENTS }
for NAME, NAME in EXPR { STATEMENTS }`,
		Summary: "Runs a block for each item.",
		Details: "It goes through a list, a tuple, a range, a set, a string's characters, a map's keys, or a heap's items from the least. " +
			"Several names take each item apart, and may have parentheses round them. For `for` inside brackets, see `comprehensions`.",
		Example: `grid nuts { L.# / #.. }
for row, col in board.nuts {
  print(row, col)
}`,
		Output: `0 2
1 0`,
	},
	{
		Name: "repeat", Class: Statement,
		Usage:   "repeat N { STATEMENTS }",
		Summary: "Runs a block N times.",
		Example: `grid robots { R.. }
repeat 2 {
  step
  show
}`,
		Output: `.R.
..R`,
	},
	{
		Name: "break", Class: Statement,
		Usage:   "break",
		Summary: "Leaves the innermost loop.",
		Example: `for n in range(10) {
  if n == 2 { break }
  print(n)
}`,
		Output: `0
1`,
	},
	{
		Name: "continue", Class: Statement,
		Usage:   "continue",
		Summary: "Goes on to the loop's next turn.",
		Example: `for n in range(4) {
  if n % 2 == 0 { continue }
  print(n)
}`,
		Output: `1
3`,
	},
	{
		Name: "include", Class: Statement,
		Usage:   `include "FILE"`,
		Summary: "Runs another script, once, in the same globals.",
		Details: "It stands at the top level, and the name is written out in quotes, relative to the script. The " +
			"example takes `helpers.grid` to hold `fn double(n) { return 2 * n }`.",
		Example: `include "helpers.grid"
print(double(21))`,
		Output: "42",
	},
	{
		Name: "test", Class: Statement,
		Usage:   `test "NAME" [worth N] [hidden] { STATEMENTS }`,
		Summary: "Declares a test, which grid test runs and grid run skips.",
		Details: "Tests stand at the top level and run after it, each from the state that it left, untouched by the " +
			"others. In an exercise a test is worth 1 unless it says otherwise, and of a hidden one a learner " +
			"sees only whether it passed.",
		Example: `grid robots { R.L }
test "they collide" {
  step
  expect board.count == 0
}
print(board.count)`,
		Output: "2",
	},
	{
		Name: "exercise", Class: Statement,
		Usage: `exercise "TITLE"`,
		Parts: []Part{
			{"task", `"TEXT"`},
			{"hint", `"TEXT"`},
			{"forbid", "WORDS"},
			{"require", "WORDS"},
			{"limit", "N"},
			{"budget", "N"},
			{"provide", "{ FUNCTIONS }"},
			{"given", "{ STATEMENTS }"},
			{"starter", "{ STATEMENTS }"},
			{"model", "{ STATEMENTS }"},
			{"debrief", `"TEXT"`},
		},
		Summary: "Makes the file an exercise, marked by its tests.",
		Details: "The tests take from a submission the names that the starter defines, and no others. `forbid` lists " +
			"statements, built-in functions and fields that the submission and the model may not use; of the words of each `require` they must use at least one. `given` makes the board that they start on. `budget` is" +
			" the counted work allowed for each test, and `limit` the most statements that they may have. They may call the functions in `provide`, which work on their board. " +
			"The model must pass every test, and the starter must not: " +
			"`grid test` checks both.",
		Example: `exercise "Survivors" {
  task "Write left(b): how many robots remain on b after 10 steps."
  starter { fn left(b) { return 0 } }
  model { fn left(b) { return after(b, 10).count } }
}
test "one survives" {
  expect left(grid robots { R.L / R.. }) == 1
}`,
	},
}
